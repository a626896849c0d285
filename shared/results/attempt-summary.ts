import type { Grade } from '../core/explanation';
import type { Kind } from '../kinds/registry';
import type { Attempt } from '../play/attempt';

/** Increment it when scoring changes. Summaries of an older version are then recomputed. */
export const SCORING_VERSION = 2;

/** A clue to which wrong marks were attributed. `index` is among the clues that players see. */
export interface MisreadClue {
  readonly index: number;
  readonly text: string;
  readonly mistakeCount: number;
}

/** The statistics of one attempt. They are computed on import, so that Results opens quickly. */
export interface AttemptSummary extends Pick<
  Attempt,
  | 'id'
  | 'originalId'
  | 'player'
  | 'playerId'
  | 'deviceId'
  | 'start'
  | 'handout'
  | 'assignedProjectId'
  | 'assignedPlayer'
  | 'pupilId'
  | 'drillOutcomes'
  | 'isTeamGame'
> {
  readonly scoringVersion: number;
  /** The number of events. */
  readonly length: number;

  /** See `getPuzzleKey`. */
  readonly puzzle: string;
  readonly kind: Kind;
  readonly title: string;
  readonly grade?: Grade;
  readonly effort?: number;
  /** Absent if the kind has no reading levels. */
  readonly isForChildren?: boolean;

  readonly solved: boolean;
  readonly ms: number;
  readonly mistakes: number;
  readonly hints: number;
  /** Set if the attempt has no move or hint, and only carries `drillOutcomes`. */
  readonly isDrillsOnly?: boolean;
  readonly misreadClues?: readonly MisreadClue[];
  /** See `packEvidence`. It is slow to compute, so it is added in the background after an import. */
  readonly evidence?: string;
  /** By P1 to P6: the entries, those made on a hint, and the median ms. See `hasPatternCounts`. */
  readonly entries: readonly number[];
  readonly hinted: readonly number[];
  readonly paces: readonly (number | null)[];
  /** By P1 to P6: the cells whose first value was correct and unaided, and incorrect. */
  readonly firstTimeCorrect: readonly number[];
  readonly firstTimeErrors: readonly number[];
}

/** A summary as version 1 stored it. Its `puzzle`, counts and times follow older rules. */
export type V1AttemptSummary = Omit<
  AttemptSummary,
  'scoringVersion' | 'firstTimeCorrect' | 'firstTimeErrors'
>;

export type StoredSummary = AttemptSummary | V1AttemptSummary;

export const isCurrentSummary = (summary: StoredSummary): summary is AttemptSummary =>
  'scoringVersion' in summary && summary.scoringVersion === SCORING_VERSION;

export const lacksEvidence = ({ evidence }: StoredSummary): boolean => evidence === undefined;

/** The per-pattern fields of `summary` are empty unless its kind has an entry classifier. */
export const hasPatternCounts = (summary: AttemptSummary): boolean => summary.entries.length > 0;

/** An attempt with its summary. `record` is the attempt as JSON of the current version. */
export interface ScoredRecord {
  readonly summary: AttemptSummary;
  readonly record: string;
}

/** Whether a game offered hints, or `undefined` if it names no handout. A team game offers none. */
export const wereHintsAllowed = ({ handout, isTeamGame }: AttemptSummary): boolean | undefined =>
  handout && handout.hints && !isTeamGame;
