import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeCartesianProduct } from '#tests/support/permutations';
import { range, sum } from '../core/lists';
import { evaluateRelation, RELATIONS } from '../core/relation';
import { finish } from '../core/task';
import { Gates } from './gates';
import { negateLiteral } from './literal';
import { Solver } from './solver';

function createRow(solver, length) {
  const literals = range(length).map(() => solver.addVariable());
  solver.addExactlyOne(literals);
  return literals;
}

test('compareSum is true exactly for the selections whose sum satisfies the relation', () => {
  const valueLists = fc.array(fc.integer({ min: -6, max: 9 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(
      fc.array(valueLists, { maxLength: 4 }),
      fc.constantFrom(...RELATIONS),
      fc.integer({ min: -8, max: 16 }),
      (termValues, relation, target) => {
        const solver = new Solver(1);
        const terms = termValues.map((values) => ({
          values,
          literals: createRow(solver, values.length),
        }));
        const gate = new Gates(solver).compareSum(terms, relation, target);
        const selections = computeCartesianProduct(termValues.map(({ length }) => range(length)));
        const isSatisfiable = (selection, literal) =>
          finish(solver.solve([literal, ...selection.map((index, i) => terms[i].literals[index])]));
        const actual = selections.map((selection) =>
          [gate, negateLiteral(gate)].map((literal) => isSatisfiable(selection, literal)),
        );
        const expected = selections
          .map((selection) => sum(selection.map((index, i) => termValues[i][index])))
          .map((total) => evaluateRelation(total, relation, target))
          .map((isTrue) => [isTrue, !isTrue]);
        expect(actual).toEqual(expected);
      },
    ),
  );
});

test('unit propagation removes the values that exceed a bound on a sum', () => {
  const solver = new Solver(1);
  const terms = range(3).map(() => ({ values: [1, 2, 3, 4], literals: createRow(solver, 4) }));
  solver.addClause([new Gates(solver).compareSum(terms, '<=', 6)]);
  solver.addClause([negateLiteral(terms[2].literals[0])]);
  expect(terms[0].literals.map((literal) => solver.isFixed(negateLiteral(literal)))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test('unit propagation falsifies the remaining literals once a count is reached', () => {
  const solver = new Solver(1);
  const literals = range(5).map(() => solver.addVariable());
  solver.addClause([new Gates(solver).compareCount(literals, '=', 2)]);
  solver.addClause([literals[2]]);
  solver.addClause([literals[3]]);
  expect(range(5).filter((i) => solver.isFixed(negateLiteral(literals[i])))).toEqual([0, 1, 4]);
});
