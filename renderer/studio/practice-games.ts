// The current practice puzzle of each player, and the transfer of anonymous games to a player.
import { nanoid } from 'nanoid';
import * as v from 'valibot';
import { GRADES, type RuleGrade } from '#shared/core/explanation';
import type { GameSummary } from '#shared/course/game-summary';
import { DEFAULT_KIND, DEFINITIONS, KINDS, type Kind } from '#shared/kinds/registry';
import { isInProgress, isStarted } from '#shared/play/attempt';
import { ANONYMOUS_OWNER, selectClaimableGames, type GameOwner } from '#shared/play/players';
import {
  deserializePuzzle,
  isSamePuzzle,
  V1SerializedPuzzleSchema,
  SerializedPuzzleSchema,
  type SerializedPuzzle,
} from '#shared/play/game-rules';
import { createSavedGame, type SavedGame } from '#shared/play/saved-game';
import type { SolvedRound } from '../kinds/contract';
import { VIEWS } from '../kinds/views';
import { records } from '../player/records.svelte';
import { readLocal, writeLocal } from '../storage/local';
import { getPlayerSettingName } from '../storage/player-settings';

const OPTIONS_KEY = 'practice';
const CURRENT_PUZZLE_KEY = 'practice-puzzle-2';

const KindOptionsSchema = v.object({
  size: v.string(),
  grade: v.picklist(GRADES),
  variant: v.optional(v.string()),
});

/** The optional fields are absent from options that version 1 stored. */
const OptionsSchema = v.object({
  kind: v.picklist(KINDS),
  ...KindOptionsSchema.entries,
  isTimed: v.optional(v.boolean()),
  /** The options that each kind had when it was last left. */
  optionsByKind: v.optional(v.record(v.picklist(KINDS), KindOptionsSchema)),
});

export type PracticeOptions = v.InferOutput<typeof OptionsSchema>;

const DEFAULT_OPTIONS: PracticeOptions = { kind: DEFAULT_KIND, size: '4×4', grade: 'easy' };

/** The puzzles opened anonymously with no progress, since the page load or the last name entry. */
let claimablePuzzles: SerializedPuzzle[] = [];

function getStartedGames(owner: GameOwner, puzzle: SerializedPuzzle): SavedGame[] {
  return records
    .getOwnedBy(owner)
    .filter(({ attempt }) => isStarted(attempt) && isSamePuzzle(attempt, puzzle));
}

export const hasGameInProgress = (owner: GameOwner, puzzle: SerializedPuzzle): boolean =>
  getStartedGames(owner, puzzle).some(({ attempt }) => isInProgress(attempt));

/** Returns the current puzzle of `owner`, or `null` if a new one must be generated. */
export function readCurrentPuzzle(owner: GameOwner): SerializedPuzzle | null {
  const settingName = getPlayerSettingName(owner.playerId, CURRENT_PUZZLE_KEY);
  const storedPuzzle = readLocal(settingName, v.nullable(SerializedPuzzleSchema));
  if (storedPuzzle !== undefined) return storedPuzzle;
  if (owner.playerId === undefined)
    return readLocal('practice-puzzle', V1SerializedPuzzleSchema) ?? null;
  // A player from version 1 or from a library file has games, but no stored puzzle.
  const attempt = records.getOwnedBy(owner).at(-1)?.attempt;
  return attempt ? { kind: attempt.kind, text: attempt.text } : null;
}

export function writeCurrentPuzzle({ playerId }: GameOwner, puzzle: SerializedPuzzle | null): void {
  writeLocal(getPlayerSettingName(playerId, CURRENT_PUZZLE_KEY), puzzle);
}

/** Returns the untimed options that `kind` last had, which retain those of `options.kind`. */
export function switchKind(options: PracticeOptions, kind: Kind): PracticeOptions {
  const { size, grade, variant } = options;
  const optionsByKind = { ...options.optionsByKind, [options.kind]: { size, grade, variant } };
  return { ...DEFAULT_OPTIONS, variant: undefined, ...optionsByKind[kind], kind, optionsByKind };
}

/** Returns `options` with the kind, size and variant of `serializedPuzzle`. */
function matchOptions<K extends Kind>(
  options: PracticeOptions,
  serializedPuzzle: SerializedPuzzle<K>,
): PracticeOptions {
  const { kind } = serializedPuzzle;
  const puzzle = deserializePuzzle(serializedPuzzle);
  const kindOptions = switchKind(options, kind);
  const size = DEFINITIONS[kind].formatSize(puzzle);
  const variant = VIEWS[kind].practice.variants?.findId(puzzle) ?? kindOptions.variant;
  return { ...kindOptions, size, variant };
}

/** Returns the options of `owner`. The default is the guest's, matched to `owner`'s current puzzle. */
export function readPracticeOptions(owner: GameOwner): PracticeOptions {
  const storedOptions = readLocal(getPlayerSettingName(owner.playerId, OPTIONS_KEY), OptionsSchema);
  if (storedOptions) return storedOptions;
  const options = readLocal(OPTIONS_KEY, OptionsSchema) ?? DEFAULT_OPTIONS;
  const puzzle = readCurrentPuzzle(owner);
  return puzzle && !options.isTimed ? matchOptions(options, puzzle) : options;
}

export function writePracticeOptions({ playerId }: GameOwner, options: PracticeOptions): void {
  writeLocal(getPlayerSettingName(playerId, OPTIONS_KEY), options);
}

/** Makes the practice page generate a puzzle of `kind` and `grade` for `owner` when it next opens. */
export function requestPracticePuzzle(owner: GameOwner, kind: Kind, grade: RuleGrade): void {
  const { sizes } = VIEWS[kind].practice;
  // The smallest puzzles seldom need the harder rules.
  const size = sizes[Math.min(GRADES.indexOf(grade), sizes.length - 1)];
  const options = switchKind(readPracticeOptions(owner), kind);
  writePracticeOptions(owner, { ...options, size, grade, variant: undefined });
  writeCurrentPuzzle(owner, null);
}

/** Returns the puzzle of `game` if `owner` still has its moves, and has not finished it. */
export function findResumablePuzzle(
  owner: GameOwner,
  game: GameSummary,
): SerializedPuzzle | undefined {
  if (game.isSolved) return undefined;
  const attempt = records.getOwnedBy(owner).find(({ attempt }) => attempt.id === game.id)?.attempt;
  return attempt && { kind: attempt.kind, text: attempt.text };
}

/** Makes the practice page show `puzzle` to `owner`, with the options of its `game`. */
export function resumePracticePuzzle(
  owner: GameOwner,
  puzzle: SerializedPuzzle,
  game: GameSummary,
): void {
  const options = matchOptions(readPracticeOptions(owner), puzzle);
  const grade = GRADES.find((ruleGrade) => ruleGrade === game.grade) ?? options.grade;
  writePracticeOptions(owner, { ...options, grade });
  writeCurrentPuzzle(owner, puzzle);
}

/** Stores a timed `round` among the games of `owner`, so that it counts towards their progress. */
export function saveSolvedRound(owner: GameOwner, round: SolvedRound): void {
  // Otherwise a player with no stored puzzle would resume this game.
  writeCurrentPuzzle(owner, readCurrentPuzzle(owner));
  records.put(createSavedGame({ id: nanoid(12), ...owner, ...round }));
}

/** Call when `puzzle` is opened anonymously. Skips a started game, which may be another pupil's. */
export function trackAnonymousPuzzle(puzzle: SerializedPuzzle): void {
  if (getStartedGames(ANONYMOUS_OWNER, puzzle).length === 0) claimablePuzzles.push(puzzle);
}

/**
 * Gives `owner` the anonymous games of the tracked puzzles. Returns the puzzle to
 * show: their own if it is in progress, otherwise preferably the one that was played anonymously.
 */
export function claimAnonymousGames(owner: GameOwner): SerializedPuzzle | null {
  const playerPuzzle = readCurrentPuzzle(owner);
  const isPlayerPuzzleInProgress = playerPuzzle !== null && hasGameInProgress(owner, playerPuzzle);
  const lastPuzzle = claimablePuzzles.at(-1);
  const anonymousGames = records
    .getOwnedBy(ANONYMOUS_OWNER)
    .filter(({ attempt }) => claimablePuzzles.some((puzzle) => isSamePuzzle(puzzle, attempt)));
  const claimedGames = selectClaimableGames(anonymousGames, records.getOwnedBy(owner));
  records.transferGames(claimedGames, owner);
  claimablePuzzles = [];

  if (!lastPuzzle || isPlayerPuzzleInProgress) return playerPuzzle;
  if (playerPuzzle && !claimedGames.some(({ attempt }) => isSamePuzzle(attempt, lastPuzzle)))
    return playerPuzzle;
  writePracticeOptions(owner, readPracticeOptions(ANONYMOUS_OWNER));
  writeCurrentPuzzle(ANONYMOUS_OWNER, null);
  return lastPuzzle;
}
