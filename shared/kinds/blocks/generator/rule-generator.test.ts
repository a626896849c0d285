import { expect, test } from 'vitest';
import { SEED } from '#tests/support/seed';
import { collectBatch } from '../../../core/batch';
import { range } from '../../../core/lists';
import { createRandom } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { explainBlocks, solveBlocks } from '../check';
import { blocksDefinition } from '../definition';
import { parseKeen } from '../keen';
import { RULE_NAMES, RULES } from '../reasoning/step';
import { getCanonicalKey } from '../symmetry';
import { runBlockTrials } from './generate';
import { getPracticeSettings } from './practice';
import { blocksRuleGenerator } from './rule-generator';
import { needsRule } from './rule-search';
import seedBank from './seed-bank.json';

function expectNeedsRule(puzzle, rule, grade) {
  const explanation = unwrap(finish(explainBlocks(puzzle)));
  expect(explanation.grade).toBe(grade);
  expect(explanation.steps.map((step) => step.rule)).toContain(rule);
}

const generateBatch = (rule, changes) =>
  finish(
    collectBatch(runBlockTrials, {
      options: {
        ...getPracticeSettings(rule),
        largest: undefined,
        goal: { type: 'rule', rule },
        symmetry: 'none',
        ...changes,
      },
      count: 1,
      seed: 1,
    }),
  );

test.each(blocksDefinition.teachableRules)(
  'the puzzle of the lesson on $id needs it',
  ({ id, grade }) => {
    expectNeedsRule(
      finish(blocksRuleGenerator.generatePuzzle(id, createRandom(SEED), { language: 'en' })),
      id,
      grade,
    );
  },
);

test.each(Object.entries(seedBank))(
  'the seeds of %s need it; if not, run `npm run seed-bank`',
  (rule, keenIds) => {
    for (const puzzle of unwrap(parseKeen(keenIds.join('\n')))) {
      const { verdict, solutions } = finish(solveBlocks(puzzle));
      expect(verdict).toBe('unique');
      expect(finish(needsRule({ ...puzzle, square: solutions[0] }, rule))).toBe(true);
    }
  },
);

test('mutation gives more puzzles than the bank has, up to symmetry', () => {
  const random = createRandom(1);
  const seedCount = seedBank.xWing.length;
  const puzzles = range(2 * seedCount).map(() =>
    finish(blocksRuleGenerator.generatePuzzle('xWing', random, { language: 'en' })),
  );
  expect(new Set(puzzles.map(getCanonicalKey)).size).toBeGreaterThan(1.5 * seedCount);
});

test.each(RULE_NAMES)('the goal %s gives a puzzle that needs it', (rule) => {
  expectNeedsRule(generateBatch(rule).candidates[0].puzzle, rule, RULES[rule].grade);
});

test.each([
  ['P2', { noSingles: true }],
  ['pair', { size: 4, operators: ['+'] }],
  ['band', { size: 7, symmetry: 'half' }],
])('the goal %s combines with %j', (rule, changes) => {
  expectNeedsRule(generateBatch(rule, changes).candidates[0].puzzle, rule, RULES[rule].grade);
});

test.each([
  ['subset', { size: 5 }, 'tooSmallForRule'],
  ['operator', { hideOperators: false }, 'ruleNeedsHiddenOperators'],
  ['P1', { noSingles: true }, 'ruleNeedsSingles'],
])('the goal %s refuses %j', (rule, changes, code) => {
  expect(generateBatch(rule, changes).error.code).toBe(code);
});
