// Simulated players, whose learning schedule is the ground truth for the results analysis.
import { classifyEntry } from '#shared/kinds/blocks/classify-entry';
import { runBlockTrials } from '#shared/kinds/blocks/generator/generate';
import type { BlockGeneratorOptions } from '#shared/kinds/blocks/generator/options';
import type { BlockPuzzle } from '#shared/kinds/blocks/model';
import { collectBatch } from '#shared/core/batch';
import { splitEvenly, range } from '#shared/core/lists';
import { PATTERNS, type EntryClass, type Pattern } from '#shared/core/patterns';
import { pickRandom, createRandom, toShuffled, type Random } from '#shared/core/random';
import { finish } from '#shared/core/task';
import type { Attempt } from '#shared/play/attempt';
import { formatHandIn } from '#shared/play/hand-in';
import { serializeForPlay } from '#shared/play/game-rules';
import { computeProgress, type PlayerProgress } from '#shared/results/learning';
import { Scorer } from '#shared/results/scorer';
import {
  EventLog,
  LEARNERS,
  QUICK_DELAY,
  SLOW_DELAY,
  type RouteStep,
  type PlayingStyle,
} from './playing-styles';

/**
 * The number of puzzles for which each pattern is slow. `Infinity` means that it is never learned.
 */
export type LearningSchedule = Readonly<Record<Pattern, number>>;

export interface Simulation {
  readonly players: number;
  /** The total number of attempts, divided evenly among the players. Each is a solved puzzle. */
  readonly records: number;
  readonly seed: number;
  /**
   * Returns the schedule for a zero-based player index. By default P1 is learned first and P4 last.
   */
  readonly getSchedule?: (player: number) => LearningSchedule;
  /** Returns the style for a zero-based `puzzleIndex`. The default has no mistakes or hints. */
  readonly getStyle?: (puzzleIndex: number) => PlayingStyle;
}

export interface SimulatedPlayer {
  readonly name: string;
  readonly schedule: LearningSchedule;
  readonly attempts: readonly Attempt[];
}

const DEFAULT_SCHEDULE: LearningSchedule = { P1: 0, P2: 2, P3: 4, P4: 14, P5: 8 };
const MAX_POOL_SIZE = 100;
const START_TIME = Date.UTC(2026, 3, 13, 1);
const PUZZLE_INTERVAL_MS = 600_000;

const GENERATOR_OPTIONS: BlockGeneratorOptions = {
  size: 4,
  goal: { type: 'patterns', patterns: PATTERNS, practised: 'P4' },
  operators: ['+'],
  largest: 2,
  noSingles: false,
  symmetry: 'none',
};

type Route = readonly RouteStep[];

/** Samples a fill order that uses all of P1–P5 and nothing else. Returns `undefined` on failure. */
function findRoute(puzzle: BlockPuzzle, random: Random): Route | undefined {
  const square = puzzle.square ?? [];
  const values = square.map(() => 0);
  const route: RouteStep[] = [];
  while (route.length < square.length) {
    const candidates = range(square.length).flatMap((cell) => {
      const entryClass: EntryClass = values[cell]
        ? 'P6'
        : classifyEntry(puzzle, values, cell, square[cell]);
      return entryClass === 'P6' ? [] : { cell, pattern: entryClass };
    });
    if (candidates.length === 0) return undefined;
    const unusedCandidates = candidates.filter(({ pattern }) =>
      route.every((step) => step.pattern !== pattern),
    );
    const { cell, pattern } = pickRandom(
      unusedCandidates.length > 0 ? unusedCandidates : candidates,
      random,
    );
    values[cell] = square[cell];
    route.push({ cell, value: square[cell], pattern });
  }
  return new Set(route.map(({ pattern }) => pattern)).size === PATTERNS.length ? route : undefined;
}

function generatePool(count: number, random: Random): { text: string; route: Route }[] {
  const pool: { text: string; route: Route }[] = [];
  while (pool.length < count) {
    const request = {
      options: GENERATOR_OPTIONS,
      count: count - pool.length,
      seed: random(2 ** 31),
    };
    for (const { puzzle } of finish(collectBatch(runBlockTrials, request)).candidates) {
      const route = findRoute(puzzle, random);
      const title = `Simulated puzzle ${pool.length + 1}`;
      if (route) pool.push({ text: serializeForPlay('blocks', { ...puzzle, title }).text, route });
    }
  }
  return pool;
}

/** Simulates a class solving 4×4 block puzzles, each along a route that uses all of P1–P5. */
export function simulateClass({
  players,
  records,
  seed,
  getSchedule,
  getStyle = () => LEARNERS.flawless,
}: Simulation): SimulatedPlayer[] {
  const random = createRandom(seed);
  const pool = generatePool(Math.min(Math.ceil(records / players), MAX_POOL_SIZE), random);
  const sampleSchedule = (): LearningSchedule =>
    Object.fromEntries(
      PATTERNS.map((pattern) => [pattern, DEFAULT_SCHEDULE[pattern] + random(3)]),
    ) as LearningSchedule;

  return splitEvenly(records, players).map((attemptCount, index) => {
    const name = `Simulated ${index + 1}`;
    const schedule = getSchedule?.(index) ?? sampleSchedule();
    const puzzles = toShuffled(pool, random);
    const attempts = range(attemptCount).map((puzzleIndex): Attempt => {
      const { text, route } = puzzles[puzzleIndex % puzzles.length];
      const log = new EventLog(random);
      getStyle(puzzleIndex)(log, route, (pattern) =>
        puzzleIndex < schedule[pattern] ? SLOW_DELAY : QUICK_DELAY,
      );
      const { events } = log;
      return {
        id: `simulated-${seed}-${index + 1}-${puzzleIndex + 1}`,
        player: name,
        kind: 'blocks',
        text,
        start: START_TIME + puzzleIndex * PUZZLE_INTERVAL_MS,
        events: [...events, [events[events.length - 1][0], 'solved']],
      };
    });
    return { name, schedule, attempts };
  });
}

/** Returns the hand-in text of each of `players`. */
export const formatHandIns = (players: readonly SimulatedPlayer[]): string[] =>
  players.map(({ name, attempts }) => formatHandIn(name, attempts));

/** Scores `playerCount` players of one style, who are quick at every pattern from the start. */
export function simulateProgress(
  simulation: Pick<Simulation, 'seed' | 'getStyle'>,
  playerCount: number,
  puzzleCount: number,
): PlayerProgress[] {
  const scorer = new Scorer();
  const players = simulateClass({
    ...simulation,
    players: playerCount,
    records: playerCount * puzzleCount,
    getSchedule: () => ({ P1: 0, P2: 0, P3: 0, P4: 0, P5: 0 }),
  });
  return players.map(({ attempts }) =>
    computeProgress(attempts.flatMap((attempt) => finish(scorer.scoreAttempt(attempt)) ?? [])),
  );
}

/** For each of P1 to P5, how many of `players` have acquired it. */
export const countAcquirers = (players: readonly PlayerProgress[]): number[] =>
  PATTERNS.map((pattern) => players.filter(({ mastery }) => mastery[pattern].acquiredAt).length);
