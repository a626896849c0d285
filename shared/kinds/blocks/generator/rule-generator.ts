// Generates the puzzles and drills for a rule in bounded time. For the hard rules, which a search
// finds too rarely, it mutates a puzzle of the seed bank. `npm run seed-bank` writes the bank.
import { pickRandom, type Random } from '../../../core/random';
import { unwrap } from '../../../core/result';
import type { Task } from '../../../core/task';
import type { RuleGenerator } from '../../drill-contract';
import { solveBlocks } from '../check';
import { getClueKey } from '../clue';
import { createSetupMoves } from '../drills/setup';
import { relabelBlocks } from '../edit';
import { parseKeen } from '../keen';
import { getEdges, type BlockPuzzle, type PuzzleWithSquare } from '../model';
import type { BlockMove } from '../play';
import { CandidateGrid } from '../reasoning/candidate-grid';
import { Reasoner } from '../reasoning/reasoner';
import { RULE_NAMES, type TeachableRuleId } from '../reasoning/step';
import { ORIENTATION_COUNT, reorientPuzzle } from '../symmetry';
import { remergeAround } from './greedy-merge';
import { createPracticeMergeOptions, needsRule, searchRulePuzzle } from './rule-search';
import seedBank from './seed-bank.json';

const SEED_IDS_BY_RULE: Readonly<Partial<Record<TeachableRuleId, readonly string[]>>> = seedBank;

/** The walk from a seed ends after this many mutations, or after this many attempts at one. */
const MUTATION_COUNT = 2;
const MAX_ATTEMPT_COUNT = 10;

/** A drill is one of the first positions that need its rule: later boards are nearly full. */
const MAX_POSITION_COUNT = 3;

/**
 * The fewest empty cells in a drill, by rule. P5 is often first needed in the last four cells, where
 * most candidates are the last of their value, so that a random answer passes.
 */
const MIN_EMPTY_COUNTS: Readonly<Partial<Record<TeachableRuleId, number>>> = { P5: 8 };

/**
 * A random walk from the puzzle `keenId`. Each step splits the blocks at one edge and merges again,
 * and is kept if the result still needs `rule`.
 */
function* mutateSeed(
  keenId: string,
  rule: TeachableRuleId,
  random: Random,
): Task<PuzzleWithSquare> {
  const [seed] = unwrap(parseKeen(keenId));
  const { solutions } = yield* solveBlocks(seed);
  const mergeOptions = createPracticeMergeOptions(rule, random);
  let puzzle: PuzzleWithSquare = { ...seed, title: '', square: solutions[0] };
  let mutationCount = 0;
  for (let i = 0; i < MAX_ATTEMPT_COUNT && mutationCount < MUTATION_COUNT; i++) {
    const edge = pickRandom(getEdges(puzzle.size), random);
    const mergedPuzzle = yield* remergeAround(puzzle, edge, mergeOptions);
    if (getClueKey(mergedPuzzle) === getClueKey(puzzle)) continue;
    if (!(yield* needsRule(mergedPuzzle, rule))) continue;
    puzzle = mergedPuzzle;
    mutationCount++;
  }
  // Rules scan in a fixed order, so the explanation depends on the orientation.
  const reorientedPuzzle = reorientPuzzle(puzzle, random(ORIENTATION_COUNT));
  return (yield* needsRule(reorientedPuzzle, rule)) ? reorientedPuzzle : puzzle;
}

function* generatePuzzle(rule: TeachableRuleId, random: Random): Task<PuzzleWithSquare> {
  const seedIds = SEED_IDS_BY_RULE[rule];
  return relabelBlocks(
    yield* seedIds
      ? mutateSeed(pickRandom(seedIds, random), rule, random)
      : searchRulePuzzle(rule, random),
  );
}

/** Returns the first grids, in solving `puzzle`, in which `rule` is the simplest that applies. */
function listDrillGrids(puzzle: BlockPuzzle, rule: TeachableRuleId): CandidateGrid[] {
  const reasoner = new Reasoner(new CandidateGrid(puzzle), RULE_NAMES);
  const grids: CandidateGrid[] = [];
  const minEmptyCount = MIN_EMPTY_COUNTS[rule] ?? 1;
  while (grids.length < MAX_POSITION_COUNT && reasoner.grid.emptyCount >= minEmptyCount) {
    const grid = reasoner.grid.copy();
    const step = reasoner.applyNextStep();
    if ((step?.rule ?? 'guess') === rule) grids.push(grid);
    if (!step) break;
  }
  return grids;
}

export const blocksRuleGenerator: RuleGenerator<BlockPuzzle, BlockMove> = {
  generatePuzzle,
  *generateDrill(rule: TeachableRuleId, random) {
    for (;;) {
      const puzzle = yield* generatePuzzle(rule, random);
      const grids = listDrillGrids(puzzle, rule);
      if (grids.length > 0)
        return { puzzle, moves: createSetupMoves(pickRandom(grids, random), rule) };
    }
  },
};
