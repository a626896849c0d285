export const hotel = `title: The country house hotel
type: theme
story: On the night that snow cut off Ravensmere Hall, the hotel had just {count} guests: {names}.

category Guest: Ashby, Blake, Carmody, Devereux, Ellery, Fairfax, Kapoor, Lindqvist, Moreau, Okafor (person "guest|guests")
category Profession: actor, banker, colonel, diplomat, explorer, judge, novelist, pianist, professor, surgeon (is "was the {}", who "the {}")
ordered Room: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 (is "had room {} | was staying in room {}", who "the guest in room {}", more "slept {} further from the stairs than", less "slept {} nearer the stairs than", unit "door|doors", most "had the room at the far end", least "had the room beside the stairs", next "slept next door to", apart "slept {} apart", between "had a room somewhere between those of {}")
category Alibi: ballroom, "billiard room", cellar, conservatory, gallery, kitchen, library, lounge, "music room", study (is "was in the {} | spent the evening in the {}", who "the guest in the {}")
category Supper: curry, duck, lamb, lobster, omelette, pheasant, risotto, salmon, soufflé, venison (is "ordered the {} | dined on the {}", who "the guest who ordered the {}")
category Belonging: cane, fan, glove, handkerchief, locket, monocle, notebook, pen, ring, watch (is "owned the {}", who "the owner of the {}")
ordered Bedtime: 9:00, 9:15, 9:30, 9:45, 10:00, 10:15, 10:30, 10:45, 11:00, 11:15 (is "went to bed at {} | retired at {}", who "the guest who retired at {}", more "went to bed {} after | retired {} later than", less "went to bed {} before | retired {} earlier than", most "was the last to go to bed", least "was the first to go to bed", apart "went to bed {} apart", between "went to bed at some point between {}")
category Home: Bath, Cairo, Dublin, Edinburgh, Geneva, Lisbon, Paris, Prague, Venice, Vienna (is "came from {} | was from {}", who "the guest from {}")
trait incognito (is "was travelling incognito", not "was not travelling incognito")
scale arrival (more "checked in later than", less "checked in earlier than")

about Profession "No two followed the same profession."
about Room "Their rooms lay along one side of a corridor, from room {first} beside the stairs to room {last} at the far end."
about Alibi "Each guest spent the evening in a different part of the house."
about Supper "At supper the guests all ordered different dishes."
about Belonging "Every guest had one distinctive possession."
about Bedtime "Everyone went up to bed at a different time, between {first} and {last}."
about Home "All the guests had come from different cities."
about incognito "Some were travelling incognito."
about arrival "No two had checked in together."

mystery Belonging
  title "The Ravensmere Ruby"
  title "The Open Safe"
  title "A Clue on the Carpet"
  title "Gone by Morning"
  title "A Thief Snowed In"
  title "The Empty Jewel Case"
  evidence "By morning the Ravensmere Ruby had gone, and on the carpet beside the open safe lay a {}."
  question "Who stole the ruby?"
  reveal "{who} stole the ruby, and hid it in the marmalade."

mystery Room
  title "The Ghost of Ravensmere"
  title "A Figure in White"
  title "The Haunted Corridor"
  title "What the Porter Saw"
  title "The Midnight Walker"
  title "Pale as a Sheet"
  evidence "At midnight the porter saw a figure in white glide along the corridor and vanish into room {}."
  question "Who was the ghost?"
  reveal "The ghost was {who}, sleepwalking in a hotel bathrobe."

mystery Alibi
  title "The Burnt Will"
  title "Ashes in the Grate"
  title "The Charred Corner"
  title "A Legacy in Smoke"
  title "Where There’s a Will"
  title "The Reluctant Heir"
  evidence "Next morning the charred corner of a will was found in the {}, where only one of them had been."
  question "Who burnt the will?"
  reveal "{who} burnt the will, rather than inherit forty-seven peacocks."

mystery Supper
  title "The Inspector Dines"
  title "Five Stars or None"
  title "An Unforgettable Supper"
  title "The Critic Incognito"
  title "A Table for One"
  title "Compliments to the Chef"
  evidence "One of them was secretly a hotel inspector, whose report would later describe the {} as “unforgettable”."
  question "Who was the inspector?"
  reveal "The inspector was {who}, and “unforgettable” was not meant as a compliment."
`;
