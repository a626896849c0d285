// The players of a handout are derived from the saved games of the device.
import { groupBy } from '../core/lists';
import { isStarted, isFinished, normalizePlayerName, type Attempt } from './attempt';
import { getPuzzleTextKey, isSamePuzzle } from './game-rules';
import type { SavedGame } from './saved-game';

/** The fields of an attempt that identify its player. */
export type GameOwner = Pick<Attempt, 'player' | 'playerId' | 'deviceId' | 'handout'>;

export const ANONYMOUS_OWNER: GameOwner = { player: '' };

export const isOwnedBy = ({ attempt }: SavedGame, owner: GameOwner): boolean =>
  attempt.playerId === owner.playerId && (owner.playerId !== undefined || attempt.player === '');

/** Whether `game` was saved under a name by version 1, which recorded no handout or player id. */
export const isV1NamedGame = ({ attempt }: SavedGame): boolean =>
  attempt.playerId === undefined && attempt.player !== '';

/**
 * Returns the started `anonymousGames` that would not hide one of `playerGames`. Of two games of one
 * puzzle the later is opened, unless it is finished and the earlier is not.
 */
export function selectClaimableGames(
  anonymousGames: readonly SavedGame[],
  playerGames: readonly SavedGame[],
): SavedGame[] {
  const playerAttempts = playerGames.map(({ attempt }) => attempt).filter(isStarted);
  return anonymousGames.filter(
    ({ attempt }) =>
      isStarted(attempt) &&
      playerAttempts
        .filter((playerAttempt) => isSamePuzzle(playerAttempt, attempt))
        .every((playerAttempt) => isFinished(attempt) && !isFinished(playerAttempt)),
  );
}

export interface KnownPlayer {
  readonly name: string;
  /** Absent if `games` are of version 1. */
  readonly playerId?: string;
  readonly games: readonly SavedGame[];
  /** In ms since 1970. */
  readonly lastPlayed: number;
  readonly solvedCount: number;
}

const NUMBER_SUFFIX = /\(\d+\)$/;

function summarizePlayer(games: readonly SavedGame[]): KnownPlayer {
  const { attempt, lastPlayed } = games.reduce((latestGame, game) =>
    game.lastPlayed > latestGame.lastPlayed ? game : latestGame,
  );
  const solvedAttempts = games.map((game) => game.attempt).filter(isFinished);
  return {
    name: attempt.player,
    playerId: attempt.playerId,
    games,
    lastPlayed,
    solvedCount: new Set(solvedAttempts.map(getPuzzleTextKey)).size,
  };
}

/** Returns the players of `games` called `name`, `name (2)` and so on, in order of name. */
export function findPlayersByName(games: readonly SavedGame[], name: string): KnownPlayer[] {
  const queryKey = normalizePlayerName(name);
  const matchingGames = games.filter(({ attempt }) => {
    const key = normalizePlayerName(attempt.player);
    return key === queryKey || key.replace(NUMBER_SUFFIX, '') === queryKey;
  });
  return listPlayers(matchingGames);
}

/** Returns the players of `games`, in order of name. */
export function listPlayers(games: readonly SavedGame[]): KnownPlayer[] {
  const groups = groupBy(
    games,
    ({ attempt }) => attempt.playerId ?? normalizePlayerName(attempt.player),
  );
  return Array.from(groups.values(), summarizePlayer).sort((a, b) =>
    normalizePlayerName(a.name).localeCompare(normalizePlayerName(b.name), 'en', { numeric: true }),
  );
}

/** Returns `name` if it is not in `usedNames`, otherwise the first free of `name (2)`, `name (3)`… */
export function createUniqueName(usedNames: readonly string[], name: string): string {
  const usedKeys = new Set(usedNames.map(normalizePlayerName));
  let candidate = name;
  for (let number = 2; usedKeys.has(normalizePlayerName(candidate)); number++)
    candidate = `${name} (${number})`;
  return candidate;
}
