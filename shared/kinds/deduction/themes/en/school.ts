export const school = `title: The new class
type: theme
story: {count} new pupils have joined Mr Okoro’s class this term: {names}.
reading: junior

category Pupil: Amir, Bella, Carlos, Dina, Emil, Freya, Goro, Hana, Isaac, Jade (person "pupil|pupils")
category Subject: art, drama, English, French, geography, history, maths, music, science, sport (is "likes {} best", who "the {} fan | the pupil who likes {} best")
ordered Row: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 (is "sits in row {}", who "the pupil in row {}", more "sits {} further back than", less "sits {} further forward than", unit "row|rows", most "sits furthest back", least "sits in the front row", after "sits in the row just behind", before "sits in the row just in front of", apart "sit {} apart", between "sits somewhere between {}", next "sits in the row just behind or just in front of")
category Pet: budgie, cat, dog, ferret, goldfish, hamster, parrot, rabbit, snake, tortoise (is "has the {} | owns the {}", who "the {} owner | the pupil with the {}")
category Instrument: cello, drums, flute, guitar, harp, oboe, piano, recorder, trumpet, violin (is "plays the {} | is learning the {}", who "the {} player")
  item cello (who "the cellist")
  item drums (who "the drummer")
  item guitar (who "the guitarist")
  item harp (who "the harpist")
  item piano (who "the pianist")
  item violin (who "the violinist")
category Jumper: black, blue, brown, green, grey, pink, purple, red, white, yellow (is "wears the {} jumper | has the {} jumper", who "the pupil in the {} jumper | the pupil in {}")
category Club: chess, coding, cookery, dance, film, football, gardening, judo, pottery, swimming (is "goes to {} club | belongs to the {} club", who "the pupil from {} club")
ordered Journey: 5, 10, 15, 20, 25, 30, 35, 40, 45, 50 (is "has a {}-minute journey", who "the pupil with the {}-minute journey", more "takes {} longer to get to school than", less "gets to school {} faster than", unit "minute|minutes", most "has the longest journey", least "has the shortest journey", apart "have journeys that differ by {}", between "has a journey time that is between those of {}")
trait glasses (is "wears glasses", not "does not wear glasses")
scale height (more "is taller than", less "is shorter than")

about Subject "Each has a different favourite subject."
about Row "They sit in different rows, from row {first} at the front to row {last} at the back."
about Pet "No two of them have the same kind of pet."
about Instrument "All are learning different instruments."
about Jumper "They all wear jumpers of different colours."
about Club "After school, they go to different clubs."
about Journey "Their journeys to school, all different, take from {first} to {last} minutes."
about glasses "Some of them wear glasses."
about height "No two are the same height."

mystery Jumper
  title "The Staffroom Cake"
  title "Nothing but Crumbs"
  title "The Last Slice"
  title "A Thread on the Tin"
  title "Caught by a Thread"
  title "Teachers Without Cake"
  evidence "This morning the last slice of cake vanished from the staffroom, and a thread of {} wool was found on the tin."
  question "Who took the cake?"
  reveal "{who} took the cake, and has promised to bake another."

mystery Row
  title "The Paper Plane"
  title "Flight Across the Classroom"
  title "A Perfect Landing"
  title "Mr Okoro’s Tea"
  title "Cleared for Take-Off"
  title "Splashdown"
  evidence "A paper plane has just landed in Mr Okoro’s tea, and he is sure that it took off from row {}."
  question "Who threw the plane?"
  reveal "{who} threw the plane, and must now show the whole class how to fold one."

mystery Pet
  title "The Homework Excuse"
  title "A Likely Story"
  title "The Unsigned Note"
  title "A Taste for Homework"
  title "Eaten, Honestly"
  title "The Oldest Excuse"
  evidence "Today Mr Okoro has found a note with no name on it: “Sorry, my {} ate my homework.”"
  question "Who wrote the note?"
  reveal "{who} wrote the note, and has the chewed pages to prove it."

mystery Instrument
  title "The Phantom of the Music Room"
  title "The Lunchtime Ghost"
  title "A Tune in the Cupboard"
  title "The Hidden Musician"
  title "Notes from Nowhere"
  title "Music Among the Mops"
  evidence "Every lunchtime, ghostly music drifts out of the store cupboard. Somebody is practising the {}."
  question "Who is the ghost?"
  reveal "The ghost is {who}, practising in secret for the school concert."
`;
