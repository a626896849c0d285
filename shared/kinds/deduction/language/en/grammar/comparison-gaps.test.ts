import { describe, expect, test } from 'vitest';
import { createClueDescriber, parseClueTable } from '../../../../../../tests/support/clues';

/** Each row has the ordered category of a puzzle, and a table of its clues. */
const CASES = [
  [
    'Place: 1st, 2nd, 3rd, 4th',
    `Ana finished a notch above Bo. => Place(Ana) = Place(Bo) - 1
    Ana finished a position higher than Bo. => Place(Ana) = Place(Bo) - 1
    Ana finished in a position higher than Bo. => Place(Ana) < Place(Bo)
    Ana came in a place behind Bo. => Place(Ana) = Place(Bo) + 1 | Place(Ana) > Place(Bo)`,
  ],
  [
    'Floor: 1, 2, 3, 4',
    `Ana lives a storey higher than Bo. => Floor(Ana) = Floor(Bo) + 1
    Ana lives a flight above Bo. => [flight]
    Ana, who lives above Bo, is not the cat owner, and neither is he. => [he]`,
  ],
  [
    'Seat: 1, 2, 3, 4',
    `Ana sat a seat to the left of Bo. => [seat]
    Ana sat in a seat to the left of Bo. => Seat(Ana) < Seat(Bo)
    Ana found a spot behind Bo. => [behind]
    Ana and Bo sat side by side, with Ana on the left. => [left]
    Ana sat left of Bo, holding the cat. => [holding]
    Ana sat left of Bo, with the cat. => [with]
    Ana, with the cat, sat left of Bo. => Ana is cat; Seat(Ana) < Seat(Bo)`,
  ],
  [
    'Day: Monday, Tuesday, Wednesday, Thursday',
    `Ana left the morning after Bo. => Day(Ana) = Day(Bo) + 1
    Ana left the evening before Bo. => Day(Ana) = Day(Bo) - 1
    Ana was seen a slot later than Bo. => Day(Ana) = Day(Bo) + 1
    Ana was seen an appointment later than Bo. => [appointment]
    Ana and Bo left on consecutive days, in that order. => distance(Day, Ana, Bo) = 1; Day(Ana) < Day(Bo)
    Ana and Bo left on consecutive days, Ana first. => [first]
    Ana left after Bo, as did Cy. => Day(Ana) > Day(Bo); Day(Cy) > Day(Bo)
    Ana left after Bo, on Wednesday. => [on]`,
  ],
  [
    'Price: $5, $10, $15, $20',
    `Ana spent a fiver more than Bo. => [fiver]
    Ana spent a bit more than Bo. => Price(Ana) > Price(Bo)
    Ana got change from $15. => [change]
    Ana didn't reach $15. => [reach]`,
  ],
  [
    'Year: 1970, 1980, 1990, 2000',
    `The cat is a generation older than the dog. => [generation]
    Ana has a pre-1990 model. => [pre]`,
  ],
];

describe.each(CASES)('a comparison of %s', (category, table) => {
  const describeClue = createClueDescriber(`category Name: Ana, Bo, Cy, Di
    category Pet: cat, dog, fish, rabbit
    ordered ${category}`);

  test.each(parseClueTable(table))('%s', (text, expected) => {
    expect(describeClue(text)).toBe(expected);
  });
});
