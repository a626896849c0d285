import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Returns an integer from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export const MAX_SEED = 2 ** 32 - 1;

export function createRandom(seed: number): Random {
  const generator = mersenne(seed);
  return (bound) => Math.floor(uniformFloat64(generator) * bound);
}

/** Returns a function that derives an independent generator from `seed` for each `index`. */
export function createRandomStreams(seed: number): (index: number) => Random {
  const offset = createRandom(seed)(MAX_SEED);
  return (index) => createRandom((offset + index) >>> 0);
}

export const pickRandom = <T>(items: readonly T[], random: Random): T =>
  items[random(items.length)];

export function toShuffled<T>(items: readonly T[], random: Random): T[] {
  const result = items.slice();
  for (let i = result.length - 1; i > 0; i--) {
    const j = random(i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
