export const voyage = `title: The yacht race
type: theme
story: {count} skippers sailed in this year’s race round Gannet Rock: {names}.

category Skipper: Asha, Bjorn, Cleo, Diego, Edith, Finn, Gwen, Ivan, Kaito, Lena (person "skipper|skippers")
category Yacht: Albatross, Comet, Dolphin, Kestrel, Marlin, Osprey, Puffin, Swift, Tern, Zephyr (is "sailed the {} | was at the helm of the {}", who "the {}’s skipper | the skipper of the {}")
ordered Place: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth (is "finished {}", who "the skipper who finished {} | the skipper in {} place", more "finished {somewhere} behind", less "finished {somewhere} ahead of", unit "place|places", most "finished last", least "won the race", after "finished immediately behind", before "finished immediately ahead of", next "finished immediately ahead of or behind", apart "finished {} apart", between "finished somewhere between {}")
category Port: Bergen, Brest, Cádiz, Cork, Falmouth, Genoa, Kiel, Lisbon, Oban, Ostend (is "was from {} | hailed from {}", who "the skipper from {}")
category Sail: black, blue, gold, green, grey, orange, purple, red, white, yellow (is "had the {} sail | hoisted the {} sail", who "the skipper with the {} sail")
category Mishap: anchor, bucket, chart, compass, flag, hat, kettle, oar, radio, telescope (is "lost a {} | dropped a {} overboard", who "the skipper who lost a {}")
ordered Crew: 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 (is "had a crew of {}", who "the skipper with a crew of {}", more "had a larger crew than | had {} more sailors aboard than", less "had a smaller crew than | had {} fewer sailors aboard than", most "had the largest crew", least "had the smallest crew", apart "had crews that differed in size by {}", between "had a crew size that was somewhere between those of {}")
category Sighting: iceberg, jellyfish, octopus, porpoise, seal, shark, submarine, turtle, walrus, whale (is "spotted the {} | saw the {}", who "the skipper who saw the {}")
trait seasick (is "was seasick", not "was not seasick")
scale age (more "was older than", less "was younger than")

about Yacht "The yachts in the race were the {items}."
about Place "All of them finished, and there were no ties."
about Port "The skippers came from different home ports."
about Sail "Each had a mainsail of a different colour."
about Mishap "The sea was rough, and each skipper lost something different overboard."
about Crew "No two crews were the same size: the smallest had {first} members and the largest {last}."
about Sighting "On the way, every skipper reported a different sighting."
about seasick "Some of them were seasick."
about age "No two skippers were the same age."

mystery Place
  title "The Commodore’s Cup"
  title "A Rescue at Sea"
  title "More Than a Race"
  title "The Stranded Kayaker"
  title "All Hands to the Rescue"
  title "A Prize for Stopping"
  evidence "The Commodore’s Cup for seamanship went to the skipper who finished {} after stopping to rescue a stranded kayaker."
  question "Who won the cup?"
  reveal "{who} won the cup, and the kayaker led the cheering."

mystery Sail
  title "A Sail in the Fog"
  title "The Short Cut"
  title "The Wrong Side of the Rock"
  title "What the Keeper Saw"
  title "Off Course"
  title "Seen from the Lighthouse"
  evidence "Through a gap in the fog, the lighthouse keeper saw a {} sail slip along the wrong side of the rock."
  question "Who took the short cut?"
  reveal "{who} took the short cut, blamed the fog, and stood the whole club a round."

mystery Yacht
  title "The Harbourmaster’s Cat"
  title "An Extra Hand on Deck"
  title "A Cat Goes to Sea"
  title "Asleep Below Deck"
  title "Paws on Board"
  title "The Ship’s Cat"
  evidence "The harbourmaster’s cat, missing since the start, was found afterwards asleep aboard the {}."
  question "Who had an extra crew member?"
  reveal "{who} had the cat on board, which explains the missing sardines."

mystery Port
  title "Message in a Bottle"
  title "Washed Ashore"
  title "The Homesick Skipper"
  title "Cold, Wet and Sorry"
  title "Second Thoughts at Sea"
  title "Posted by the Tide"
  evidence "A week later a bottle washed ashore with a note inside: “Cold, wet and wishing I had stayed at home in {}.”"
  question "Who wrote the note?"
  reveal "{who} wrote the note, and has already entered next year’s race."
`;
