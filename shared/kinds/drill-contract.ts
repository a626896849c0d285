// The types of teaching rules: drills, their verdicts, and credit for the moves of a game.
import type { Grade, RuleTable } from '../core/explanation';
import type { Language } from '../core/language';
import type { ElementIndex, HintStep, PositionWithSolution, StepLocation } from '../core/play';
import type { Random } from '../core/random';
import type { Task } from '../core/task';

/** A rule of reasoning, or a strategy, that has a lesson and drills. */
export interface TeachableRule {
  /** Unique within a kind. Profiles and handouts store it, so it must not change. */
  readonly id: string;
  readonly grade: Grade;
}

/** A rule in words for pupils. */
export interface RuleText {
  readonly name: string;
  /** One sentence that states the rule. */
  readonly summary: string;
}

/** Returns the rules of `table`, followed by splitting into cases. */
export const listTeachableRules = (table: RuleTable<string>): TeachableRule[] => [
  ...Object.entries(table).map(([id, { grade }]) => ({ id, grade })),
  { id: 'guess', grade: 'search' },
];

/** The task of a drill and its worked answer. */
export interface DrillGuide<Move> {
  /** Says what to find and how to enter it. */
  readonly prompt: string;
  /** One worked answer. The `moves` of all steps together are judged `correct`. */
  readonly steps: readonly HintStep<Move>[];
}

/**
 * - `correct`: every change is a deduction by the drill's rule.
 * - `incomplete`: nothing has changed, or the answer is only begun.
 * - `false`: a change contradicts the solution. No other verdict is a mistake.
 * - `unproven`: a change is true, but no single rule gives it in this position.
 * - `otherRule`: a change follows in this position, but by another rule.
 */
export type DrillVerdict = 'correct' | 'incomplete' | 'false' | 'unproven' | 'otherRule';

export interface DrillJudgement {
  readonly verdict: DrillVerdict;
  /** Why the answer follows, or why it does not. The screen announces the verdict itself. */
  readonly text: string;
  /** The elements that `text` is about. */
  readonly elements: readonly ElementIndex[];
  /** The clues that `text` cites. */
  readonly location?: StepLocation;
}

/** Describes and judges drills. `start` is the drill's position, in which `rule` applies. */
export interface DrillJudge<Puzzle, Position, Move, Solution, Messages> {
  /** Returns `DrillGuide.prompt`, which quotes none of the text of `puzzle`. */
  getPrompt(puzzle: Puzzle, rule: string, messages: Messages): string;
  /** Returns `DrillGuide.steps`. */
  describeAnswer(
    start: PositionWithSolution<Puzzle, Position, Solution>,
    rule: string,
    messages: Messages,
  ): Task<readonly HintStep<Move>[]>;
  /** @param answer `start.position` after the player's moves. */
  judgeAnswer(
    start: PositionWithSolution<Puzzle, Position, Solution>,
    rule: string,
    answer: Position,
    messages: Messages,
  ): Task<DrillJudgement>;
}

/** The readers of generated material, for a kind whose puzzles have text. */
export interface Audience {
  readonly language: Language;
  /** If true, the easy rules have material that a young child can read. */
  readonly includesChildren?: boolean;
}

/** Generates the material for a rule. Both methods succeed for every teachable rule. */
export interface RuleGenerator<Puzzle, Move> {
  /** Returns a puzzle, and the moves to a position in which `rule` is the simplest that applies. */
  generateDrill(
    rule: string,
    random: Random,
    audience: Audience,
  ): Task<{ readonly puzzle: Puzzle; readonly moves: readonly Move[] }>;
  /** Returns a puzzle whose explanation uses `rule`, and no rule of a higher grade. */
  generatePuzzle(rule: string, random: Random, audience: Audience): Task<Puzzle>;
}

/** The rule that an entry of a game exercises. */
export interface RuleCredit {
  /** The simplest teachable rule that suffices for the correct entry in `element`. */
  readonly rule: string;
  /** Identifies what was entered, so that only the first entry in an element need count. */
  readonly element: ElementIndex;
  readonly isCorrect: boolean;
  /** The number of other entries that the deduction passes through, which the player skipped. */
  readonly skippedEntryCount: number;
}
