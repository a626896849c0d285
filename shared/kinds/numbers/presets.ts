import { range } from '../../core/lists';
import type { BaseRuleName } from './rules';

export const PRESET_NAMES = ['countdown', 'ticket', 'make-10', '24'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** A well-known game: its base rules, tile pool, number of tiles drawn and target range. */
export interface Preset {
  readonly base: BaseRuleName;
  /** A tile that can be drawn twice is listed twice. */
  readonly tiles: readonly number[];
  readonly drawn: number;
  readonly targets: readonly [first: number, last: number];
}

const repeatRange = (copyCount: number, first: number, last: number): number[] =>
  range(copyCount * (last - first + 1)).map((i) => first + Math.floor(i / copyCount));

const MAKE_TEN: Preset = {
  base: 'ticket',
  tiles: repeatRange(4, 0, 9),
  drawn: 4,
  targets: [10, 10],
};

export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  countdown: {
    base: 'countdown',
    tiles: [...repeatRange(2, 1, 10), 25, 50, 75, 100],
    drawn: 6,
    targets: [100, 999],
  },
  ticket: MAKE_TEN,
  'make-10': MAKE_TEN,
  '24': { base: 'ticket', tiles: repeatRange(4, 1, 13), drawn: 4, targets: [24, 24] },
};

/** The default target of each preset whose name implies one. */
export const IMPLIED_TARGETS: Readonly<Partial<Record<PresetName, number>>> = {
  'make-10': 10,
  24: 24,
};

/** Returns every distinct multiset of `drawSize` ascending `tiles`, in lexicographic order. */
export function enumerateDraws(tiles: readonly number[], drawSize: number): number[][] {
  const draws: number[][] = [];
  const draw = new Array<number>(drawSize).fill(0);
  const extendDraw = (takenCount: number, startIndex: number): void => {
    if (takenCount === drawSize) {
      draws.push(draw.slice());
      return;
    }
    for (let i = startIndex; i < tiles.length; i++) {
      if (i > startIndex && tiles[i] === tiles[i - 1]) continue;
      draw[takenCount] = tiles[i];
      extendDraw(takenCount + 1, i + 1);
    }
  };
  extendDraw(0, 0);
  return draws;
}
