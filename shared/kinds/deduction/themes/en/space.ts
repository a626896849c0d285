export const space = `title: The space station
type: theme
story: {count} cadets are training on board the space station Halcyon: {names}.
reading: junior

category Cadet: Astrid, Bao, Cyrus, Esi, Idris, Juno, Leon, Mira, Ravi, Tala (person "cadet|cadets")
category Job: botanist, chemist, cook, doctor, engineer, geologist, mechanic, navigator, pilot, programmer (is "is the {}", who "the {}")
ordered Deck: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 (is "sleeps on deck {} | has a cabin on deck {}", who "the cadet on deck {}", more "sleeps {somewhere} above", less "sleeps {somewhere} below", unit "deck|decks", most "sleeps on the top deck", least "sleeps on the bottom deck", after "sleeps one deck above", before "sleeps one deck below", apart "sleep {} apart", between "sleeps on a deck somewhere between {}")
category Home: Callisto, Ceres, Earth, Europa, Ganymede, Mars, Mercury, Pluto, Titan, Venus (is "comes from {} | is from {}", who "the cadet from {}")
category Robot: Bleep, Bolt, Chip, Clank, Dot, Fizz, Gizmo, Rusty, Sprocket, Widget (is "works with {} | is teamed with {}", who "{}’s partner")
category Spacesuit: black, blue, bronze, gold, green, orange, purple, red, silver, white (is "wears the {} spacesuit | has the {} spacesuit", who "the cadet in the {} spacesuit")
ordered "Days aboard": 10, 20, 30, 40, 50, 60, 70, 80, 90, 100 (is "arrived {} days ago", who "the cadet who arrived {} days ago", more "has been on board {} longer than", less "came on board {} later than", unit "day|days", most "has been on board the longest", least "is the newest arrival", apart "came on board {} apart", between "came on board at some point between {}")
category Crop: beans, chillies, cress, lettuces, mushrooms, peas, potatoes, radishes, strawberries, tomatoes (is "grows {} | looks after the {}", who "the cadet who grows {}")
trait spacewalk (is "is cleared for spacewalks", not "is not cleared for spacewalks")
scale height (more "is taller than", less "is shorter than")

about Job "Each has a different job."
about Deck "They sleep on different decks, from deck {first} at the bottom to deck {last} at the top."
about Home "No two come from the same world."
about Robot "Everyone works with a different robot. The robots are {items}."
about Spacesuit "The cadets all have spacesuits of different colours."
about "Days aboard" "Every cadet arrived on a different day, between {first} and {last} days ago."
about Crop "In the greenhouse, each cadet grows a different crop."
about spacewalk "Only some of the cadets are cleared for spacewalks."
about height "No two cadets are the same height."

mystery Spacesuit
  title "Who Turned Off the Gravity?"
  title "Soup on the Ceiling"
  title "Lunch in Mid-Air"
  title "A Sleeve on Camera"
  title "What Goes Up"
  title "The Floating Canteen"
  evidence "Today someone switched off the gravity in the middle of lunch. The camera caught only the sleeve of a {} spacesuit."
  question "Who pressed the switch?"
  reveal "{who} pressed the switch, thinking that it worked the lights."

mystery Deck
  title "The Stowaway"
  title "One Heartbeat Too Many"
  title "Life on the Scanner"
  title "The Furry Passenger"
  title "Not on the Crew List"
  title "Whiskers in Space"
  evidence "The scanner has just found a small, furry alien hidden in the cabin on deck {}."
  question "Who is hiding the stowaway?"
  reveal "{who} is hiding the stowaway, and has already named it Biscuit."

mystery Robot
  title "The Singing Robot"
  title "A Bug in the System"
  title "Opera in Orbit"
  title "The Missing Password"
  title "Encore, Encore"
  title "High Notes and Circuits"
  evidence "Since breakfast, {} has refused to do anything but sing opera. Only its partner knows its password."
  question "Who reprogrammed the robot?"
  reveal "{who} reprogrammed the robot, while trying to teach it “Happy Birthday”."

mystery Home
  title "The Mystery Parcel"
  title "Special Delivery"
  title "The Faded Label"
  title "Post from Far Away"
  title "Return to Sender?"
  title "A Long Way to Post"
  evidence "A parcel from home has arrived for one of them. The name has rubbed off, but the postmark says {}."
  question "Who is the parcel for?"
  reveal "The parcel is for {who}, and holds six pairs of hand-knitted space socks."
`;
