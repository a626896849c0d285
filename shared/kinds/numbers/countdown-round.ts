// A round of Countdown against the clock. Its target is random, and so may be unreachable.
import { toShuffled, type Random } from '../../core/random';
import { listNodes, type Expression } from './expression';
import type { NumbersPuzzle } from './model';
import type { NumbersPosition } from './play';
import { PRESETS } from './presets';
import { getDistance, toDouble } from './value';

const { tiles: TILES, drawn: DRAW_SIZE } = PRESETS.countdown;
const MAX_SMALL_TILE = 10;

/** 100 is a tile, so it is never the target. */
const MIN_TARGET = 101;
const MAX_TARGET = 999;

export const LARGE_TILE_COUNTS = [0, 1, 2, 3, 4] as const;

/** The programme's scoring, best first. */
const SCORE_BANDS = [
  { maxDistance: 0, points: 10 },
  { maxDistance: 5, points: 7 },
  { maxDistance: 10, points: 5 },
] as const;

export const getPoints = (distance: number): number =>
  SCORE_BANDS.find(({ maxDistance }) => distance <= maxDistance)?.points ?? 0;

/** Draws `largeTileCount` large tiles, small ones for the rest, and a target. */
export function drawRound(
  largeTileCount: number,
  random: Random,
): { numbers: number[]; target: number } {
  const tiles = toShuffled(TILES, random);
  const numbers = [
    ...tiles.filter((tile) => tile > MAX_SMALL_TILE).slice(0, largeTileCount),
    ...tiles.filter((tile) => tile <= MAX_SMALL_TILE).slice(0, DRAW_SIZE - largeTileCount),
  ];
  const target = MIN_TARGET + random(MAX_TARGET - MIN_TARGET + 1);
  return { numbers, target };
}

export interface Declaration {
  readonly expression: Expression;
  readonly distance: number;
}

/** Returns the earliest tile of `positions`, or part of a tile, that is nearest to `target`. */
export function findDeclaration(
  { target }: NumbersPuzzle,
  positions: readonly NumbersPosition[],
): Declaration {
  const declarations = positions.flat().flatMap(({ expression }) =>
    listNodes(expression).map((node) => ({
      expression: node,
      distance: toDouble(getDistance(node.value, Number(target))),
    })),
  );
  return declarations.reduce((nearest, other) =>
    other.distance < nearest.distance ? other : nearest,
  );
}
