// What a kind of puzzle implements under `shared/`. Its board and views are in `renderer/kinds/`.
import type { Explanation, Rating, RuleStep, UnplayableReason } from '../core/explanation';
import type { TitleUpdater } from '../text/generated-title';
import type { PictureSet } from '../text/picture-set';
import type { Format } from '../core/kind';
import type { Language } from '../core/language';
import type { ParseResult } from '../core/parse-error';
import type { EntryClass } from '../core/patterns';
import type {
  HintStep,
  PuzzleText,
  ElementIndex,
  PositionWithSolution,
  StoredMove,
} from '../core/play';
import type { Result } from '../core/result';
import type { Task } from '../core/task';
import type { DrillJudge, RuleCredit, RuleText, TeachableRule } from './drill-contract';

/** The types that a kind chooses. All but `messages` must survive a structured clone. */
export interface KindTypes {
  readonly puzzle: { readonly title: string };
  readonly position: object;
  /** A tagged union. */
  readonly move: { readonly type: string };
  readonly solution: object;
  readonly step: RuleStep;
  /** The part of the pupils' catalog that the kind reads. */
  readonly messages: object;
}

/** The part of a kind that needs no solver. Every thread loads it. */
export interface KindDefinition<T extends KindTypes> {
  readonly name: Readonly<Record<Language, string>>;
  readonly format: Format<T['puzzle']>;
  /** Matches a line that only this kind's format has, in a file with no known extension. */
  readonly signature?: RegExp;
  /** Matches a line of this kind's format that prose never has. Prose may match `signature`. */
  readonly strictSignature?: RegExp;
  /** Matches, globally, the parts of a text that are not its author's words. A search skips them. */
  readonly syntaxPattern: RegExp;
  readonly foreignFormats?: readonly ForeignFormat<T['puzzle']>[];
  readonly rules: GameRules<T['puzzle'], T['position'], T['move'], T['messages']>;
  /** Whether a puzzle with several solutions is unplayable. */
  readonly requiresUniqueSolution: boolean;

  /** The rules that have lessons, simplest first. */
  readonly teachableRules: readonly TeachableRule[];
  /** @param rule The `id` of one of `teachableRules`. */
  describeRule(rule: string, messages: T['messages']): RuleText;

  /** Returns the dimensions of `puzzle` in symbols, such as `4×4`. Best times are kept for each. */
  readonly formatSize: (puzzle: T['puzzle']) => string;
  /** Returns a title for an untitled `puzzle`, if its content fits in one. */
  readonly formatDefaultTitle?: (puzzle: T['puzzle']) => string;
  /** Returns a key that is equal for duplicates: puzzles that differ only in wording or symmetry. */
  readonly getCanonicalKey: (puzzle: T['puzzle']) => string;
  /** Removes the labels and wording that an author can change without changing any move. */
  readonly stripWording?: (puzzle: T['puzzle']) => T['puzzle'];
  /** Whether `text` is a theme: material for the generator, which is kept beside the puzzles. */
  readonly isThemeText?: (text: string) => boolean;
  readonly updateGeneratedTitle?: TitleUpdater<T['puzzle']>;
  /** Rewrites `text`, which version 1 stored, so that `format` parses it as version 1 did. */
  readonly migrateV1Text?: (text: string) => string;

  /** Returns the language of the puzzle's own text, for a kind whose steps quote that text. */
  detectLanguage?(puzzle: T['puzzle'], defaultLanguage: Language): Language;
  /** Returns the ids of the pictures that `puzzle` shows. */
  readonly listPictures?: (puzzle: T['puzzle']) => string[];
  /**
   * Returns the board as an SVG document, which is empty unless `solution` is given. It embeds those
   * of its pictures that are in `pictures`.
   */
  readonly renderSvg: (
    puzzle: T['puzzle'],
    solution?: T['solution'],
    pictures?: PictureSet,
  ) => string;
}

/** Parses one puzzle of a file, so that a long list can be read in steps and is not held twice. */
export type PuzzleReader<Puzzle> = () => ParseResult<Puzzle>;

/** Another program's format, which can be imported. */
export interface ForeignFormat<Puzzle> {
  /** Selects this format for a file whose content matches no format. */
  readonly extension?: string;
  /** Whether `sample`, the normalized start of a file, has lines that only this format has. */
  readonly matchesSample: (sample: string) => boolean;
  /** Whether `text` is so clearly in this format that pasting it into a text field imports it. */
  readonly isUnambiguous: (text: string) => boolean;
  /** Returns a reader for each puzzle, unless the whole text is invalid. */
  readonly parse: (text: string) => ParseResult<PuzzleReader<Puzzle>[]>;
}

export interface GameRules<Puzzle, Position, Move, Messages> {
  /** Returns `puzzle` without its solution, its comments or any other author-only data. */
  stripAuthorData(puzzle: Puzzle): Puzzle;
  getPuzzleText(puzzle: Puzzle, messages: Messages): PuzzleText;
  createPosition(puzzle: Puzzle): Position;
  /** Whether `position` holds a complete answer, correct or not. */
  isComplete(puzzle: Puzzle, position: Position): boolean;
  /** Returns `position` after `move`, or `undefined` if `move` is invalid there. */
  applyMove(puzzle: Puzzle, position: Position, move: Move): Position | undefined;
  /** Returns `undefined` if `stored` does not have the shape of any move of this kind. */
  parseMove(stored: StoredMove): Move | undefined;
  serializeMove(move: Move): StoredMove;
  /** Whether `move` concerns a player's own cards, and so is not shared with a team. */
  isPrivateMove?(move: Move): boolean;
  /**
   * Returns the move that reverses `move`, which was played in `before`, on a team's board. Returns
   * `undefined` if `current` no longer has the effect of `move`.
   */
  invertMove?(move: Move, before: Position, current: Position): Move | undefined;
}

/** A position of kind `T`, with its puzzle and that puzzle's solution. */
export type KindPosition<T extends KindTypes> = PositionWithSolution<
  T['puzzle'],
  T['position'],
  T['solution']
>;

interface StepOptions {
  /** Set for the steps of `explain`, which continue from the position's notes. */
  readonly usesNotes?: boolean;
  /** Set if the steps are shown one at a time, so that none can cite another by number. */
  readonly isUnnumbered?: boolean;
}

/**
 * The part of a kind that needs a solver. Workers and the pupils' page load it; the studio's UI
 * thread does not. Diagnostics and generators are in the kind's job table, which only workers load.
 */
export interface KindEngine<T extends KindTypes> {
  solve(puzzle: T['puzzle']): Task<Result<T['solution'], UnplayableReason>>;
  ratePuzzle(puzzle: T['puzzle']): Task<Pick<Rating, 'grade' | 'effort'> | undefined>;
  isSolved(state: KindPosition<T>): boolean;
  /** Returns the sentence that answers the puzzle's question, which only a solved puzzle shows. */
  getReveal?(puzzle: T['puzzle'], solution: T['solution']): string | undefined;
  /** Whether the puzzle's text is written for young children, for a kind that has reading levels. */
  isForChildren?(puzzle: T['puzzle']): boolean;
  /** Returns the indices of the incorrect elements of the position. */
  findMistakes(state: KindPosition<T>): Task<ElementIndex[]>;

  /** Returns the steps to the solution, from a position with no mistake. */
  explain(state: KindPosition<T>): Task<Explanation<T['step']>>;
  /** Returns the fewest steps that lead to a move, from a position with no mistake. */
  findHint(state: KindPosition<T>): Task<readonly T['step'][]>;
  /** Returns a description of each of `steps`, lazily if that is slow. */
  describeSteps(
    state: KindPosition<T>,
    steps: readonly T['step'][],
    messages: T['messages'],
    options?: StepOptions,
  ): Iterable<HintStep<T['move']>>;
  /** Returns the short solution for `steps`, which start from the initial position: one paragraph. */
  summarizeSteps?(
    state: KindPosition<T>,
    steps: readonly T['step'][],
    messages: T['messages'],
  ): string;
  /** Shortens a hint, for a kind whose next move can be many steps away. */
  truncateHint?(
    state: KindPosition<T>,
    steps: readonly T['step'][],
    hintSteps: readonly HintStep<T['move']>[],
  ): readonly HintStep<T['move']>[];

  /** Reviews a pupil's change in a presentation. `current` is unsolved and has no mistake. */
  reviewChange(previous: T['position'], current: KindPosition<T>): Task<MoveReview>;
  /** Returns `undefined` if `move` is not a new mistake. `after` has at least one error. */
  attributeMistake(
    move: T['move'],
    before: CheckedPosition<T['position']>,
    after: CheckedPosition<T['position']>,
  ): MistakeAttribution | undefined;
  /** Returns the index of the clue that the new mistake in `after` most plausibly comes from. */
  findMisreadClue?(
    puzzle: T['puzzle'],
    before: CheckedPosition<T['position']>,
    after: CheckedPosition<T['position']>,
  ): number | undefined;
  /**
   * Returns a credit for each entry that `move` makes in `before`, whose mistakes are no premises.
   * A pencil mark or an erasure is no entry.
   */
  creditMove(before: KindPosition<T>, move: T['move']): Task<RuleCredit[]>;
  /** Whether `move` is only an intermediate state of the input that `nextMove` completes. */
  isSupersededBy?(move: T['move'], nextMove: T['move']): boolean;
  readonly drillJudge: DrillJudge<
    T['puzzle'],
    T['position'],
    T['move'],
    T['solution'],
    T['messages']
  >;
  readonly progressMeter: ProgressMeter<T>;
  /** Present if Results measures the learning of patterns on this kind. */
  readonly entryClassifier?: EntryClassifier<T>;
}

/**
 * What moves without a mistake achieve: `right` adds part of the solution, `pencilled` only adds
 * candidates that include it, and `neutral` does neither.
 */
export type MoveEffect = 'solved' | 'right' | 'pencilled' | 'neutral';

export type MoveReview =
  | { readonly mistakes: readonly ElementIndex[] }
  | { readonly effect: MoveEffect };

/** A position, and the indices of its incorrect elements. */
export interface CheckedPosition<Position> {
  readonly position: Position;
  readonly errors: readonly ElementIndex[];
}

export interface MistakeAttribution {
  /** The errors that remain once the mistake is corrected. */
  readonly otherErrors: readonly ElementIndex[];
  /** Where the mistake was made, if a second one in the same element rules out a slip. */
  readonly element?: ElementIndex;
}

/** A part of an answer that a player has entered, correct or not. */
export interface BoardEntry {
  readonly element: ElementIndex;
  /** Equal for the same entry in any position of one puzzle. */
  readonly key: string;
}

/** Describes an unfinished game to a teacher who is watching it. */
export interface ProgressMeter<T extends KindTypes> {
  /** Pencil marks and other notes are no entries. */
  listEntries(position: T['position']): BoardEntry[];
  /** Returns the correct fraction of the answer, from 0 to 1, given the position's `mistakes`. */
  measureProgress(state: KindPosition<T>, mistakes: readonly ElementIndex[]): number;
  /** Returns the position, which has no mistake, with the entries that its player evidently knows. */
  addUnwrittenEntries?(state: KindPosition<T>): Task<T['position']>;
  /** Returns the index of the clue that `step` chiefly uses, for a kind that numbers its clues. */
  getClueIndex?(step: T['step']): number | undefined;
}

/** What a move writes in a cell. */
export type CellInput =
  | { readonly type: 'pencil'; readonly cell: ElementIndex }
  | {
      readonly type: 'value';
      readonly cell: ElementIndex;
      readonly value: number;
      readonly isCorrect: boolean;
    };

export interface EntryClassifier<T extends KindTypes> {
  /** Returns the pencil marks or the values that `move` writes, one for each cell. */
  getCellInputs(move: T['move'], solution: T['solution']): CellInput[];
  /** Returns the simplest pattern that gives the value of `cell` in `state.position`. */
  classifyEntry(state: KindPosition<T>, cell: ElementIndex): EntryClass;
  /** Returns the cells whose values `steps` reveal. */
  getRevealedCells(steps: readonly T['step'][]): ElementIndex[];
}
