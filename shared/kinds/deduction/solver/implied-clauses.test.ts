import { expect, test } from 'vitest';
import { createPlantedPuzzle } from '#tests/support/deduction';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { SEED } from '#tests/support/seed';
import { range } from '../../../core/lists';
import { finish } from '../../../core/task';
import { encodePuzzle } from './encode';
import { ImpliedClauses } from './implied-clauses';

// A puzzle that brute force can check is solved before any restart, and never gets these clauses.
test('the implied clauses keep a planted solution, with every form of statement', () => {
  for (const index of range(150)) {
    const { text, solution } = createPlantedPuzzle(1000 * SEED + index);
    const puzzle = parseDeductionPuzzle(text);
    const encoding = finish(encodePuzzle(puzzle));
    const [names, ...otherCategories] = puzzle.categories;
    const plantedLiterals = otherCategories.flatMap(({ items }, category) =>
      names.items.map(({ id }, individual) =>
        encoding.getPairLiteral(id, items[solution[category + 1][individual]].id),
      ),
    );
    const impliedClauses = new ImpliedClauses(encoding);
    // Each call adds one kind of clause.
    range(4).forEach(() => impliedClauses.add(Infinity));
    expect(finish(encoding.solver.solve(plantedLiterals)), text).toBe(true);
  }
});
