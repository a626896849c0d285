// How a simulated player fills a 4×4 board. Each style turns a route into timed events.
import type { Cell } from '#shared/kinds/blocks/model';
import { blocksRules, createPencilMove, createValueMove } from '#shared/kinds/blocks/play';
import type { Pattern } from '#shared/core/patterns';
import { pickRandom, toShuffled, type Random } from '#shared/core/random';
import type { StoredEvent } from '#shared/play/events';

/** One correct entry, and the pattern that gives it after the steps before it. */
export interface RouteStep {
  readonly cell: Cell;
  readonly value: number;
  readonly pattern: Pattern;
}

/** The minimum and maximum ms before an event. */
type Delay = readonly [minMs: number, maxMs: number];

export const QUICK_DELAY: Delay = [1500, 4000];
export const SLOW_DELAY: Delay = [12_000, 24_000];
/** Shorter than the timeout within which a corrected error is a slip. */
const KEYSTROKE_DELAY: Delay = [200, 600];

const VALUES = [1, 2, 3, 4];

type Action<E = StoredEvent> = E extends readonly [number, ...infer Rest] ? Rest : never;

/** Builds the events of one attempt. */
export class EventLog {
  readonly events: StoredEvent[] = [];
  private clockMs = 0;

  constructor(readonly random: Random) {}

  append([minMs, maxMs]: Delay, ...action: Action): void {
    this.clockMs += minMs + this.random(maxMs - minMs + 1);
    this.events.push([this.clockMs, ...action] as StoredEvent);
  }

  write(delay: Delay, cell: Cell, value: number): void {
    this.append(delay, 'move', blocksRules.serializeMove(createValueMove(cell, value)));
  }
}

/** @param getDelay The thinking time of a pattern, at this player's stage of learning. */
export type PlayingStyle = (
  log: EventLog,
  route: readonly RouteStep[],
  getDelay: (pattern: Pattern) => Delay,
) => void;

const createStepwiseStyle =
  (enterStep: (log: EventLog, step: RouteStep, delay: Delay) => void): PlayingStyle =>
  (log, route, getDelay) =>
    route.forEach((step) => enterStep(log, step, getDelay(step.pattern)));

function pickWrongValue({ random }: EventLog, { value }: RouteStep): number {
  return pickRandom(
    VALUES.filter((other) => other !== value),
    random,
  );
}

/** With a probability of `errorPercent`, writes a wrong value first and corrects it at once. */
function enterWithErrors(log: EventLog, step: RouteStep, delay: Delay, errorPercent: number): void {
  const isError = log.random(100) < errorPercent;
  if (isError) log.write(delay, step.cell, pickWrongValue(log, step));
  log.write(isError ? KEYSTROKE_DELAY : delay, step.cell, step.value);
}

/** Tries `candidates` in order, with mistakes shown, and calls `retract` after each wrong one. */
function tryValues(
  log: EventLog,
  { cell, value }: RouteStep,
  candidates: readonly number[],
  delay: Delay,
  retract?: () => void,
): void {
  for (const candidate of candidates) {
    log.write(delay, cell, candidate);
    if (candidate === value) return;
    retract?.();
  }
}

/** Styles that know each value, with the delay given by the learning schedule. */
export const LEARNERS = {
  flawless: createStepwiseStyle((log, { cell, value }, delay) => log.write(delay, cell, value)),
  slipsRarely: createStepwiseStyle((log, step, delay) => enterWithErrors(log, step, delay, 2)),
  slipsOften: createStepwiseStyle((log, step, delay) => enterWithErrors(log, step, delay, 6)),
} satisfies Record<string, PlayingStyle>;

/**
 * Styles that guess along a pattern route, so that every correct guess is classified as a pattern.
 */
export const GUESSERS = {
  correctsEveryCell: createStepwiseStyle((log, step) => {
    log.write([20_000, 20_000], step.cell, pickWrongValue(log, step));
    log.write([3000, 3000], step.cell, step.value);
  }),
  cyclesQuickly: createStepwiseStyle((log, step) => tryValues(log, step, VALUES, KEYSTROKE_DELAY)),
  cyclesSlowly: createStepwiseStyle((log, step) => tryValues(log, step, VALUES, [2100, 3000])),
  guessesAndUndoes: createStepwiseStyle((log, step) =>
    tryValues(log, step, toShuffled(VALUES, log.random), KEYSTROKE_DELAY, () =>
      log.append(KEYSTROKE_DELAY, 'back', 1),
    ),
  ),
  guessesAndErases: createStepwiseStyle((log, step) =>
    tryValues(log, step, toShuffled(VALUES, log.random), KEYSTROKE_DELAY, () =>
      log.write(KEYSTROKE_DELAY, step.cell, 0),
    ),
  ),
  guessesBetweenTwo: createStepwiseStyle((log, step) =>
    enterWithErrors(log, step, QUICK_DELAY, 50),
  ),
} satisfies Record<string, PlayingStyle>;

/** Styles that reason, but with many errors, with hints or slowly. */
export const STRUGGLERS = {
  slowWithErrors: createStepwiseStyle((log, step) => enterWithErrors(log, step, SLOW_DELAY, 30)),
  hastyWithErrors: createStepwiseStyle((log, step) => enterWithErrors(log, step, QUICK_DELAY, 35)),
  followsHints: createStepwiseStyle((log, { cell, value }) => {
    for (const stage of [1, 2, 3]) log.append(KEYSTROKE_DELAY, 'hint', stage);
    log.write(KEYSTROKE_DELAY, cell, value);
  }),
  pencilsThenCopies(log, route) {
    for (const { cell, value } of route)
      log.append(SLOW_DELAY, 'move', blocksRules.serializeMove(createPencilMove(cell, value)));
    for (const { cell, value } of route) log.write(KEYSTROKE_DELAY, cell, value);
  },
} satisfies Record<string, PlayingStyle>;

/** Returns a style that guesses between two values for `guessedPatterns` and knows the others. */
export const createPartialGuesser = (guessedPatterns: readonly Pattern[]): PlayingStyle =>
  createStepwiseStyle((log, step) =>
    enterWithErrors(log, step, QUICK_DELAY, guessedPatterns.includes(step.pattern) ? 50 : 0),
  );
