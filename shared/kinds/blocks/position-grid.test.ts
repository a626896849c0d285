import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../core/lists';
import { unwrap } from '../../core/result';
import { finish } from '../../core/task';
import { PLAYER_MESSAGES } from '../../messages/player';
import { blocksEngine } from './engine';
import { blocksFormat } from './format';
import { blocksRules } from './play';
import { createPositionGrid, listWorkingMoves } from './position-grid';
import { replaySteps } from './reasoning/replay';

test.each(['seven-sums', 'four-signs', 'products'])(
  'an explanation of %s that is interrupted at any step keeps its working',
  (name) => {
    const puzzle = unwrap(blocksFormat.parse(readFileSync(`examples/${name}.blocks`, 'utf8')));
    const solution = unwrap(finish(blocksEngine.solve(puzzle)));
    const start = blocksRules.createPosition(puzzle);
    const explainFrom = (position) => {
      const state = { puzzle, solution, position };
      const { steps } = finish(blocksEngine.explain(state));
      return {
        steps,
        hintSteps: blocksEngine.describeSteps(state, steps, PLAYER_MESSAGES.en, {
          usesNotes: true,
        }),
      };
    };
    const { steps, hintSteps } = explainFrom(start);
    const grids = replaySteps(createPositionGrid(puzzle, start), steps);
    for (const stepCount of range(steps.length)) {
      const position = [
        ...hintSteps.slice(0, stepCount).flatMap(({ moves }) => moves),
        ...listWorkingMoves({ puzzle, start, steps }, stepCount, stepCount - 1),
      ].reduce((current, move) => blocksRules.applyMove(puzzle, current, move), start);
      expect(createPositionGrid(puzzle, position).candidates).toEqual(grids[stepCount].candidates);
      const shownTexts = hintSteps.slice(0, stepCount).map(({ text }) => text);
      const repeats = explainFrom(position).hintSteps.filter(({ text }) =>
        shownTexts.includes(text),
      );
      expect(repeats).toEqual([]);
    }
  },
);

test('a revealed entry notes no candidates until the next step draws them', () => {
  const puzzle = unwrap(blocksFormat.parse(readFileSync('examples/seven-sums.blocks', 'utf8')));
  const solution = unwrap(finish(blocksEngine.solve(puzzle)));
  const start = blocksRules.createPosition(puzzle);
  const { steps } = finish(blocksEngine.explain({ puzzle, solution, position: start }));
  expect(listWorkingMoves({ puzzle, start, steps }, 2, 1)).toEqual([]);
  expect(listWorkingMoves({ puzzle, start, steps }, 2, 2)).toMatchObject([{ cells: [11, 13] }]);
});
