import { untrack } from 'svelte';
import * as v from 'valibot';
import { createRandom } from '#shared/core/random';
import {
  drawRound,
  findDeclaration,
  getPoints,
  LARGE_TILE_COUNTS,
  type Declaration,
} from '#shared/kinds/numbers/countdown-round';
import { createPuzzle, type NumbersPuzzle } from '#shared/kinds/numbers/model';
import { numbersRules, type NumbersMove, type NumbersPosition } from '#shared/kinds/numbers/play';
import { DEFAULT_RULES } from '#shared/kinds/numbers/rules';
import {
  EventSchema,
  NonNegativeIntegerSchema,
  parseEvent,
  serializeEvent,
  type GameAction,
} from '#shared/play/events';
import { getFinalPosition, parseMoves, serializeForPlay } from '#shared/play/game-rules';
import { getMoves, INITIAL_GAME_STATE, reduceEvent } from '#shared/play/game-state';
import { getPlayerSettingName, TIMED_ROUNDS_SETTING_NAME } from '../../../storage/player-settings';
import { Preference } from '../../../storage/preference.svelte';
import type { TimedRoundProps } from '../../contract';

export const TIME_LIMITS_SECONDS = [30, 60, 120, 300] as const;

/** The clock is stored at every tick, so that a reload gains no more time than this. */
const TICK_MS = 200;

const RoundSchema = v.object({
  numbers: v.pipe(v.array(NonNegativeIntegerSchema), v.nonEmpty()),
  target: NonNegativeIntegerSchema,
  events: v.array(EventSchema),
  remainingMs: NonNegativeIntegerSchema,
  isPaused: v.boolean(),
});

const SeriesSchema = v.object({
  largeTileCount: v.picklist(LARGE_TILE_COUNTS),
  timeLimitSeconds: v.picklist(TIME_LIMITS_SECONDS),
  /** The totals of the rounds that have ended. */
  roundCount: NonNegativeIntegerSchema,
  points: NonNegativeIntegerSchema,
  /** The round in play, or the one whose result is shown. It has ended if no time remains. */
  round: v.nullable(RoundSchema),
});

type Round = v.InferOutput<typeof RoundSchema>;
type Series = v.InferOutput<typeof SeriesSchema>;

export interface RoundState {
  readonly puzzle: NumbersPuzzle;
  readonly position: NumbersPosition;
  readonly canUndo: boolean;
  /** The nearest value so far, even if its moves have been undone. */
  readonly declaration: Declaration;
}

function replayRound({ numbers, target, events }: Round): RoundState {
  const puzzle = createPuzzle(DEFAULT_RULES.countdown, numbers, target);
  const positions = [numbersRules.createPosition(puzzle)];
  let state = INITIAL_GAME_STATE;
  for (const event of events) {
    state = reduceEvent(state, parseEvent(event));
    const moves = parseMoves('numbers', getMoves(state)) ?? [];
    positions.push(getFinalPosition('numbers', puzzle, moves) ?? positions[0]);
  }
  return {
    puzzle,
    position: positions[positions.length - 1],
    canUndo: state.current.moveCount > 0,
    declaration: findDeclaration(puzzle, positions),
  };
}

/**
 * One player's series of Countdown rounds, in local storage. Only a round that reaches its target
 * becomes an attempt, because a record must be of a solvable puzzle.
 */
export class RoundStore {
  /** Called when the time runs out, before the round is scored. It may play a last move. */
  ontimeout: (() => void) | undefined;
  private readonly stored: Preference<Series>;
  private clock: { lastTickMs: number; intervalId: number } | undefined;

  /** The events, which a tick does not replace, so that a tick replays nothing. */
  private readonly events = $derived(this.series.round?.events);
  readonly state: RoundState | undefined = $derived.by(() => {
    void this.events;
    const round = untrack(() => this.series.round);
    return round ? replayRound(round) : undefined;
  });

  constructor(
    playerId: string | undefined,
    private readonly onsolved: TimedRoundProps['onsolved'],
  ) {
    this.stored = new Preference<Series>(
      getPlayerSettingName(playerId, TIMED_ROUNDS_SETTING_NAME),
      SeriesSchema,
      {
        largeTileCount: 1,
        timeLimitSeconds: 30,
        roundCount: 0,
        points: 0,
        round: null,
      },
    );
  }

  get series(): Series {
    return this.stored.value;
  }

  get remainingMs(): number {
    return this.series.round?.remainingMs ?? 0;
  }

  get isPaused(): boolean {
    return this.series.round?.isPaused ?? false;
  }

  set isPaused(isPaused: boolean) {
    this.updateRound({ isPaused });
  }

  updateSeries(changes: Partial<Series>): void {
    this.stored.value = { ...this.series, ...changes };
  }

  startRound(seed: number): void {
    const { largeTileCount, timeLimitSeconds } = this.series;
    const draw = drawRound(largeTileCount, createRandom(seed));
    const remainingMs = 1000 * timeLimitSeconds;
    this.updateSeries({ round: { ...draw, events: [], remainingMs, isPaused: false } });
  }

  play(move: NumbersMove): void {
    this.appendEvent({ type: 'move', move: numbersRules.serializeMove(move) });
    if (this.state?.declaration.distance === 0) this.endRound();
  }

  undo(): void {
    if (this.state?.canUndo) this.appendEvent({ type: 'back', moveCount: 1 });
  }

  /** Scores the round in play, if there is one. */
  endRound(): void {
    const { round, roundCount, points, timeLimitSeconds } = this.series;
    if (!round || round.remainingMs === 0) return;
    const { puzzle, declaration } = replayRound(round);
    this.updateSeries({
      round: { ...round, remainingMs: 0, isPaused: false },
      roundCount: roundCount + 1,
      points: points + getPoints(declaration.distance),
    });
    if (declaration.distance > 0) return;
    const timeMs = 1000 * timeLimitSeconds - round.remainingMs;
    this.onsolved({
      ...serializeForPlay('numbers', puzzle),
      start: Date.now() - timeMs,
      events: [...round.events, serializeEvent({ type: 'solved', timeMs })],
    });
  }

  startClock(): void {
    this.clock ??= {
      lastTickMs: performance.now(),
      intervalId: window.setInterval(() => this.tick(), TICK_MS),
    };
  }

  stopClock(): void {
    this.tick();
    this.clearClock();
  }

  private clearClock(): void {
    clearInterval(this.clock?.intervalId);
    this.clock = undefined;
  }

  private tick(): void {
    if (!this.clock) return;
    const nowMs = performance.now();
    const remainingMs = Math.round(this.remainingMs - (nowMs - this.clock.lastTickMs));
    this.clock.lastTickMs = nowMs;
    if (remainingMs > 0) this.updateRound({ remainingMs });
    else if (this.remainingMs > 0) this.expireRound();
  }

  private expireRound(): void {
    this.clearClock();
    // A move from `ontimeout` is recorded in the last millisecond.
    this.updateRound({ remainingMs: 1 });
    this.ontimeout?.();
    this.endRound();
  }

  /** Ignores `action` while the round is paused, or if the time has run out since the last tick. */
  private appendEvent(action: GameAction): void {
    this.tick();
    const { round, timeLimitSeconds } = this.series;
    if (!round || round.isPaused || round.remainingMs === 0) return;
    const timeMs = 1000 * timeLimitSeconds - round.remainingMs;
    this.updateRound({ events: [...round.events, serializeEvent({ ...action, timeMs })] });
  }

  private updateRound(changes: Partial<Round>): void {
    const { round } = this.series;
    if (round) this.updateSeries({ round: { ...round, ...changes } });
  }
}
