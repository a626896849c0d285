import { getValueKey, type Value, type ValueKey } from '../value';
import type { ValueTable } from './value-table';

/** A trie of value tables keyed by number sequence, shared by solvers with the same rules. */
export class TableTrie {
  /** The table for the numbers on the path from the root to this node. */
  table: ValueTable | undefined = undefined;
  private children: Map<ValueKey, TableTrie> | undefined = undefined;

  getChild(number: Value): TableTrie {
    const key = getValueKey(number);
    this.children ??= new Map();
    let child = this.children.get(key);
    if (!child) {
      child = new TableTrie();
      this.children.set(key, child);
    }
    return child;
  }
}
