// The jobs that check, hint and explain a position, for the player and the presenter.
import type { Explanation, UnplayableReason } from '../core/explanation';
import type { Language } from '../core/language';
import type { HintStep, ElementIndex } from '../core/play';
import { ok, type Result } from '../core/result';
import { collectValues, type Task } from '../core/task';
import type { KindPosition } from '../kinds/contract';
import { ENGINES } from '../kinds/engines';
import type { Kind, Moves, Puzzles, Steps, KindTypesFor } from '../kinds/registry';
import { PLAYER_MESSAGES, type PlayerMessages } from '../messages/player';
import { replayPositions, type SerializedPuzzle } from './game-rules';
import { solveSerialized } from './solve-serialized';
import { getStepLanguage } from './step-language';

export interface PositionQuery<K extends Kind = Kind> extends SerializedPuzzle<K> {
  readonly moves: readonly Moves[K][];
}

export interface HintQuery<K extends Kind = Kind> extends PositionQuery<K> {
  /** The language of the interface. A puzzle that has its own is explained in that instead. */
  readonly language: Language;
  /** Set to use `language` whatever the puzzle's own is. */
  readonly isLanguageFixed?: boolean;
}

export interface PositionCheck {
  readonly solved: boolean;
  readonly mistakes: readonly ElementIndex[];
  /** The number of moves up to the last position that had no mistake. */
  readonly validMoveCount: number;
  /** The answer to the puzzle's question, if it has one and the position is solved. */
  readonly reveal?: string;
}

export interface PositionExplanation<K extends Kind = Kind> extends Explanation<Steps[K]> {
  readonly hintSteps: readonly HintStep<Moves[K]>[];
  /** The short solution, if the kind has one and the steps start from the initial position. */
  readonly summary?: string;
  /** The answer to the puzzle's question, if it has one. */
  readonly reveal?: string;
}

/** Returns the initial position of `query`, and the position after each of its moves. */
function* replayMoves<K extends Kind>(
  query: PositionQuery<K>,
): Task<Result<KindPosition<KindTypesFor<K>>[], UnplayableReason>> {
  const { kind, moves } = query;
  const solveResult = yield* solveSerialized(query);
  if (!solveResult.ok) return solveResult;
  const positions = replayPositions(kind, solveResult.value.puzzle, moves);
  if (!positions) throw new Error(`Invalid moves for the ${kind} puzzle: ${JSON.stringify(moves)}`);
  return ok(positions.map((position) => ({ ...solveResult.value, position })));
}

export function* checkPosition<K extends Kind>(
  query: PositionQuery<K>,
): Task<Result<PositionCheck, UnplayableReason>> {
  const replayResult = yield* replayMoves(query);
  if (!replayResult.ok) return replayResult;
  const states = replayResult.value;
  const engine = ENGINES[query.kind];
  let moveCount = query.moves.length;
  const solved = engine.isSolved(states[moveCount]);
  const mistakes = yield* engine.findMistakes(states[moveCount]);
  let remainingMistakes = mistakes;
  while (remainingMistakes.length > 0) {
    moveCount--;
    remainingMistakes = yield* engine.findMistakes(states[moveCount]);
  }
  const reveal = solved ? engine.getReveal?.(states[0].puzzle, states[0].solution) : undefined;
  return ok({ solved, mistakes, validMoveCount: moveCount, reveal });
}

const getMessages = <K extends Kind>(
  { kind, language, isLanguageFixed }: HintQuery<K>,
  puzzle: Puzzles[K],
): PlayerMessages =>
  PLAYER_MESSAGES[isLanguageFixed ? language : getStepLanguage(kind, puzzle, language)];

/** Returns the steps to the next move: none if the position is solved or has a mistake. */
export function* findHint<K extends Kind>(
  query: HintQuery<K>,
): Task<readonly HintStep<Moves[K]>[]> {
  const replayResult = yield* replayMoves(query);
  if (!replayResult.ok) return [];
  const state = replayResult.value[query.moves.length];
  const engine = ENGINES[query.kind];
  if (engine.isSolved(state) || (yield* engine.findMistakes(state)).length > 0) return [];
  const steps = yield* engine.findHint(state);
  const messages = getMessages(query, state.puzzle);
  const hintSteps = yield* collectValues(
    engine.describeSteps(state, steps, messages, { isUnnumbered: true }),
  );
  return engine.truncateHint?.(state, steps, hintSteps) ?? hintSteps;
}

/** Returns the steps to the solution, from a position that has no mistake. */
export function* explainPosition<K extends Kind>(
  query: HintQuery<K>,
): Task<Result<PositionExplanation<K>, UnplayableReason>> {
  const replayResult = yield* replayMoves(query);
  if (!replayResult.ok) return replayResult;
  const state = replayResult.value[query.moves.length];
  const engine = ENGINES[query.kind];
  const explanation = yield* engine.explain(state);
  const messages = getMessages(query, state.puzzle);
  const hintSteps = yield* collectValues(
    engine.describeSteps(state, explanation.steps, messages, { usesNotes: true }),
  );
  const summary =
    query.moves.length === 0
      ? engine.summarizeSteps?.(state, explanation.steps, messages)
      : undefined;
  const reveal = engine.getReveal?.(state.puzzle, state.solution);
  return ok({ ...explanation, hintSteps, summary, reveal });
}
