import { untrack } from 'svelte';
import { on } from 'svelte/events';
import type { Activity } from '#shared/course/profile';
import {
  computeProgress,
  suggestActivity,
  type RuleProgress,
  type Suggestion,
} from '#shared/course/progress';
import { getDayIndex } from '#shared/course/reviews';
import { isFinished } from '#shared/play/attempt';
import { t } from '../../ui/i18n';
import { notices } from '../notices.svelte';
import type { Router } from '../router.svelte';
import { listStudioGames } from './history-store.svelte';
import type { ProfileStore } from './profile-store.svelte';

export function reportProgressError(error: unknown): void {
  notices.post({ text: t().progress.storageFailed(String(error)), isError: true });
}

/** The progress of the active profile. */
export class ProgressTracker {
  /** The current day, as of the last navigation or focus. */
  dayIndex = $state(getDayIndex(Date.now()));
  readonly activity: Activity;
  readonly rules: readonly RuleProgress[];
  /** `undefined` for a newcomer, and until the history has loaded. */
  readonly suggestion: Suggestion | undefined;

  constructor(private readonly profiles: ProfileStore) {
    this.activity = $derived(profiles.getActivity(profiles.active));
    this.rules = $derived(computeProgress(this.activity));
    this.suggestion = $derived(
      profiles.history.isLoaded
        ? suggestActivity(this.activity, this.rules, this.dayIndex)
        : undefined,
    );
  }

  /** Credits a game when it is solved or left, while the calling component is mounted. */
  watchGames(router: Router): void {
    const { profiles } = this;
    const creditKey = $derived.by(() => {
      const games = listStudioGames();
      const finishedCount = games.filter(({ attempt }) => isFinished(attempt)).length;
      return `${games.length} ${finishedCount} ${profiles.active.id} ${router.route.page}`;
    });
    $effect(() => {
      void creditKey;
      this.updateDayIndex();
      untrack(() => profiles.history.creditGames()).catch(reportProgressError);
    });
    $effect(() => on(window, 'focus', () => this.updateDayIndex()));
  }

  private updateDayIndex(): void {
    this.dayIndex = getDayIndex(Date.now());
  }
}
