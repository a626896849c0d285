import { expect, test } from 'vitest';
import { evaluateRelation, RELATIONS } from '../../../../core/relation';
import { countTrue, createMembership, negateStatement } from './statement-builders';

const PARTS = [1, 2, 3].map((item) => createMembership(item, [9]));

/** Evaluates `statement` given `trueCount` true parts. The format has only these three relations. */
function evaluateCount(statement, trueCount) {
  if (statement.type === 'not') return !evaluateCount(statement.part, trueCount);
  expect(['=', '<=', '>=']).toContain(statement.relation);
  expect(statement.amount).toBeGreaterThanOrEqual(0);
  return evaluateRelation(trueCount, statement.relation, statement.amount);
}

test.each(RELATIONS)('a count by %s and its negation are statements of the format', (relation) => {
  for (const amount of [0, 1, 2, 3]) {
    const statement = countTrue({ relation, amount }, PARTS);
    for (const trueCount of [0, 1, 2, 3]) {
      const expected = evaluateRelation(trueCount, relation, amount);
      expect(evaluateCount(statement, trueCount)).toBe(expected);
      expect(evaluateCount(negateStatement(statement), trueCount)).toBe(!expected);
    }
  }
});
