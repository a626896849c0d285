import type { GameSummary } from '#shared/course/game-summary';
import { isFinished, isStarted } from '#shared/play/attempt';
import { isV1NamedGame } from '#shared/play/players';
import type { SavedGame } from '#shared/play/saved-game';
import { host } from '../../host/host';
import { records } from '../../player/records.svelte';
import { loadHistories, saveHistories, type GameHistories } from '../../storage/game-histories';
import { addSummary, createCreditPredicate, createHistories, type CreditedGame } from './histories';

/** Local storage holds about twice this many games. Past it, the oldest keep only their summaries. */
const MAX_SAVED_GAMES = 1000;

/** The number of games that are credited between two writes. */
const BATCH_SIZE = 25;

/** Returns the saved games that were played in the studio, by a profile or by the guest. */
export const listStudioGames = (): SavedGame[] =>
  records.getAll().filter((game) => !game.attempt.handout && !isV1NamedGame(game));

/** The game summaries of every profile, which workers compute from the saved games. */
export class HistoryStore {
  /** Empty until `isLoaded`. */
  histories = $state.raw(createHistories([]));
  isLoaded = $state(false);
  /** Increases with each change after loading. */
  revision = $state(0);
  private savedHistories: GameHistories = this.histories;
  private loadPromise: Promise<void> | undefined;
  private pendingWrite: Promise<unknown> = Promise.resolve();
  private pendingCredit: Promise<unknown> = Promise.resolve();
  /** The games that could not be credited, which are not tried again until they change. */
  private readonly failedGames = new WeakSet<SavedGame>();

  getGames(profileId: string): readonly GameSummary[] {
    return this.histories.get(profileId) ?? [];
  }

  /** Reads the database at the first call. */
  load(): Promise<void> {
    this.loadPromise ??= loadHistories().then((histories) => {
      this.savedHistories = histories;
      this.histories = histories;
      this.isLoaded = true;
    });
    return this.loadPromise;
  }

  /** Call it after `load` has resolved. If the write fails, the next one includes its changes. */
  setHistories(histories: GameHistories): Promise<void> {
    this.histories = histories;
    this.revision += 1;
    const write = this.pendingWrite.then(async () => {
      await saveHistories(this.savedHistories, histories);
      this.savedHistories = histories;
    });
    this.pendingWrite = Promise.allSettled([write]);
    return write;
  }

  /** Summarizes each saved game that has events that its summary lacks. */
  creditGames(): Promise<void> {
    const credit = this.pendingCredit.then(async () => {
      await this.load();
      while (await this.creditBatch());
      this.evictSavedGames();
    });
    this.pendingCredit = Promise.allSettled([credit]);
    return credit;
  }

  /** Returns `false` if no game was left to credit. */
  private async creditBatch(): Promise<boolean> {
    const isCredited = createCreditPredicate(this.histories);
    const games = listStudioGames()
      .filter((game) => !isCredited(game) && !this.failedGames.has(game) && isStarted(game.attempt))
      .slice(0, BATCH_SIZE);
    const creditedGames: CreditedGame[] = [];
    for (const game of games) {
      const { attempt, lastPlayed } = game;
      const outcome = await host.run('summarizeGame', { attempt, lastPlayed });
      if (outcome.status === 'done' && outcome.value)
        creditedGames.push({ game, summary: outcome.value });
      else this.failedGames.add(game);
    }
    // A game may have been deleted, or claimed by a profile, while it was being credited.
    const remainingGames = creditedGames.filter(({ game }) => records.get(game.attempt));
    if (remainingGames.length > 0)
      await this.setHistories(remainingGames.reduce(addSummary, this.histories));
    return games.length > 0;
  }

  private evictSavedGames(): void {
    const games = listStudioGames();
    if (games.length <= MAX_SAVED_GAMES) return;
    const evictableGames = games
      .filter(createCreditPredicate(this.savedHistories))
      .filter(({ attempt }) => isFinished(attempt))
      .sort((a, b) => a.lastPlayed - b.lastPlayed);
    records.remove(evictableGames.slice(0, games.length - MAX_SAVED_GAMES));
  }
}
