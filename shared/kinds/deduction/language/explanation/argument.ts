// What an explanation says, sentence by sentence, before it is put into a language.
import type { Id, Statement } from '../../model';
import type { Citation } from '../../reasoning/step';
import type { CitedMark } from './reader-model';

/** Where a reader can check a fact: clues, and the numbers of earlier steps. */
export interface Sources {
  readonly citations: readonly Citation[];
  readonly steps: readonly number[];
}

/** A statement that follows from its sources and from the sentences before it. */
export interface Fact extends Sources {
  readonly statement: Statement;
  /** The marks that `statement` states. */
  readonly marks: readonly CitedMark[];
  /** Whether it holds only under the open hypothesis. */
  readonly isSupposed: boolean;
  /** If set, `statement` is worded as the truth value of what `speaker` says. */
  readonly verdict?: { readonly speaker: Id; readonly isTrue: boolean };
}

/**
 * What it takes to get a ○ from its clues, from the least: a clue states it, others have all other
 * options, crossing out gives it, a harder rule combines the clues, or a hypothesis must be refuted.
 */
export const BASES = ['given', 'remainder', 'routine', 'combination', 'trial'] as const;

export type Basis = (typeof BASES)[number];

/** A ○ that follows from the text before it and its citations. */
export interface Finding extends Fact {
  readonly basis: Basis;
  /** Whether it is drawn from the ○ that the text has stated last. */
  readonly isConsequence: boolean;
}

/** Whether `finding` needs more than crossing out, which its sentence must say. */
export const isAdvanced = ({ basis, citations }: Finding): boolean =>
  basis === 'trial' || (basis === 'combination' && citations.length > 1);

type Facts = readonly Fact[];

/** `results` follow from `reasons`, the card `by` and, if `isContinued`, the sentence before. */
export interface Inference {
  readonly type: 'inference';
  readonly reasons: Facts;
  readonly by?: Citation;
  /** The claim of `by` that is used, which a language may quote. */
  readonly claim?: Fact;
  readonly isContinued?: boolean;
  /** Whether `results` deny of one more individual what the sentence before has denied. */
  readonly isRepeat?: boolean;
  /** Whether `reasons` deny more options of the row that the sentence before has denied some. */
  readonly isAddition?: boolean;
  /** Whether `results` follow from the reasons of the inference before, and not from its conclusion. */
  readonly isParallel?: boolean;
  /** Whether `results` follow as those of the case analysis before do. It implies `isParallel`. */
  readonly isAnalogous?: boolean;
  /** Whether `results` only say what else the ○ before them tells of its individual. */
  readonly isCorollary?: boolean;
  readonly results: Facts;
}

/** Only `candidate` is left for `item`, which is what `results` say. */
export interface Elimination {
  readonly type: 'elimination';
  readonly item: Id;
  readonly candidate: Id;
  /**
   * What the sentence before has done: `listed` the options of `item`, `denied` it some, or `matched`
   * another item in the same grid.
   */
  readonly context?: 'listed' | 'denied' | 'matched';
  /** The ○s that give options to others. */
  readonly reasons: Facts;
  /** The options that are ruled out, as one fact for each or one for all. */
  readonly exclusions: Facts;
  /** The same options as one fact, if there are any. */
  readonly denial?: Fact;
  /** Whether others have some options that no sentence of the step mentions. */
  readonly hasTakenOptions?: boolean;
  /** The ○s for all of the options that others have, which a language may recall. */
  readonly takers?: Facts;
  readonly results: Facts;
}

/** One of `cases` holds by the card `by`, and with `reasons` each gives `results`. */
export interface CaseAnalysis {
  readonly type: 'cases';
  readonly by: Citation;
  readonly cases: readonly Facts[];
  /** Whether the sentence announces itself as the key of a short solution. */
  readonly isKey?: boolean;
  /** If present, the first of two `cases` holds when this does, and the second otherwise. */
  readonly condition?: Fact;
  /** For each of two `cases`: those of `reasons` that it needs, if each is needed by only one. */
  readonly caseReasons?: readonly Facts[];
  readonly reasons: Facts;
  readonly results: Facts;
}

export type Sentence =
  | Inference
  | Elimination
  | CaseAnalysis
  /** `suppose` and `guess` open a hypothesis, which the next `refuted` sentence closes. */
  | { readonly type: 'suppose' | 'guess'; readonly reasons: Facts; readonly isKey?: boolean }
  | { readonly type: 'facts'; readonly reasons: Facts }
  /** Only a search proves the `results` of a `searched` sentence. */
  | { readonly type: 'refuted' | 'searched'; readonly results: Facts }
  /** Nobody fits both `opposites` and `reasons` or, if there are none, the sentence before. */
  | {
      readonly type: 'contrast';
      readonly isKey?: boolean;
      /** Whether `opposites` only repeat what was concluded before the conditional that they refute. */
      readonly isRepeat?: boolean;
      readonly reasons: Facts;
      readonly opposites: Facts;
      readonly results: Facts;
    }
  /** The individual of whom the sentence before speaks is `name`. */
  | { readonly type: 'identity'; readonly name: Id; readonly results: Facts }
  /** The card `by` offers the individuals of `items` as alternatives for `subject`, so they differ. */
  | {
      readonly type: 'distinct';
      readonly isKey?: boolean;
      readonly by: Citation;
      readonly subject: Id;
      readonly items: readonly Id[];
      readonly results: Facts;
    }
  /** Only `candidates` are left for `items`: by `reasons`, or else because others have the rest. */
  | {
      readonly type: 'subset';
      readonly items: readonly Id[];
      readonly candidates: readonly Id[];
      /** The ○s that give the rest to others, unless the reader has them in mind. */
      readonly takingMatches: Facts;
      /** Whether the sentence before has made one of those ○s. */
      readonly isContinued: boolean;
      readonly reasons: Facts;
      /** The ×s that tell the individuals of `results` from those of `items`. */
      readonly distinctions: Facts;
      readonly results: Facts;
    }
  /** `reasons`, or else the sentences before, name all who have the repeated `item`. */
  | {
      readonly type: 'filled';
      readonly item: Id;
      readonly reasons: Facts;
      readonly results: Facts;
    }
  /** What `speaker` says in the card `by` would be true if they lied or, unless `isTrue`, the reverse. */
  | {
      readonly type: 'reductio';
      readonly by: Citation;
      readonly speaker: Id;
      readonly isTrue: boolean;
      /** Whether that is because all others would then have the other role. */
      readonly isSoleRole: boolean;
      /** The other individuals whom the statement names. */
      readonly subjects: readonly Id[];
      readonly results: Facts;
    }
  /** The card `by` is taken to mean `reasons`. */
  | { readonly type: 'reading'; readonly by: Citation; readonly reasons: Facts }
  /** The card `by` matches each of `items` with each of `others`, or rules that out. */
  | {
      readonly type: 'given';
      readonly by: Citation;
      readonly items: readonly Id[];
      readonly others: readonly Id[];
      readonly holds: boolean;
      readonly results: Facts;
    }
  /** With `reasons`, the hypothesis is impossible, or else makes `claim`, of the card `by`, false. */
  | {
      readonly type: 'conflict';
      readonly reasons: Facts;
      readonly by?: Citation;
      readonly claim?: Fact;
      /** Whether `reasons` are just the hypothesis. */
      readonly isHypothesis?: boolean;
      /** If set, `reasons` give a role to a speaker whose statement has turned out to have this truth value. */
      readonly isTrue?: boolean;
    }
  /** Under the hypothesis, each option of `item` in `category` is ruled out or taken. */
  | {
      readonly type: 'noCandidate';
      readonly item: Id;
      readonly category: Id;
      /** The ○s for `takenOptions` that the text has not stated. */
      readonly reasons: Facts;
      readonly exclusions: Facts;
      readonly takenOptions: readonly Id[];
      /** The ○s for all of `takenOptions`, which a language may recall. */
      readonly takers: Facts;
    };

export type SentenceOf<T extends Sentence['type']> = Sentence & { readonly type: T };

/** Returns `citations` in card order, each card once. It is assumed if any of its citations is. */
export function mergeCitations(citations: readonly Citation[]): Citation[] {
  return [...new Set(citations.map(({ card }) => card))]
    .sort((a, b) => a - b)
    .map((card) => ({
      card,
      isAssumed: citations.some((citation) => citation.card === card && citation.isAssumed),
    }));
}

export const mergeSources = (sources: readonly Sources[]): Sources => ({
  citations: mergeCitations(sources.flatMap(({ citations }) => citations)),
  steps: [...new Set(sources.flatMap(({ steps }) => steps))].sort((a, b) => a - b),
});

/** Whether `fact` only recalls who a term of a clue is. */
export const isAlias = ({ marks }: Fact): boolean =>
  marks.length === 1 && marks[0].isAlias === true;

/** Whether `sentence` only says what else the ○ before it tells of its individual. */
export const isCorollary = (sentence: Sentence | undefined): boolean =>
  sentence?.type === 'identity' ||
  (sentence?.type === 'inference' && sentence.isCorollary === true);

/** Returns the facts that `sentence` argues from. */
export const listReasons = (sentence: Sentence): Fact[] => [
  ...('takingMatches' in sentence ? sentence.takingMatches : []),
  ...('reasons' in sentence ? sentence.reasons : []),
  ...('distinctions' in sentence ? sentence.distinctions : []),
  ...('opposites' in sentence ? sentence.opposites : []),
  ...('exclusions' in sentence ? sentence.exclusions : []),
];

/** Returns the facts that `sentence` concludes, if there is a sentence. */
export const listResults = (sentence: Sentence | undefined): Facts =>
  sentence && 'results' in sentence ? sentence.results : [];

/** Returns the cards that `sentence` cites. */
export const listCitations = (sentence: Sentence): Citation[] => [
  ...[...listReasons(sentence), ...listResults(sentence)].flatMap(({ citations }) => citations),
  ...('by' in sentence && sentence.by ? [sentence.by] : []),
];
