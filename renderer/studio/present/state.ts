import * as v from 'valibot';
import type { MoveEffect } from '#shared/kinds/contract';
import type { Kind, Moves } from '#shared/kinds/registry';
import { Preference } from '../../storage/preference.svelte';

/** The `moves` that an explanation starts from, and the index of its displayed step. */
export interface ExplanationBranch<K extends Kind> {
  readonly moves: readonly Moves[K][];
  readonly effect?: MoveEffect;
  readonly stepIndex: number;
}

/** Persisted, so that a restart during a lesson reveals no answer. */
export const hidesAnswers = new Preference('hide-answers', v.boolean(), false);
