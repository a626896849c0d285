// Chooses the words that open Japanese sentences, so that neighbouring sentences differ.
import { findMinBy } from '../../../../../core/lists';
import type { ReadingLevel } from '../../../model';

/** The number of later connectives after which one may be used again. */
const MIN_REPEAT_DISTANCE = 3;

export class Connectives {
  private readonly history: string[] = [];

  constructor(
    private readonly level: ReadingLevel,
    private readonly isPolite: boolean,
  ) {}

  /** Returns the first of `candidates` that has not been used lately, or else the least recent. */
  pick(...candidates: readonly string[]): string {
    const recentWords = this.history.slice(-MIN_REPEAT_DISTANCE);
    const word = findMinBy(candidates, (candidate) => recentWords.lastIndexOf(candidate)) ?? '';
    this.recordUse(word);
    return word;
  }

  recordUse(word: string): void {
    this.history.push(word);
  }

  /** Returns a word for “therefore”. */
  openConclusion(): string {
    return this.pick(...this.listConclusions());
  }

  /** Returns a word for “that is”. */
  openCorollary(): string {
    return this.pick('つまり、', ...this.listConclusions());
  }

  /** Returns a word for “then”. */
  openConsequence(): string {
    return this.pick('すると、', ...this.listConclusions());
  }

  /** Returns the words before 手がかり2より, if the sentence before is a premise too. */
  openContinuation(): string {
    return this.pick('すると、', this.level === 'child' ? 'そして、' : 'これと');
  }

  private listConclusions(): string[] {
    if (this.level === 'child') return ['だから、'];
    if (this.level === 'junior')
      return ['だから、', 'ということは、', this.isPolite ? 'ですから、' : 'したがって、'];
    return [this.isPolite ? 'ですから、' : 'よって、', 'したがって、'];
  }
}
