// Chooses the saved game that opening a puzzle continues.
import { memoize } from '../core/memoize';
import { parsePuzzleText } from '../kinds/parse-text';
import type { Kind } from '../kinds/registry';
import { getPuzzleKey } from '../results/puzzle-key';
import { isInProgress, type Attempt } from './attempt';
import { isSamePuzzle, type SerializedPuzzle } from './game-rules';
import type { SavedGame } from './saved-game';

/** Parsing a game's puzzle takes about 2 ms, so older finished games are matched by text alone. */
const RECENT_GAME_COUNT = 20;

/** Returns `text` itself if it does not parse. */
const getKeyOfText = memoize((kind: Kind, text: string): string => {
  const parseResult = parsePuzzleText(kind, text);
  return parseResult.ok ? getPuzzleKey(kind, parseResult.value) : text;
});

/**
 * Whether `attempt` is of `puzzle` under another title or wording, which an author can edit in the
 * studio. The puzzles of a handout never change, and may differ only in their titles.
 */
const isOfEditedPuzzle = ({ kind, text, handout }: Attempt, puzzle: SerializedPuzzle): boolean =>
  !handout && kind === puzzle.kind && getKeyOfText(kind, text) === getKeyOfText(kind, puzzle.text);

/** Returns the game of `puzzle` to continue, among one player's `games`, which are oldest first. */
export function findGameToContinue(
  games: readonly SavedGame[],
  puzzle: SerializedPuzzle,
): SavedGame | undefined {
  const gamesInProgress = games.filter(({ attempt }) => isInProgress(attempt));
  const findOwnGame = (candidates: readonly SavedGame[]): SavedGame | undefined =>
    candidates.findLast(({ attempt }) => isSamePuzzle(attempt, puzzle));
  const findEditedGame = (candidates: readonly SavedGame[]): SavedGame | undefined =>
    candidates.findLast(({ attempt }) => isOfEditedPuzzle(attempt, puzzle));
  // An unfinished attempt takes precedence over one that another window only opened.
  return (
    findOwnGame(gamesInProgress) ??
    findEditedGame(gamesInProgress) ??
    findOwnGame(games) ??
    findEditedGame(games.slice(-RECENT_GAME_COUNT))
  );
}
