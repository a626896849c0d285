export const party = `title: The birthday party
type: theme
story: Today is Poppy’s birthday. {count} children have come to her party. They are {names}.
reading: child

category Child: Ali, Ben, Cora, Dev, Eva, Finn, Jin, Lily, Max, Zara (person "child|children")
category Costume: clown, cowboy, dragon, fairy, ghost, knight, lion, pirate, robot, wizard (is "is dressed as a {} | is the {}", who "the {}")
  item clown (picture "clown-face")
  item cowboy (picture "cowboy-hat-face")
  item dragon (picture "dragon-face")
  item fairy (picture "woman-fairy")
  item ghost (picture "ghost")
  item knight (picture "shield")
  item lion (picture "lion")
  item pirate (picture "pirate-flag")
  item robot (picture "robot")
  item wizard (picture "person-mage")
ordered Age: 5, 6, 7, 8, 9, 10, 11, 12, 13, 14 (is "is {} years old", who "the {}-year-old", more "is {} older than", less "is {} younger than", unit "year|years", between "was born sometime between {}")
category Present: ball, book, drum, jigsaw, kite, mug, puppet, scarf, teddy, torch (is "brought the {} | gave Poppy the {}", who "the child who brought the {}")
  item ball (picture "soccer-ball")
  item book (picture "open-book")
  item drum (picture "drum")
  item jigsaw (picture "puzzle-piece")
  item kite (picture "kite")
  item mug (picture "hot-beverage")
  item scarf (picture "scarf")
  item teddy (picture "teddy-bear")
  item torch (picture "flashlight")
category Balloon: blue, gold, green, orange, pink, purple, red, silver, white, yellow (is "has the {} balloon | is holding the {} balloon", who "the child with the {} balloon")
  item blue (picture "blue-circle")
  item gold (picture "gold-circle")
  item green (picture "green-circle")
  item orange (picture "orange-circle")
  item pink (picture "pink-circle")
  item purple (picture "purple-circle")
  item red (picture "red-circle")
  item silver (picture "silver-circle")
  item white (picture "white-circle")
  item yellow (picture "yellow-circle")
category Food: crisps, fruit, "ice cream", jelly, noodles, pancakes, pizza, popcorn, sandwiches, sausages (is "is eating {}", who "the child eating {}")
  item fruit (picture "red-apple")
  item "ice cream" (picture "soft-ice-cream")
  item jelly (picture "custard")
  item noodles (picture "steaming-bowl")
  item pancakes (picture "pancakes")
  item pizza (picture "pizza")
  item popcorn (picture "popcorn")
  item sandwiches (picture "sandwich")
  item sausages (picture "hot-dog")
ordered Stickers: 2, 4, 6, 8, 10, 12, 14, 16, 18, 20 (is "has {} stickers", who "the child with {} stickers", more "has {} more stickers than", less "has {} fewer stickers than", most "has the most stickers", least "has the fewest stickers", between "comes somewhere between {} in number of stickers")
category Badge: bee, cat, fish, flower, heart, moon, rainbow, rocket, star, sun (is "has the {} badge | is wearing the {} badge", who "the child with the {} badge")
  item bee (picture "honeybee")
  item cat (picture "cat-face")
  item fish (picture "fish")
  item flower (picture "blossom")
  item heart (picture "red-heart")
  item moon (picture "crescent-moon")
  item rainbow (picture "rainbow")
  item rocket (picture "rocket")
  item star (picture "star")
  item sun (picture "sun")
trait "face paint" (is "has face paint on", not "does not have face paint on")
scale height (more "is taller than", less "is shorter than")

about Costume "They are all dressed up, each in a different costume."
about Age "No two are the same age."
about Present "All of them brought different presents."
about Balloon "The children all have balloons of different colours."
about Food "Everyone is eating something different."
about Stickers "Each has won a different number of stickers."
about Badge "Every child has a different badge."
about "face paint" "Some of them have face paint on."
about height "No two are the same height."

mystery Balloon
  title "Pop Goes the Balloon"
  title "What Was That Bang?"
  title "One Balloon Less"
  title "The Big Pop"
  title "Bang!"
  title "All Puffed Out"
  title "Cover Your Ears"
  title "Just a Bit of String"
  title "Too Much Puff"
  title "A Party with a Bang"
  evidence "Bang! The {} balloon has popped."
  question "Who needs a new balloon?"
  reveal "{who} needs a new balloon, and gets the biggest one of all!"

mystery Costume
  title "Hide and Seek"
  title "Behind the Curtain"
  title "Ready or Not"
  title "I Can See You!"
  title "Count to Ten"
  title "Here I Come!"
  title "A Good Place to Hide"
  title "Peekaboo"
  title "The Lumpy Curtain"
  title "Keep Very Still"
  evidence "Now it is time for hide and seek. Poppy can see a {} behind the curtain!"
  question "Who is hiding there?"
  reveal "Found you, {who}! Your feet were sticking out."

mystery Age
  title "Pass the Parcel"
  title "When the Music Stops"
  title "The Last Wrapper"
  title "Round and Round It Goes"
  title "Pass It On"
  title "One More Layer"
  title "What Is Inside?"
  title "Paper Everywhere"
  title "Sit in a Ring"
  title "The Prize in the Middle"
  evidence "Now they play pass the parcel. The winner is {} years old."
  question "Who wins the prize?"
  reveal "{who} wins the prize. It is a big box of crayons!"

mystery Present
  title "The Best Present"
  title "Thank You Very Much"
  title "The Lost Label"
  title "Who Is It From?"
  title "A Box with a Bow"
  title "Just What I Wanted"
  title "A Gift for Poppy"
  title "No Name on the Box"
  title "The Thank-You Card"
  title "Open This One!"
  evidence "Poppy loves the {} best. But the label has come off!"
  question "Who should Poppy thank?"
  reveal "Poppy should thank {who}. What a good present!"
`;
