import { nanoid } from 'nanoid';
import { on } from 'svelte/events';
import * as v from 'valibot';
import { attachDrillOutcomes } from '#shared/course/drill-hand-in';
import {
  isStarted,
  normalizePlayerName,
  type Attempt,
  type HandoutReference,
} from '#shared/play/attempt';
import type { Handout } from '#shared/play/handout';
import {
  ANONYMOUS_OWNER,
  createUniqueName,
  findPlayersByName,
  isV1NamedGame,
  listPlayers,
  type GameOwner,
  type KnownPlayer,
} from '#shared/play/players';
import type { SavedGame } from '#shared/play/saved-game';
import { V1GamePolicy } from '#shared/play/v1-games';
import { outcomeLog } from '../course/outcome-log.svelte';
import { watchLocal, writeLocal } from '../storage/local';
import { copyV1Settings, removePlayerSettings } from '../storage/player-settings';
import { getDeviceId } from './device';
import { getV1Handouts } from './handouts';
import { records } from './records.svelte';
import { addTombstones, readTombstones } from './tombstones';

/** Written only to notify other tabs of a change of player. No session is restored from it. */
const ACTIVE_PLAYER_KEY = 'active-player';
const ActivePlayerSchema = v.object({
  handoutId: v.optional(v.string()),
  playerId: v.optional(v.string()),
});

/**
 * The current player during one opening of `handout`, or of the studio if `handout` is undefined.
 * It starts anonymous. Construct it in a component or an effect root.
 */
export class PlayerSession {
  owner = $state.raw(ANONYMOUS_OWNER);
  readonly hasPlayer: boolean = $derived(this.owner.playerId !== undefined);

  private readonly handout: HandoutReference | undefined;
  private readonly contents: Pick<Handout, 'puzzles' | 'lessons'>;
  private readonly v1Policy: V1GamePolicy;

  constructor(handout: Handout | undefined) {
    this.contents = handout ?? { puzzles: [] };
    this.handout = handout && {
      id: handout.id,
      projectId: handout.projectId,
      classId: handout.classId,
      title: handout.title,
      hints: handout.hints,
    };
    this.v1Policy = new V1GamePolicy(handout, getV1Handouts(), readTombstones);
    $effect(() =>
      watchLocal(ACTIVE_PLAYER_KEY, ActivePlayerSchema, ({ handoutId, playerId }) => {
        if (handoutId === handout?.id && playerId !== this.owner.playerId)
          this.owner = ANONYMOUS_OWNER;
      }),
    );
    // A page restored from the back/forward cache starts a new, anonymous session.
    $effect(() =>
      on(window, 'pageshow', ({ persisted }) => {
        if (persisted) this.owner = ANONYMOUS_OWNER;
      }),
    );
  }

  /** Returns the owner's attempts under their current name, with the outcomes of their drills. */
  getHandInAttempts(): Attempt[] {
    const { player, playerId } = this.owner;
    const attempts = records.getOwnedBy(this.owner).map(({ attempt }) => ({ ...attempt, player }));
    return attachDrillOutcomes(attempts, outcomeLog.getOutcomes(playerId), this.contents);
  }

  /** Returns the players whose version 1 games can be continued here. */
  listV1Players(): KnownPlayer[] {
    return listPlayers(this.getAvailableGames().filter(isV1NamedGame));
  }

  findPlayers(name: string): KnownPlayer[] {
    return findPlayersByName(this.getAvailableGames(), name);
  }

  /** Returns the name that `startPlayer` would give: `name`, numbered if it is in use. */
  getUniqueName(name: string): string {
    const usedNames = this.getAvailableGames().map(({ attempt }) => attempt.player);
    return createUniqueName(usedNames, name);
  }

  startPlayer(name: string): void {
    this.setOwner({
      player: this.getUniqueName(name),
      playerId: nanoid(12),
      deviceId: getDeviceId(),
      handout: this.handout,
    });
  }

  /** Version 1 games are copied, because another handout may still need the originals. */
  continuePlayer({
    name,
    playerId,
    games,
  }: Pick<KnownPlayer, 'name' | 'playerId' | 'games'>): void {
    const identity = {
      playerId: playerId ?? nanoid(12),
      deviceId: getDeviceId(),
      handout: this.handout,
    };
    if (playerId === undefined) {
      copyV1Settings(identity.playerId);
      for (const game of games) {
        const ids = { id: nanoid(12), originalId: game.attempt.id };
        records.put({ ...game, attempt: { ...game.attempt, ...identity, ...ids } });
      }
    }
    this.setOwner({ player: name, ...identity });
  }

  signOut(): void {
    this.setOwner(ANONYMOUS_OWNER);
  }

  /** Returns the version 1 games under the player's name that can only be handed in. */
  getOrphanedGames(): SavedGame[] {
    const playerKey = normalizePlayerName(this.owner.player);
    return this.getUncopiedV1Games().filter(
      (game) =>
        normalizePlayerName(game.attempt.player) === playerKey && this.v1Policy.isOrphaned(game),
    );
  }

  /** Whether `deletePlayer` would leave a version 1 game in storage for another handout. */
  hasSharedOriginals(): boolean {
    return this.getOriginals().some((game) => !this.v1Policy.canRemove(game));
  }

  /** Deletes the current player's games and settings. */
  deletePlayer(): void {
    const { playerId } = this.owner;
    if (playerId === undefined) return;
    const originalGames = this.getOriginals();
    records.remove(records.getOwnedBy(this.owner));
    records.remove(originalGames.filter((game) => this.v1Policy.canRemove(game)));
    addTombstones(originalGames.map((game) => this.v1Policy.createTombstone(game)));
    removePlayerSettings(playerId);
    this.signOut();
  }

  private setOwner(owner: GameOwner): void {
    this.owner = owner;
    writeLocal(ACTIVE_PLAYER_KEY, { handoutId: this.handout?.id, playerId: owner.playerId });
  }

  /** Returns the version 1 games that the player has continued or can hand in. */
  private getOriginals(): SavedGame[] {
    const originalIds = records.getOwnedBy(this.owner).map(({ attempt }) => attempt.originalId);
    const continuedGames = records
      .getAll()
      .filter((game) => isV1NamedGame(game) && originalIds.includes(game.attempt.id));
    return [...continuedGames, ...this.getOrphanedGames()];
  }

  private getHandoutGames(): SavedGame[] {
    return records
      .getAll()
      .filter(
        ({ attempt }) => attempt.playerId !== undefined && attempt.handout?.id === this.handout?.id,
      );
  }

  private getUncopiedV1Games(): SavedGame[] {
    const copiedIds = this.getHandoutGames().map(({ attempt }) => attempt.originalId);
    return records
      .getAll()
      .filter(
        (game) =>
          isV1NamedGame(game) && isStarted(game.attempt) && !copiedIds.includes(game.attempt.id),
      );
  }

  /** Returns this handout's games, and the version 1 games that it may continue and has not yet. */
  private getAvailableGames(): SavedGame[] {
    const v1Games = this.getUncopiedV1Games().filter((game) => this.v1Policy.canContinue(game));
    return [...this.getHandoutGames(), ...v1Games];
  }
}
