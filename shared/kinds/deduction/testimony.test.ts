import { describe, expect, test } from 'vitest';
import { unwrap } from '../../core/result';
import { deductionFormat } from './format';
import { StatementPrinter } from './format/statement-printer';
import { createTestimony, findRoles, findTestimony } from './testimony';

const parsePuzzle = (declarations, statement = 'Bo is Cy') =>
  unwrap(deductionFormat.parse(`category Kid: Ana, Bo, Cy\n${declarations}\nclue\n  ${statement}`));

const getStatement = (puzzle) => puzzle.cards[0].claims[0].statement;

describe('createTestimony', () => {
  test.each([
    ['attribute Role: honest, liar', 'Ana is honest iff Bo is Cy'],
    ['category 役: うそつき, 正直者, 正直者', 'Ana is 正直者 iff Bo is Cy'],
    ['category Role: knight, knave, spy', 'Ana is spy or (Ana is knight iff Bo is Cy)'],
    ['category Age: 1, 2, 3\ntrait lying', 'Ana is not lying iff Bo is Cy'],
    ['category Age: 1, 2, 3\ntrait sober (truthful "is right")', 'Ana is sober iff Bo is Cy'],
    [
      'category Part: thief, cook, maid\n  item thief (lying "always lies")',
      'Ana is {cook, maid} iff Bo is Cy',
    ],
  ])('uses the roles of %s, and findTestimony inverts it', (declarations, expected) => {
    const puzzle = parsePuzzle(declarations);
    const testimony = { speaker: puzzle.categories[0].items[0].id, content: getStatement(puzzle) };
    const statement = createTestimony(testimony, findRoles(puzzle));
    expect(new StatementPrinter(puzzle).printStatement(statement)).toBe(expected);
    expect(findTestimony(getStatement(parsePuzzle(declarations, expected)), puzzle)).toEqual(
      testimony,
    );
  });
});

test.each(['category Piece: knight, rook, pawn', 'category Card: king, queen, knave'])(
  '%s has no roles',
  (declarations) => expect(findRoles(parsePuzzle(declarations))).toBeUndefined(),
);

describe('findTestimony', () => {
  test.each([
    ['Ana is not liar iff Bo is liar', 'Bo is liar'],
    ['Ana is liar iff not Bo is liar', 'Bo is liar'],
    ['Ana is liar iff Bo is liar', 'not Bo is liar'],
  ])('finds the content of %s', (statement, expected) => {
    const puzzle = parsePuzzle('attribute Role: honest, liar', statement);
    const { content } = findTestimony(getStatement(puzzle), puzzle);
    expect(content).toEqual(getStatement(parsePuzzle('attribute Role: honest, liar', expected)));
  });

  test.each([
    ['attribute Role: honest, liar', 'liar is honest iff Bo is liar'],
    ['attribute Role: knight, knave, spy', 'Ana is knight iff Bo is spy'],
    ['attribute Role: knight, knave, spy', 'Bo is spy or (Ana is knight iff Bo is knave)'],
  ])('with %s, finds none in %s', (declarations, statement) => {
    const puzzle = parsePuzzle(declarations, statement);
    expect(findTestimony(getStatement(puzzle), puzzle)).toBeUndefined();
  });
});
