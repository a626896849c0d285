import { expect, test } from 'vitest';
import { SEED } from '#tests/support/seed';
import { range } from '../../core/lists';
import { createRandom, toShuffled } from '../../core/random';
import { finish } from '../../core/task';
import { classifyEntry } from './classify-entry';
import { blocksDefinition } from './definition';
import { blocksEngine } from './engine';
import { blocksRuleGenerator } from './generator/rule-generator';
import { blocksRules, createPencilMove, createValueMove } from './play';
import { explainPuzzle } from './reasoning/explain';

const generatePuzzle = (rule, seed = SEED) =>
  finish(blocksRuleGenerator.generatePuzzle(rule, createRandom(seed), { language: 'en' }));

function creditMove(puzzle, values, move) {
  const position = { ...blocksRules.createPosition(puzzle), values };
  return finish(blocksEngine.creditMove({ puzzle, position, solution: puzzle.square }, move));
}

/** Returns the credits of a game that follows the explanation. */
function creditExplainedGame(puzzle) {
  const values = puzzle.square.map(() => 0);
  const credits = [];
  const { steps } = finish(explainPuzzle(puzzle, puzzle.square));
  for (const { entry, supposed } of steps) {
    if (!entry || supposed) continue;
    credits.push(...creditMove(puzzle, values, createValueMove(entry.cell, entry.value)));
    values[entry.cell] = entry.value;
  }
  return credits;
}

test.each(blocksDefinition.teachableRules)(
  'a game that needs $id is credited with it, and with no higher grade',
  ({ id, grade }) => {
    const { teachableRules } = blocksDefinition;
    const lastIndex = teachableRules.findLastIndex((rule) => rule.grade === grade);
    const allowedRules = teachableRules.slice(0, lastIndex + 1).map((rule) => rule.id);
    const creditedRules = range(4)
      .flatMap((seed) => creditExplainedGame(generatePuzzle(id, seed)))
      .map(({ rule }) => rule);
    expect(creditedRules).toContain(id);
    expect(allowedRules).toEqual(expect.arrayContaining(creditedRules));
  },
);

test('in any order of entries, the credit agrees with P1–P5, and skips entries only for P6', () => {
  const random = createRandom(SEED);
  for (const rule of ['P4', 'P5', 'operator', 'band']) {
    const puzzle = generatePuzzle(rule);
    const values = puzzle.square.map(() => 0);
    for (const cell of toShuffled(range(values.length), random)) {
      const value = puzzle.square[cell];
      const [credit] = creditMove(puzzle, values, createValueMove(cell, value));
      const entryClass = classifyEntry(puzzle, values, cell, value);
      if (entryClass !== 'P6')
        expect(credit).toMatchObject({ rule: entryClass, skippedEntryCount: 0 });
      else if (/^P\d/.test(credit.rule)) expect(credit.skippedEntryCount).toBeGreaterThan(0);
      values[cell] = value;
    }
  }
});

test('a wrong value is charged to the rule that was missed, and a note is no entry', () => {
  const puzzle = generatePuzzle('P1');
  const values = puzzle.square.map(() => 0);
  const [cell] = puzzle.blocks.find(({ cells }) => cells.length === 1).cells;
  const wrongValue = (puzzle.square[cell] % puzzle.size) + 1;
  expect(creditMove(puzzle, values, createValueMove(cell, wrongValue))).toEqual([
    { rule: 'P1', element: cell, isCorrect: false, skippedEntryCount: 0 },
  ]);
  expect(creditMove(puzzle, values, createPencilMove(cell, 1))).toEqual([]);
  expect(creditMove(puzzle, values, createValueMove(cell, 0))).toEqual([]);
});
