export const festival = `title: The village show
type: theme
story: {count} neighbours entered this year’s Little Puddleby village show: {names}.
reading: junior

category Neighbour: Agnes, Barney, Connie, Deepak, Flora, Gus, Imran, Mabel, Ned, Yasmin (person "neighbour|neighbours")
category Vegetable: beetroot, cabbage, carrot, cucumber, leek, marrow, onion, parsnip, pumpkin, turnip (is "grew the {} | showed the {}", not "did not grow the {} | did not show the {}", who "the {} grower")
ordered Table: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 (is "was at table {} | had table {}", who "the neighbour at table {}", more "was {somewhere} to the right of", less "was {somewhere} to the left of", unit "table|tables", most "had the table on the far right", least "had the table on the far left", after "was just to the right of", before "was just to the left of", next "was next to", apart "were {} apart", between "was somewhere between {}")
category Cake: banana, cherry, chocolate, coconut, coffee, ginger, honey, lemon, orange, walnut (is "baked the {} cake | made the {} cake", who "the baker of the {} cake")
category Jam: apricot, blackberry, blueberry, damson, fig, gooseberry, plum, raspberry, rhubarb, strawberry (is "made {} jam | brought {} jam", who "the maker of the {} jam")
category Dog: beagle, boxer, collie, dachshund, greyhound, labrador, poodle, pug, spaniel, terrier (is "brought the {} | came with the {}", who "the {}’s owner")
ordered Score: 50, 55, 60, 65, 70, 75, 80, 85, 90, 95 (is "scored {} points", who "the neighbour who scored {} points", more "scored {} more points than", less "scored {} fewer points than", most "had the highest score", least "had the lowest score", apart "finished {} points apart", between "was ranked somewhere between {}")
category Scarecrow: astronaut, ballerina, chef, clown, judge, king, pirate, sailor, vampire, Viking (is "made the {} scarecrow | built the {} scarecrow", who "the maker of the {} scarecrow")
trait wellies (is "wore wellies", not "did not wear wellies")
scale arrival (more "arrived later than", less "arrived earlier than")

about Vegetable "Each grew a different giant vegetable."
about Table "Their tables stood in a row, numbered {first} to {last} from left to right."
about Cake "No two baked the same kind of cake."
about Jam "The neighbours all made different kinds of jam."
about Dog "Everyone brought along a dog of a different breed."
about Score "The judges gave them all different scores, from {first} to {last} points."
about Scarecrow "Every neighbour built a different scarecrow."
about wellies "Some of them wore wellies."
about arrival "The neighbours arrived one at a time."

mystery Vegetable
  title "Too Good to Be True"
  title "The Giant Vegetable Scandal"
  title "Full of Hot Air"
  title "A Hiss at the Judging"
  title "A Let-Down at the Show"
  title "Best in Show?"
  evidence "All went well until a judge prodded the {} and it slowly went down with a hiss."
  question "Who tried to fool the judges?"
  reveal "{who} tried to fool the judges, with a balloon and a pot of paint."

mystery Table
  title "The Goat in the Tent"
  title "An Uninvited Judge"
  title "Eaten by the Goat"
  title "The Three O’Clock Raid"
  title "The Hungry Gatecrasher"
  title "Nothing Left to Judge"
  evidence "At three o’clock a goat got into the tent and ate everything on table {}."
  question "Whose entries did the goat eat?"
  reveal "The entries belonged to {who}, who was given a special prize for the tastiest table."

mystery Dog
  title "The Great Sausage Robbery"
  title "A String of Sausages"
  title "Chase Across the Green"
  title "The Butcher’s Bad Day"
  title "Drop It!"
  title "Bangers on the Run"
  evidence "Just before the prize-giving, the {} was seen racing across the green with a string of sausages."
  question "Who had to pay the butcher?"
  reveal "{who} had to pay the butcher. The dog was not at all sorry."

mystery Cake
  title "Salt or Sugar?"
  title "The Judge Pulls a Face"
  title "A Pinch Too Many"
  title "One Bite Was Enough"
  title "A Recipe for Disaster"
  title "The Two White Jars"
  evidence "One bite of the {} cake told the judges that someone had mixed up the salt and the sugar."
  question "Who made the mistake?"
  reveal "{who} made the mistake, and has since put labels on both jars."
`;
