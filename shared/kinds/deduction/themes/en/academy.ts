export const academy = `title: The school for wizards
type: theme
story: {count} young wizards go to school in an old castle. They are {names}.
reading: child

category Wizard: Ash, Bram, Clover, Fern, Hazel, Jasper, Luna, Otto, Pip, Wren (person "wizard|wizards")
category Pet: bat, cat, crow, dragon, mouse, newt, owl, rat, spider, toad (is "has the {} | looks after the {}", who "the wizard with the {}")
  item bat (picture "bat")
  item cat (picture "cat-face")
  item crow (picture "blackbird")
  item dragon (picture "dragon-face")
  item mouse (picture "mouse-face")
  item newt (picture "lizard")
  item owl (picture "owl")
  item rat (picture "rat")
  item spider (picture "spider")
  item toad (picture "frog")
ordered Room: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 (is "sleeps in room {}", who "the wizard in room {}", more "sleeps {} higher up than", less "sleeps {} lower down than", unit "floor|floors", most "sleeps in the top room", least "sleeps in the bottom room", after "sleeps just above", before "sleeps just below", next "sleeps one floor above or below", apart "sleep {} apart", between "sleeps on a floor somewhere between {}")
category Cloak: black, blue, gold, green, grey, orange, purple, red, silver, white (is "wears the {} cloak | has the {} cloak", who "the wizard in the {} cloak")
  item black (picture "black-circle")
  item blue (picture "blue-circle")
  item gold (picture "gold-circle")
  item green (picture "green-circle")
  item grey (picture "grey-circle")
  item orange (picture "orange-circle")
  item purple (picture "purple-circle")
  item red (picture "red-circle")
  item silver (picture "silver-circle")
  item white (picture "white-circle")
category Spell: bubbles, fog, jelly, music, rain, rainbows, smoke, snow, sparks, sweets (is "can make {}", not "cannot make {}", who "the wizard who makes {}")
  item bubbles (picture "bubbles")
  item fog (picture "fog")
  item jelly (picture "custard")
  item music (picture "musical-notes")
  item rain (picture "cloud-with-rain")
  item rainbows (picture "rainbow")
  item smoke (picture "dashing-away")
  item snow (picture "snowflake")
  item sparks (picture "sparkles")
  item sweets (picture "candy")
category Ride: bathtub, bed, broom, carpet, chair, cloud, kite, mop, sledge, teapot (is "rides the {} | flies on the {}", who "the wizard who rides the {}")
  item bathtub (picture "bathtub")
  item bed (picture "bed")
  item broom (picture "broom")
  item chair (picture "chair")
  item cloud (picture "cloud")
  item kite (picture "kite")
  item sledge (picture "sled")
  item teapot (picture "teapot")
ordered Age: 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 (is "is {} years old", who "the {}-year-old", more "is {} older than", less "is {} younger than", unit "year|years", between "was born sometime between {}")
category Wand: bone, brass, glass, ice, iron, oak, paper, stone, straw, tin (is "has the {} wand | waves the {} wand", who "the wizard with the {} wand")
trait hat (is "wears a pointy hat", not "does not wear a pointy hat")
scale height (more "is taller than", less "is shorter than")

about Pet "Each has a different pet."
about Room "They sleep in a tower, with one room on each floor. Room {first} is at the bottom and room {last} is at the top."
about Cloak "Everyone has a cloak of a different colour."
about Spell "The wizards can all make different things by magic."
about Ride "Every wizard flies on something different."
about Age "No two wizards are the same age."
about Wand "All of them have wands made of different things."
about hat "Some of them wear pointy hats."
about height "No two are the same height."

mystery Cloak
  title "The Teacher Is a Frog!"
  title "A Spell Goes Wrong"
  title "Hop, Hop, Oops!"
  title "Who Waved the Wand?"
  title "The Teacher Turns Green"
  title "Ribbit, Ribbit!"
  title "The Wrong Magic Word"
  title "A Frog at the Desk"
  title "No Lessons Today"
  title "Magic Gone Mad"
  evidence "Oops! Someone has turned the teacher into a frog. The frog saw a {} cloak."
  question "Who cast the spell?"
  reveal "{who} cast the spell. The teacher is hopping mad!"

mystery Room
  title "A Noise in the Night"
  title "The Shaking Tower"
  title "Is It a Monster?"
  title "Things That Go Growl"
  title "Who Goes There?"
  title "A Rumble in the Dark"
  title "Too Loud to Sleep"
  title "The Growl Down the Hall"
  title "Under the Covers"
  title "What Big Noise Is That?"
  evidence "One night, a loud growl comes from room {}. Is it a monster?"
  question "Who sleeps in that room?"
  reveal "There is no monster. It is only {who}, snoring!"

mystery Pet
  title "The Empty Jam Jar"
  title "Trouble in the Kitchen"
  title "Sticky Paws"
  title "The Cross Cook"
  title "Jam Today"
  title "Not a Drop Left"
  title "A Sticky Trail"
  title "No Jam for Tea"
  title "The Pet in the Pantry"
  title "Licked Clean"
  evidence "Today the cook is cross. Someone’s {} has eaten all the jam!"
  question "Whose pet is it?"
  reveal "The jam thief belongs to {who}, and now needs a bath!"

mystery Ride
  title "Race to the Moon"
  title "Up, Up and Away"
  title "First Past the Stars"
  title "The Night Race"
  title "Ready, Steady, Fly!"
  title "Faster Than a Comet"
  title "Over the Castle Walls"
  title "Once Around the Moon"
  title "Zoom!"
  title "Hold On Tight"
  evidence "Tonight they race around the moon. The flying {} comes first!"
  question "Who wins the race?"
  reveal "{who} wins the race, and gets a cup full of stars."
`;
