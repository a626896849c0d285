// Pure functions over the game summaries of all profiles.
import { mergeSummaries, type GameSummary } from '#shared/course/game-summary';
import { GUEST, type ProfileRecord } from '#shared/course/profile';
import type { SavedGame } from '#shared/play/saved-game';
import type { GameHistories } from '../../storage/game-histories';

export interface CreditedGame {
  readonly game: SavedGame;
  readonly summary: GameSummary;
}

const getProfileId = ({ attempt }: SavedGame): string => attempt.playerId ?? GUEST.id;

export const createHistories = (records: readonly ProfileRecord[]): GameHistories =>
  new Map(records.map(({ id, games }) => [id, games]));

/** Gives `summary` to the owner of `game`. The guest loses a game that a profile has claimed. */
export function addSummary(
  histories: GameHistories,
  { game, summary }: CreditedGame,
): GameHistories {
  const profileId = getProfileId(game);
  const guestGames = histories.get(GUEST.id)?.filter(({ id }) => id !== summary.id) ?? [];
  return new Map(histories)
    .set(GUEST.id, guestGames)
    .set(profileId, mergeSummaries([...(histories.get(profileId) ?? []), summary]));
}

/** Returns a predicate for the games that `histories` covers. It covers a guest's game that a profile has claimed. */
export function createCreditPredicate(histories: GameHistories): (game: SavedGame) => boolean {
  const eventCounts = new Map<string, number>();
  const claimedIds = new Set<string>();
  for (const [profileId, games] of histories)
    for (const { id, eventCount } of games) {
      eventCounts.set(`${profileId} ${id}`, eventCount);
      if (profileId !== GUEST.id) claimedIds.add(id);
    }
  return (game) => {
    const { id, playerId, events } = game.attempt;
    if (playerId === undefined && claimedIds.has(id)) return true;
    return (eventCounts.get(`${getProfileId(game)} ${id}`) ?? 0) >= events.length;
  };
}
