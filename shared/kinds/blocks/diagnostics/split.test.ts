import { expect, test } from 'vitest';
import { range } from '../../../core/lists';
import { unwrap } from '../../../core/result';
import { finish, runWithBudget } from '../../../core/task';
import { solveBlocks } from '../check';
import { attachSquare } from '../edit';
import { blocksFormat } from '../format';
import { splitToUnique } from './split';

test('a 12×12 board whose blocks are its rows is made unique with no long search', () => {
  const labels = [...'abcdefghijkl'];
  const rows = labels.map((label) => range(12).fill(label).join(''));
  const text = `${rows.join('\n')}\n\n${labels.map((label) => `${label}=78`).join(' ')}`;
  const puzzle = unwrap(blocksFormat.parse(text));
  const [square] = finish(solveBlocks(puzzle)).solutions;
  const splitPuzzle = finish(runWithBudget(1000, splitToUnique(attachSquare(puzzle, square))));
  expect(finish(solveBlocks(splitPuzzle))).toMatchObject({
    verdict: 'unique',
    solutions: [square],
  });
});
