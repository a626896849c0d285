import { groupBy, median } from '../core/lists';
import { ENTRY_CLASSES } from '../core/patterns';
import { runWithBudget, type Task } from '../core/task';
import { creditGame } from '../course/credit-game';
import { ENGINES } from '../kinds/engines';
import { DEFINITIONS, type Kind } from '../kinds/registry';
import { PLAYER_MESSAGES } from '../messages/player';
import { isStarted, type Attempt } from '../play/attempt';
import type { SerializedPuzzle } from '../play/game-rules';
import { solveSerialized, type SolvedPuzzle } from '../play/solve-serialized';
import { SCORING_VERSION, type AttemptSummary, type MisreadClue } from './attempt-summary';
import { packEvidence } from './packed-evidence';
import { scoreEvents, type AttemptScore } from './score-attempt';
import { getPuzzleKey } from './puzzle-key';

/** Far above the cost of any puzzle that a pupil could have played. */
const MAX_YIELDS_PER_ATTEMPT = 2_000_000;

interface AnalyzedPuzzle<K extends Kind = Kind> {
  readonly solved: SolvedPuzzle<K>;
  readonly metadata: Pick<
    AttemptSummary,
    'puzzle' | 'kind' | 'title' | 'grade' | 'effort' | 'isForChildren'
  >;
}

/** Returns `undefined` if `serializedPuzzle` does not parse or cannot be played. */
function* analyzePuzzle<K extends Kind>(
  serializedPuzzle: SerializedPuzzle<K>,
): Task<AnalyzedPuzzle<K> | undefined> {
  const { kind, text } = serializedPuzzle;
  if (!DEFINITIONS[kind].format.parse(text).ok) return undefined;
  const solveResult = yield* solveSerialized(serializedPuzzle);
  if (!solveResult.ok) return undefined;
  const { puzzle } = solveResult.value;
  const { grade, effort } = (yield* ENGINES[kind].ratePuzzle(puzzle)) ?? {};
  return {
    solved: solveResult.value,
    metadata: {
      puzzle: getPuzzleKey(kind, puzzle),
      kind,
      title: puzzle.title,
      grade,
      effort,
      isForChildren: ENGINES[kind].isForChildren?.(puzzle),
    },
  };
}

function listMisreadClues<K extends Kind>(
  kind: K,
  { puzzle }: SolvedPuzzle<K>,
  clueIndices: readonly number[],
): MisreadClue[] {
  const language = DEFINITIONS[kind].detectLanguage?.(puzzle, 'en') ?? 'en';
  const { clues } = DEFINITIONS[kind].rules.getPuzzleText(puzzle, PLAYER_MESSAGES[language]);
  return Array.from(
    groupBy(clueIndices, (index) => index),
    ([index, group]) => ({ index, text: clues[index], mistakeCount: group.length }),
  );
}

function createSummary(
  attempt: Attempt,
  { metadata, solved }: AnalyzedPuzzle,
  score: AttemptScore,
): AttemptSummary {
  const { id, originalId, player, playerId, deviceId, start, handout, events } = attempt;
  const { assignedProjectId, assignedPlayer, pupilId, drillOutcomes } = attempt;
  const { entries, errorClasses, misreadClueIndices, ...totals } = score;
  const entryClasses = ENGINES[metadata.kind].entryClassifier ? ENTRY_CLASSES : [];
  const entriesByClass = entryClasses.map((entryClass) =>
    entries.filter((entry) => entry.entryClass === entryClass),
  );
  return {
    scoringVersion: SCORING_VERSION,
    id,
    originalId,
    player,
    playerId,
    deviceId,
    start,
    handout,
    assignedProjectId,
    assignedPlayer,
    ...(pupilId !== undefined && { pupilId }),
    ...(attempt.isTeamGame && { isTeamGame: true }),
    ...(drillOutcomes && { drillOutcomes, isDrillsOnly: !isStarted(attempt) }),
    ...(misreadClueIndices.length > 0 &&
      !attempt.isTeamGame && {
        misreadClues: listMisreadClues(metadata.kind, solved, misreadClueIndices),
      }),
    length: events.length,
    ...metadata,
    ...totals,
    entries: entriesByClass.map((group) => group.length),
    hinted: entriesByClass.map((group) => group.filter(({ untimed }) => untimed === 'hint').length),
    paces: entriesByClass.map(
      (group) => median(group.flatMap(({ ms, untimed }) => (untimed ? [] : ms))) ?? null,
    ),
    firstTimeCorrect: entriesByClass.map(
      (group) =>
        group.filter(({ isCorrected, untimed }) => !isCorrected && untimed !== 'hint').length,
    ),
    firstTimeErrors: entryClasses.map(
      (entryClass) => errorClasses.filter((other) => other === entryClass).length,
    ),
  };
}

/** Computes summaries, and solves each puzzle once however many attempts it has. */
export class Scorer {
  private readonly puzzles = new Map<string, AnalyzedPuzzle | undefined>();

  /** Returns `undefined` if `attempt` is not a valid game of a playable puzzle. */
  scoreAttempt(attempt: Attempt): Task<AttemptSummary | undefined> {
    return runWithBudget(MAX_YIELDS_PER_ATTEMPT, this.computeSummary(attempt));
  }

  /** Returns the packed evidence of `attempt`, which is empty for a team's or an invalid game. */
  *creditAttempt(attempt: Attempt): Task<string> {
    if (attempt.isTeamGame) return packEvidence({});
    const puzzle = yield* runWithBudget(MAX_YIELDS_PER_ATTEMPT, this.getPuzzle(attempt));
    const evidence =
      puzzle && (yield* runWithBudget(MAX_YIELDS_PER_ATTEMPT, creditGame(attempt, puzzle.solved)));
    return packEvidence(evidence ?? {});
  }

  private *getPuzzle(attempt: Attempt): Task<AnalyzedPuzzle | undefined> {
    const cacheKey = `${attempt.kind} ${attempt.text}`;
    if (!this.puzzles.has(cacheKey)) this.puzzles.set(cacheKey, yield* analyzePuzzle(attempt));
    return this.puzzles.get(cacheKey);
  }

  private *computeSummary(attempt: Attempt): Task<AttemptSummary | undefined> {
    const puzzle = yield* this.getPuzzle(attempt);
    if (!puzzle) return undefined;
    const score = yield* scoreEvents(attempt, puzzle.solved);
    return score && createSummary(attempt, puzzle, score);
  }
}
