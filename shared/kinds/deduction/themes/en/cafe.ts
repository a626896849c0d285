export const cafe = `title: The corner café
type: theme
story: One wet morning, {count} regulars took shelter in the Copper Kettle café: {names}.

category Customer: Anya, Bruno, Celia, Dev, Elsa, Felix, Gita, Henrik, Ines, Kofi (person "customer|customers")
category Drink: Americano, cappuccino, chai, cocoa, espresso, latte, lemonade, milkshake, mocha, smoothie (is "drank the {} | had the {}", not "did not drink the {} | did not have the {}", who "the {} drinker")
ordered Bill: £4, £5, £6, £7, £8, £9, £10, £11, £12, £13 (is "paid {} | spent {}", who "the customer who paid {}", more "paid {} more than | spent {} more than", less "paid {} less than | spent {} less than", most "paid the most", least "paid the least", apart "had bills that differed by {}", between "paid a sum between what {} paid")
category Cake: brownie, cheesecake, doughnut, éclair, flapjack, macaroon, muffin, scone, strudel, tart (is "ordered the {} | chose the {}", who "the customer who ordered the {} | the customer with the {}")
category Scarf: black, blue, brown, green, grey, pink, purple, red, white, yellow (is "wore the {} scarf", who "the customer in the {} scarf")
category Book: atlas, biography, comic, cookbook, dictionary, guidebook, play, romance, thriller, western (is "was reading the {}", who "the customer reading the {}")
ordered Arrival: 9:00, 9:10, 9:20, 9:30, 9:40, 9:50, 10:00, 10:10, 10:20, 10:30 (is "arrived at {} | came in at {}", who "the customer who arrived at {}", more "arrived {} after | came in {} later than", less "arrived {} before | came in {} earlier than", most "was the last to arrive", least "was the first to arrive", apart "arrived {} apart", between "arrived at some point between {}")
category Seat: bookcase, clock, coat-stand, counter, door, fire, mirror, piano, stairs, window (is "sat by the {}", who "the customer by the {}")
trait umbrella (is "had an umbrella", not "did not have an umbrella")
scale departure (more "left later than", less "left earlier than")

about Drink "No two chose the same drink."
about Bill "Their bills, all different, ranged from {first} to {last}."
about Cake "Each ordered something different from the cake counter."
about Scarf "All of them wore scarves of different colours."
about Book "Everyone had brought something different to read."
about Arrival "They came in one at a time, between {first} and {last}."
about Seat "The regulars all sat in different parts of the room."
about umbrella "Only some of them had umbrellas."
about departure "No two left at the same time."

mystery Bill
  title "Keep the Change"
  title "The Fifty-Pound Tip"
  title "Under the Saucer"
  title "A Generous Regular"
  title "Service Included"
  title "More Than Ten Per Cent"
  evidence "After they had gone, the waiter found a fifty-pound tip folded inside the bill for {}."
  question "Who left the tip?"
  reveal "{who} left the tip, after selling a painting that very morning."

mystery Drink
  title "The Poem on the Napkin"
  title "Lines Left at a Table"
  title "A Rhyme with the Coffee"
  title "The Shy Poet"
  title "Verse and Crumbs"
  title "Love at Table Three"
  evidence "Clearing up afterwards, the owner found a love poem written on a napkin, beside what was left of the {}."
  question "Who was the poet?"
  reveal "The poet was {who}, and the poem was addressed to the coffee machine."

mystery Scarf
  title "The Wrong Coat"
  title "An Honest Mistake"
  title "Gone with the Raincoat"
  title "A Scarf at the Corner"
  title "Not Quite My Size"
  title "An Empty Peg"
  evidence "One of them walked off in the owner’s raincoat, and was last seen turning the corner with a {} scarf flying."
  question "Who took the coat?"
  reveal "{who} took the coat, and came back at noon with a red face and a bunch of tulips."

mystery Book
  title "The Lucky Bookmark"
  title "Between the Pages"
  title "The Winning Ticket"
  title "Left on a Chair"
  title "Chapter and Fortune"
  title "A Happy Ending"
  evidence "The {} was left behind on a chair, with a winning lottery ticket marking the page."
  question "Whose ticket was it?"
  reveal "The ticket belonged to {who}, who bought everyone breakfast for a month."
`;
