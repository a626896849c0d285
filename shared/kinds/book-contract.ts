// What a kind implements to appear in a book. It needs no solver, so the studio's UI thread loads it.
import type { Explanation, RuleGrade } from '../core/explanation';
import type { Language } from '../core/language';
import type { KindTypes } from './contract';

type Localized<T> = Readonly<Record<Language, T>>;

/** The choices from which the puzzles of a chapter are generated. */
export interface ChapterSpec {
  readonly size: string;
  readonly grade: RuleGrade;
  /** The id of the chosen value of each option, by the option's id. */
  readonly options: Readonly<Record<string, string>>;
}

export interface ChapterOption {
  readonly id: string;
  readonly label: Localized<string>;
  /** The names of the values, by id. The first is the default. */
  readonly values: Readonly<Record<string, Localized<string>>>;
}

/** What a book says about a kind, in one language. */
export interface KindBookText<Puzzle> {
  /** The name of the kind, as a publisher would print it. */
  readonly name: string;
  /** Returns what the puzzles of `size` are called in a chapter's title. */
  getSizeTitle(size: string): string;
  /** Returns a phrase for `size`, which is a result of `getSize`. */
  describeSize(size: string): string;
  /** Returns the paragraphs that state the rules, as far as `puzzles` use them. */
  describeRules(puzzles: readonly Puzzle[]): string[];
  /** Returns the rules that may differ between two puzzles, and that the board does not show. */
  describeVariant?(puzzle: Puzzle): string;
  /** Returns the text of a small puzzle with rules like those of `puzzles`, to be worked in full. */
  getExample(puzzles: readonly Puzzle[]): string;
}

export interface KindBook<T extends KindTypes, GeneratorOptions> {
  readonly text: Localized<KindBookText<T['puzzle']>>;
  /** Whether a generated puzzle has words, and so depends on the book's language. */
  readonly hasProse?: boolean;
  readonly options: readonly ChapterOption[];
  /** The size of each grade's chapter in a new plan. */
  readonly defaultSizes: Readonly<Record<RuleGrade, string>>;
  listSizes(options: ChapterSpec['options']): readonly string[];
  listGrades(size: string, options: ChapterSpec['options']): readonly RuleGrade[];
  /** Returns the generator's options for `spec`. If there are several, they share the chapter. */
  listGeneratorOptions(spec: ChapterSpec, language: Language): GeneratorOptions[];
  /** Returns `options` changed so that the generator takes `titles` last. */
  avoidTitles?(options: GeneratorOptions, titles: readonly string[]): GeneratorOptions;

  /** Returns the size of `puzzle`, in the form of `ChapterSpec.size`. */
  getSize(puzzle: T['puzzle']): string;
  /** Returns whether `puzzle` shows its own answer, and so leaves nothing to solve. */
  isTrivial?(puzzle: T['puzzle']): boolean;
  /** Returns the options with which the generator makes puzzles like `puzzle`. */
  inferOptions?(puzzle: T['puzzle']): ChapterSpec['options'];
  /** Returns `options` with the size and the rules of `puzzle`, even those that no chapter offers. */
  matchPuzzle(options: GeneratorOptions, puzzle: T['puzzle']): GeneratorOptions;
  /** Returns the title of `puzzle` without the size, grade or ordinal that a generator wrote in it. */
  stripGeneratedTitle(puzzle: T['puzzle']): string;
  /** If `title` is from a built-in story, returns every title of that story as `puzzle` would have it. */
  listStoryTitles?(title: string, puzzle: T['puzzle']): string[] | undefined;
  /** Returns the numbers, as the author sees them, of the cards whose wording is unconfirmed. */
  findUnconfirmedCards?(puzzle: T['puzzle']): number[];
  /** Returns `puzzle` rearranged if `solution` lies on its table's diagonal, or else `undefined`. */
  moveOffDiagonal?(puzzle: T['puzzle'], solution: T['solution']): T['puzzle'] | undefined;

  /** Returns the ids of the teachable rules that `steps` use. By default, those of the steps. */
  listTechniques?(steps: readonly T['step'][]): string[];
  /** Returns the index of the step that a hint gives. By default, the first of the hardest rule. */
  findKeyStep?(explanation: Explanation<T['step']>): number;
}
