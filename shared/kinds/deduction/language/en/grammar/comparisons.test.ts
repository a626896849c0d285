// Positions, comparisons and amounts.
import { describeClueTable } from '#tests/support/clue-tables';
import { CAFE, CONFERENCE, RACE, STREET } from '#tests/support/english-declarations';

describeClueTable(
  'positions',
  STREET,
  `Ana lives somewhere to the left of Bo. => House(Ana) < House(Bo)
  The green house is immediately to the right of the white house. => House(green) = House(white) + 1
  Ana lives two houses to the left of Bo. => House(Ana) = House(Bo) - 2
  Ana lives to Bo's immediate right. => House(Ana) = House(Bo) + 1
  The house to the left of Ana's is red. => House(red) = House(Ana) - 1
  Ana lives in a lower-numbered house than Bo. => House(Ana) < House(Bo)
  Next to Ana lives the baker. => distance(House, baker, Ana) = 1
  Ana has a neighbour who is a pilot. => distance(House, Ana, pilot) = 1
  The red and blue houses are not adjacent. => distance(House, red, blue) != 1
  Ana and Bo live two houses apart. => distance(House, Ana, Bo) = 2
  There are two houses between the dog owner and the Dane. => distance(House, dog, Denmark) = 3
  Exactly two people live right of Ana but left of Bo. => House(Bo) = House(Ana) + 3
  At least two people are older than Ana but younger than Bo. => Age(Bo) >= Age(Ana) + 3
  Ana lives somewhere between Bo and Cy. => between(House, Bo, Ana, Cy)
  Ana is between Bo and Cy, in that order. => between(House, Bo, Ana, Cy); House(Cy) > House(Bo)
  Ana lives at one of the ends. => Ana is {1, 5}
  Ana doesn't live in the first or last house. => Ana is not {1, 5}
  Ana lives in the second house from the right. => Ana is 4
  The person in the middle is the pilot. => 3 is pilot
  Ana lives in an even-numbered house. => Ana is {2, 4}
  Ana has no neighbour on her right. => Ana is 5
  Ana and Bo live in the two end houses, in some order. => Ana is {1, 5}; Bo is {1, 5}
  Ana is left of Bo, but not directly. => House(Ana) < House(Bo) - 1
  Ana is left of Bo, but not next to him. => House(Ana) < House(Bo); distance(House, Ana, Bo) != 1
  Ana lives at No. 4. => Ana is 4`,
);

describeClueTable(
  'comparisons',
  STREET,
  `Bo is younger than Ana but older than Cy. => Age(Bo) < Age(Ana); Age(Bo) > Age(Cy)
  Bo is a year older than Cy. => Age(Bo) = Age(Cy) + 1
  Bo is older than Cy by two years. => Age(Bo) = Age(Cy) + 2
  Bo is two years Cy's junior. => Age(Bo) = Age(Cy) - 2
  Bo is at least two years older than Cy. => Age(Bo) >= Age(Cy) + 2
  Ana is not as old as Bo. => Age(Ana) < Age(Bo)
  Ana is no older than the baker. => Age(Ana) <= Age(baker)
  Ana is older than both Bo and Cy. => Age(Ana) > Age(Bo); Age(Ana) > Age(Cy)
  Ana is older than everyone else. => Age(Ana) > Age(everyone except Ana)
  In age, Bo comes somewhere between Ana and Cy. => between(Age, Ana, Bo, Cy)
  The ages of Ana and Bo differ by two years. => distance(Age, Ana, Bo) = 2
  The ages of Ana and Bo add up to 15. => Age(Ana) + Age(Bo) = 15
  Ana is 9 or older. => Ana is {9, 10, 11}
  Ana is the second oldest. => Ana is 10
  Only one person is older than Ana. => Ana is 10
  Ana is older than exactly two of the others. => Ana is 9`,
);

describeClueTable(
  'amounts and times',
  CAFE,
  `Carl paid a dollar more than Dora. => Bill(Carl) = Bill(Dora) + 1
  Carl paid 200 cents less than Dora did. => Bill(Carl) = Bill(Dora) - 2
  The brownie was $2 more expensive than Carl's dessert. => Bill(brownie) = Bill(Carl) + 2
  Carl paid seven dollars. => Carl is $7
  Carl paid more than $7. => Carl is {$8, $9}
  Carl spent twice as much as Dora. => Bill(Carl) = 2 * Bill(Dora)
  Carl ate half the trifle. => [half]
  Carl arrived an hour and a half after Dora. => Time(Carl) = Time(Dora) + 90
  Carl left half an hour before Dora. => Time(Carl) = Time(Dora) - 30
  Carl came in an hour later than Dora. => Time(Carl) = Time(Dora) + 60
  Carl was in half an hour before Dora. => Time(Carl) = Time(Dora) - 30
  Carl arrived at an hour later than Dora. => Time(Carl) > Time(Dora)
  Carl arrived at half past two. => Carl is 2:30
  Carl didn't arrive until 3:00. => Carl is 3:00
  Carl was there by 1:30. => Carl is {1:00, 1:30}
  Carl was already there when Dora arrived. => Time(Carl) < Time(Dora)
  Carl was the next to arrive after Dora. => Time(Carl) = Time(Dora) + 30
  Carl was one of the first two to arrive. => Carl is {1:00, 1:30}
  The person who arrived last paid the least. => 3:00 is $5
  Carl, Dora and Evan arrived in that order. => Time(Carl) < Time(Dora); Time(Dora) < Time(Evan)
  Carl arrived, then Dora, and finally Evan. => Time(Carl) < Time(Dora); Time(Dora) < Time(Evan)
  The two cheapest were the trifle and Carl's. => {$5, $6} are {trifle, Carl}
  The judges saw Carl at 1:30. => Carl is 1:30
  Carl paid 3 metres more than Dora. => [3 metres]
  Carl is taller than Dora. => [taller]
  Carl sat beside Dora. => [beside Dora]`,
);

describeClueTable(
  'schedules',
  CONFERENCE,
  `Fay is scheduled for some day after Gus. => Day(Fay) > Day(Gus)
  Fay was in the chair later than Gus. => Day(Fay) > Day(Gus)
  Fay was not the last speaker to be heard. => Fay is not Saturday
  Fay opened the conference. => Fay is Monday
  Fay did not close the conference. => Fay is not Saturday
  Fay speaks before Gus or before Hal, but not before both. => either Day(Fay) < Day(Gus) or Day(Fay) < Day(Hal)
  Fay speaks later than Gus or than Hal. => Day(Fay) > Day(Gus) or Day(Fay) > Day(Hal)
  Exactly one of the following is true: Fay speaks on art; Gus speaks on law. => exactly 1 of (Fay is art; Gus is law)`,
);

describeClueTable(
  'comparisons with a quantified phrase',
  RACE,
  `Ana beat everyone. => Place(Ana) < Place(everyone except Ana)
  Everyone beat Ana. => Place(everyone except Ana) < Place(Ana)
  Ana beat everyone except Bo. => Place(Ana) < Place(everyone except {Bo, Ana}); Place(Ana) >= Place(Bo)
  Everyone but Ana finished behind Bo. => Place(everyone except {Ana, Bo}) > Place(Bo); Place(Ana) <= Place(Bo)
  Ana beat two runners. => Ana is 3rd
  Ana finished behind three people. => Ana is 4th
  Ana was the first to finish after Bo. => [after]`,
);

describeClueTable(
  'bounds and offsets of a value',
  CAFE,
  `Carl paid up to $6. => Carl is {$5, $6}
  Carl arrived at 2:30 at the earliest. => Carl is {2:30, 3:00}
  Carl arrived at 1:30 at the latest. => Carl is {1:00, 1:30}
  Carl was there from 2:00 onwards. => [onwards]
  Carl paid upwards of $6. => [upwards]
  Carl paid $6 max. => [max]
  Carl paid a minimum $6. => [minimum]
  Carl got $5 off. => [off]
  Carl got $5 change. => [change]
  Carl saved $5. => [saved]`,
);

describeClueTable(
  'neighbours',
  STREET,
  `Ana's left-hand neighbour has the cat. => House(cat) = House(Ana) - 1
  Ana is Bo's right neighbour. => House(Ana) = House(Bo) + 1
  One of Ana's neighbours has the cat. => distance(House, cat, Ana) = 1
  Ana's oldest neighbour has the cat. => [neighbour]`,
);

describeClueTable(
  'the measure of a relation with no direction',
  `${RACE}
ordered Age: 7, 8, 9, 10, 11`,
  `Ana and Bo's ages differ by more than 2. => distance(Age, Ana, Bo) > 2
  Ana and Bo differ by 2. => distance(Place, Ana, Bo) = 2 | distance(Age, Ana, Bo) = 2
  Ana and Bo finished two apart. => distance(Place, Ana, Bo) = 2
  Ana is between 8 and 10. => between(Age, 8, Ana, 10)
  Ana is between 8 and 10 years old. => between(Place, 8, Ana, 10) | between(Age, 8, Ana, 10)
  Ana finished between the 8-year-old and the 10-year-old. => between(Place, 8, Ana, 10)`,
);

describeClueTable(
  'exclusive and universal noun phrases',
  `${RACE}
ordered Age: 7, 8, 9, 10, 11`,
  `Ana is the only one ahead of Bo. => Place(Ana) < Place(Bo); Place(everyone except Ana) >= Place(Bo)
  Ana is the only one older than Bo. => Age(Ana) > Age(Bo); Age(everyone except Ana) <= Age(Bo)
  Ana is not the only one older than Bo. => [the only one]
  No one but Ana is older than Bo. => Age(Ana) > Age(Bo); Age(everyone except Ana) <= Age(Bo)
  Ana beat no one but Bo. => [but]
  Ana beat everyone but Bo. => Place(Ana) < Place(everyone except {Bo, Ana}); Place(Ana) >= Place(Bo)`,
);
