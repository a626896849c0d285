// A consumer program, compiled against the installed package.
import { blocksFormat, collectBatch, finish, solveBlocks, runBlockTrials, unwrap } from 'hitotsu';

const puzzle = unwrap(blocksFormat.parse('aab\ncdb\ncdd\na=3 b=4 c=5 d=6'));
const { verdict } = finish(solveBlocks(puzzle));

// @ts-expect-error The types must be real ones, and not `any`.
verdict satisfies number;

const { candidates } = finish(
  collectBatch(runBlockTrials, {
    options: {
      size: 6,
      goal: { type: 'grade', grade: 'hard' },
      operators: ['+'],
      noSingles: false,
      symmetry: 'none',
    },
    count: 3,
    seed: 1,
  }),
);
console.log(verdict, String(candidates.length), candidates[0].rating.grade);
