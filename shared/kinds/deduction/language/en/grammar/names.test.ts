// The words that refer to an item: names, derivatives and pronouns.
import { describeClueTable } from '#tests/support/clue-tables';
import { CAFE, CONTEST, FAIR, GARAGE, STREET } from '#tests/support/english-declarations';

describeClueTable(
  'pronouns, ellipsis and testimony',
  STREET,
  `Ana has the cat. She lives in the red house. => Ana is cat; Ana is red
  Ana is 9; her house is not red. => Ana is 9; Ana is not red
  Ana doesn't have the cat; it belongs to Bo. => Ana is not cat; cat is Bo
  Cy is not the pilot, nor is he the baker. => Cy is not {pilot, baker}
  Cy owns the cat, but Bo doesn't. => Cy is cat; Bo is not cat
  Cy doesn't own the cat, and neither does Bo. => cat is not {Cy, Bo}
  Ana has the cat and Bo the dog. => Ana is cat; Bo is dog
  Ana is older than Bo, and both are older than Cy. => Age(Ana) > Age(Bo); Age(Ana) > Age(Cy); Age(Bo) > Age(Cy)
  Ana and Bo are neighbours, and neither of them has the cat. => distance(House, Ana, Bo) = 1; cat is not {Ana, Bo}
  Ana has the cat, and Bo is two years older. => Ana is cat; Age(Bo) = Age(Ana) + 2
  Ana: "I don't have the cat." => Ana is not cat
  “My pet is the cat,” said Ana. => Ana is cat
  Ana said, "Bo is older than me." => Age(Bo) > Age(Ana)
  She has the cat. => [She]
  I have the cat. => [I]`,
);

describeClueTable(
  'derived names',
  STREET,
  `The Spaniard keeps dogs. => Spain is dog
  The Danish man is not the violinist. => Denmark is not violin
  The potter isn't Ana. => pottery is not Ana
  The doctor knits every evening. => doctor is knitting
  Ana has a bunny. => Ana is rabbit`,
);

describeClueTable(
  'names that are ordinary words',
  CONTEST,
  `May was born in June. => Child.May is June
  Will was born in May. => Will is Month.May
  Will will not sing Not Today. => Will is not Not Today
  Rose does not like the rose. => Child.Rose is not Flower.rose
  Mark sang "One More Time" and finished first. => Mark Lee is One More Time; Mark Lee is 1st
  Mr. Ng finished ahead of the child who sang First Light. => Place(Bill Ng) < Place(First Light)
  Bill beat Mark but lost to Will. => Place(Bill Ng) < Place(Mark Lee); Place(Bill Ng) > Place(Will)
  The runner-up wasn't Will. => 2nd is not Will
  Will did not win. => Will is not 1st
  Will finished in the top three. => Will is {1st, 2nd, 3rd}`,
);

describeClueTable(
  'names in two parts',
  CAFE,
  `Beth's last name is not Hunt. => Beth is not Hunt
  Beth Hunt had the pie. => Beth is Hunt; Beth is apple pie
  Carl sat with Mr. Jones. => assume Carl is not Jones`,
);

describeClueTable(
  'owners, roles and the antecedents of pronouns',
  FAIR,
  `Ana and her dog Moss paid more than Rex. => Ana is Moss; Price(Ana) > Price(Rex)
  Ana and her dog, Moss, paid $10. => Ana is Moss; Ana is $10
  Ana played the juggler. => Ana is juggler
  Ana did not portray the ghost. => Ana is not ghost
  Ana played with the juggler. => assume Ana is not juggler
  Ana held the door for the guard. => assume Ana is not guard
  Ana envied the man who played the guard. => assume Ana is not guard
  The pear was not eaten by Bo, and he didn't have the fig. => Bo is not {pear, fig}
  The pear is not Bo's. He paid $10. => pear is not Bo; Bo is $10`,
);

describeClueTable(
  'a pronoun that gives a group',
  `${FAIR}
group women: Ana, Di`,
  `The guard had the fig, since she had no lines to learn. => [no]`,
);

describeClueTable(
  'a value of another category',
  GARAGE,
  `Ana drives a black car. => Ana is black
  Ana drives a green car. => [drives a green car]
  Ana's car is red, but Bo's isn't. => Ana is Car colour.red; Bo is not Car colour.red
  Ana's car is not red, but her house is. => [her house is]
  Ana was born in 1982. => Ana is 1982
  Ana bought her black car in 1982. => [bought]`,
);

describeClueTable(
  'a sentence that ends in an abbreviation',
  `category Guest: Ana, Bo, Cy
  category Tea: chai, mint, oolong
  ordered Time: "11:30 a.m.", "12:30 p.m.", "1:30 p.m."`,
  `Ana did not come at 11:30 a.m. She had chai. => Ana is not 11:30 a.m.; Ana is chai
  Ana came at 1:30 p.m. The chai is not Bo's. => Ana is 1:30 p.m.; chai is not Bo
  At 11:30 a.m. Ana had chai. => Ana is 11:30 a.m.; Ana is chai`,
);
