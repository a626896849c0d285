import { range } from '../../../core/lists';
import type { Task } from '../../../core/task';
import type { Statement } from '../model';
import { getSolutionLiterals, traceSteps } from '../reasoning/explain';
import { MarkTrail } from '../reasoning/mark-trail';
import type { Clue } from './clue';
import type { GeneratorContext } from './context';

/** The sampling budget for each item of the puzzle. */
const SAMPLES_PER_ITEM = 40;

/** The direct clues that a small puzzle starts with, for each match in its solution. */
const DIRECT_CLUE_RATES = { easy: 1 / 6, medium: 1 / 12, hard: 1 / 12, expert: 1 / 12 };

/** What each further match adds to that rate, since indirect clues make a large puzzle slow to test. */
const DIRECT_CLUE_RATE_GROWTH = 1 / 300;
const MAX_DIRECT_CLUE_RATE = 0.32;

/** The denials that a puzzle starts with, for each match. Few of them survive minimization. */
const DENIAL_RATE = 1 / 2;

/** Returns plain “is” and “is not” statements, which give a reader somewhere to start. */
function samplePlainStatements({ plan, sampler, isSelective }: GeneratorContext): Statement[] {
  if (!isSelective || !plan.clueTypes.includes('identity')) return [];
  const matchCount = (plan.categoryCount - 1) * plan.itemCount;
  const directRate = Math.min(
    DIRECT_CLUE_RATES[plan.grade] + matchCount * DIRECT_CLUE_RATE_GROWTH,
    MAX_DIRECT_CLUE_RATE,
  );
  return [
    ...range(Math.floor(matchCount * directRate)).flatMap(
      () => sampler.samplePlainClue(false) ?? [],
    ),
    ...range(Math.floor(matchCount * DENIAL_RATE)).flatMap(
      () => sampler.samplePlainClue(true) ?? [],
    ),
  ];
}

/**
 * Adds informative clues until the rules solve the puzzle. Returns those that the solution uses, or
 * `undefined` if the sampling budget runs out.
 */
export function* addClues(context: GeneratorContext): Task<Clue[] | undefined> {
  const { literalIndex, sampler } = context;
  const trail = new MarkTrail(literalIndex);
  const clues: Clue[] = [];
  const addIfInformative = (
    statement: Statement | undefined,
    allowsRepetition = false,
  ): boolean => {
    const clue = context.toInformativeClue(trail, statement);
    if (!clue || (!allowsRepetition && context.isRepetitive(clue, clues))) return false;
    clues.push(clue);
    return true;
  };

  for (const statement of samplePlainStatements(context)) addIfInformative(statement);

  // A single clue about a trait or a scale implies little, so several are added first.
  for (let remainingRounds = 2 + (literalIndex.size >> 1); remainingRounds > 0; remainingRounds--) {
    addIfInformative(sampler.sampleTraitClue());
    addIfInformative(sampler.sampleRankClue());
  }
  for (
    let remainingSamples = SAMPLES_PER_ITEM * literalIndex.items.length;
    !trail.isComplete;
    remainingSamples--
  ) {
    if (remainingSamples === 0) return undefined;
    yield;
    // When the budget is nearly spent, any clue is better than a failed trial.
    const isLenient = remainingSamples <= literalIndex.items.length;
    if (addIfInformative(context.sampleStatement(isLenient), isLenient))
      yield* context.applyRules(trail, clues, context.firstPassGrade);
  }

  const usedIndices = new Set(
    traceSteps(trail, getSolutionLiterals(trail)).flatMap(({ cards }) => cards),
  );
  return clues.filter((_, index) => usedIndices.has(index));
}
