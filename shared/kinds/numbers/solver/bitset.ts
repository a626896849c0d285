import { getLowestBitIndex } from '../../../core/bits';

/** Bitsets are allocated from pools of this many words, since a buffer for each would be slow. */
const POOL_WORD_COUNT = 2 ** 16;

let pool = new Int32Array(0);
let usedWordCount = 0;

function allocateWords(wordCount: number): Int32Array {
  if (usedWordCount + wordCount > pool.length) {
    pool = new Int32Array(Math.max(wordCount, POOL_WORD_COUNT));
    usedWordCount = 0;
  }
  usedWordCount += wordCount;
  return pool.subarray(usedWordCount - wordCount, usedWordCount);
}

/** A set of nonnegative integers up to `limit`. The last word may have bits set beyond `limit`. */
export class Bitset {
  private readonly words: Int32Array;

  constructor(readonly limit: number) {
    this.words = allocateWords((limit >> 5) + 1);
  }

  has(value: number): boolean {
    return value <= this.limit && (this.words[value >> 5] & (1 << value)) !== 0;
  }

  add(value: number): void {
    if (value <= this.limit) this.words[value >> 5] |= 1 << value;
  }

  clear(): void {
    this.words.fill(0);
  }

  /**
   * Returns `end ≥ first` such that the set contains all of [`first`, `end`). Not always maximal.
   */
  skipFullWords(first: number): number {
    const { words } = this;
    let wordIndex = first >> 5;
    if ((words[wordIndex] | ~(-1 << first)) !== -1) return first;
    for (wordIndex++; wordIndex < words.length && words[wordIndex] === -1;) wordIndex++;
    return 32 * wordIndex;
  }

  /** Adds each member of `other` plus `offset`, in the words that cover `first` to `last`. */
  addShifted(other: Bitset, offset: number, first: number, last: number): void {
    const { words } = this;
    const sourceWords = other.words;
    const wordOffset = offset >> 5;
    const bitOffset = offset & 31;
    const end = Math.min((last >> 5) + 1, words.length, sourceWords.length + wordOffset + 1);
    let sourceIndex = Math.max((first >> 5) - wordOffset, 0);
    let previousWord =
      sourceIndex > 0 && sourceIndex <= sourceWords.length ? sourceWords[sourceIndex - 1] : 0;
    for (; sourceIndex + wordOffset < end; sourceIndex++) {
      const word = sourceIndex < sourceWords.length ? sourceWords[sourceIndex] : 0;
      // Two shifts, since JavaScript treats a shift by 32 as a shift by 0.
      words[sourceIndex + wordOffset] |=
        (word << bitOffset) | ((previousWord >>> 1) >>> (31 - bitOffset));
      previousWord = word;
    }
  }

  /** Adds each member of `other` times `factor`, for products from `first` to `limit`. */
  addScaled(other: Bitset, factor: number, first: number): void {
    const sourceWords = other.words;
    const minMember = (first / factor) | 0;
    const maxMember = Math.min((this.limit / factor) | 0, other.limit);
    for (let wordIndex = minMember >> 5; wordIndex <= maxMember >> 5; wordIndex++) {
      let rangeMask = wordIndex === minMember >> 5 ? -1 << minMember : -1;
      if (wordIndex === maxMember >> 5) rangeMask &= -1 >>> (31 - (maxMember & 31));
      for (let bits = sourceWords[wordIndex] & rangeMask; bits !== 0; bits &= bits - 1)
        this.add((32 * wordIndex + getLowestBitIndex(bits)) * factor);
    }
  }

  /** Adds the sum and the positive difference of each pair from two ascending lists. */
  addSums(leftValues: readonly number[], rightValues: readonly number[]): void {
    for (let i = 0; i < leftValues.length; i++) {
      const left = leftValues[i];
      for (let j = 0; j < rightValues.length && rightValues[j] - left <= this.limit; j++) {
        this.add(left + rightValues[j]);
        if (left !== rightValues[j]) this.add(Math.abs(left - rightValues[j]));
      }
    }
  }

  /** Adds the product of each pair from two ascending lists. */
  addProducts(leftValues: readonly number[], rightValues: readonly number[]): void {
    for (let i = 0; i < leftValues.length; i++) {
      const left = leftValues[i];
      const maxFactor = (this.limit / left) | 0;
      let j = 0;
      for (; j < rightValues.length && rightValues[j] <= maxFactor; j++)
        this.add(left * rightValues[j]);
      if (j === 0) return;
    }
  }

  /** Adds each integer quotient that is at least `first`. Both lists must be ascending. */
  addQuotients(dividends: readonly number[], divisors: readonly number[], first: number): void {
    for (let i = 0; i < divisors.length; i++) {
      const divisor = divisors[i];
      let j = dividends.length - 1;
      for (; j >= 0; j--) {
        const quotient = (dividends[j] / divisor) | 0;
        if (quotient < first) break;
        if (quotient * divisor === dividends[j]) this.add(quotient);
      }
      if (j === dividends.length - 1) return;
    }
  }

  /** Writes the non-members from `first` to `limit` into `output`, and returns their count. */
  listMissing(first: number, output: Int32Array): number {
    const { words, limit } = this;
    let count = 0;
    for (let wordIndex = first >> 5; wordIndex < words.length; wordIndex++) {
      for (let bits = ~words[wordIndex]; bits !== 0; bits &= bits - 1) {
        const value = 32 * wordIndex + getLowestBitIndex(bits);
        if (value < first || value > limit) continue;
        output[count] = value;
        count++;
      }
    }
    return count;
  }
}
