import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createUniqueWidePuzzle } from '#tests/support/deduction';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { SEED } from '#tests/support/seed';
import { range } from '../core/lists';
import { createRandom, toShuffled } from '../core/random';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import {
  countIdsInView,
  isElementInView,
  listBoardViews,
  listCardReferences,
  listUsedHiddenFacts,
} from '../kinds/deduction/board-views';
import { listItemIds } from '../kinds/deduction/cells';
import { createContradictionFinder } from '../kinds/deduction/contradicted-cards';
import {
  createElementFinder,
  encodeElement,
  hasElement,
  listMarks,
} from '../kinds/deduction/elements';
import { deductionEngine } from '../kinds/deduction/engine';
import { createMarkMove, deductionRules } from '../kinds/deduction/game-rules';
import { selectConsistentMarks } from '../kinds/deduction/hidden-marks';
import { buildOrderChains, hasCycle, listOrderLinks } from '../kinds/deduction/order-chains';
import { scoreAttempt } from '../results/score-attempt';
import { getFinalPosition, serializeForPlay } from './game-rules';
import { checkPosition, findHint } from './hint-jobs';
import { reviewMoves } from './review-moves';

const CAMP = `category Kid: Ana, Bo, Cy
ordered Tent: 1, 2, 3
category Pet: cat, dog, fish
trait boots
trait hat
trait unused
scale height
clue
  Ana is boots
clue
  {dog, fish} is not boots
clue
  height(Bo) > height(dog)
clue
  Tent(cat) = Tent(dog) + 2
clue
  either Bo is hat or Cy is hat`;

const readExample = (name) => readFileSync(`examples/${name}.logic`, 'utf8');

/** Returns helpers for a game of `puzzle`, which name items, traits and scales as its text does. */
function createGame(puzzle) {
  const serializedPuzzle = serializeForPlay('deduction', puzzle);
  const itemNames = puzzle.categories.flatMap(({ items }) => items.map(({ name }) => name));
  const getItems = (...names) => names.map((name) => itemNames.indexOf(name));
  const getPosition = (moves) => getFinalPosition('deduction', puzzle, moves);
  return {
    puzzle,
    serializedPuzzle,
    itemNames,
    getPosition,
    markPair: (a, b, holds = true) => ({ type: 'mark', items: getItems(a, b), holds }),
    markTrait: (item, trait, holds = true) => ({
      type: 'trait',
      item: itemNames.indexOf(item),
      trait: puzzle.traits.findIndex(({ name }) => name === trait),
      holds,
    }),
    markAbove: (high, low) => ({
      type: 'order',
      scale: 0,
      items: getItems(low, high),
      holds: true,
    }),
    checkMoves: (moves) => unwrap(finish(checkPosition({ ...serializedPuzzle, moves }))),
    getHint: (moves, language = 'en') => finish(findHint({ ...serializedPuzzle, moves, language })),
    findContradictions: (moves) => createContradictionFinder(puzzle)(getPosition(moves).marks),
  };
}

const camp = createGame(parseDeductionPuzzle(CAMP));
const { markPair, markTrait, markAbove } = camp;
const getElement = (move) => encodeElement(move, true)[0];

const scoreMoves = (moves) =>
  finish(
    scoreAttempt({
      ...camp.serializedPuzzle,
      events: moves.map((move, index) => [
        60_000 * index,
        'move',
        deductionRules.serializeMove(move),
      ]),
    }),
  );

describe('moves', () => {
  test.each([
    [['trait', 'o', 0, 1]],
    [['trait', 'blank', 8, 0]],
    [['order', 'o', 7, 1, 0]],
    [['order', 'blank', 1, 7, 0]],
    [['x', 3, 6, 1]],
  ])('%j is valid and is stored unchanged', (stored) => {
    const move = deductionRules.parseMove(stored);
    expect(camp.getPosition([move])).toBeDefined();
    expect(deductionRules.serializeMove(move)).toEqual(stored);
  });

  test.each([
    [['trait', 'o', 9, 0]],
    [['trait', 'o', 0, 3]],
    [['trait', 'o', 0.5, 0]],
    [['trait', 'maybe', 0, 0]],
    [['order', 'o', 1, 1, 0]],
    [['order', 'o', 0, 1, 1]],
    [['order', 'o', 0, 1]],
    [['o', 0, 3, 3]],
  ])('%j is rejected', (stored) => {
    const move = deductionRules.parseMove(stored);
    expect(move && camp.getPosition([move])).toBeUndefined();
  });

  test('an order replaces its reverse, and is erased in either direction', () => {
    const moves = [markAbove('Ana', 'Bo'), markAbove('Bo', 'Ana')];
    const [ana, bo] = listItemIds(camp.puzzle.categories);
    expect(listMarks(camp.puzzle, camp.getPosition(moves).marks)).toMatchObject([
      { type: 'order', low: ana, high: bo },
    ]);
    expect(camp.getPosition([...moves, { ...moves[0], holds: undefined }]).marks.size).toBe(0);
  });

  test('a shared item has no trait cell and no order', () => {
    const game = createGame(
      parseDeductionPuzzle('category K: a, b, c\ncategory T: red, red, blue\ntrait t\nscale s'),
    );
    expect(game.getPosition([game.markTrait('red', 't')])).toBeUndefined();
    expect(game.getPosition([game.markAbove('red', 'a')])).toBeUndefined();
    expect(game.getPosition([game.markAbove('blue', 'a')])).toBeDefined();
  });

  test('full grids of the houses solve a game only if they were marked as houses', () => {
    const moves = ['Cy 1', 'dog 1', 'Bo 2', 'fish 2', 'Ana 3', 'cat 3'].map((pair) =>
      markPair(...pair.split(' ')),
    );
    const houseMoves = moves.map((move) => ({ ...move, houseCategory: 1 }));
    expect(scoreMoves(moves).solved).toBe(false);
    expect(scoreMoves(houseMoves.slice(1)).solved).toBe(false);
    expect(scoreMoves(houseMoves)).toMatchObject({ solved: true, mistakes: 0 });
  });
});

describe('mistakes', () => {
  test.each([
    ['a stated trait', markTrait('Ana', 'boots'), false, 'right'],
    ['a denial of a derived trait', markTrait('cat', 'boots', false), true],
    ['an open trait', markTrait('Bo', 'hat'), false, 'neutral'],
    ['a denial of an open trait', markTrait('Bo', 'hat', false), false, 'neutral'],
    ['a derived order', markAbove('fish', 'Cy'), false, 'right'],
    ['a reversed order', markAbove('Cy', 'Bo'), true],
    ['an open order', markAbove('Ana', 'Bo'), false, 'neutral'],
    ['an order of an individual and itself', markAbove('Ana', 'cat'), true],
  ])('%s', (_, move, isMistake, effect = undefined) => {
    const mistakes = isMistake ? [getElement(move)] : [];
    expect(camp.checkMoves([move]).mistakes).toEqual(mistakes);
    expect(scoreMoves([move, { type: 'tick', cardIndex: 0 }]).mistakes).toBe(mistakes.length);
    const submission = { ...camp.serializedPuzzle, previousMoves: [], newMoves: [move] };
    expect(unwrap(finish(reviewMoves(submission)))).toEqual(isMistake ? { mistakes } : { effect });
  });
});

describe('contradicted cards', () => {
  test.each([
    ['no marks', [], []],
    ['a wrong mark that no single card denies', [markPair('Ana', 'dog')], []],
    ['a trait', [markTrait('Ana', 'boots', false)], [0]],
    ['a trait through a ○', [markPair('Ana', 'dog'), markTrait('Ana', 'boots')], [1]],
    ['a chain of orders', [markAbove('dog', 'Ana'), markAbove('Ana', 'Bo')], [2]],
    ['a ○ between two ordered items', [markPair('Bo', 'dog')], [2]],
    ['a position that leaves no room', [markPair('dog', '2')], [3]],
    ['both sides of an either', [markTrait('Bo', 'hat'), markTrait('Cy', 'hat')], [4]],
    ['the later of two ○s in a row', [markPair('Bo', 'cat'), markPair('Bo', 'dog')], [2]],
  ])('%s', (_, moves, expectedCards) => {
    expect(camp.findContradictions(moves)).toEqual(expectedCards);
  });
});

/** Returns both values of every element of the board of `puzzle`, as moves. */
function listAllMoves(puzzle) {
  const items = range(listItemIds(puzzle.categories).length);
  const pairs = items.flatMap((b) => range(b).map((a) => [a, b]));
  return [
    ...pairs.map((pair) => ({ type: 'mark', items: pair })),
    ...puzzle.traits.flatMap((_, trait) => items.map((item) => ({ type: 'trait', item, trait }))),
    ...puzzle.scales.flatMap((_, scale) =>
      pairs.map((pair) => ({ type: 'order', scale, items: pair })),
    ),
  ]
    .filter((element) => hasElement(puzzle, element))
    .flatMap((element) => [true, false].map((holds) => ({ ...element, holds })));
}

describe('hints', () => {
  test('write traits and orders, and do not derive marked ones again', () => {
    const game = createGame(parseDeductionPuzzle(readExample('baseball')));
    const moves = [];
    while (!game.checkMoves(moves).solved) {
      const { marks } = game.getPosition(moves);
      const hintMoves = game.getHint(moves).flatMap((step) => step.moves);
      expect(hintMoves.filter((move) => marks.has(getElement(move)))).toEqual([]);
      moves.push(...hintMoves);
    }
    expect(new Set(moves.map(({ type }) => type))).toEqual(new Set(['mark', 'trait', 'order']));
  });

  test('highlight the traits that the player has marked', () => {
    const game = createGame(
      parseDeductionPuzzle(
        'category K: a, b\ncategory P: x, y\ntrait t\nclue\n  a is t\nclue\n  x is not t',
      ),
    );
    const moves = [game.markTrait('a', 't'), game.markTrait('x', 't', false)];
    const [step] = game.getHint(moves);
    expect(step.elements).toEqual(expect.arrayContaining(moves.map(getElement)));
  });

  test('ask a player in the houses to copy only into the houses', () => {
    const moves = [markPair('Ana', '3'), markPair('cat', '3')];
    const getHintMoves = (playedMoves) => camp.getHint(playedMoves).flatMap((step) => step.moves);
    const copy = markPair('Ana', 'cat');
    expect(getHintMoves(moves)).toEqual([copy]);
    expect(getHintMoves(moves.map((move) => ({ ...move, houseCategory: 1 })))).not.toContainEqual(
      copy,
    );
  });

  test.each([
    ['camp', camp.puzzle],
    ...['picnic', 'flats-ja', 'voyage'].map((name) => [
      name,
      parseDeductionPuzzle(readExample(name)),
    ]),
    ...range(4).map((index) => [
      `random puzzle ${index}`,
      parseDeductionPuzzle(createUniqueWidePuzzle(SEED + index).text),
    ]),
  ])('solve %s from possible marks, even ones that exclude each other', (_, puzzle) => {
    const game = createGame(puzzle);
    const solution = unwrap(finish(deductionEngine.solve(puzzle)));
    const moves = toShuffled(listAllMoves(puzzle), createRandom(SEED))
      .filter((move, index) => move.type !== 'mark' || index % 8 === 0)
      .slice(0, 30)
      .filter((move) => game.checkMoves([move]).mistakes.length === 0);

    const { marks } = game.getPosition(moves);
    const consistentMoves = finish(selectConsistentMarks(puzzle, solution, marks))
      .map(createElementFinder(puzzle))
      .map((mark) => createMarkMove(...mark));
    expect(game.findContradictions(consistentMoves)).toEqual([]);

    while (!game.checkMoves(moves).solved) {
      const steps = game.getHint(moves);
      expect(steps.map(({ text }) => text).join(' ')).not.toMatch(/^$|undefined/);
      const previousMarks = game.getPosition(moves).marks;
      moves.push(...steps.flatMap((step) => step.moves));
      expect(game.getPosition(moves).marks.size).toBeGreaterThan(previousMarks.size);
    }
  });
});

describe('order chains', () => {
  function formatChains(orders, isRequired = () => false) {
    const moves = orders.map((order) => markAbove(...order.split('>')));
    const links = listOrderLinks(camp.getPosition(moves).marks, 0);
    const chains = buildOrderChains(links, isRequired).map((chain) =>
      [chain[0].high, ...chain.map(({ low }) => low)].map((item) => camp.itemNames[item]).join('>'),
    );
    return hasCycle(links) ? [...chains, 'cycle'] : chains;
  }

  test('join, and omit an implied link unless it is required', () => {
    const orders = ['Bo>Cy', 'Ana>Cy', 'cat>Bo', 'Ana>Bo', 'Cy>dog'];
    expect(formatChains(orders)).toEqual(['cat>Bo>Cy>dog', 'Ana>Bo']);
    expect(formatChains(orders, () => true)).toEqual(['Ana>Bo>Cy>dog', 'Ana>Cy', 'cat>Bo']);
  });

  test('show each link of a cycle once', () => {
    expect(formatChains(['Ana>Bo', 'Bo>Cy', 'Cy>Ana'])).toEqual(['Ana>Bo>Cy>Ana', 'cycle']);
  });
});

describe('views', () => {
  const getHiddenFacts = (puzzle) =>
    listUsedHiddenFacts(puzzle, listCardReferences(puzzle), new Map());
  const listViews = (puzzle, isPhone) => listBoardViews(puzzle, getHiddenFacts(puzzle), isPhone);

  test('omit what no card uses', () => {
    expect(getHiddenFacts(camp.puzzle)).toEqual({ traits: [0, 1], scales: [0] });
    expect(listViews(camp.puzzle, false).map(({ type }) => type)).toEqual(['table', 'houses']);
    const plainPuzzle = parseDeductionPuzzle(
      'category K: a, b\nordered N: 1, 2\ntrait t\nscale s\nclue\n  a is 1',
    );
    for (const isPhone of [false, true])
      expect(listViews(plainPuzzle, isPhone)).toEqual([
        { type: 'table', categories: [0, 1], traits: [] },
      ]);
  });

  test.each(['baseball', 'picnic', 'flats', 'quiz-teams'])(
    'of %s on a phone cover the board',
    (name) => {
      const puzzle = parseDeductionPuzzle(readExample(name));
      const views = listViews(puzzle, true);
      const hiddenMoves = listAllMoves(puzzle).filter(
        (move) => !views.some((view) => isElementInView(puzzle, view, getElement(move))),
      );
      expect(hiddenMoves).toEqual([]);
    },
  );

  test('a card about a scale suits the orders best', () => {
    const references = listCardReferences(camp.puzzle)[2];
    const views = listViews(camp.puzzle, true);
    const counts = views.map((view) => countIdsInView(camp.puzzle, view, references));
    expect(views[counts.indexOf(Math.max(...counts))].type).toBe('orders');
  });
});
