export const baseball = `title: The baseball team
type: theme
story: The Harbour Herons have signed {count} players for the new season: {names}.

category Player: Adler, Bianchi, Cruz, Duval, Endo, Fischer, Grant, Haddad, Ito, Jensen (person "player|players")
category Position: pitcher, catcher, "first baseman", "second baseman", "third baseman", shortstop, "left fielder", "centre fielder", "right fielder", "designated hitter" (is "is the {}", who "the {}")
ordered Number: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 (is "wears number {}", who "the player wearing number {}", more "wears a higher number than | wears a number {} higher than", less "wears a lower number than | wears a number {} lower than", most "wears the highest number", least "wears the lowest number", apart "wear numbers that differ by {}", next "has a number that is one above or below that of", between "has a number between those of {}")
category Hometown: Austin, Boston, Chicago, Denver, Havana, Osaka, Portland, Seoul, Toronto, Tucson (is "comes from {} | is from {}", who "the player from {}")
category Charm: acorn, bracelet, button, coin, feather, horseshoe, marble, pebble, ring, sock (is "carries the {} | relies on the lucky {}", not "does not carry the {}", who "the player with the {}")
ordered Age: 21, 22, 23, 24, 25, 26, 27, 28, 29, 30 (is "is {} years old", who "the {}-year-old", more "is {} older than", less "is {} younger than", unit "year|years", between "was born sometime between {}")
category Nickname: Ace, Buzz, Doc, Flash, Lucky, Moose, Professor, Rocket, Slim, Whiskers (is "is known as {} | answers to {}", who "{}")
category Snack: bananas, bubblegum, jerky, liquorice, nachos, peanuts, pickles, popcorn, pretzels, raisins (is "snacks on {}", who "the player with the {}")
trait "left-handed" (is "is left-handed", not "is not left-handed")
scale height (more "is taller than", less "is shorter than")

about Position "Each plays in a different position."
about Number "They wear the shirts numbered {first} to {last}."
about Hometown "No two come from the same city."
about Charm "Being superstitious, each carries a different lucky charm."
about Age "Their ages, all different, run from {first} to {last}."
about Nickname "The fans have already given each of them a nickname: {items}, in some order."
about Snack "Every player keeps a different snack in the dugout."
about "left-handed" "Some of them are left-handed."
about height "No two are the same height."

mystery Number
  title "Out of the Park"
  title "The Owner’s Windscreen"
  title "A Smashing Hit"
  title "The Sound of Breaking Glass"
  title "Going, Going, Gone"
  title "A Drive to the Car Park"
  evidence "At practice, one of them has just hit a ball clean through the owner’s windscreen. The groundskeeper saw a number {} sprinting for the showers."
  question "Who hit the ball?"
  reveal "{who} hit the ball. The owner measured the distance and offered a pay rise on the spot."

mystery Position
  title "Behind the Beak"
  title "The Secret Mascot"
  title "A Star in Feathers"
  title "The Heron Steals the Show"
  title "Who Wore the Wings?"
  title "Bird of the Match"
  evidence "At the fans’ open day, someone in the heron costume stole the show. The coach will say only that it was the {}."
  question "Who was inside the costume?"
  reveal "{who} was inside the costume, and is still finding feathers in the kit bag."

mystery Charm
  title "Out of Luck"
  title "Lost in the Laundry"
  title "The Spin Cycle"
  title "Washed-Up Luck"
  title "Rinse and Repeat"
  title "Superstition Takes a Tumble"
  evidence "An hour before the opening game, a lucky {} has turned up in the club’s washing machine."
  question "Who will be glad to have it back?"
  reveal "{who} gets the lucky charm back, and goes on to hit the winning run."

mystery Hometown
  title "The Loudest Fan"
  title "A Banner in the Bleachers"
  title "A Proud Grandparent"
  title "A Long Way from Home"
  title "Family in the Stands"
  title "Number One Supporter"
  evidence "A banner in the stands reads: “All the way from {} to watch my grandchild!”"
  question "Whose grandmother has come to the game?"
  reveal "The grandmother has come to see {who}, and has some advice for the umpire too."
`;
