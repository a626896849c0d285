import { testLearnedPhrases } from '#tests/support/learned-phrases';

testLearnedPhrases('en', [
  {
    name: 'a numbered place keeps its preposition',
    declarations: 'category Name: Ana, Bo, Cy\nordered Episode: 1, 2, 3',
    texts: ['Ana is in episode 2.'],
    expected: { 'Bo is 3': 'Bo is in episode 3.' },
  },
  {
    name: 'a comparison gives the verb of a duration',
    declarations: 'category Name: Ana, Bo, Cy\nordered Years: 2, 5, 9',
    texts: ['Ana has worked here longer than Bo.'],
    expected: { 'Cy is 5': 'Cy has worked here for 5 years.' },
  },
  {
    name: 'one verb gives every phrase of an order',
    declarations: 'category Statue: bear, hare, wolf\nordered Order: first, second, third',
    texts: ['The bear must be polished before the wolf.'],
    expected: {
      'hare is second': 'The hare is polished second.',
      'Order(hare) = Order(bear) + 1': 'The hare is polished immediately after the bear.',
      'distance(Order, hare, wolf) != 1':
        'The hare is not polished immediately before or after the wolf.',
      'distance(Order, hare, wolf) = 2':
        'The hare and the wolf are polished exactly two places apart.',
    },
  },
  {
    name: 'a comparison gives the verb of a numbered day',
    declarations: 'category Bridge: Ash, Elm, Oak\nordered Day: 1, 2, 3',
    texts: ['Ash is inspected on the day immediately before Elm.'],
    expected: { 'Oak is not {1, 2}': 'Oak is not inspected on day 1 or 2.' },
  },
  {
    name: 'a direction replaces a comparison of numbers',
    declarations:
      'category Guest: Ana, Bo, Cy\nordered Seat: 1, 2, 3\ncategory Soup: leek, pea, miso',
    texts: ['Ana sits somewhere to the left of Bo.'],
    expected: {
      'Seat(Cy) = Seat(Ana) + 2': 'Cy sits exactly two seats to the right of Ana.',
      'distance(Seat, Ana, Cy) != 1': 'Ana does not sit next to Cy.',
    },
  },
  {
    name: 'a measure of what people have is not said of them',
    declarations: 'category Child: Ana, Bo, Cy\nordered Height: 50 cm, 60 cm, 70 cm',
    texts: ["Ana's tower is taller than Bo's.", "Cy's tower is not 50 cm tall."],
    expected: { 'Bo is "60 cm"': 'Bo’s tower is 60 cm tall.' },
  },
  {
    name: 'a verb whose subject is a thing is not said of a person',
    declarations:
      'category Bidder: Ana, Bo, Cy\ncategory Lot: fan, jug, map\nordered Price: $2, $4, $6',
    texts: [
      'The jug fetched $2 more than the map.',
      'Ana bought the map.',
      "Bo didn't buy the jug.",
    ],
    expected: { 'Cy is "$4"': 'Cy paid $4.', 'Cy is jug': 'Cy bought the jug.' },
  },
  {
    name: 'a comparison of amounts gives the verb of an amount',
    declarations: 'category Hiker: Ana, Bo, Cy\nordered Distance: 4 km, 6 km, 8 km',
    texts: ['Ana walked 2 km farther than Bo.'],
    expected: { 'Cy is "8 km"': 'Cy walked 8 km.' },
  },
  {
    name: 'a week has neighbours',
    declarations: 'category Bridge: Ash, Elm, Oak\nordered Week: 1, 2, 3',
    texts: ['Ash is inspected before Elm.'],
    expected: {
      'distance(Week, Ash, Oak) != 1': 'Ash is not inspected in the week before or after Oak.',
    },
  },
  {
    name: 'a circle has places, neighbours and opposites',
    declarations: 'category Guest: Ana, Bo, Cy, Di\ncircular Chair: 1, 2, 3, 4',
    texts: ['Ana sits one place clockwise from Bo.'],
    expected: {
      'distance(Chair, Ana, Cy) = 2': 'Ana sits opposite Cy.',
      'distance(Chair, Ana, Di) != 2': 'Ana does not sit opposite Di.',
      'distance(Chair, Ana, Di) = 1': 'Ana sits next to Di.',
    },
  },
  {
    name: 'a verb that needs a place is not learned for a count',
    declarations: 'category Name: Ana, Bo, Cy\nordered Stitches: 20, 40, 60',
    texts: ['Ana put more stitches than Bo.'],
    expected: { 'Cy is 20': 'Cy has 20 stitches.' },
  },
  {
    name: 'a multiple uses the verb of its comparison',
    declarations: 'category Name: Ana, Bo, Cy\nordered Books: 2, 4, 6\nordered Age: 4, 8, 12',
    texts: ['Ana read more books than Bo.'],
    expected: {
      'Books(Cy) = 3 * Books(Bo)': 'Cy read three times as many books as Bo.',
      '2 * Age(Cy) = Age(Bo)': 'Bo was twice as old as Cy.',
    },
  },
  {
    name: 'a depth has an adjective',
    declarations: 'category Well: Ash, Elm, Oak\nordered Depth: 4 m, 6 m, 8 m',
    texts: ['Ash is not Elm.'],
    expected: { 'Oak is "6 m"': 'Oak is 6 m deep.' },
  },
  {
    name: 'a sum of money modifies its noun',
    declarations: 'category Name: Ana, Bo, Cy\nordered Grant: $20, $40, $60',
    texts: ['Ana is not Bo.'],
    expected: { 'Cy is "$40"': 'Cy has the $40 grant.' },
  },
  {
    name: 'an event that people have is the subject of its day',
    declarations:
      'category Inspector: Ana, Bo, Cy\ncategory Site: dairy, mill, farm\nordered Day: Monday, Tuesday, Friday',
    texts: ["Ana's visit is on Monday.", 'Bo inspects the mill.', 'Cy is assigned to the farm.'],
    expected: {
      'Cy is not {Monday, Tuesday}': 'Cy’s visit is not on Monday or Tuesday.',
      'dairy is Friday': 'The dairy inspector’s visit is on Friday.',
      'Ana is farm': 'Ana inspects the farm.',
    },
  },
  {
    name: 'a length is that of the possession that the clues measure',
    declarations:
      'category Angler: Ana, Bo, Cy\ncategory Bait: flies, worms, shrimp\nordered Length: 9 inches, 11 inches, 13 inches',
    texts: ["Ana's catch was longer than Bo's.", 'Cy used worms.', 'Bo used flies.'],
    expected: { 'Cy is "9 inches"': 'Cy’s catch was 9 inches long.' },
  },
  {
    name: 'the story gives the verb of a duration',
    declarations: 'category Swimmer: Ana, Bo, Cy\nordered Time: 2 minutes, 4 minutes, 6 minutes',
    story: 'Three swimmers met. Each stayed in for a different number of minutes.',
    texts: ["Ana's time wasn't 2 minutes."],
    expected: { 'Time(Bo) > Time(Cy)': 'Bo stayed in longer than Cy.' },
  },
  {
    name: 'a denied comparative does not reverse its phrase',
    declarations: 'category Crate: J, K, L\nordered Order: first, second, third',
    texts: ['K is loaded no later than second.', 'L is loaded after J.'],
    expected: { 'Order(K) > Order(J)': 'K is loaded after J.' },
  },
  {
    name: 'a passive whose subject is a complement of the individuals is not learned',
    declarations:
      'category Crate: P, Q, R\ncategory Cargo: rice, salt, tea\nordered Month: May, June, July',
    texts: ['The tea was harvested in May.', 'P contained the rice.', 'Q arrived after P.'],
    expected: { 'R is June': 'R arrived in June.' },
  },
  {
    name: 'a finite progressive keeps its aspect',
    declarations:
      'category Name: Ana, Bo, Cy\ncategory Toy: kite, robot, yo-yo\nordered Day: Monday, Tuesday, Friday',
    texts: ['Ana is saving for the robot.', 'Bo is leaving on Monday.'],
    expected: {
      'Cy is not kite': 'Cy is not saving for the kite.',
      'Day(Cy) > Day(Bo)': 'Cy is leaving after Bo.',
    },
  },
  {
    name: 'a sum that people have takes no heading',
    declarations: 'category Name: Ana, Bo, Cy\nordered Savings: $2, $4, $6',
    texts: ['Ana has $6.'],
    expected: { 'Bo is "$4"': 'Bo has $4.', 'Savings(Bo) > Savings(Cy)': 'Bo has more than Cy.' },
  },
  {
    name: 'a heading that numbers a place has that noun',
    declarations: 'category Name: Ana, Bo, Cy\nordered "Seat number": 2, 5, 9',
    texts: ['Ana is not Bo.'],
    expected: { 'Cy is 5': 'Cy is in seat 5.' },
  },
  {
    name: 'a verb of time keeps its object',
    declarations: 'category Name: Ana, Bo, Cy\nordered Day: Monday, Tuesday, Wednesday',
    texts: ['Ana gave her talk on Monday.'],
    expected: { 'Bo is Tuesday': 'Bo gave a talk on Tuesday.' },
  },
  {
    name: 'a plural heading among singular ones counts its items',
    declarations:
      'category Swimmer: Ana, Bo, Cy\nordered Lengths: 2, 4, 6\nordered "Years of service": 1, 3, 5',
    texts: ['Ana swam more lengths than Bo.'],
    expected: { 'Cy is 4': 'Cy swam 4 lengths.', 'Cy is 3': 'Cy had 3 years of service.' },
  },
  {
    name: 'a clue that counts a heading overrides its default',
    declarations: 'category Tower: Apex, Crown, Delta\nordered Floors: 20, 30, 40',
    texts: ['Apex has 20 floors.'],
    expected: { 'Delta is 30': 'Delta has 30 floors.' },
  },
  {
    name: 'an amount before a noun is singular',
    declarations:
      'category Name: Ana, Bo, Cy\nordered "Tank size": 10 gallons, 20 gallons, 30 gallons',
    texts: ['Ana is not Bo.'],
    expected: { 'Cy is "20 gallons"': 'Cy has the 20-gallon tank.' },
  },
  {
    name: 'a verb that compares sums of money takes one',
    declarations: 'category Name: Ana, Bo, Cy\nordered Tip: $1, $2, $3',
    texts: ['Ana tipped $1 more than Bo.'],
    expected: { 'Cy is "$3"': 'Cy tipped $3.' },
  },
  {
    name: 'a verb before a duration takes one',
    declarations: 'category Name: Ana, Bo, Cy\nordered Time: 5 minutes, 10 minutes, 15 minutes',
    texts: ['Ana took 5 minutes.'],
    expected: { 'Time(Bo) > Time(Cy)': 'Bo took longer than Cy.' },
  },
  {
    name: 'a verb whose object is a time is not one of time',
    declarations: 'category Name: Ana, Bo, Cy\nordered Train: "7:00", "7:15", "7:30"',
    story: 'Three commuters catch different trains.',
    texts: ['Ana catches the 7:00.'],
    expected: { 'Bo is "7:15"': 'Bo has the 7:15 train.' },
  },
  {
    name: 'an adjective that ends each item is not added again',
    declarations:
      'category Name: Ana, Bo, Cy\nordered Age: 7 years old, 8 years old, 9 years old\nordered Height: 4 feet tall, 5 feet tall, 6 feet tall',
    texts: ['Ana was older than Bo.', 'Cy was 7 years old.'],
    expected: {
      'Bo is "8 years old"': 'Bo was 8 years old.',
      'Bo is "5 feet tall"': 'Bo was 5 feet tall.',
      'Age(Bo) = Age(Cy) + 2': 'Bo was exactly two years older than Cy.',
    },
  },
  {
    name: 'a crew is compared by size',
    declarations: 'category Ship: Ajax, Bounty, Comet\nordered Crew: 6, 9, 12',
    texts: ['The Ajax has a crew of 6.'],
    expected: { 'Crew(Bounty) > Crew(Comet)': 'The Bounty has a larger crew than the Comet.' },
  },
  {
    name: 'numbered places have neighbours if the author says so',
    declarations: 'category Name: Ana, Bo, Cy\nordered Bench: 1, 2, 3',
    texts: ['Ana is next to Bo.'],
    expected: { 'distance(Bench, Bo, Cy) = 1': 'Bo is next to Cy.' },
  },
]);
