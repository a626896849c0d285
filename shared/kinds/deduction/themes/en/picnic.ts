export const picnic = `title: The animals’ picnic
type: theme
story: It is a sunny day in the woods. {count} friends are having a picnic. They are {names}.
reading: child

category Animal: Badger, Bear, Duck, Fox, Frog, Hedgehog, Mole, Mouse, Owl, Rabbit (person "friend|friends")
  item Badger (picture "badger")
  item Bear (picture "bear")
  item Duck (picture "duck")
  item Fox (picture "fox")
  item Frog (picture "frog")
  item Hedgehog (picture "hedgehog")
  item Mouse (picture "mouse-face")
  item Owl (picture "owl")
  item Rabbit (picture "rabbit-face")
category Fruit: apple, banana, cherry, grape, mango, melon, orange, peach, pear, plum (is "has the {} | is eating the {}", who "the friend with the {}")
  item apple (picture "red-apple")
  item banana (picture "banana")
  item cherry (picture "cherries")
  item grape (picture "grapes")
  item mango (picture "mango")
  item melon (picture "melon")
  item orange (picture "tangerine")
  item peach (picture "peach")
  item pear (picture "pear")
ordered Age: 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 (is "is {} years old", who "the {}-year-old", more "is {} older than", less "is {} younger than", unit "year|years", between "was born sometime between {}")
category Hat: black, blue, brown, green, grey, pink, purple, red, white, yellow (is "has the {} hat | is wearing the {} hat", who "the friend in the {} hat")
  item black (picture "black-circle")
  item blue (picture "blue-circle")
  item brown (picture "brown-circle")
  item green (picture "green-circle")
  item grey (picture "grey-circle")
  item pink (picture "pink-circle")
  item purple (picture "purple-circle")
  item red (picture "red-circle")
  item white (picture "white-circle")
  item yellow (picture "yellow-circle")
category Toy: ball, boat, car, doll, drum, hoop, kite, robot, train, yo-yo (is "has the {} | is playing with the {}", who "the friend with the {}")
  item ball (picture "soccer-ball")
  item boat (picture "sailboat")
  item car (picture "automobile")
  item doll (picture "nesting-dolls")
  item drum (picture "drum")
  item kite (picture "kite")
  item robot (picture "robot")
  item train (picture "locomotive")
  item yo-yo (picture "yo-yo")
category Drink: cocoa, cola, juice, lemonade, milk, milkshake, soup, squash, tea, water (is "is drinking {} | has the {}", who "the friend with the {}")
  item cocoa (picture "hot-beverage")
  item cola (picture "cup-with-straw")
  item juice (picture "beverage-box")
  item lemonade (picture "tropical-drink")
  item milk (picture "glass-of-milk")
  item soup (picture "bowl-with-spoon")
  item tea (picture "teapot")
  item water (picture "droplet")
ordered Nuts: 2, 4, 6, 8, 10, 12, 14, 16, 18, 20 (is "has {} nuts", who "the friend with {} nuts", more "has {} more nuts than", less "has {} fewer nuts than", most "has the most nuts", least "has the fewest nuts", between "comes somewhere between {} in number of nuts")
category Flower: bluebell, buttercup, daisy, lily, pansy, poppy, rose, snowdrop, sunflower, tulip (is "has the {} | is holding the {}", who "the friend with the {}")
trait boots (is "has boots on", not "does not have boots on")
scale speed (more "runs faster than", less "runs more slowly than")

about Fruit "Every friend has a different fruit."
about Age "No two are the same age."
about Hat "The friends all wear hats of different colours."
about Toy "They all play with different toys."
about Drink "Everyone has a different drink."
about Nuts "Each has found a different number of nuts."
about Flower "All of them are holding different flowers."
about boots "Some of them have boots on."
about speed "When they race, there is never a tie."

mystery Hat
  title "Who Took the Cake?"
  title "Crumbs on the Rug"
  title "The Empty Plate"
  title "Follow That Hat!"
  title "No Cake for Us"
  title "Cake on the Run"
  title "Come Back Here!"
  title "The Hat in the Trees"
  title "Where Is Our Pudding?"
  title "A Gap in the Basket"
  evidence "Oh no! The cake has gone! Someone in a {} hat ran off with it."
  question "Who took the cake?"
  reveal "{who} took the cake, to keep it safe from the ants!"

mystery Age
  title "The Birthday Surprise"
  title "Count the Candles"
  title "A Party in the Woods"
  title "Make a Wish"
  title "One Year Older"
  title "Hip, Hip, Hooray!"
  title "A Very Special Day"
  title "Big Breath, Now Blow"
  title "Sing Along, Everyone"
  title "Candles in the Sun"
  evidence "One friend has a birthday today. There are {} candles on the cake, one for each year."
  question "Whose birthday is it?"
  reveal "Happy birthday, {who}! Now blow out the candles."

mystery Toy
  title "The Big Splash"
  title "Down by the Pond"
  title "Wet Feet"
  title "Slip, Slide, Splash"
  title "Mind the Mud"
  title "A Swim by Mistake"
  title "In with the Fish"
  title "Drip, Drip, Drip"
  title "Too Near the Edge"
  title "Fetch a Towel!"
  evidence "Splash! The friend with the {} has slipped into the pond."
  question "Who is all wet?"
  reveal "{who} is all wet, and wants to do it again!"

mystery Fruit
  title "The Busy Bee"
  title "Buzz, Buzz, Buzz"
  title "A Guest with Wings"
  title "Just One Taste"
  title "Room for One More"
  title "The Hungry Bee"
  title "A Stripy Visitor"
  title "Sweet Enough to Share"
  title "Bee My Guest"
  title "What Is That Hum?"
  evidence "Here comes a bee! It wants a taste of the {}."
  question "Who has to share with the bee?"
  reveal "{who} has to share. It is lucky that bees are small!"
`;
