import type { Assignment, Category, Id } from './model';

/**
 * `[a][i][b]` has bit j set when some solution pairs item i of category a with item j of
 * category b. Unless item i is shared, a clear bit is a ×, and a bit that is alone is a ○.
 */
export type CrossTable = readonly (readonly (readonly number[])[])[];

/** A ○ or a × between two items. Reasoning puts a shared item second, and never pairs two. */
export interface Pairing {
  readonly type: 'pair';
  readonly a: Id;
  readonly b: Id;
  readonly holds: boolean;
}

/** A recorded fact: a cell of the cross table, a trait of an item, or the order of two items. */
export type Mark =
  | Pairing
  | { readonly type: 'trait'; readonly item: Id; readonly trait: Id; readonly holds: boolean }
  | { readonly type: 'order'; readonly scale: Id; readonly low: Id; readonly high: Id };

/** Returns the cross table of a puzzle whose only solution is `solution`. */
export const toCrossTable = (categories: readonly Category[], solution: Assignment): CrossTable =>
  categories.map(({ items }, category) =>
    items.map((_, item) =>
      solution.map((columnItems) =>
        columnItems.reduce(
          (mask, columnItem, individual) =>
            solution[category][individual] === item ? mask | (1 << columnItem) : mask,
          0,
        ),
      ),
    ),
  );

/**
 * Returns `true` if the bitmask `candidates` has a ○ for `item`, `false` for a ×, else `undefined`.
 * `candidates` must be those of an item that is not shared.
 */
export function getMarkState(candidates: number, item: number): boolean | undefined {
  return candidates === 1 << item || (candidates & (1 << item) ? undefined : false);
}

/** Returns a key for the unordered pair of `a` and `b`. */
export const getPairKey = (a: Id, b: Id): number => Math.min(a, b) * 2 ** 20 + Math.max(a, b);
