import { serializeSourceForPlay, type SerializedPuzzle } from '#shared/play/game-rules';
import { isPlayable } from '#shared/print/validation';
import type { SavedPuzzle } from '#shared/project/library';
import { omitThemes } from '#shared/project/puzzle-source';
import { t } from '../../ui/i18n';
import { getItemName } from '../commands';
import { ReactiveValidation } from '../print/reactive-validation.svelte';

export interface PlayablePuzzle {
  readonly source: SavedPuzzle;
  /** As pupils receive it. */
  readonly puzzle: SerializedPuzzle;
}

/** The puzzles of `getSources()` that can be given to pupils. Construct it in a component. */
export class PlayablePuzzles {
  /** Empty until every source has been tried. A slow puzzle is added once it proves playable. */
  readonly list: readonly PlayablePuzzle[];
  /** For each source that is left out, its name and the reason. */
  readonly omissions: readonly string[];
  private readonly validation: ReactiveValidation;

  constructor(getSources: () => readonly SavedPuzzle[]) {
    const sources = $derived(omitThemes(getSources()));
    const validation = new ReactiveValidation(() => sources);
    this.validation = validation;
    const results = $derived(
      validation.results.some(({ verdict }) => verdict === 'queued') ? [] : validation.results,
    );
    this.list = $derived(
      results.flatMap(({ verdict }, index) => {
        const puzzle = isPlayable(verdict) && serializeSourceForPlay(sources[index]);
        return puzzle ? { source: sources[index], puzzle } : [];
      }),
    );
    this.omissions = $derived(
      results.flatMap(({ verdict }, index) => {
        if (isPlayable(verdict) || verdict === 'queued') return [];
        const { omission, reasons } = t().print;
        return omission(getItemName(sources[index]), reasons[verdict]);
      }),
    );
  }

  /** Returns why `list` is empty, which is `emptyText` if no source is playable. */
  describeEmptyList(emptyText: string): string {
    const { job, isComplete } = this.validation;
    return job.failure ?? (isComplete ? emptyText : t().studio.checking);
  }
}
