import { groupBy, sum } from '../core/lists';
import type { AttemptSummary, MisreadClue } from './attempt-summary';
import type { PlayerProgress } from './learning';

export interface ClueStatistics extends MisreadClue {
  /** One of the records of the clue's puzzle. */
  readonly summary: AttemptSummary;
  /** The players who misread the clue, of the `attemptCount` who tried its puzzle. */
  readonly playerNames: readonly string[];
  readonly attemptCount: number;
}

/** Returns the misread clues: first those that the most `players` misread, then by wrong marks. */
export function rankMisreadClues(
  players: readonly (Pick<PlayerProgress, 'counted'> & { readonly name: string })[],
): ClueStatistics[] {
  const misreadings = players.flatMap((player) =>
    player.counted
      .filter(({ misreadClues }) => misreadClues)
      .flatMap((summary) => summary.misreadClues?.map((clue) => ({ player, summary, clue })) ?? []),
  );
  return [...groupBy(misreadings, ({ summary }) => summary.puzzle)]
    .flatMap(([puzzle, group]) => {
      const attemptCount = players.filter(({ counted }) =>
        counted.some((summary) => summary.puzzle === puzzle),
      ).length;
      return Array.from(groupBy(group, ({ clue }) => clue.index).values(), (entries) => ({
        ...entries[0].clue,
        summary: entries[0].summary,
        mistakeCount: sum(entries.map(({ clue }) => clue.mistakeCount)),
        playerNames: Array.from(new Set(entries.map(({ player }) => player)), ({ name }) => name),
        attemptCount,
      }));
    })
    .sort((a, b) => b.playerNames.length - a.playerNames.length || b.mistakeCount - a.mistakeCount);
}
