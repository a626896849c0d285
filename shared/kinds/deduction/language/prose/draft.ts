// A puzzle in prose: the editable draft that a document is split into, and the result of reading it.
import type { Arrangement, DeductionPuzzle, Id } from '../../model';
import type { OrderSense, Reading, UnreadClue } from '../parser/reading';

/** A named list of items. */
export interface DraftList {
  readonly name: string;
  readonly items: readonly string[];
  /** Its line in the document, from 1. Absent if the author added it. */
  readonly line?: number;
}

export interface DraftCategory extends DraftList {
  /** The author's choice. If absent, it is inferred from the items, the story and the clues. */
  readonly arrangement?: Arrangement;
  readonly isRanked?: boolean;
  /** If not set, an item that is listed k times belongs to k individuals. */
  readonly isAttribute?: boolean;
  /** The `is` phrase of the first item, such as the deed of a culprit. */
  readonly firstItemPhrase?: string;
  /** The words that the author has confirmed as links to this category. */
  readonly links?: readonly string[];
}

export interface DraftClue {
  readonly text: string;
  /** Its line in the document, from 1. Absent if the author added it. */
  readonly line?: number;
  /** The `key` of the reading that the author chose. Ignored if no reading has that key. */
  readonly chosenKey?: string;
  /** The author's choice. If false, the card omits the assumed claims of its reading. */
  readonly usesAssumptions?: boolean;
}

/** An `OrderSense` that names its measure, because ids change when a draft is edited. */
export type DraftSense = Omit<OrderSense, 'measure'> & { readonly measure: string };

/** Plain data that refers to everything by name. It need not be a valid puzzle. */
export interface ProseDraft {
  readonly title: string;
  readonly intro: string;
  readonly question: string;
  /** The first one names the individuals. */
  readonly categories: readonly DraftCategory[];
  /** Lists that the story enumerates and that could be categories. `name` may be empty. */
  readonly suggestions: readonly DraftList[];
  readonly groups: readonly DraftList[];
  readonly clues: readonly DraftClue[];
  /** The author's choices, which override the story and the solver. */
  readonly senses: readonly DraftSense[];
  /** The sentences of `intro` and `question` that the author has already decided on. */
  readonly dismissedSentences?: readonly string[];
  /** Text that pupils must not see, such as a printed answer. It becomes comments. */
  readonly notes: readonly string[];
}

export interface KeyedReading extends Reading {
  /** The printed statements, one a line. */
  readonly key: string;
}

/**
 * `readings` are in order of rank. The card of a `read` clue has the claims of
 * `readings[chosenIndex]`, and the card of any other clue is a draft.
 */
export type ClueResult =
  | {
      readonly status: 'read';
      readonly readings: readonly KeyedReading[];
      readonly chosenIndex: number;
    }
  | { readonly status: 'ambiguous'; readonly readings: readonly KeyedReading[] }
  | ({ readonly status: 'unread' } & UnreadClue);

/** A sense that holds for the whole puzzle, and the evidence that decided it. */
export interface SenseDecision extends DraftSense {
  readonly measureId: Id;
  readonly source: 'author' | 'story' | 'solver';
  /** The indices of the clues that depend on it. */
  readonly clueIndices: readonly number[];
}

/**
 * `rule`: it contradicts a one-to-one category. `relation`: it relates items of two categories.
 * `unaccounted`: nothing shows that it is only story.
 */
export type FactEvidence = 'rule' | 'relation' | 'unaccounted';

/** A sentence of the story or the question that may be a clue. */
export interface StoryFact {
  readonly sentence: string;
  /** The sentence without a marker such as “Note:”, or the premise of a question. */
  readonly clueText: string;
  readonly evidence: FactEvidence;
}

export interface ProseResult {
  /** Has one card for each clue of the draft. Its categories are the draft's, in the same order. */
  readonly puzzle: DeductionPuzzle;
  readonly clues: readonly ClueResult[];
  readonly senses: readonly SenseDecision[];
  /** The sentences of the story and the question that may be clues, and await the author's decision. */
  readonly storyFacts: readonly StoryFact[];
}
