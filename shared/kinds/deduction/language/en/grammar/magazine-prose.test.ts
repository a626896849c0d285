// The wordings of magazine prose. Each table ends with near misses, which are not read as its first rows are.
import { describeClueTable } from '#tests/support/clue-tables';
import { CAFE, CONFERENCE, STREET } from '#tests/support/english-declarations';

describeClueTable(
  'a narrator',
  `category Plant: fern, rose, tulip, daisy
  category Niece: Amy, Beth, Cleo, Dot
  category Pot: clay, copper, plastic, wicker
  ordered Price: "$2", "$4", "$6", "$8"
  ordered Day: Monday, Tuesday, Wednesday, Thursday`,
  `I paid twice as much for the rose as for the plant in the clay pot. => Price(rose) = 2 * Price(clay)
  I spent $2 more on Amy than I did on Cleo. => Price(Amy) = Price(Cleo) + 2
  I did not pay more for the rose than for the fern. => Price(rose) <= Price(fern)
  The fern cost me $2 more than the rose. => Price(fern) = Price(rose) + 2
  The fern set me back $4. => fern is $4
  The rose was not the plant I got for $6. => rose is not $6
  I gave Amy the fern. => Amy is fern
  I didn't give the fern to Amy. => fern is not Amy
  On Monday I bought the tulip. => tulip is Monday
  I know I put the rose in the clay pot. => rose is clay
  I paid more than Amy. => [I] [more] [than]
  I have the fern. => [I]
  I nearly paid $4 for the fern. => [nearly]
  I wanted the fern for Amy. => [wanted]
  I preferred the fern to the clay pot. => [I]
  I moved the fern from the clay pot. => [I]
  I saved $2 on the fern. => [saved]
  I like Amy more than Beth. => [more]
  I bought the fern for the rose. => [I bought the fern for the rose]
  I introduced Amy to the fern buyer. => [I]
  Amy paid more than me. => [me]
  Amy: "The plant I got for $6 was the fern." => [I]
  "The fern cost me $4," said Amy. => [me]`,
);

describeClueTable(
  'a presupposed clause',
  STREET,
  `Ana was relieved to learn that her pet was not the cat. => Ana is not cat
  Ana was delighted that her cat was red. => Ana is cat; cat is red
  Ana admitted that she had the dog. => Ana is dog
  The inspector established that Bo is not the pilot. => Bo is not pilot
  The baker in house 2 noticed that Cy has the cat. => baker is 2; Cy is cat
  Ana squealed when she got the dog. => Ana is dog
  Ana did not know that Bo has the cat. => [not]
  Ana may know that Bo has the cat. => [may]
  Ana was afraid that Bo had the cat. => [afraid]
  Ana hoped that Bo had the cat. => [hoped]
  The inspector suspected that Bo is the pilot. => [suspected]
  Ana proved that Bo has the cat. => [Ana proved that Bo has the cat.]
  Ana would be glad that Bo has the cat. => [would]
  Ana had the cat when she was 7. => [when] [she]`,
);

describeClueTable(
  'conjunctions of time',
  `category Ship: Gull, Heron, Petrel, Tern
  ordered Berth: 1, 2, 3, 4
  ordered Departure: "8:00", "9:00", "10:00", "11:00"`,
  `By the time the Gull leaves, the Tern has already gone. => Departure(Tern) < Departure(Gull)
  The Gull will have left by the time the Tern does. => Departure(Gull) < Departure(Tern)
  The Gull had not yet left when the Tern sailed. => Departure(Gull) >= Departure(Tern)
  The Gull is still at the berth when the Tern casts off. => Departure(Gull) > Departure(Tern)
  The Gull had to wait until 10:00. => Gull is 10:00
  The Gull is the last departure of the day. => Gull is 11:00
  The Gull is the last departure of the morning. => [morning]
  The Gull leaves later in the morning than the Tern. => Departure(Gull) > Departure(Tern)
  The Gull leaves when the Tern does. => [when]
  By the time the Gull reached the berth, the Tern had already left. => [reached]
  The Gull is still there when the Tern arrives. => [when]
  The Gull is not still there when the Tern leaves. => [when]
  The Gull may still be there when the Tern leaves. => [may] [when]
  The Gull waited until the Tern arrived. => [until the Tern]
  The Gull is the first departure of the afternoon. => [afternoon]`,
);

describeClueTable(
  'turns in a programme',
  CONFERENCE,
  `The conference opened with Fay. => Fay is Monday
  The conference did not end with art. => art is not Saturday
  Fay opened the conference with a talk on law. => Fay is Monday; Fay is law
  Fay had to wait until Gus had spoken. => Day(Fay) > Day(Gus)
  Fay is next after Gus. => Day(Fay) = Day(Gus) + 1
  It was on Monday that Fay spoke. => Fay is Monday
  It was not on Monday that Fay spoke. => Fay is not Monday
  It was on Monday that Fay did not speak. => [It was on Monday that Fay did not speak]
  Fay opened with art. => [opened]
  Fay did not open the conference with a talk on law. => [open the conference with a talk on law]
  Fay started the day with art. => [started]`,
);

describeClueTable(
  'verbs that imply an item',
  `category Name: Ana, Bo, Cy, Di
  category Transport: car, train, plane, bicycle
  category Part: bass, drums, guitar, vocals
  category Toy: boat, kite, yoyo, top
  category Country: Spain, Italy, Peru, Japan`,
  `Ana flew, though not to Italy. => Ana is plane; Ana is not Italy
  The one who drove is not the singer. => car is not vocals
  The cyclist went to Peru. => bicycle is Peru
  Ana never sang or played the drums. => Ana is not {vocals, drums}
  Ana flew the kite. => [flew]
  Ana drove into Spain. => Ana is Spain
  Ana sailed to Spain. => Ana is Spain
  Ana nearly flew. => [nearly]`,
);

describeClueTable(
  'landmarks and denied proximity',
  `category Name: Ana, Bo, Cy, Di
  category Spot: library, museum, stadium, station
  category Room: kitchen, hall, study, cellar
  category Dish: soup, salad, chips, pasta`,
  `Ana parks outside the library. => Ana is library
  Ana was nowhere near the kitchen. => Ana is not kitchen
  Ana had not been near the study. => Ana is not study
  Ana never once had the soup. => Ana is not soup
  Ana turned up her nose at the salad. => Ana is not salad
  Ana wanted the soup. => Ana is soup
  Ana had chips on the side. => Ana is chips
  The soup and the museum went to the same person. => soup is museum
  The chips can be found at the museum, but Bo doesn't like them. => chips is museum; Bo is not chips
  Ana parks behind the library truck. => [behind]
  Ana waited outside the kitchen. => [outside]
  Ana was near the kitchen. => [near]
  Ana once had the soup. => [once]
  Ana wanted the soup, but it was gone. => [wanted]
  Ana can be heard from the kitchen. => [can]
  Ana asked the man for soup. => [asked]`,
);

describeClueTable(
  'neighbours and ends',
  STREET,
  `Ana is at one end of the row, and the pilot is at the other. => Ana is {1, 5}; pilot is {1, 5}; different {Ana, pilot}; assume Ana is not pilot
  Ana is not one of Bo's next-door neighbours. => distance(House, Ana, Bo) != 1
  Ana has a neighbour on each side. => Ana is not {1, 5}
  Ana has Bo as a neighbour. => distance(House, Ana, Bo) = 1
  Ana shares a fence with the pilot. => distance(House, Ana, pilot) = 1
  Ana lives two doors down from Bo. => distance(House, Ana, Bo) = 2
  There is nobody to the right of Ana. => Ana is 5
  He who has the cat is the baby of the family. => cat is 7
  Ana, who hates noise, is not the pilot. => Ana is not pilot
  Ana has no cat, and no dog either. => Ana is not {cat, dog}
  Ana is neither as old as Bo nor as young as Cy. => Age(Ana) < Age(Bo); Age(Ana) > Age(Cy)
  Ana is 9; her cat is red. => Ana is 9; Ana is cat; cat is red
  Ana is not at one end, and Bo is at the other. => [other]
  Ana painted a fence with the pilot. => assume Ana is not pilot
  Ana does not live near the cat. => [near]
  The cat lives closest to the red house. => [closest]
  Ana lives in the house furthest from house 1. => [furthest]
  The red house does not touch the green one. => [touch]
  Ana has 8 years on the pilot. => [on]
  Ana has the cat on top. => [top]
  Ana, who hates noise, lives next to Bo. => [hates]`,
);

describeClueTable(
  'a category that counts units',
  `category Name: Ana, Bo, Cy, Di
  category Job: roof, fence, boiler, window
  ordered "Days overdue": 3, 6, 9, 12
  ordered Scoops: 1, 2, 3, 4
  ordered Tiers: 2, 3, 4, 5
  ordered Distance: "5 km", "10 km", "15 km", "20 km"`,
  `Ana's book was twice as many days overdue as Bo's. => Days overdue(Ana) = 2 * Days overdue(Bo)
  Ana's book was not the most overdue. => Ana is not 12
  It took Ana three days longer than it took Bo. => Days overdue(Ana) = Days overdue(Bo) + 3
  Ana had one more scoop than Bo. => Scoops(Ana) = Scoops(Bo) + 1
  Ana's cake has the most tiers. => Ana is 5
  Ana and Bo ran 25 km between them. => Distance(Ana) + Distance(Bo) = 25
  Ana had the roof. => Ana is roof
  Ana had more sprinkles than Bo. => [sprinkles]`,
);

describeClueTable(
  'idioms of choice and refusal',
  CAFE,
  `Carl could not resist the trifle. => Carl is trifle
  Carl swears by cocoa. => Carl is cocoa
  Carl chose tea over coffee. => Carl is tea; Carl is not coffee
  Carl decided against the brownie. => Carl is not brownie
  Carl is scared of sugar, so he stayed off the trifle. => Carl is not trifle
  Carl would not have the trifle. => Carl is not trifle
  Carl gave the trifle a miss. => Carl is not trifle
  Carl never drinks tea or coffee, only milk. => Carl is not {tea, coffee}; Carl is milk
  As you might expect, Carl had the trifle. => Carl is trifle
  Everyone laughed at Carl's trifle. => Carl is trifle
  Carl did not choose tea over coffee. => [over]
  Carl did not give the trifle a miss. => [give]
  Carl did not decide against the brownie. => [against]
  Carl swears at the trifle. => [swears]
  Carl would not have chosen the trifle. => [would]
  Carl might expect the trifle. => [might] [expect]
  Everyone laughed at the trifle. => [laughed]`,
);

describeClueTable(
  'a predicate before the subject',
  STREET,
  `Being the youngest, Ana has the cat. => Ana is 7; Ana is cat
  Although older than Bo, Ana is not the oldest. => Age(Ana) > Age(Bo); Ana is not 11
  Of Ana and Bo, Ana is older. => Age(Ana) > Age(Bo)
  Ana is 9. That person has the cat. => Ana is 9; Ana is cat
  Ana went to Spain, where she bought a cat. => Ana is Spain; Ana is cat
  Having sold the cat, Ana went to Spain. => [sold]
  Despite wanting a cat, Ana has the dog. => [wanting]
  Of Ana and Bo, Cy is older. => [older]
  The cat lives next to the dog, and on its left. => [its left]`,
);

describeClueTable(
  'two items of one individual',
  `category Handler: Ana, Bo, Cy, Di
  category Dog: Rex, Moss, Fly, Nell
  category Tool: spade, rake, hoe, trowel
  ordered Kennel: 1, 2, 3, 4
  ordered Children: 0, 1, 2, 3
  ordered Price: "$5", "$10", "$15", "$20"`,
  `Ana and Rex paid $5. => Ana is $5; Rex is $5
  The rake and Rex are in the same kennel. => rake is Rex
  Ana leans on her spade. => Ana is spade
  Ana has no children. => Ana is 0
  The spade cost as much as the rake and the hoe together. => Price(spade) = Price(rake) + Price(hoe)
  The spade is in the kennel after Bo's. => Kennel(spade) = Kennel(Bo) + 1
  Ana and Bo are in the same kennel. => [the same kennel]
  Ana's spade is the same colour as the rake. => [the same colour]
  Ana leans on the spade. => [leans]
  Ana sold her spade. => [sold]
  Ana never lets go of her spade. => [lets]`,
);

describeClueTable(
  'passives, questions and the noun of a comparison',
  `category Name: Ana, Bo, Cy, Di
  category Boat: Gull, Heron, Petrel, Tern
  category Item: hat, scarf, book, kite
  category Place: bus, tram, train, ferry
  ordered House: 1, 2, 3, 4
  ordered Price: "$5", "$10", "$15", "$20"`,
  `The hat was left on the bus. => hat is bus
  The Gull was not under Ana's command. => Gull is not Ana
  Who has the kite? It is not Bo. => Bo is not kite
  The house with the kite has the highest price. => kite is $20
  The hat is left of the kite. => House(hat) < House(kite)
  The hat is left by two of the kite. => [by]
  Who has the kite? It may be Bo. => [may]
  Does Bo have the kite? It is not Ana. => [?] [It] [not]`,
);
