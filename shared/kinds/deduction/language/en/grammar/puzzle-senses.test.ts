// Words that are usually logical or blocked, where they are harmless. Each table ends with near misses.
import { describeClueTable } from '#tests/support/clue-tables';

describeClueTable(
  'the relation that a category names',
  `category Name: Ana, Bo, Cy
  category "Forgotten item": keys, phone, wallet
  category Fear: moths, snakes, spiders
  category "Next stop": bank, gym, park`,
  `Ana forgot the keys. => Ana is keys
  Ana did not forget her phone. => Ana is not phone
  The wallet was forgotten by Bo. => wallet is Bo
  Ana fears spiders. => Ana is spiders
  Cy, whose next stop is the gym, fears moths. => Cy is gym; Cy is moths
  Ana forgot the gym. => [forgot]
  Ana forgot Bo. => [forgot]
  Ana nearly forgot the keys. => [nearly]
  Ana loves spiders. => [loves]
  Ana's last stop was the gym. => [last]
  The gym was followed by the park. => [followed by the park]
  Ana followed Bo. => [followed]`,
);

describeClueTable(
  'a count of events',
  `category Name: Ana, Bo, Cy
  category Snack: cake, pie, toast
  ordered Falls: 2, 4, 8`,
  `Ana fell more often than Bo. => Falls(Ana) > Falls(Bo)
  Ana fell less often than Bo. => Falls(Ana) < Falls(Bo)
  Ana fell twice as often as Bo. => Falls(Ana) = 2 * Falls(Bo)
  Cy fell the fewest times. => Cy is 2
  Cy fell most often. => Cy is 8
  Ana had the most falls of anyone. => Ana is 8
  Ana's total was half of Bo's. => 2 * Falls(Ana) = Falls(Bo)
  Ana did not fall more often than Bo. => Falls(Ana) <= Falls(Bo)
  Ana fell often. => [often]
  Ana often has cake. => [often]
  Ana fell several times. => [several]`,
);

describeClueTable(
  'a date of joining',
  `category Name: Ana, Bo, Cy
  category Pet: cat, dog, snake
  ordered Joined: 1990, 1995, 2000`,
  `"Ana came to us five years after Bo." => Joined(Ana) = Joined(Bo) + 5
  "Cy has been with us longer than Bo." => Joined(Cy) < Joined(Bo)
  Cy has worked here five years longer than Bo. => Joined(Cy) = Joined(Bo) - 5
  Whoever it is that has the cat joined us in 1995. => cat is 1995
  Cy has had the cat longer than Bo. => [longer]
  Ana: "Bo came to us in 1990." => [us]
  Ana joined before us. => [before] [us]
  Ana joined more often than Bo. => [often]
  Ana got the cat after lunch. => [after]`,
);

describeClueTable(
  'an unnamed owner or object',
  `category Customer: Ana, Bo, Cy
  category Design: anchor, compass, wolf
  category Placement: ankle, shoulder, wrist`,
  `The compass went on somebody's shoulder, but not Ana's. => compass is shoulder; compass is not Ana
  The anchor wasn't on anyone's wrist. => anchor is not wrist
  The wolf is on its owner's ankle. => wolf is ankle
  Bo got something for his wrist. => Bo is wrist
  The wolf was too big for an ankle or a wrist. => wolf is not {ankle, wrist}
  The lady having a wolf is Ana. => wolf is Ana
  The customer with a wolf on the front is Bo. => wolf is Bo
  The wolf is on the front. => [front]
  Ana saw the wolf on somebody's wrist. => [somebody]
  The wolf is on somebody else's wrist. => [somebody] [else]
  The wolf was too big for Ana. => [big]
  The wolf was not too big for a wrist. => [big]
  The wolf was too big for a wrist, but went there anyway. => [big]
  Bo got something other than the wolf. => Bo is not wolf`,
);

describeClueTable(
  'the one actor of a story',
  `category Department: Legal, Payroll, Sales
  category Problem: email, password, printer
  ordered Order: first, second, third`,
  `She fixed the printer immediately after helping Legal. => Order(printer) = Order(Legal) + 1
  We fixed the printer before visiting Sales. => Order(printer) < Order(Sales)
  The forgotten password was dealt with first. => password is first
  The first problem you meet is the printer. => first is printer
  She nearly fixed the printer first. => [nearly]
  She fixed the printer after ignoring Legal. => [ignoring]
  We fixed the printer after dropping the password. => [We] [after]
  The alleged password was dealt with first. => [alleged]
  The password was forgotten. => [forgotten]
  The first problem you skip is the printer. => [you] [skip]`,
);

describeClueTable(
  'positions along a river',
  `category Bridge: Abbey, Jubilee, Mill
  category Material: brick, iron, stone
  ordered Position: 1, 2, 3`,
  `Abbey is farthest upstream. => Abbey is 1 | Abbey is 3
  Abbey is upstream of the iron one. => Position(Abbey) < Position(iron) | Position(Abbey) > Position(iron)
  Jubilee is at one end, next to the brick bridge. => Jubilee is {1, 3}; distance(Position, Jubilee, brick) = 1
  Jubilee is not at one end, next to the brick bridge. => [Jubilee is not at one end, next to the brick bridge.]
  Abbey is upstream. => [upstream]
  The iron bridge is to somebody's left. => [left]
  Abbey and the iron bridge share a wall. => [share]`,
);

describeClueTable(
  'an anecdote',
  `category Name: Ana, Bo, Cy
  category Pet: cat, dog, rabbit
  category Snack: cake, pie, toast
  ordered Age: 7, 8, 9`,
  `The dog, which barked at everyone, is Cy's. => dog is Cy
  The rabbit, which almost escaped, is Bo's. => rabbit is Bo
  Bo, who never stops talking, has the cat. => Bo is cat
  Although he tripped, Bo has the cat. => Bo is cat
  After a long search, Ana chose the dog. => Ana is dog
  Ana had two slices of toast. => Ana is toast
  Ana ate the cake after lunch. => Ana is cake
  Ana wanted nothing to do with the dog. => Ana is not dog
  Neither of the two oldest ate cake. => {9, 8} is not cake
  Bo brought the cat, and it behaved perfectly. => Bo is cat
  Bo brought the cat, and he nearly fainted with joy. => Bo is cat
  The same child has the cat and ate cake. => cat is cake
  The same child has the cat or ate cake. => [same] [or]
  Bo, who is often asleep, has the cat. => [often]
  Bo, who usually swims, has the cat. => [usually]
  Bo is not 7, and he still has both his sandals. => [both]
  Bo is 7, and he nearly won. => [nearly]
  Bo's pet is too big for a rabbit. => [big]
  Bo knitted something for the dog. => [knitted]
  Bo, who nearly chose the dog, is 7. => [nearly]
  Bo, who usually eats biscuits, is 7. => [usually]
  Bo, who nearly won, is 7. => [nearly]
  Bo, who is nearly as old, has the cat. => [nearly]
  Bo, who never swims, nearly has the cat. => [nearly]
  Although he has a hamster, Bo is 7. => [he] [a hamster]
  After a year, Bo was 8. => [After a year, Bo was 8.]
  Ana did not have two slices of toast. => [two]
  Ana does not eat cake after lunch. => [after]
  Ana ate the cake after Bo's lunch. => [ate]`,
);

describeClueTable(
  'details that no category measures',
  `category Trader: Ana, Bo, Cy
  category Goods: bread, fish, soap
  category Awning: blue, green, red
  ordered Takings: "$10", "$20", "$30"`,
  `Ana took more than the trader under the red awning. => Takings(Ana) > Takings(red)
  Ana did better than Bo. => Takings(Ana) > Takings(Bo)
  Ana has been selling soap for twenty years. => Ana is soap
  Bo sells bread and nothing else. => Bo is bread
  The trader with the fish, whoever that is, took $10. => fish is $10
  I can tell you that Cy sells fish. => Cy is fish
  Ana is under the fish seller. => [under]
  Ana has not been selling soap for twenty years. => [twenty]
  Ana beat Bo and nothing else. => [beat] [nothing] [else]
  Bo sells bread and something else. => [something] [else]
  I can't tell you that Cy sells fish. => [I] [ca] [n't] [you]`,
);
