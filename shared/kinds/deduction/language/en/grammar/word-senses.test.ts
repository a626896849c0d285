// Words that a reading may skip in one sense and not in another.
import { describeClueTable } from '#tests/support/clue-tables';
import { CONFERENCE, FAIR, STREET } from '#tests/support/english-declarations';

describeClueTable(
  'words that must not be skipped',
  STREET,
  `  Zed is not the cat owner. => [Zed]
  Ana is older than Zed. => [Zed]
  Ana is incapable of chess. => [incapable]
  Ana had the cat, then Bo had the dog. => [then]
  Ana dropped chess. => [dropped]
  Ana is about 9. => [about]
  Ana is like the baker. => [like]
  Ana has the cat even if she is the baker. => [even if] [she]
  Ana has the cat. That's a lie. => [Ana has the cat. That's a lie.]
  Ana sold her old cat. => [old]
  Ana's house is under the red colour. => [under]
  Ana is wary of the dog. => [wary]
  Ana moved out of house 2. => [out]
  Ana sold her rabbit. => [sold]
  Ana complained about the dog. => [complained] [about]
  Ana was bitten by the dog. => [bitten]
  Ana is kept awake by the dog. => [awake]
  The dog barks at the baker. => [barks]
  Ana is not much older than Bo. => [much]
  Ana has the cat. Zed lives in house 2. => [Zed]
  Ana almost bought the cat. => [almost]
  Ana may have the cat. => [may]
  Ana could be the baker. => [could]
  Ana probably has the cat. => [probably]
  Ana used to have the cat. => [used to]
  Ana wanted the cat. => [wanted]
  Ana forgot the cat. => [forgot]
  Ana has the cat, I think. => [think]
  Ana gave away the cat. => [gave away]
  Ana disowned the cat. => [disowned]
  Ana's brother has the cat. => [brother]
  Ana's teacher has the cat. => [teacher]
  A friend of Ana has the cat. => [friend]
  Ana lives near the baker. => [near]
  Ana has two cats. => [two]
  Ana has the cat twice. => [twice]
  Does Ana have the cat? => [?]
  Ana doesn't like cats and dogs. => [cats and dogs]
  Ana is 9 and has a gerbil. => [a gerbil]
  Ana is the oldest girl. => [girl]
  Ana is the oldest of Bo and Cy. => [oldest]
  Ana likes cats more than dogs. => [more]
  Ana has the cat, and Bo was not there. => [there]`,
);

describeClueTable(
  'logical words in harmless senses',
  FAIR,
  `The pear was claimed on Monday. => pear is Monday
  Ana claimed to have the pear. => [claimed]
  The pear was not handed back on Monday. => pear is not Monday
  Ana eats only figs. => Ana is fig
  Ana touches nothing but figs. => Ana is fig
  Ana was delighted to be cast as the ghost. => Ana is ghost
  The steepest fee was for the cuckoo clock. => $40 is cuckoo
  Ana bit into a plum. => Ana is plum
  Ana doesn't like pears, so she didn't pack one. => Ana is not pear
  Ana does not like figs and never eats them. => Ana is not fig
  There are no pears or figs in Ana's basket. => Ana is not {pear, fig}
  Mending the cuckoo clock cost $10 more than mending Bo's. => Price(cuckoo) = Price(Bo) + 10
  The mantel clock made $10 less than lot 11. => Price(mantel) = Price(11) - 10
  Ana's bill fell short of Bo's. => Price(Ana) < Price(Bo)
  Ana and Bo paid $30 altogether. => Price(Ana) + Price(Bo) = 30
  Together, Ana and Bo paid as much as Cy. => Price(Ana) + Price(Bo) = Price(Cy)
  Ana and Bo together paid less than Cy. => Price(Ana) + Price(Bo) < Price(Cy)`,
);

describeClueTable(
  'intentions and hedges',
  CONFERENCE,
  `Fay tried to speak on art. => [tried to]
  Fay was going to speak on Monday. => [going]
  Fay speaks on art, in theory. => [in theory]
  Fay speaks on the eve of Friday. => [the eve of]`,
);

describeClueTable(
  'words whose sense depends on a neighbour',
  `category Name: Ana, Bo, Cy, Di
  category Filling: apple, cherry, plum, lime
  ordered Minutes: 30, 35, 40, 45
  ordered Place: 1st, 2nd, 3rd, 4th`,
  `Ana's pie came out after 35 minutes. => Ana is 35
  Ana had not finished after 35 minutes. => [after]
  Ana did not do as well as Bo. => Place(Ana) > Place(Bo)
  Ana filled hers with plum. => Ana is plum
  The plum is not in the same box as Bo's pie. => plum is not Bo
  Ana finished after Bo, with exactly one baker between them. => Place(Ana) = Place(Bo) + 2`,
);

describeClueTable(
  'a number that is not an item',
  `category Name: Ana, Bo, Cy, Di
category Shop: deli, bakery, barber, florist
ordered Number: 1, 2, 3, 4
ordered Falls: 5, 6, 7, 8`,
  `  Ana is up at four every morning to open the bakery. => [four]
  Ana, who gets up at 4, runs the bakery. => [4]
  The bakery opened at 4. => [4]
  Ana has run the deli since she was four. => [four]
  The deli is at number 4. => deli is 4
  Ana had six slices of toast. => [six]
  Ana had six falls. => Ana is 6`,
);
