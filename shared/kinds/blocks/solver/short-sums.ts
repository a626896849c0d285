// Domain consistency for sums of up to three unfixed variables, computed by shifting bitmasks.
// Conditions are masks of all ones or all zeros, because branches on them would be mispredicted.
import {
  getMaxValue,
  IS_UNFIXED,
  isolateLowestBit,
  MIN_VALUE,
  REVERSED_MASK,
  shiftMask,
  type Mask,
} from '../masks';
import { MAX_SIZE } from '../model';
import {
  candidates,
  createOffHeapArray,
  lineMasks,
  MAX_SHORT_COUNT,
  restrict,
  ZERO_VARIABLE,
  type Variable,
} from './domains';

/** An added variable, or the bitwise complement of a subtracted one. */
export type Term = number;

export const getVariable = (term: Term): Variable => term ^ (term >> 31);
const getSign = (term: Term): number => (term >> 31) | 1;

/** Returns all values if `a` and `b` share a line, otherwise none. */
const getPeerMask = (a: Variable, b: Variable): Mask => -(lineMasks[a] & lineMasks[b]) >> 31;

const reverseIf = (condition: Mask, mask: Mask): Mask =>
  mask ^ ((mask ^ REVERSED_MASK[mask]) & condition);

/** Scratch space: the unfixed terms of the current equation, padded with `ZERO_VARIABLE`. */
const unfixedTerms = createOffHeapArray(MAX_SHORT_COUNT + 1);

/** Fills `unfixedTerms`, and returns the sum of the other `terms`. */
function collectUnfixedTerms(terms: readonly Term[]): number {
  let fixedSum = 0;
  let count = 0;
  unfixedTerms[1] = ZERO_VARIABLE;
  unfixedTerms[2] = ZERO_VARIABLE;
  for (let i = 0; i < terms.length; i++) {
    const term = terms[i];
    const mask = candidates[getVariable(term)];
    fixedSum += Math.imul(getSign(term), MIN_VALUE[mask] & (IS_UNFIXED[mask] - 1));
    unfixedTerms[count] = term;
    count += IS_UNFIXED[mask];
  }
  unfixedTerms[count] = ZERO_VARIABLE;
  return fixedSum;
}

/** Keeps the candidates with which `terms`, at most three of them unfixed, add up to `total`. */
export function propagateShortSum(terms: readonly Term[], total: number): boolean {
  // The equation is normalized to a + signB × b + signC × c = unfixedTotal.
  const remainder = total - collectUnfixedTerms(terms);
  const signA = getSign(unfixedTerms[0]);
  const signB = Math.imul(signA, getSign(unfixedTerms[1]));
  const signC = Math.imul(signA, getSign(unfixedTerms[2]));
  const unfixedTotal = Math.imul(signA, remainder);
  const a = getVariable(unfixedTerms[0]);
  const b = getVariable(unfixedTerms[1]);
  const c = getVariable(unfixedTerms[2]);
  const peerMaskAB = getPeerMask(a, b);
  const peerMaskAC = getPeerMask(a, c);
  const peerMaskBC = getPeerMask(b, c);

  // An added b falls as a rises. With its mask reversed, a shift maps its values to those of a.
  const isAddedB = -signB >> 31;
  const orientedB = reverseIf(isAddedB, candidates[b]);
  const reversalOffset = MAX_SIZE & isAddedB;

  // Peers must differ, so a − b is not 0, and a is not half of a + b.
  const zeroDifferenceC = peerMaskAB & ~isAddedB & shiftMask(1, Math.imul(signC, unfixedTotal));
  const halfSumBit = peerMaskAB & isAddedB & 1;

  let supportedA = 0;
  let supportedB = 0;
  let supportedC = 0;
  for (let values = candidates[c] & ~zeroDifferenceC; values !== 0; values &= values - 1) {
    const bit = isolateLowestBit(values);
    const value = getMaxValue(bit);
    const pairTotal = unfixedTotal - Math.imul(signC, value);
    const shift = pairTotal - reversalOffset;
    if (shift < -MAX_SIZE || shift > MAX_SIZE) continue;
    const excludedA = (peerMaskAC & bit) | ((halfSumBit & ~pairTotal) << (pairTotal >> 1));
    const excludedB = peerMaskBC & (1 << (reversalOffset - Math.imul(signB, value)));
    const valuesA = candidates[a] & ~excludedA & (((orientedB & ~excludedB) << 16) >> (16 - shift));
    supportedA |= valuesA;
    supportedB |= (valuesA << 16) >> (16 + shift);
    supportedC |= bit & (-valuesA >> 31);
  }
  return (
    restrict(a, supportedA) &&
    restrict(b, reverseIf(isAddedB, supportedB)) &&
    restrict(c, supportedC)
  );
}
