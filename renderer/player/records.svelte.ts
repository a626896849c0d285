import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { Attempt } from '#shared/play/attempt';
import { computeFingerprint } from '#shared/core/fingerprint';
import { ANONYMOUS_OWNER, isOwnedBy, type GameOwner } from '#shared/play/players';
import { isContinuedBy, SavedGame } from '#shared/play/saved-game';
import { listLocalNames, readLocal, removeLocal, writeLocal } from '../storage/local';

const STORAGE_PREFIX = 'attempt.';

/** Anonymous games are only for resuming, and must not fill the space that pupils' records need. */
const MAX_ANONYMOUS_GAMES = 50;

/** `playerId` distinguishes a claimed game from its anonymous original, which has the same `id`. */
const getStorageName = ({ id, playerId }: Attempt): string =>
  playerId === undefined ? STORAGE_PREFIX + id : `${STORAGE_PREFIX}${playerId}.${id}`;

/**
 * Every game on this device. Each has its own storage key, so that tabs do not overwrite each
 * other.
 */
class SavedGameStore {
  private readonly games = new SvelteMap<string, SavedGame>();
  private readonly unsavedNames = new SvelteSet<string>();
  private readonly isWritable = writeLocal('writable', true);

  constructor() {
    this.load();
    addEventListener('storage', () => this.load());
  }

  get canSave(): boolean {
    return this.isWritable && this.unsavedNames.size === 0;
  }

  /** Returns the saved game with the same `id` and `playerId` as `attempt`. */
  get(attempt: Attempt): SavedGame | undefined {
    return this.games.get(getStorageName(attempt));
  }

  getAll(): SavedGame[] {
    return [...this.games.values()];
  }

  /** Returns the games of `owner`, oldest first. */
  getOwnedBy(owner: GameOwner): SavedGame[] {
    return this.getAll()
      .filter((game) => isOwnedBy(game, owner))
      .sort((a, b) => a.attempt.start - b.attempt.start || a.lastPlayed - b.lastPlayed);
  }

  /** Stores `game`. If the write is rejected it stays in memory, and `canSave` becomes false. */
  put(game: SavedGame): void {
    const name = getStorageName(game.attempt);
    if (!this.games.has(name) && isOwnedBy(game, ANONYMOUS_OWNER)) this.evictAnonymousGames();
    this.games.set(name, game);
    if (writeLocal(name, game)) this.unsavedNames.delete(name);
    else this.unsavedNames.add(name);
  }

  /**
   * Stores `game` from a library file without losing a move of the local copy: if the two have
   * diverged, both are kept. Returns `false` if local storage rejected the write.
   */
  importGame(game: SavedGame): boolean {
    const { attempt } = game;
    const localGame = this.get(attempt);
    if (!localGame) return this.write(game);
    const isLocalContinued = isContinuedBy(localGame, game);
    if (
      isContinuedBy(game, localGame) &&
      (!isLocalContinued || localGame.lastPlayed >= game.lastPlayed)
    )
      return !this.unsavedNames.has(getStorageName(attempt)) || this.write(localGame);
    if (isLocalContinued) return this.write({ ...game, notes: game.notes || localGame.notes });
    // The id is deterministic, so that importing the same file again adds nothing.
    const id = computeFingerprint(JSON.stringify([attempt.id, attempt.events]));
    return this.importGame({ ...game, attempt: { ...attempt, id } });
  }

  /** Gives `games` to `owner`. One that local storage rejects stays with its previous owner. */
  transferGames(games: readonly SavedGame[], owner: GameOwner): void {
    for (const game of games)
      if (this.importGame({ ...game, attempt: { ...game.attempt, ...owner } })) this.remove([game]);
  }

  remove(games: readonly SavedGame[]): void {
    for (const { attempt } of games) {
      const name = getStorageName(attempt);
      removeLocal(name);
      this.games.delete(name);
      this.unsavedNames.delete(name);
    }
  }

  /** Stores `game` only if local storage accepts it, and returns whether it did. */
  private write(game: SavedGame): boolean {
    const name = getStorageName(game.attempt);
    if (!writeLocal(name, game)) return false;
    this.games.set(name, game);
    this.unsavedNames.delete(name);
    return true;
  }

  private evictAnonymousGames(): void {
    const games = this.getOwnedBy(ANONYMOUS_OWNER).sort((a, b) => a.lastPlayed - b.lastPlayed);
    this.remove(games.slice(0, -MAX_ANONYMOUS_GAMES));
  }

  private load(): void {
    const storedNames = listLocalNames().filter((name) => name.startsWith(STORAGE_PREFIX));
    for (const name of new Set([...this.games.keys(), ...storedNames])) {
      if (this.unsavedNames.has(name)) continue;
      const game = readLocal(name, SavedGame);
      if (game) this.games.set(name, game);
      else this.games.delete(name);
    }
  }
}

export const records = new SavedGameStore();
