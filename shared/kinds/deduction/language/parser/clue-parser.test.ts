import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { deductionFormat } from '../../format';
import { StatementPrinter } from '../../format/statement-printer';
import { getCardReader } from '../../wording/card-reader';
import { SentenceRenderer } from '../renderer/sentence-renderer';
import { SENTENCE_MESSAGES } from '../sentences';
import { ClueParser } from './clue-parser';

const DECLARATIONS = `category Name: Ana, Bo, Cy
category Pet: cat, dog, snake
category Job: baker, pilot, nurse
ordered Floor: 1, 2, 3
ordered Rent: $400, $500, $600
ordered Time: 9:00, 10:00, 11:00
`;

const puzzle = unwrap(deductionFormat.parse(DECLARATIONS));
const parser = new ClueParser(puzzle);
const printer = new StatementPrinter(puzzle);

const printReadings = (text: string): string[][] =>
  unwrap(parser.parse(text)).map(({ claims }) =>
    claims.map((claim) => printer.printClaim(claim).trim()),
  );

const PAIRING = 'Of Ana and the baker, one has the cat and the other pays $400.';

test('a pairing only assumes that its two subjects differ', () => {
  expect(printReadings(PAIRING)).toEqual([
    ['Ana is cat and baker is $400 or Ana is $400 and baker is cat', 'assume Ana is not baker'],
  ]);
});

test('the two cases of a pairing are written as a pairing', () => {
  const [{ claims }] = unwrap(parser.parse(PAIRING));
  const sentence = new SentenceRenderer(puzzle, SENTENCE_MESSAGES.en).renderSentence(
    claims[0].statement,
  );
  expect(sentence).toMatch(/^Of Ana and the baker, one /);
  expect(printReadings(sentence)).toEqual(printReadings(PAIRING));
});

test('a pairing assumes nothing if a category shows that its subjects differ', () => {
  expect(printReadings('Of Ana and the baker, one has the cat and the other has the dog.')).toEqual(
    [['{Ana, baker} are {cat, dog}']],
  );
});

test('a card that states a pairing with `are` matches its words', () => {
  const { cards } = unwrap(
    deductionFormat.parse(`${DECLARATIONS}clue\n  {Ana, baker} are {cat, $400}`),
  );
  expect(getCardReader(puzzle).findReading(PAIRING, cards[0].claims)).toBeDefined();
});

test('a deadline has no sense to reverse', () => {
  expect(unwrap(parser.parse('Ana arrived by 10:00.'))[0].senses).toEqual([]);
  expect(unwrap(parser.parse('Ana arrived before Bo.'))[0].senses).toHaveLength(1);
});

test.each(['Ana lives above Bo.', 'Ana lives higher than Bo.'])(
  '%s compares floors, and not rents',
  (text) => {
    expect(printReadings(text)).toEqual([['Floor(Ana) > Floor(Bo)']]);
  },
);
