import type { RuleGrade } from '../../../core/explanation';
import type { Random } from '../../../core/random';
import type { Task } from '../../../core/task';
import { toCrossTable, type CrossTable } from '../marks';
import { isSuitable } from '../language/renderer/reading-level';
import type { Assignment, DeductionPuzzle, Id, Statement } from '../model';
import { LiteralIndex } from '../reasoning/literal-index';
import { compileStatements } from '../reasoning/compile';
import { negateFormula } from '../reasoning/formula';
import { isRuleAllowed, type CompiledCards } from '../reasoning/reasoner';
import { FormulaEvaluator } from '../reasoning/formula-evaluator';
import { applyRules, compileCards } from '../reasoning/solve';
import { MarkTrail } from '../reasoning/mark-trail';
import { ClueSampler } from './clue-sampler';
import type { GeneratorPlan } from './plan';
import type { Plot } from './plots';
import { isRepetitive, type Clue } from './clue';
import { createSolution } from './solution';
import { createTemplate } from './template';

const MIN_SELECTIVE_TYPE_COUNT = 3;

/** The state of one attempt at a puzzle: its categories, its solution and its clue sampler. */
export class GeneratorContext {
  readonly template: DeductionPuzzle;
  readonly soughtCandidates: readonly Id[];
  readonly literalIndex: LiteralIndex;
  readonly solution: Assignment;
  readonly solutionTable: CrossTable;
  readonly sampler: ClueSampler;
  /** The grade whose rules run first, because probing is slow with many categories. */
  readonly firstPassGrade: RuleGrade;
  /** Whether there are enough clue types to refuse repetitive clues and still reach every grade. */
  readonly isSelective: boolean;

  constructor(
    readonly plan: GeneratorPlan,
    plot: Plot | undefined,
    readonly random: Random,
  ) {
    const { grade, categoryCount } = plan;
    const { puzzle, soughtCandidates } = createTemplate(plan, plot, random);
    this.template = puzzle;
    this.soughtCandidates = soughtCandidates;
    this.literalIndex = new LiteralIndex(this.template);
    this.solution = createSolution(puzzle.categories, random);
    this.solutionTable = toCrossTable(puzzle.categories, this.solution);
    this.sampler = new ClueSampler(this.template, this.solution, random);
    this.isSelective = plan.clueTypes.length >= MIN_SELECTIVE_TYPE_COUNT;
    this.firstPassGrade = grade === 'easy' || categoryCount === 2 ? grade : 'medium';
  }

  /** Samples a statement of one of the requested types. Returns `undefined` if it is rejected. */
  sampleStatement(allowsDirect = false): Statement | undefined {
    const { clueTypes, grade, readingLevel } = this.plan;
    const statement = this.sampler.sampleClue(clueTypes);
    if (!statement || !isSuitable(statement, readingLevel)) return undefined;
    // A clue that gives a ○ directly makes the harder rules unnecessary.
    const isDirect =
      statement.type === 'is' && !statement.negated && statement.target.type !== 'trait';
    return isDirect && !allowsDirect && isRuleAllowed('suppose', grade) ? undefined : statement;
  }

  /** Compiles `statement`. Returns `undefined` if the marks of `trail` already imply it. */
  toInformativeClue(trail: MarkTrail, statement: Statement | undefined): Clue | undefined {
    if (!statement) return undefined;
    const { formula, items } = compileStatements([statement], this.literalIndex);
    const isKnown = new FormulaEvaluator(trail).isFalse(negateFormula(formula, this.literalIndex));
    return isKnown ? undefined : { statement, assumed: false, formula, items };
  }

  isRepetitive(clue: Clue, clues: readonly Clue[]): boolean {
    return this.isSelective && isRepetitive(clue, clues, this.literalIndex);
  }

  /** Applies the rules of `grade` to a fixpoint, and returns whether `trail` is then complete. */
  applyRules(trail: MarkTrail, clues: readonly Clue[], grade: RuleGrade): Task<boolean> {
    return applyRules(trail, clues, grade, this.solutionTable);
  }

  /** Like `applyRules`, but faster, because `trail` is not to be rated. */
  isSolvable(trail: MarkTrail, clues: readonly Clue[], grade: RuleGrade): Task<boolean> {
    const probingMode = isRuleAllowed('longSuppose', grade) ? 'anyLong' : 'quick';
    return applyRules(trail, clues, grade, this.solutionTable, { probingMode });
  }

  /** Like `isSolvable` for the hard rules, but it overlooks no short supposition. */
  isSolvableAsHard(trail: MarkTrail, clues: readonly Clue[]): Task<boolean> {
    return applyRules(trail, clues, 'hard', this.solutionTable, { probingMode: 'anyShort' });
  }

  /** Returns the complete trail of `puzzle` with its compiled cards, or `undefined` if it needs a guess. */
  *solveByRules(
    puzzle: DeductionPuzzle,
  ): Task<{ trail: MarkTrail; cards: CompiledCards } | undefined> {
    const trail = new MarkTrail(this.literalIndex);
    const cards = compileCards(puzzle, this.literalIndex);
    const isSolved = yield* applyRules(trail, cards, 'expert', this.solutionTable);
    return isSolved ? { trail, cards } : undefined;
  }
}
