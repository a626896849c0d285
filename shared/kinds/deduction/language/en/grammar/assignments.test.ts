// Clauses that give or deny items, and their connectives.
import { describeClueTable } from '#tests/support/clue-tables';
import { CAFE, CONFERENCE, HOTEL, STREET } from '#tests/support/english-declarations';

describeClueTable(
  'assignments and denials',
  STREET,
  `Ana has the cat. => Ana is cat
  ana has the cat => Ana is cat
  Ana's got a cat. => Ana is cat
  The cat is not Ana's. => cat is not Ana
  The cat doesnt belong to Ana. => cat is not Ana
  Ana has never owned a cat. => Ana is not cat
  Ana has no cat. => Ana is not cat
  Ana doesn't have any cats. => Ana is not cat
  Ana has a pet other than the cat or the dog. => Ana is not {cat, dog}
  Ana steered clear of the cat and the dog. => Ana is not {cat, dog}
  Ana doesn't even keep cats. => Ana is not cat
  Ana not only has the cat but also plays chess. => Ana is cat; Ana is chess
  Ana, like Bo, has no cat. => cat is not {Ana, Bo}
  Ana is fond of cats. => Ana is cat
  Ana likes red best. => Ana is red
  Ana lives in the red house with her cat. => Ana is red; Ana is cat
  Ana doesn't own the red cat. => red is cat; Ana is not red
  Ana doesn't own a red cat. => not (Ana is red and Ana is cat)
  The pilot is from Spain, not Sweden. => pilot is Spain; pilot is not Sweden
  The pilot is not from Spain but from Sweden. => pilot is not Spain; pilot is Sweden
  It was not Ana who had the cat. => Ana is not cat
  In the red house lives the pilot. => pilot is red
  No one but Ana has a cat. => Ana is cat`,
);

describeClueTable(
  'lists',
  STREET,
  `Ana doesn't own the cat or the red house. => Ana is not {cat, red}
  Ana doesn't own the cat or live in the red house. => Ana is not {cat, red}
  Ana is neither the baker nor the cat owner. => Ana is not {baker, cat}
  Ana is either the baker or the cat owner. => Ana is {baker, cat}; assume baker is not cat
  Ana is the baker or the cat owner, or both. => Ana is {baker, cat}
  Ana is either the baker or the cat owner, but not both. => either Ana is baker or Ana is cat
  Either Ana or the baker has the cat. => cat is {Ana, baker}; assume Ana is not baker
  Neither Ana nor the baker has the cat. => cat is not {Ana, baker}; assume Ana is not baker
  Of Ana and the baker, one has the cat and the other is 9. => Ana is cat and baker is 9 or Ana is 9 and baker is cat; assume Ana is not baker
  Of Ana and Bo, one has the cat, and the other, the dog. => {Ana, Bo} are {cat, dog}
  Ana and Bo are, in some order, the baker and the cat owner. => {Ana, Bo} are {baker, cat}
  Ana and Bo have the cat and the dog, respectively. => Ana is cat; Bo is dog
  Ana and Bo have the cat and the dog, not necessarily in that order. => {Ana, Bo} are {cat, dog}
  Ana, the baker and the cat owner are three different people. => different {Ana, baker, cat}
  The five are Ana, the baker, the cat owner, the one in the red house, and the Swede. => different {Ana, baker, cat, red, Sweden}
  Ana and the baker are not the same person. => Ana is not baker
  Ana has the cat in house 1 or 2. => Ana is cat; Ana is {1, 2}`,
);

describeClueTable(
  'relative clauses and asides',
  STREET,
  `The person who has the cat is not the one whose house is red. => cat is not red
  Whoever has the cat is not the baker. => cat is not baker
  The person wearing red isn't the one Ana hired. => [The person wearing red isn't the one Ana hired.]
  The pet Ana bought is not the cat. => Ana is not cat
  Cy (who doesn't have the dog) is not the pilot. => Cy is not {dog, pilot}
  Cy, a keen cyclist, isn't 9. => Cy is cycling; Cy is not 9
  Cy the baker has the cat. => Cy is baker; Cy is cat
  The baker is older than Ana, who is older than Bo. => Age(Ana) > Age(Bo); Age(baker) > Age(Ana)
  If Ana, who is 9, has the cat, then Bo has the dog. => Ana is 9; if Ana is cat then Bo is dog
  Ana, bless her, has the cat. => Ana is cat
  Ana has the cat and complains about the noise. => Ana is cat`,
);

describeClueTable(
  'conditions and quantifiers',
  CONFERENCE,
  `If Fay speaks on Monday, Gus must speak on Tuesday. => if Fay is Monday then Gus is Tuesday
  Fay speaks on Monday only if Gus speaks last. => if Fay is Monday then Gus is Saturday
  Fay speaks on art unless Gus does. => if Gus is not art then Fay is art
  Fay speaks on Monday if, and only if, Gus speaks on Friday. => Fay is Monday iff Gus is Friday
  Either Fay speaks on art or Gus speaks on law. => Fay is art or Gus is law
  It is not true that Fay speaks on Monday. => Fay is not Monday
  Fay and Gus cannot both speak before Hal. => not (Day(Fay) < Day(Hal) and Day(Gus) < Day(Hal))
  Exactly one of Fay and Gus speaks before Hal. => exactly 1 of (Day(Fay) < Day(Hal); Day(Gus) < Day(Hal))
  Fay speaks the day after Gus. => Day(Fay) = Day(Gus) + 1
  Fay may not speak on art. => Fay is not art
  Fay is ineligible to speak on art. => Fay is not art
  Fay's talk was followed by a debate on art. => [followed]
  Fay speaks on a day after Gus. => Day(Fay) > Day(Gus)
  Fay speaks the day before Friday. => Fay is Thursday
  Fay's talk immediately follows Gus's. => Day(Fay) = Day(Gus) + 1
  Fay and Gus cannot speak on consecutive days. => distance(Day, Fay, Gus) != 1
  Fay speaks no later than Tuesday. => Fay is {Monday, Tuesday}
  Fay speaks in the second half of the week. => Fay is {Thursday, Friday, Saturday}
  Fay speaks at the end of the week. => Fay is Saturday
  Fay speaks on art at the weekend. => Fay is art; Fay is Saturday
  The botanist is unmarried. => botany is not married
  Nobody who speaks on the sciences is married. => sciences is not married
  Everyone except Fay is married. => everyone except Fay is married; Fay is not married
  Only Fay is married. => Fay is married; everyone except Fay is not married
  Fay is the only one who is married. => Fay is married; everyone except Fay is not married
  Exactly two people are married. => count(everyone is married) = 2
  Fay and Gus both wear a sun hat. => Fay is hat; Gus is hat
  Fay is the tallest. => height(Fay) > height(everyone except Fay)`,
);

describeClueTable(
  "the puzzle's own phrases",
  HOTEL,
  `Ana hates peas or kale. => Ana is {peas, kale}
  Ana does not hate peas. => Ana is not peas
  Ana slept two doors nearer the stairs than Bo. => Room(Ana) = Room(Bo) - 2
  Ana did not sleep further from the stairs than Bo. => Room(Ana) <= Room(Bo)
  Ana sits opposite Bo. => distance(Seat, Ana, Bo) = 2`,
);

describeClueTable(
  'a verb between two people',
  STREET,
  `Ana walks to school with the baker. => assume Ana is not baker
  Ana lent a book to the cat owner. => assume Ana is not cat
  Ana is the baker's sister. => assume Ana is not baker
  Ana and the baker shared a table. => assume different {Ana, baker}
  Ana works as the baker. => Ana is baker
  Ana startled the one with the cat. => [startled]
  Ana startled the baker. => [startled]
  Ana startled the climber from Spain. => [startled]
  Ana outran the baker. => [outran the baker]
  Ana lent the baker a cat. => [Ana lent the baker a cat.]`,
);

describeClueTable(
  'ambiguous scope',
  STREET,
  `It is not true that Ana is 9 and Bo is 8. => Ana is not 9; Bo is 8 | not (Ana is 9 and Bo is 8)
  Ana is 9 and Bo is 8, unless Cy is 7. => Ana is 9; if Cy is not 7 then Bo is 8 | if Cy is not 7 then Ana is 9 and Bo is 8
  Ana is older than either Bo or Cy. => Age(Ana) > Age(Bo) or Age(Ana) > Age(Cy) | Age(Ana) > Age(Bo); Age(Ana) > Age(Cy)
  Ana isn't older than either Bo or Cy. => Age(Ana) <= Age(Bo); Age(Ana) <= Age(Cy)`,
);

describeClueTable(
  'true ambiguity',
  STREET,
  `  Ana isn't the one who has the cat and plays chess. => cat is chess; Ana is not cat | Ana is not cat; Ana is chess
  Ana hates cats. => Ana is not cat | Ana is cat
  Ana lives on Bo's left. => House(Ana) = House(Bo) - 1 | House(Ana) < House(Bo)
  Ana lives next to Bo. He has the cat. => distance(House, Ana, Bo) = 1; Ana is cat | distance(House, Ana, Bo) = 1; Bo is cat`,
);

describeClueTable(
  'a free relative clause',
  CAFE,
  `The trifle cost $2 more than whatever Beth ordered. => Bill(trifle) = Bill(Beth) + 2`,
);

describeClueTable(
  '“nor” after a negated verb',
  STREET,
  `  Ana is not the baker, nor is Bo. => baker is not {Ana, Bo}
  The cat owner is not in house 1, nor is Ana. => 1 is not {cat, Ana}
  Ana is not the baker nor owns the cat. => Ana is not {baker, cat}
  Ana does not own the cat, nor is the baker. => [nor is the baker]
  Ana isn't the baker, nor has the dog. => [nor has the dog]`,
);

describeClueTable(
  'a negation before “or”',
  STREET,
  `It is not Ana or Bo who owns the cat. => cat is not {Ana, Bo}
  Who owns the cat? It is not Ana or Bo. => cat is not {Ana, Bo}
  Ana is not the baker, nor is Bo or Cy. => baker is not {Ana, Bo, Cy}
  Ana is not the baker, nor does Bo or Cy own the cat. => Ana is not baker; cat is not {Bo, Cy}
  The person without the cat or the dog is Ana. => Ana is not {cat, dog}
  Ana is no older than Bo or Cy. => Age(Ana) <= Age(Bo); Age(Ana) <= Age(Cy)`,
);

describeClueTable(
  'a negation of unclear scope',
  STREET,
  `Ana is not the baker or owns the cat. => [the baker or owns the cat]
  Ana is older than Bo but not Cy. => [older than Bo but not Cy]
  Ana is 2 years older than Bo, not 9. => [2 years older than Bo, not 9]
  Ana is no older or younger than Bo. => [no] [older] [or] [younger] [than]
  Ana is no older than Bo or younger than Cy. => [no] [older] [than] [or] [younger] [than]
  Ana is not the baker if Bo is 9, nor is Cy. => [nor is Cy]
  Rather than Ana, Bo is older than Cy. => [Rather than Ana, Bo is older than Cy]
  Whoever is not the baker is younger than Ana. => [Whoever] [not] [younger] [than]
  If Ana is the chef, Bo is not the baker, nor is Cy. => if Ana is chef then Bo is not baker; Cy is not baker | if Ana is chef then Bo is not baker and Cy is not baker
  The baker is not Ana, though she owns the cat. => baker is not Ana; baker is cat | baker is not Ana; Ana is cat`,
);
