import {
  combineForms,
  hashCombination,
  isCombinationOf,
  type CanonicalForm,
} from '../canonical-form';
import type { Operator } from '../value';

export interface FormEntry {
  readonly form: CanonicalForm;
  /** The effort of the easiest tree of `form` so far. */
  minEffort: number;
  /** The previous entry with the same hash. */
  readonly next: FormEntry | undefined;
}

/** Interns canonical forms. Most trees repeat a form, and looking one up builds no string. */
export class FormTable {
  private readonly entriesByHash = new Map<number, FormEntry>();

  /** Returns the entry for the combination of `left` and `right`, which is created if it is new. */
  getEntry(operator: Operator, left: CanonicalForm, right: CanonicalForm): FormEntry {
    const hash = hashCombination(operator, left, right);
    const next = this.entriesByHash.get(hash);
    for (let entry = next; entry; entry = entry.next)
      if (isCombinationOf(entry.form, operator, left, right)) return entry;
    const entry = { form: combineForms(operator, left, right), minEffort: Infinity, next };
    this.entriesByHash.set(hash, entry);
    return entry;
  }
}
