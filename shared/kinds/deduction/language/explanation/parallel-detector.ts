import { collectReferences, getReferences } from '../../references';
import { isAlias, isCorollary, type Fact, type Sentence } from './argument';

/** Finds the sentences that argue from the same reasons as the one before. */
export class ParallelDetector {
  /** The reasons of the last inference or case analysis, if only corollaries have followed it. */
  private lastReasonKey: string | undefined;

  reset(): void {
    this.lastReasonKey = undefined;
  }

  /** Returns `sentence` as a parallel inference, if the one before it has the same reasons. */
  omitRepeatedReasons(sentence: Sentence): Sentence {
    if (isCorollary(sentence)) return sentence;
    const { lastReasonKey } = this;
    this.reset();
    if (sentence.type !== 'inference' && sentence.type !== 'cases') return sentence;
    const { type, reasons, by, results } = sentence;
    const resultItems = collectReferences(results);
    const isNeededAlias = (fact: Fact): boolean =>
      isAlias(fact) && getReferences(fact.statement).some((item) => resultItems.includes(item));
    const statements = reasons.flatMap((fact) => (isAlias(fact) ? [] : fact.statement));
    this.lastReasonKey = JSON.stringify([type === 'cases' && by, statements]);
    const isParallel =
      this.lastReasonKey === lastReasonKey &&
      statements.length > 0 &&
      (type === 'inference' || !reasons.some(isNeededAlias)) &&
      !(type === 'inference' && sentence.isContinued);
    const isAnalogous = type === 'cases';
    return isParallel
      ? {
          type: 'inference',
          reasons: reasons.filter(isNeededAlias),
          by,
          isParallel,
          isAnalogous,
          results,
        }
      : sentence;
  }
}
