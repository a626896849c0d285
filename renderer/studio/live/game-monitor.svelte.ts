import { onDestroy, untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Language } from '#shared/core/language';
import type { WatchedGame } from '#shared/lesson/class-overview';
import type { GameAnalysis } from '#shared/play/analyze-game';
import { host } from '../../host/host';
import { language } from '../../ui/language';

interface Entry {
  readonly eventCount: number;
  readonly language: Language;
  /** `undefined` if the game is invalid or its job failed. */
  readonly analysis: GameAnalysis | undefined;
}

/**
 * Keeps an analysis of each of `getGames()`. One job runs at a time, in a worker, so that moves made
 * meanwhile are analyzed together. Construct it in a component.
 */
export class GameMonitor {
  private readonly entries = new SvelteMap<string, Entry>();
  private readonly abortController = new AbortController();
  /** The outdated games by id, longest waiting first. It is not rendered. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity
  private readonly queue = new Map<string, WatchedGame>();
  private isRunning = false;

  constructor(getGames: () => readonly WatchedGame[]) {
    $effect(() => {
      const games = getGames();
      void language.value;
      untrack(() => {
        for (const game of games) if (this.isOutdated(game)) this.queue.set(game.id, game);
        void this.drainQueue();
      });
    });
    onDestroy(() => this.abortController.abort());
  }

  /** Returns the latest analysis of `game`, which may lag its last few events. */
  getAnalysis(game: WatchedGame | undefined): GameAnalysis | undefined {
    return game && this.entries.get(game.id)?.analysis;
  }

  private isOutdated({ id, events }: WatchedGame): boolean {
    const entry = this.entries.get(id);
    return entry?.eventCount !== events.length || entry.language !== language.value;
  }

  private async drainQueue(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    // A map's iterator also visits the entries that are added during the iteration.
    for (const game of this.queue.values()) {
      if (this.abortController.signal.aborted) break;
      this.queue.delete(game.id);
      if (this.isOutdated(game)) await this.analyze(game);
    }
    this.isRunning = false;
  }

  private async analyze(game: WatchedGame): Promise<void> {
    const { id, kind, text, events } = game;
    const query = {
      kind,
      text,
      events,
      language: language.value,
      previous: this.getAnalysis(game),
    };
    const outcome = await host.run('analyzeGame', query, { signal: this.abortController.signal });
    const analysis = (outcome.status === 'done' && outcome.value) || undefined;
    this.entries.set(id, { eventCount: events.length, language: query.language, analysis });
  }
}
