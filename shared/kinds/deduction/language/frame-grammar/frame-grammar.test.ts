import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { deductionFormat } from '../../format';
import { StatementPrinter } from '../../format/statement-printer';
import { ClueParser } from '../parser/clue-parser';
import { FrameGrammar } from './frame-grammar';

const puzzle = unwrap(
  deductionFormat.parse(`category Name: Ana, Bo, Cy
category Pet: cat, dog, owl (is "looks after the {}", who "the {} owner")
ordered Room: 1, 2, 12 (more "sleeps {} nearer the roof than", unit "door|doors")
trait married`),
);
const japanesePuzzle = unwrap(
  deductionFormat.parse(`category 名前: あおい, かいと, りく
category ペット: 犬, 猫, 鳥
ordered 年齢: 7, 8, 9`),
);

function readExactly(declarations, clue, language) {
  const printer = new StatementPrinter(declarations);
  return new FrameGrammar(declarations, language)
    .parse(clue)
    .map((statements) =>
      statements.map((statement) => printer.printStatement(statement)).join('; '),
    );
}

test.each([
  ['ana looks after the cat', 'Ana is cat'],
  ['Ana sleeps one door nearer the roof than the dog owner.', 'Room(Ana) = Room(dog) + 1'],
  ['Ana is in room 12. Bo is not married.', 'Ana is 12; Bo is not married'],
])('“%s” has one exact reading', (clue, expected) => {
  expect(readExactly(puzzle, clue, 'en')).toEqual([expected]);
});

test.each([
  'Ana, the cat owner, is married.',
  'Everyone is not married.',
  'Ana sleeps nearer the roof than Bo, and both are married.',
  'Ana is either the cat owner or the person in room 2.',
  'Either Ana or the cat owner is married.',
  'Ana probably looks after the cat.',
  '('.repeat(900),
])('case %#, which the renderer does not write, has no exact reading', (clue) => {
  expect(readExactly(puzzle, clue, 'en')).toEqual([]);
});

test('a Japanese relative clause is not read as a second predicate', () => {
  expect(readExactly(japanesePuzzle, 'あおいは犬を飼っているりくより年上だ。', 'ja')).toEqual([]);
  expect(readExactly(japanesePuzzle, 'あおいは犬を飼っていて、りくより年上だ。', 'ja')).toEqual([
    'あおい is 犬; 年齢(あおい) > 年齢(りく)',
  ]);
});

test('an exact reading still assumes that coordinated individuals differ', () => {
  const printer = new StatementPrinter(puzzle);
  const [{ claims }] = unwrap(
    new ClueParser(puzzle).parse('Neither Ana nor the cat owner is married.'),
  );
  expect(
    claims
      .filter(({ assumed }) => assumed)
      .map(({ statement }) => printer.printStatement(statement)),
  ).toEqual(['Ana is not cat']);
});
