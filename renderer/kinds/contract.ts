// What a kind of puzzle implements for the studio. Its play board is in `board-contract.ts`.
import type { Component, Snippet } from 'svelte';
import type { GenericSchema } from 'valibot';
import type { Batch, BatchRequest } from '#shared/core/batch';
import type { RuleGrade } from '#shared/core/explanation';
import type { HighlightSpan, TextAmender } from '#shared/core/kind';
import type { Verdict } from '#shared/core/verdict';
import type { ParseResult } from '#shared/core/parse-error';
import type { TimedEntry } from '#shared/core/patterns';
import type { ElementIndex } from '#shared/core/play';
import type { Result } from '#shared/core/result';
import type { GeneratorOptionsByKind, Reports, ReviewDraft } from '#shared/jobs/contract';
import type { Kind, Moves, Positions, Puzzles, Steps } from '#shared/kinds/registry';
import type { Attempt } from '#shared/play/attempt';
import type { SavedPuzzle } from '#shared/project/library';
import type { ReactiveJob } from '../host/reactive-job.svelte';

/** Lays out an editor's `board` and side `panel`. */
export type EditorFrame = Snippet<[board: Snippet, panel: Snippet]>;

export interface EditorProps<K extends Kind> {
  /** The last puzzle that parsed. */
  readonly puzzle: Puzzles[K];
  /** The text as typed, which may be newer than `puzzle`. */
  readonly text: string;
  /** True while `text` does not parse, when an edit of `puzzle` would overwrite it. */
  readonly isLocked: boolean;
  /** The report of the current `puzzle`. It is partial until `isSettled` is true. */
  readonly report: Reports[K] | undefined;
  readonly isSettled: boolean;
  /** Whether the author stopped the check, so that a partial `report` will not be completed. */
  readonly isStopped: boolean;
  /** The last argument of `selectView`, which survives a reload. The editor validates it. */
  readonly viewName: string | undefined;
  readonly selectView: (viewName: string) => void;
  /** Applies an edit. Consecutive edits with the same `field` are coalesced into one undo step. */
  readonly edit: (puzzle: Puzzles[K], field?: string) => void;
  /** Starts checking `puzzle`, the edit that releasing the pointer would apply. */
  readonly prefetch: (puzzle: Puzzles[K]) => void;
  readonly editText: (text: string, field?: string) => void;
  readonly frame: EditorFrame;
}

export interface VerdictLine {
  readonly verdict: Verdict | 'theme' | 'unfinished' | 'pending' | 'stopped' | 'error';
  readonly headline: string;
  readonly detail?: string;
}

export interface PuzzleExport {
  readonly extension: string;
  /** A function if the text needs data that is loaded on demand. */
  readonly text: string | (() => Promise<string>);
  /** The label of a copy command, for a format that is more often pasted than saved. */
  readonly copyLabel?: string;
  /** Why the puzzle cannot be written in this format. Its commands are then disabled. */
  readonly error?: string;
}

/** The edit that is offered for the current verdict. */
export interface Repair<K extends Kind> {
  readonly label: string;
  readonly puzzle: Puzzles[K];
}

/** Runs a kind's generator on the workers. Resolves to `undefined` if it is stopped or fails. */
export interface BatchRunner {
  generate<K extends Kind>(
    kind: K,
    request: BatchRequest<GeneratorOptionsByKind[K]>,
    onProgress?: (batch: Batch<Puzzles[K]>) => void,
  ): Promise<Batch<Puzzles[K]> | undefined>;
}

export interface GeneratorFormProps<K extends Kind> {
  /** The project's puzzles and themes of this kind. */
  readonly projectPuzzles: readonly SavedPuzzle[];
  /** Adds `puzzle` to the project and opens it. */
  readonly add: (puzzle: Puzzles[K]) => void;
}

/** What the studio shows of a source for which the kind's `isThemeText` holds. */
export interface ThemeViews<K extends Kind> {
  readonly Editor: Component<EditorProps<K>>;
  getPanelName(): string;
  describeTheme(theme: Puzzles[K]): string;
  /** Makes the project's theme `id` the choice of the generator's form. */
  selectTheme(id: string): void;
}

export interface GeneratorViews<K extends Kind> {
  /** The generator's settings form, which owns its state. */
  readonly Form: Component<GeneratorFormProps<K>>;
  readonly Preview: Component<{ puzzle: Puzzles[K] }>;
  /** Lists all the puzzles of some class. `add` adds one to the project and opens it. */
  readonly Browser?: Component<{ add: (puzzle: Puzzles[K]) => void }>;
  /** Whether the settings request one puzzle that is optimized until the user stops the job. */
  isOpenEnded(): boolean;
  run(
    runner: BatchRunner,
    request: Omit<BatchRequest<never>, 'options'>,
    onProgress: (batch: Batch<Puzzles[K]>) => void,
  ): Promise<Batch<Puzzles[K]> | undefined>;
  getCaption(puzzle: Puzzles[K]): string;
  getTitle(puzzle: Puzzles[K], grade: string): string;
}

export type SolvedRound = Pick<Attempt, 'kind' | 'text' | 'start' | 'events'>;

export interface TimedRoundProps {
  /** The player whose rounds and score are shown. `undefined` is the anonymous player. */
  readonly playerId: string | undefined;
  /** Called with a round that reached its target, which is then a solved game like any other. */
  readonly onsolved: (round: SolvedRound) => void;
}

export interface PracticeGenerator<K extends Kind> {
  readonly sizes: readonly string[];
  /** A further choice, beside the size and the grade. The first of `ids` is its default. */
  readonly variants?: {
    readonly ids: readonly string[];
    /** Returns the id that `puzzle` belongs to. */
    findId(puzzle: Puzzles[K]): string;
    getLabel(): string;
    getName(id: string): string;
  };
  /** A game against the clock, which draws its own puzzles and keeps its own score. */
  readonly timedRound?: { readonly View: Component<TimedRoundProps>; getName(): string };
  /** Generates a batch of one puzzle. `variant` is one of `variants.ids`. */
  generate(
    runner: BatchRunner,
    options: { size: string; grade: RuleGrade; variant?: string; seed: number },
  ): Promise<Batch<Puzzles[K]> | undefined>;
}

export interface StepProps<K extends Kind> {
  readonly puzzle: Puzzles[K];
  /** The position before the first step. */
  readonly start: Positions[K];
  readonly steps: readonly Steps[K][];
  /** An index into `steps`. −1 is the initial position, and `steps.length` the final one. */
  readonly index: number;
  /** If true, only the step's premises are shown. */
  readonly hidesConclusions?: boolean;
}

export interface ThumbnailProps<K extends Kind> {
  readonly puzzle: Puzzles[K];
  /** If given, the thumbnail shows a player's entries, and marks the `mistakes` among them. */
  readonly position?: Positions[K];
  readonly mistakes?: readonly ElementIndex[];
}

/** What Results shows of a kind whose engine has an entry classifier. */
export interface LearningViews<K extends Kind> {
  readonly EntryBoard: Component<{ puzzle: Puzzles[K]; entries: readonly TimedEntry[] }>;
}

export interface ReviewStatus {
  readonly line: VerdictLine;
  /** False while the draft is not a puzzle, not even an unfinished one. */
  readonly canAdd: boolean;
}

export interface ReviewProps {
  readonly draft: ReviewDraft;
  /** The document as it was pasted. */
  readonly text: string;
  /** Applies an edit. Consecutive edits with the same `field` are coalesced into one undo step. */
  readonly edit: (draft: ReviewDraft, field?: string) => void;
  /** Lays out the verdict bar, with the kind's `actions` in it, above `sheet`. */
  readonly frame: Snippet<[status: ReviewStatus, actions: Snippet, sheet: Snippet]>;
}

/** Turns a document in prose into a puzzle, under its author's review. */
export interface ProseViews<K extends Kind> {
  readonly Review: Component<ReviewProps>;
  /** Fails only if `text` exceeds a size limit. */
  createDraft(text: string): ParseResult<ReviewDraft>;
  /** Whether `text`, which is prose, is a whole puzzle and not just a story, a clue or a list. */
  isWholePuzzle(text: string): boolean;
  /** Resolves to the puzzle of `draft`, or to a message in the current language. */
  createPuzzle(draft: ReviewDraft): Promise<Result<Puzzles[K], string>>;
}

export interface ProseSupport<K extends Kind> {
  /** Validates a draft that is read back from storage. */
  readonly draftSchema: GenericSchema<unknown, ReviewDraft>;
  /** The name of a file in `examples/` that shows what can be pasted. */
  readonly example: string;
  /** Returns what else the author should know before pasting, in the current language. */
  getTips(): readonly string[];
  loadViews(): Promise<ProseViews<K>>;
}

export interface KindText {
  /** One line that presents the kind in the gallery. */
  readonly tagline: string;
  /** The name of the editor's side panel. */
  readonly panel: string;
  /** A commented sample of the text format. */
  readonly syntax: string;
  /** The paragraphs that state the rules in the help. */
  readonly rules: readonly string[];
  /** The paragraphs that tell an author how to write a puzzle, in the help. */
  readonly writingTips?: readonly string[];
}

export interface Mode<K extends Kind> {
  readonly View: Component<Pick<EditorProps<K>, 'puzzle' | 'edit'> & { puzzleId: string }>;
  getName(): string;
  /** Whether the mode is available only for a playable puzzle. */
  readonly requiresPlayable?: boolean;
}

/** The studio's part of a kind. `renderer/kinds/<kind>/views.ts` exports it as `views`. */
export interface KindViews<K extends Kind> {
  readonly Editor: Component<EditorProps<K>>;
  readonly StepView: Component<StepProps<K>>;
  /**
   * Returns the moves that note on a play board what the first `stepCount` steps established, besides
   * their entries, while the step at `displayedIndex` is on screen.
   */
  readonly listWorkingMoves?: (
    working: Pick<StepProps<K>, 'puzzle' | 'start' | 'steps'>,
    stepCount: number,
    displayedIndex: number,
  ) => Moves[K][];
  /** The modes that only this kind has. */
  readonly modes: Readonly<Partial<Record<string, Mode<K>>>>;
  readonly syntax?: {
    readonly highlightLine: (line: string) => readonly HighlightSpan[];
    listCompletions(puzzle: Puzzles[K] | undefined): readonly string[];
  };
  /** For a kind whose prose an edit can invalidate: the corrections applied with every edit. */
  readonly wording?: {
    readonly reconcile: (before: Puzzles[K], edited: Puzzles[K]) => Puzzles[K];
    readonly createTextAmender: () => TextAmender<Puzzles[K]>;
    /** Creates a check job that typing restarts only if it changes the logic. Call it in a component. */
    readonly createCheckJob: (
      getPuzzle: () => Puzzles[K] | undefined,
    ) => ReactiveJob<Reports[K], Puzzles[K]>;
  };
  /** For a kind whose puzzles can be pasted in prose. */
  readonly prose?: ProseSupport<K>;
  readonly generator: GeneratorViews<K>;
  readonly theme?: ThemeViews<K>;
  /** For a kind that is dealt to teams: offers to rewrite its cards, until `teamSize` are needed. */
  readonly CardSplitter?: Component<{
    puzzle: Puzzles[K];
    teamSize: number;
    onapply: (puzzle: Puzzles[K]) => void;
  }>;
  /** For a kind that is dealt to teams: lists the cards that a complete `position` violates. */
  readonly BoardViolations?: Component<{ puzzle: Puzzles[K]; position: Positions[K] }>;
  readonly practice: PracticeGenerator<K>;
  readonly Thumbnail: Component<ThumbnailProps<K>>;
  readonly learning?: LearningViews<K>;
  /** The names of the graded files in `examples/`, without extension, easiest first. */
  readonly gradedExamples: readonly string[];
  /** Returns the studio's text about this kind, in the current language. */
  getText(): KindText;
  /** Returns the text of a new puzzle. */
  getInitialText(): string;
  describeReport(report: Reports[K], puzzle: Puzzles[K], isSettled: boolean): VerdictLine;
  suggestRepair?(report: Reports[K], puzzle: Puzzles[K]): Repair<K> | undefined;
  /** Returns `puzzle` in each supported format other than the kind's own. */
  getOtherExports?(puzzle: Puzzles[K]): PuzzleExport[];
}
