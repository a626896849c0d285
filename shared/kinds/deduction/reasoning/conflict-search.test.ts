import { expect, test } from 'vitest';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { range } from '../../../core/lists';
import { createRandom, toShuffled } from '../../../core/random';
import { finish } from '../../../core/task';
import { MAX_ITEMS } from '../limits';
import { ConflictSearch, isConflictItself } from './conflict-search';
import { LiteralIndex } from './literal-index';
import { MarkTrail } from './mark-trail';
import { listUndecidedPairings } from './probing';
import { isRuleAllowed, Reasoner } from './reasoner';
import { applyRules, compileCards } from './solve';
import { DIRECT_RULES } from './step';

const SIZE = 5;
const CLUE_COUNT = 9;
const SEED_COUNT = 20;

/** Returns a puzzle of `count` clues that hold if items with the same number are paired. */
function createCountPuzzle(random) {
  const names = ['a', 'b', 'c'];
  const writeItems = (name, indices) => indices.map((index) => `${name}${index}`).join(', ');
  const drawIndices = () => toShuffled(range(SIZE), random).slice(0, 2 + random(2));
  const clues = range(CLUE_COUNT).map(() => {
    const [subject, target] = toShuffled(names, random);
    const left = drawIndices();
    const right = drawIndices();
    const count = left.filter((index) => right.includes(index)).length;
    return `clue\n  count({${writeItems(subject, left)}} is {${writeItems(target, right)}}) = ${count}`;
  });
  const declarations = names.map((name) => `category ${name}s: ${writeItems(name, range(SIZE))}`);
  return parseDeductionPuzzle([...declarations, ...clues].join('\n'));
}

/** Whether at most `maxLength` applications and an ending give a conflict, by trying each in turn. */
function reachesConflict(reasoner, maxLength) {
  const { trail } = reasoner;
  const start = trail.length;
  return DIRECT_RULES.filter((rule) => rule !== 'card' && isRuleAllowed(rule, 'medium'))
    .flatMap((rule) => reasoner.listApplications(rule))
    .some((application) => {
      trail.apply(application);
      const hasConflict = trail.conflict
        ? maxLength > 0 || isConflictItself(application, trail.conflict)
        : maxLength > 0 && reachesConflict(reasoner, maxLength - 1);
      trail.backtrack(start);
      return hasConflict;
    });
}

test('bisection finds a short refutation iff trying each application in turn does', () => {
  const outcomes = new Set();
  for (const seed of range(SEED_COUNT)) {
    const puzzle = createCountPuzzle(createRandom(seed));
    const trail = new MarkTrail(new LiteralIndex(puzzle));
    const cards = compileCards(puzzle, trail.literalIndex);
    finish(applyRules(trail, cards, 'medium', undefined));
    const start = trail.length;
    const search = new ConflictSearch(trail, cards, 'medium');
    for (const hypothesis of listUndecidedPairings(trail, MAX_ITEMS)) {
      const isFound = finish(search.findApplications(hypothesis, 1)) !== undefined;
      trail.assume([hypothesis]);
      const expected = !!trail.conflict || reachesConflict(new Reasoner(trail, cards, 'medium'), 1);
      trail.backtrack(start);
      expect(isFound, `Seed ${seed}, literal ${hypothesis}`).toBe(expected);
      outcomes.add(expected);
    }
  }
  expect(outcomes).toEqual(new Set([true, false]));
});
