import { range, sum } from '../../../core/lists';
import { MAX_SIZE, type Cell } from '../model';
import { isSingleton, getMinValue, shiftMask, type Mask } from '../masks';
import { candidates, hasCommonLine, restrict } from './domains';
import type { Constraint } from './propagator';

const PRIMES = [2, 3, 5, 7, 11];

/** Up to this many unfixed cells, enumerating every factorization is cheap. */
const MAX_ENUMERATED_CELLS = 5;

function getExponent(prime: number, value: bigint): number {
  const divisor = BigInt(prime);
  return value > 0n && value % divisor === 0n ? 1 + getExponent(prime, value / divisor) : 0;
}

/** `DIVISIBILITY_MASKS[p][e]` holds the values that the p-th prime divides at least e times. */
const DIVISIBILITY_MASKS = PRIMES.map((prime) =>
  range(5).map((exponent) =>
    sum(range(MAX_SIZE + 1).map((value) => (value % prime ** exponent === 0 ? 1 << value : 0))),
  ),
);

function getMinExponent(divisibilityMasks: readonly Mask[], mask: Mask): number {
  let exponent = 0;
  while ((mask & ~divisibilityMasks[exponent + 1]) === 0) exponent++;
  return exponent;
}

function getMaxExponent(divisibilityMasks: readonly Mask[], mask: Mask): number {
  let exponent = 0;
  while ((mask & divisibilityMasks[exponent + 1]) !== 0) exponent++;
  return exponent;
}

/** A product of many cells, kept exact at any size by treating each prime's exponent as a sum. */
export class ProductConstraint implements Constraint {
  readonly maxExactCount = MAX_ENUMERATED_CELLS;
  private readonly exponents: number[];
  private readonly hasOtherFactor: boolean;
  /** The first `unfixedCount` entries of these three arrays are scratch space for the search. */
  private readonly unfixedCells: Cell[] = [];
  private readonly trialValues: Mask[] = [];
  private readonly supported: Mask[] = [];
  private unfixedCount = 0;

  constructor(
    readonly variables: readonly Cell[],
    product: bigint,
  ) {
    this.exponents = PRIMES.map((prime) => getExponent(prime, product));
    const smoothPart = PRIMES.reduce(
      (partialProduct, prime, i) => partialProduct * BigInt(prime) ** BigInt(this.exponents[i]),
      1n,
    );
    this.hasOtherFactor = smoothPart !== product;
  }

  propagate(): boolean {
    const { variables: cells, exponents, unfixedCells, supported } = this;
    if (this.hasOtherFactor) return false;
    this.unfixedCount = 0;
    for (const cell of cells) {
      if (isSingleton(candidates[cell])) continue;
      unfixedCells[this.unfixedCount] = cell;
      this.unfixedCount++;
    }
    if (this.unfixedCount > MAX_ENUMERATED_CELLS)
      return DIVISIBILITY_MASKS.every((divisibilityMasks, primeIndex) =>
        this.propagateBounds(divisibilityMasks, exponents[primeIndex]),
      );

    let remainder = 1;
    for (let primeIndex = 0; primeIndex < PRIMES.length; primeIndex++) {
      let exponent = exponents[primeIndex];
      for (const cell of cells)
        if (isSingleton(candidates[cell]))
          exponent -= getMaxExponent(DIVISIBILITY_MASKS[primeIndex], candidates[cell]);
      if (exponent < 0) return false;
      for (; exponent > 0; exponent--) remainder *= PRIMES[primeIndex];
    }
    if (this.unfixedCount === 0) return remainder === 1;
    if (remainder > MAX_SIZE ** MAX_ENUMERATED_CELLS) return false;

    for (let i = 0; i < this.unfixedCount; i++) supported[i] = 0;
    if (!this.searchFactorizations(remainder | 0, 0)) return false;
    for (let i = 0; i < this.unfixedCount; i++) restrict(unfixedCells[i], supported[i]);
    return true;
  }

  /** Enforces bounds consistency on the exponents of one prime, which sum to `targetExponent`. */
  private propagateBounds(divisibilityMasks: readonly Mask[], targetExponent: number): boolean {
    let lowerSlack = targetExponent;
    let upperSlack = -targetExponent;
    for (const cell of this.variables) {
      lowerSlack -= getMinExponent(divisibilityMasks, candidates[cell]);
      upperSlack += getMaxExponent(divisibilityMasks, candidates[cell]);
    }
    if (lowerSlack < 0 || upperSlack < 0) return false;
    return this.variables.every((cell) => {
      const minExponent = Math.max(
        getMaxExponent(divisibilityMasks, candidates[cell]) - upperSlack,
        0,
      );
      const excessExponent = getMinExponent(divisibilityMasks, candidates[cell]) + lowerSlack + 1;
      return restrict(
        cell,
        divisibilityMasks[minExponent] & ~(divisibilityMasks.at(excessExponent) ?? 0),
      );
    });
  }

  /** Enumerates the factorizations of `product` over the unfixed cells from index `depth` on. */
  private searchFactorizations(product: number, depth: number): boolean {
    const { unfixedCells, trialValues } = this;
    let untriedValues = candidates[unfixedCells[depth]];
    for (let i = 0; i < depth; i++)
      if (hasCommonLine(unfixedCells[i], unfixedCells[depth])) untriedValues &= ~trialValues[i];

    const isLast = depth === this.unfixedCount - 1;
    let supportedValues = isLast ? untriedValues & shiftMask(1, product) : 0;
    for (; !isLast && untriedValues !== 0; untriedValues &= untriedValues - 1) {
      const value = getMinValue(untriedValues);
      trialValues[depth] = 1 << value;
      if (product % value === 0 && this.searchFactorizations((product / value) | 0, depth + 1))
        supportedValues |= 1 << value;
    }
    this.supported[depth] |= supportedValues;
    return supportedValues !== 0;
  }
}
