export const seaside = `title: A day at the seaside
type: theme
story: {count} children are at the seaside. They are {names}.
reading: child

category Child: Amy, Arun, Ella, Jack, Kai, Mia, Noor, Omar, Ruby, Sam (person "child|children")
category Bucket: black, blue, green, grey, orange, pink, purple, red, white, yellow (is "has the {} bucket", who "the child with the {} bucket")
  item black (picture "black-circle")
  item blue (picture "blue-circle")
  item green (picture "green-circle")
  item grey (picture "grey-circle")
  item orange (picture "orange-circle")
  item pink (picture "pink-circle")
  item purple (picture "purple-circle")
  item red (picture "red-circle")
  item white (picture "white-circle")
  item yellow (picture "yellow-circle")
ordered Shells: 2, 4, 6, 8, 10, 12, 14, 16, 18, 20 (is "has {} shells", who "the child with {} shells", more "has {} more shells than", less "has {} fewer shells than", most "has the most shells", least "has the fewest shells", between "comes somewhere between {} in number of shells")
category Lolly: apple, banana, cherry, lemon, lime, mango, melon, mint, peach, toffee (is "has the {} lolly | is eating the {} lolly", who "the child with the {} lolly")
  item apple (picture "red-apple")
  item banana (picture "banana")
  item cherry (picture "cherries")
  item lemon (picture "lemon")
  item lime (picture "lime")
  item mango (picture "mango")
  item melon (picture "melon")
  item peach (picture "peach")
  item toffee (picture "candy")
category Model: boat, car, castle, dragon, house, mermaid, rocket, tower, turtle, whale (is "is making the {}", who "the child making the {}")
  item boat (picture "sailboat")
  item car (picture "automobile")
  item castle (picture "castle")
  item dragon (picture "dragon-face")
  item house (picture "house")
  item mermaid (picture "woman-merpeople")
  item rocket (picture "rocket")
  item tower (picture "tokyo-tower")
  item turtle (picture "turtle")
  item whale (picture "spouting-whale")
ordered Age: 4, 5, 6, 7, 8, 9, 10, 11, 12, 13 (is "is {} years old", who "the {}-year-old", more "is {} older than", less "is {} younger than", unit "year|years", between "was born sometime between {}")
category Towel: anchor, duck, fish, flower, heart, moon, rainbow, star, tiger, zigzag (is "has the {} towel", who "the child with the {} towel")
  item anchor (picture "anchor")
  item duck (picture "duck")
  item fish (picture "fish")
  item flower (picture "blossom")
  item heart (picture "red-heart")
  item moon (picture "crescent-moon")
  item star (picture "star")
category Find: boot, bottle, coin, feather, fossil, key, net, rope, spoon, starfish (is "found the {}", who "the child who found the {}")
  item boot (picture "womans-boot")
  item bottle (picture "bottle-with-popping-cork")
  item coin (picture "coin")
  item feather (picture "feather")
  item key (picture "key")
  item net (picture "goal-net")
  item spoon (picture "spoon")
trait sunhat (is "has a sun hat", not "does not have a sun hat")
scale swimming (more "swims faster than", less "swims more slowly than")

about Bucket "The children all have buckets of different colours."
about Shells "Each has found a different number of shells."
about Lolly "They are all eating different ice lollies."
about Model "Everyone is making something different out of sand."
about Age "No two are the same age."
about Towel "Every child has a towel with a different pattern."
about Find "All of them have found different things on the beach."
about sunhat "Some of them have sun hats."
about swimming "No two swim at the same speed."

mystery Bucket
  title "The Crab in the Bucket"
  title "Snip, Snap!"
  title "Mind Your Fingers!"
  title "The Sideways Visitor"
  title "Pinch, Pinch!"
  title "Out of the Rock Pool"
  title "Look Who Moved In"
  title "Two Little Claws"
  title "A New Home for Crab"
  title "The Bucket That Moved"
  evidence "Look out! A crab has crept into the {} bucket."
  question "Who is about to get a surprise?"
  reveal "{who} gets the surprise. The crab waves and runs back to the sea!"

mystery Lolly
  title "The Greedy Seagull"
  title "Stop, Thief!"
  title "Lunch for a Gull"
  title "The Flying Lolly"
  title "Look Up!"
  title "A Beak Full of Ice"
  title "The Cheeky Bird"
  title "Gone in One Swoop"
  title "Only One Lick"
  title "That Was Mine!"
  evidence "Swoop! A seagull grabs the {} lolly."
  question "Who needs a new lolly?"
  reveal "{who} needs a new lolly. Hold on tight this time!"

mystery Shells
  title "The Hidden Pearl"
  title "Treasure in the Sand"
  title "Something Shiny"
  title "The Lucky Shell"
  title "Open It and See"
  title "A Gift from the Sea"
  title "Small, Round and White"
  title "Shells by the Shore"
  title "The Best Find of All"
  title "What a Beauty!"
  evidence "The child with {} shells finds a pearl in one of them!"
  question "Who finds the pearl?"
  reveal "{who} finds the pearl. What a lucky day!"

mystery Model
  title "Here Comes the Tide"
  title "One Big Wave"
  title "Washed Away"
  title "Whoosh Goes the Sea"
  title "Run from the Wave"
  title "Back to Flat Sand"
  title "Build It Again"
  title "The Sea Wants a Turn"
  title "Too Close to the Water"
  title "Buckets and Spades"
  evidence "Whoosh! A big wave washes the sand {} away."
  question "Who has to start again?"
  reveal "{who} has to start again, and makes an even bigger sand {}!"
`;
