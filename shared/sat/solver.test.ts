import { expect, test } from 'vitest';
import { range } from '../core/lists';
import { finish } from '../core/task';
import { negateLiteral } from './literal';
import { Solver } from './solver';

test('stays correct when its arrays grow and its learnt clauses are reduced', () => {
  const solver = new Solver(1);
  const isFirstHoleClosed = solver.addVariable();
  const pigeons = range(8).map(() => range(8).map(() => solver.addVariable()));
  pigeons.forEach((holes, pigeon) => {
    solver.addClause(holes);
    solver.addClause([negateLiteral(isFirstHoleClosed), negateLiteral(holes[0])]);
    for (const otherPigeonHoles of pigeons.slice(0, pigeon))
      holes.forEach((hole, i) =>
        solver.addClause([negateLiteral(hole), negateLiteral(otherPigeonHoles[i])]),
      );
  });

  expect(finish(solver.solve([isFirstHoleClosed]))).toBe(false);
  expect(finish(solver.solve())).toBe(true);
  expect(new Set(pigeons.map((holes) => solver.findFirstTrue(holes)))).toEqual(new Set(range(8)));
});

test('accepts a clause that repeats a literal', () => {
  const solver = new Solver(1);
  const firstLiteral = solver.addVariable();
  const secondLiteral = solver.addVariable();
  solver.addClause([firstLiteral, firstLiteral]);
  solver.addClause([
    negateLiteral(firstLiteral),
    secondLiteral,
    negateLiteral(firstLiteral),
    secondLiteral,
  ]);
  expect(
    [[negateLiteral(secondLiteral)], [secondLiteral]].map((assumptions) =>
      finish(solver.solve(assumptions)),
    ),
  ).toEqual([false, true]);
});

test('an unsatisfiable core omits the assumptions that the conflict does not depend on', () => {
  const solver = new Solver(1);
  const [premise, unrelated, first, second] = range(4).map(() => solver.addVariable());
  solver.addClause([negateLiteral(premise), first]);
  solver.addExactlyOne([first, second]);
  expect(finish(solver.solve([premise, unrelated, second]))).toBe(false);
  expect(new Set(solver.getUnsatCore())).toEqual(new Set([premise, second]));
});
