// Apart from `engines.ts`, so that the pupils' page loads no generator and no clue parser.
import { blocksRuleGenerator } from './blocks/generator/rule-generator';
import { BLOCKS_JOBS } from './blocks/jobs';
import type { JobTable } from '../core/job';
import type { Task } from '../core/task';
import { DEDUCTION_JOBS } from './deduction/jobs';
import { deductionRuleGenerator } from './deduction/generator/rule-generator';
import { hasMismatchedCard } from './deduction/wording/check-wording';
import type { RuleGenerator } from './drill-contract';
import { numbersRuleGenerator } from './numbers/generator/rule-generator';
import { NUMBERS_JOBS } from './numbers/jobs';
import type { Kind, Moves, Puzzles } from './registry';

export const KIND_JOBS = {
  deduction: DEDUCTION_JOBS,
  numbers: NUMBERS_JOBS,
  blocks: BLOCKS_JOBS,
} satisfies Record<Kind, JobTable>;

export const RULE_GENERATORS: { readonly [K in Kind]: RuleGenerator<Puzzles[K], Moves[K]> } = {
  blocks: blocksRuleGenerator,
  deduction: deductionRuleGenerator,
  numbers: numbersRuleGenerator,
};

/** Only a kind whose puzzles have words that can be read needs an entry. */
const WORDING_CHECKS: { readonly [K in Kind]?: (puzzle: Puzzles[K]) => Task<boolean> } = {
  deduction: hasMismatchedCard,
};

/** Whether `puzzle` has words that contradict its logic, and so must not reach readers. */
export function* hasFalseWording<K extends Kind>(kind: K, puzzle: Puzzles[K]): Task<boolean> {
  const checkWording = WORDING_CHECKS[kind];
  return checkWording ? yield* checkWording(puzzle) : false;
}
