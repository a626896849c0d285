// The job that describes a game in progress to the teacher of a live lesson.
import type { Language } from '../core/language';
import { findMinBy } from '../core/lists';
import type { ElementIndex } from '../core/play';
import { collectValues, runWithBudget, type Task } from '../core/task';
import type { KindPosition } from '../kinds/contract';
import { ENGINES } from '../kinds/engines';
import { DEFINITIONS, type Kind, type KindTypesFor } from '../kinds/registry';
import { PLAYER_MESSAGES } from '../messages/player';
import { parseEvent, type StoredEvent } from './events';
import type { SerializedPuzzle } from './game-rules';
import { INITIAL_GAME_STATE, reduceEvent } from './game-state';
import { solveSerialized, type SolvedPuzzle } from './solve-serialized';

/** Bounds the search for the next deduction, so that one hard position does not delay the others. */
const HINT_YIELD_BUDGET = 2000;

export interface GameQuery<K extends Kind = Kind> extends SerializedPuzzle<K> {
  readonly events: readonly StoredEvent[];
  readonly language: Language;
  /** An analysis of a prefix of `events`, whose moves are then not checked again. */
  readonly previous?: GameAnalysis;
}

/** The hardest step between a position and its next entry. */
export interface MissingDeduction {
  readonly rule: string;
  readonly ruleName: string;
  readonly clueIndex: number | undefined;
}

export interface GameAnalysis {
  readonly eventCount: number;
  readonly isSolved: boolean;
  /** The correct fraction of the answer, from 0 to 1. */
  readonly progress: number;
  readonly mistakes: readonly ElementIndex[];
  /** The play time of the last move that made a correct entry for the first time, or else 0. */
  readonly lastRightMoveMs: number;
  /** Absent if the position is solved, has a mistake, or exceeds `HINT_YIELD_BUDGET`. */
  readonly missingDeduction?: MissingDeduction;
}

type State<K extends Kind> = KindPosition<KindTypesFor<K>>;

/** A move that makes entries in `elements` which no earlier position of the game had. */
interface NovelMove<K extends Kind> {
  readonly eventIndex: number;
  readonly timeMs: number;
  readonly state: State<K>;
  readonly elements: readonly ElementIndex[];
}

/** Returns `undefined` if `events` are not a valid game of `solved.puzzle`. */
function replayGame<K extends Kind>(
  { kind, events }: GameQuery<K>,
  solved: SolvedPuzzle<K>,
): { state: State<K>; novelMoves: NovelMove<K>[] } | undefined {
  const { rules } = DEFINITIONS[kind];
  /** Indexed by move count. */
  const positions = [rules.createPosition(solved.puzzle)];
  const seenKeys = new Set<string>();
  const novelMoves: NovelMove<K>[] = [];
  let gameState = INITIAL_GAME_STATE;
  for (const [eventIndex, event] of events.map(parseEvent).entries()) {
    gameState = reduceEvent(gameState, event);
    if (event.type !== 'move') continue;
    const { moveCount } = gameState.current;
    const move = rules.parseMove(event.move);
    const position = move && rules.applyMove(solved.puzzle, positions[moveCount - 1], move);
    if (!position) return undefined;
    positions[moveCount] = position;
    const entries = ENGINES[kind].progressMeter
      .listEntries(position)
      .filter(({ key }) => !seenKeys.has(key));
    for (const { key } of entries) seenKeys.add(key);
    const elements = entries.map(({ element }) => element);
    if (elements.length > 0)
      novelMoves.push({
        eventIndex,
        timeMs: event.timeMs,
        state: { ...solved, position },
        elements,
      });
  }
  return { state: { ...solved, position: positions[gameState.current.moveCount] }, novelMoves };
}

function* findLastRightMoveMs<K extends Kind>(
  { kind, previous }: GameQuery<K>,
  novelMoves: readonly NovelMove<K>[],
): Task<number> {
  for (const { eventIndex, timeMs, state, elements } of novelMoves.toReversed()) {
    if (previous && eventIndex < previous.eventCount) break;
    const mistakes = yield* ENGINES[kind].findMistakes(state);
    if (elements.some((element) => !mistakes.includes(element))) return timeMs;
  }
  return previous?.lastRightMoveMs ?? 0;
}

function* findMissingDeduction<K extends Kind>(
  { kind, language }: GameQuery<K>,
  writtenState: State<K>,
): Task<MissingDeduction | undefined> {
  const engine = ENGINES[kind];
  const positionTask = engine.progressMeter.addUnwrittenEntries?.(writtenState);
  const state = positionTask ? { ...writtenState, position: yield* positionTask } : writtenState;
  const steps = (yield* runWithBudget(HINT_YIELD_BUDGET, engine.findHint(state))) ?? [];
  const ruleIds = DEFINITIONS[kind].teachableRules.map(({ id }) => id);
  const stepIndex = findMinBy(steps.keys(), (index) => -ruleIds.indexOf(steps[index].rule));
  if (stepIndex === undefined) return undefined;
  const hintSteps = yield* collectValues(
    engine.describeSteps(state, steps, PLAYER_MESSAGES[language]),
  );
  const { rule, heading } = hintSteps[stepIndex];
  const clueIndex = engine.progressMeter.getClueIndex?.(steps[stepIndex]);
  return { rule, ruleName: heading, clueIndex };
}

/** Returns `null` if `query` is not a valid game of a playable puzzle. */
export function* analyzeGame<K extends Kind>(query: GameQuery<K>): Task<GameAnalysis | null> {
  const solveResult = yield* solveSerialized(query);
  const replay = solveResult.ok && replayGame(query, solveResult.value);
  if (!replay) return null;
  const { state, novelMoves } = replay;
  const engine = ENGINES[query.kind];
  const isSolved = engine.isSolved(state);
  const mistakes = isSolved ? [] : yield* engine.findMistakes(state);
  return {
    eventCount: query.events.length,
    isSolved,
    progress: isSolved ? 1 : engine.progressMeter.measureProgress(state, mistakes),
    mistakes,
    lastRightMoveMs: yield* findLastRightMoveMs(query, novelMoves),
    missingDeduction:
      isSolved || mistakes.length > 0 ? undefined : yield* findMissingDeduction(query, state),
  };
}
