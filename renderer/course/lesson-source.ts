import type { Drill } from '#shared/course/drill';
import type { RunJob } from '#shared/jobs/contract';
import type { DrillGuide } from '#shared/kinds/drill-contract';
import type { Kind, Moves } from '#shared/kinds/registry';
import type { SerializedPuzzle } from '#shared/play/game-rules';

export type RunLessonJob = RunJob<
  'checkPosition' | 'findHint' | 'createDrillGuide' | 'judgeDrillAnswer'
>;

/** Resolves to `undefined` if loading fails or is aborted. */
export type Loading<T> = Promise<T | undefined>;

/** The material of one lesson. */
export interface LessonSource {
  loadExample(signal: AbortSignal): Loading<Drill>;
  /** Every non-negative `index` has a drill. */
  loadDrill(index: number, signal: AbortSignal): Loading<Drill>;
  loadPuzzle(signal: AbortSignal): Loading<SerializedPuzzle>;
}

export interface GuidedDrill<K extends Kind> {
  readonly drill: Drill<K>;
  readonly guide: DrillGuide<Moves[K]>;
}
