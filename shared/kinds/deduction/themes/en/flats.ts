export const flats = `title: The block of flats
type: theme
story: Juniper Court has {count} tenants, who know rather more about one another than they admit: {names}.

category Tenant: Alba, Boris, Chen, Dara, Esme, Farid, Greta, Hugo, Iris, Jonas (person "tenant|tenants")
ordered Floor: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 (is "lives on floor {}", who "the tenant on floor {}", more "lives {somewhere} above", less "lives {somewhere} below", unit "floor|floors", most "lives on the top floor", least "lives on the bottom floor", after "lives directly above", before "lives directly below", next "lives directly above or below", apart "live {} apart", between "lives somewhere between {}")
category Job: architect, baker, dentist, florist, journalist, librarian, nurse, plumber, tailor, teacher (is "is the {}", who "the {}")
category Pet: canary, cat, dog, ferret, gecko, goldfish, hamster, parrot, rabbit, tortoise (is "keeps the {} | owns the {}", who "the {} owner | the tenant with the {}")
category Door: black, blue, brown, green, grey, orange, purple, red, white, yellow (is "has the {} door", who "the tenant with the {} door")
category Hobby: astronomy, birdwatching, chess, cycling, fencing, knitting, origami, photography, pottery, yoga (is "enjoys {} | is keen on {}", who "the {} enthusiast")
  item astronomy (who "the stargazer")
  item birdwatching (who "the birdwatcher")
  item chess (who "the chess player")
  item cycling (who "the cyclist")
  item fencing (who "the fencer")
  item knitting (who "the knitter")
  item pottery (who "the potter")
ordered Year: 2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018, 2019, 2020 (is "arrived in {}", who "the tenant who arrived in {}", more "moved in {} after", less "moved in {} before", unit "year|years", most "was the last to move in", least "was the first to move in", apart "moved in {} apart", between "moved in at some point between {}")
category Plant: basil, begonias, cacti, ferns, geraniums, lavender, mint, orchids, roses, tomatoes (is "grows {}", who "the tenant who grows {}")
trait car (is "owns a car", not "does not own a car")
scale rising (more "gets up later than", less "gets up earlier than")

about Floor "They live one to a floor, from floor {first} at the bottom to floor {last} at the top."
about Job "Each has a different occupation."
about Pet "In spite of the lease, each keeps a different kind of pet."
about Door "Every front door is painted a different colour."
about Hobby "No two tenants share a hobby."
about Year "The tenants arrived in different years, from {first} to {last}."
about Plant "Out on the balconies, each tenant grows something different."
about car "Some of them own cars."
about rising "No two get up at the same time."

mystery Floor
  title "The Midnight Tango"
  title "Footsteps After Dark"
  title "Music Through the Pipes"
  title "The Dancer Upstairs"
  title "It Takes One to Tango"
  title "Rhythm on the Stairs"
  evidence "Every night at twelve, tango music echoes down the stairwell, and the caretaker has traced it to floor {}."
  question "Who is the midnight dancer?"
  reveal "The dancer is {who}, who now gives the caretaker lessons on Thursdays."

mystery Door
  title "The Secret Snow Shoveller"
  title "A Good Deed Before Dawn"
  title "Wet Footprints"
  title "The Clear Path"
  title "Tracks in the Snow"
  title "The Early Riser"
  evidence "This morning someone cleared the snow from the path before dawn, and left a trail of wet footprints leading to the {} door."
  question "Who cleared the path?"
  reveal "{who} cleared the path, and denies everything."

mystery Pet
  title "A Passenger in the Lift"
  title "Going Up"
  title "The Landlord Calls"
  title "Mind the Doors"
  title "No Pets Allowed"
  title "Which Floor, Please?"
  evidence "Today the landlord called without warning, and found a {} that somebody had left in the lift."
  question "Who has some explaining to do?"
  reveal "{who} has some explaining to do, but need not worry: the landlord has offered to pet-sit."

mystery Job
  title "The Anonymous Novelist"
  title "Any Resemblance Is Coincidental"
  title "A Bestseller Next Door"
  title "Written from Life"
  title "Under a Pen Name"
  title "The Neighbours in Print"
  evidence "Now an anonymous bestseller has appeared, about a block of flats suspiciously like theirs. The publisher admits only that its author is a {} by day."
  question "Who wrote the book?"
  reveal "{who} wrote the book, and the neighbours are all demanding bigger parts in the sequel."
`;
