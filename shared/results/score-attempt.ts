// Scores one attempt by replaying its events.
import type { EntryClass, TimedEntry } from '../core/patterns';
import type { ElementIndex, StoredMove } from '../core/play';
import { runWithBudget, type Task } from '../core/task';
import type { CheckedPosition, KindDefinition, KindEngine } from '../kinds/contract';
import { ENGINES } from '../kinds/engines';
import {
  DEFINITIONS,
  type Kind,
  type Moves,
  type Positions,
  type KindTypesFor,
} from '../kinds/registry';
import type { Attempt } from '../play/attempt';
import { parseEvent, type GameEvent } from '../play/events';
import { INITIAL_GAME_STATE, reduceEvent, replayEvents } from '../play/game-state';
import { solveSerialized, type SolvedPuzzle } from '../play/solve-serialized';
import { EntryTracker } from './entry-tracker';
import { MistakeCounter } from './mistake-counter';

/** A hint that takes more yields than this to recompute is attributed only to the next entry. */
const HINT_YIELD_BUDGET = 2000;

export interface AttemptScore {
  readonly solved: boolean;
  readonly ms: number;
  readonly mistakes: number;
  readonly hints: number;
  /** The clue of each mistake that is attributed to one. */
  readonly misreadClueIndices: readonly number[];
  /** Both are empty unless the kind has an entry classifier. See {@link EntryTracker}. */
  readonly entries: readonly TimedEntry[];
  readonly errorClasses: readonly EntryClass[];
}

/** Scores the events of one game, which are passed to `applyEvent` in order. */
class GameScorer<K extends Kind> {
  private readonly rules: KindDefinition<KindTypesFor<K>>['rules'];
  private readonly engine: KindEngine<KindTypesFor<K>>;
  private readonly entryTracker = new EntryTracker();
  private readonly mistakeCounter = new MistakeCounter();
  /** Indexed by move count. Positions after the current one have been undone. */
  private readonly positions: CheckedPosition<Positions[K]>[];
  private state = INITIAL_GAME_STATE;

  constructor(
    kind: K,
    private readonly solved: SolvedPuzzle<K>,
  ) {
    this.rules = DEFINITIONS[kind].rules;
    this.engine = ENGINES[kind];
    this.positions = [{ position: this.rules.createPosition(solved.puzzle), errors: [] }];
  }

  get isSolved(): boolean {
    return this.engine.isSolved({ ...this.solved, position: this.current.position });
  }

  get score(): Omit<AttemptScore, 'hints'> {
    const { clueIndices } = this.mistakeCounter;
    return {
      solved: this.isSolved,
      ms: this.state.timeMs,
      mistakes: clueIndices.length,
      misreadClueIndices: clueIndices.filter((index) => index !== undefined),
      entries: this.entryTracker.entries,
      errorClasses: this.entryTracker.errorClasses,
    };
  }

  /** Returns whether `event` is valid after the events before it. */
  *applyEvent(event: GameEvent): Task<boolean> {
    if (event.timeMs < this.state.timeMs) return false;
    const before = this.current;
    this.state = reduceEvent(this.state, event);
    this.entryTracker.advanceClock(event.timeMs);
    if (event.type === 'move') return yield* this.scoreMove(event.move, before);
    if (event.type === 'back')
      this.mistakeCounter.recordPosition(event.timeMs, this.current.errors);
    if (event.type === 'pause') this.entryTracker.recordPause();
    // Stage 0 is help with a mistake, which points at no empty cell.
    if (event.type === 'hint')
      this.entryTracker.recordHint(event.stage === 0 ? [] : yield* this.findHintedCells());
    return true;
  }

  private get current(): CheckedPosition<Positions[K]> {
    return this.positions[this.state.current.moveCount];
  }

  /** Returns whether `storedMove` is a valid move in the position `before`. */
  private *scoreMove(storedMove: StoredMove, before: CheckedPosition<Positions[K]>): Task<boolean> {
    const { engine, rules, solved, state } = this;
    const move = rules.parseMove(storedMove);
    const position = move && rules.applyMove(solved.puzzle, before.position, move);
    if (!move || !position) return false;
    const after = { position, errors: yield* engine.findMistakes({ ...solved, position }) };
    this.positions[state.current.moveCount] = after;

    this.mistakeCounter.recordPosition(state.timeMs, after.errors);
    const mistake = after.errors.length > 0 && engine.attributeMistake(move, before, after);
    if (mistake) {
      const clueIndex = engine.findMisreadClue?.(solved.puzzle, before, after);
      this.mistakeCounter.recordMistake(state.timeMs, mistake, clueIndex);
    }
    this.trackEntry(move, before.position);
    return true;
  }

  /** @param position The position before `move`. */
  private trackEntry(move: Moves[K], position: Positions[K]): void {
    const { entryClassifier } = this.engine;
    if (!entryClassifier) return;
    this.entryTracker.recordInputs(
      entryClassifier.getCellInputs(move, this.solved.solution),
      (cell) => entryClassifier.classifyEntry({ ...this.solved, position }, cell),
    );
  }

  /** Returns the cells whose values the hint in the current position reveals. */
  private *findHintedCells(): Task<ElementIndex[]> {
    const { engine, solved } = this;
    const { position, errors } = this.current;
    if (!engine.entryClassifier || errors.length > 0) return [];
    const steps = yield* runWithBudget(HINT_YIELD_BUDGET, engine.findHint({ ...solved, position }));
    return engine.entryClassifier.getRevealedCells(steps ?? []);
  }
}

/** Returns `undefined` if the events are not a valid game of `solvedPuzzle.puzzle`. */
export function* scoreEvents<K extends Kind>(
  { kind, events }: Attempt & { kind: K },
  solvedPuzzle: SolvedPuzzle<K>,
): Task<AttemptScore | undefined> {
  const scorer = new GameScorer<K>(kind, solvedPuzzle);
  for (const event of events.map(parseEvent)) {
    if (scorer.isSolved) break;
    const isValid = yield* scorer.applyEvent(event);
    if (!isValid) return undefined;
  }
  return { ...scorer.score, hints: replayEvents(events).hintCount };
}

/** Returns `null` if `attempt` is not a valid game of a playable puzzle. */
export function* scoreAttempt(attempt: Attempt): Task<AttemptScore | null> {
  const solveResult = yield* solveSerialized(attempt);
  if (!solveResult.ok) return null;
  return (yield* scoreEvents(attempt, solveResult.value)) ?? null;
}
