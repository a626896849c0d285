// Generates a puzzle in which each individual gives one testimony, by local search.
import type { Grade } from '../../../core/explanation';
import type { GeneratedPuzzle, PuzzleGenerator } from '../../../core/generator';
import { range } from '../../../core/lists';
import { pickRandom, toShuffled, type Random } from '../../../core/random';
import type { Task } from '../../../core/task';
import { getCanonicalKey } from '../canonical-key';
import { toCrossTable } from '../marks';
import type { Assignment, Claim, DeductionPuzzle } from '../model';
import { explainSolution, ratePuzzle } from '../reasoning/explain';
import type { Step } from '../reasoning/step';
import { ClaimSolver } from '../solver/claim-solver';
import { findRoles } from '../testimony';
import { listLiarTemplates } from './liar-template';
import { getLiarReadingLevel, type GeneratorOptions, type LiarSetting } from './options';
import { createSolution } from './solution';
import { TestimonySampler } from './testimony-sampler';
import { usesRule } from './uses-rule';
import { writePuzzle, type WritingOptions } from './write-puzzle';

/** The grade may be `search`, for practice in guessing. */
interface LiarOptions extends Pick<GeneratorOptions, 'language' | 'readingLevel' | 'rule'> {
  readonly grade: Grade;
}

/** The most replacements of one card for one solution. */
const MAX_REPLACEMENTS = 60;
const ATTEMPTS_PER_TRIAL = 30;

/** The number of attempts in a trial that reject a puzzle with an intricate step. */
const STRICT_ATTEMPT_COUNT = 10;

/** Whether `step` splits into cases on top of earlier marks, or concludes a mark that names nobody. */
const isIntricate = (
  { rule, premises, conclusions }: Step,
  { categories }: DeductionPuzzle,
): boolean =>
  (rule === 'eitherOr' && premises.length > 0) ||
  conclusions.some(
    (mark) =>
      mark.type === 'pair' && !categories[0].items.some(({ id }) => id === mark.a || id === mark.b),
  );

/** Returns the indices of the `claims` without which `solution` is still the only one. */
function* listRedundantClaims(
  solver: ClaimSolver,
  claims: readonly Claim[],
  solution: Assignment,
): Task<number[]> {
  const indices: number[] = [];
  for (const index of claims.keys())
    if (yield* solver.isUniqueUnderClaims(claims.toSpliced(index, 1), solution))
      indices.push(index);
  return indices;
}

/** Replaces cards until each is needed for a unique solution, and they have the requested grade. */
function* attemptPuzzle(
  template: DeductionPuzzle,
  { grade, rule }: LiarOptions,
  isStrict: boolean,
  random: Random,
): Task<GeneratedPuzzle<DeductionPuzzle> | undefined> {
  const { categories } = template;
  const roles = findRoles(template);
  if (!roles) throw new Error(`The liar theme "${template.title}" declares no roles.`);
  const solution = createSolution(categories, random);
  const sampler = new TestimonySampler(template, roles, solution, random);
  const solver = new ClaimSolver(template);
  const individuals = categories[0].items;
  const cardCount = individuals.length;
  // Without a fact to start from, the first step is by cases, which is a hard rule.
  const factIndex = grade === 'easy' ? cardCount - 1 : undefined;
  const sampleClaim = (index: number): Claim => ({
    statement:
      index === factIndex ? sampler.sampleFact() : sampler.sampleTestimony(individuals[index].id),
    assumed: false,
  });

  const claims = range(cardCount).map(sampleClaim);
  for (let remainingCount = MAX_REPLACEMENTS; remainingCount > 0; remainingCount--) {
    const isUnique = yield* solver.isUniqueUnderClaims(claims, solution);
    const redundantIndices = isUnique ? yield* listRedundantClaims(solver, claims, solution) : [];
    if (isUnique && redundantIndices.length === 0) {
      const cards = claims.map((claim) => ({ text: '', enabled: true, claims: [claim] }));
      const puzzle = { ...template, cards };
      const solutionTable = toCrossTable(categories, solution);
      const rating = yield* ratePuzzle(puzzle, solutionTable);
      if (rating.grade === grade) {
        if (!rule && !isStrict) return { puzzle, rating };
        const explanation = yield* explainSolution(puzzle, solutionTable);
        const isTooIntricate =
          isStrict && explanation.steps.some((step) => isIntricate(step, puzzle));
        if (!isTooIntricate && (!rule || usesRule(explanation, rule))) return { puzzle, rating };
      }
    }
    const index = pickRandom(
      redundantIndices.length > 0 ? redundantIndices : range(cardCount),
      random,
    );
    claims[index] = sampleClaim(index);
  }
  return undefined;
}

export function createLiarGenerator(
  setting: LiarSetting,
  options: LiarOptions,
  batchRandom: Random,
): PuzzleGenerator<DeductionPuzzle> {
  const { language } = options;
  const readingLevel = getLiarReadingLevel(options);
  const writingOptions: WritingOptions = { language, readingLevel, keepsSource: false, decoys: 0 };
  const themeCount = listLiarTemplates(setting, language, readingLevel, batchRandom).length;
  const themeOrder = toShuffled(range(themeCount), batchRandom);
  return {
    *runTrial(random, index) {
      const templates = listLiarTemplates(setting, language, readingLevel, random);
      const template = templates[themeOrder[index % themeCount]];
      for (let attempt = 0; attempt < ATTEMPTS_PER_TRIAL; attempt++) {
        const isStrict = attempt < STRICT_ATTEMPT_COUNT && options.grade === 'hard';
        const result = yield* attemptPuzzle(template, options, isStrict, random);
        if (result)
          return { ...result, puzzle: writePuzzle(result.puzzle, writingOptions, random) };
      }
      return undefined;
    },
    getCanonicalKey,
    yieldBudget: 100_000,
  };
}
