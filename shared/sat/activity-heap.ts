import { getVariable, type Literal } from './literal';
import { ensureCapacity } from './capacity';
import type { VariableOrder } from './variable-order';

/** A variable's record: its activity, its index in the heap or `NOT_IN_HEAP`, and the literal to try. */
const ACTIVITY = 0;
const HEAP_INDEX = 1;
const POLARITY = 2;
const RECORD_SIZE = 3;

const NOT_IN_HEAP = -1;

/** Activities are integers. The increment grows by a sixteenth at each conflict. */
const GROWTH_SHIFT = 4;
const MIN_INCREMENT = 2 ** 10;
const RESCALE_SHIFT = 14;

/**
 * The VSIDS decision heuristic: a binary heap in which the variables that occur most in recent
 * conflicts come first. It costs more than `RecencyQueue`, but a hard search has fewer conflicts.
 */
export class ActivityHeap implements VariableOrder {
  private records: Int32Array;
  private heap: Int32Array;
  private heapSize = 0;
  private increment = MIN_INCREMENT;

  /** @param preferredLiterals One for each variable so far. Earlier ones start nearer the root. */
  constructor(preferredLiterals: readonly Literal[]) {
    this.heap = new Int32Array(preferredLiterals.length + 1);
    this.records = new Int32Array(RECORD_SIZE * this.heap.length);
    for (const literal of preferredLiterals) this.add(literal);
  }

  add(preferredLiteral: Literal): void {
    const variable = getVariable(preferredLiteral);
    if (variable >= this.heap.length) {
      this.heap = ensureCapacity(this.heap, variable + 1);
      this.records = ensureCapacity(this.records, RECORD_SIZE * this.heap.length);
    }
    this.records[RECORD_SIZE * variable + POLARITY] = preferredLiteral;
    this.insert(variable);
  }

  bump(variables: readonly number[], count: number): void {
    const { records, increment } = this;
    for (let i = 0; i < count; i++) {
      const record = RECORD_SIZE * variables[i];
      records[record + ACTIVITY] += increment;
      if (records[record + HEAP_INDEX] !== NOT_IN_HEAP)
        this.siftUp(variables[i], records[record + HEAP_INDEX]);
    }
    this.increment += increment >> GROWTH_SHIFT;
    if (this.increment >> RESCALE_SHIFT < MIN_INCREMENT) return;
    this.increment >>= RESCALE_SHIFT;
    for (let record = 0; record < records.length; record += RECORD_SIZE)
      records[record + ACTIVITY] >>= RESCALE_SHIFT;
  }

  onUnassign(literals: Int32Array, start: number, end: number): void {
    const { records } = this;
    for (let i = start; i < end; i++) {
      const variable = getVariable(literals[i]);
      if (records[RECORD_SIZE * variable + HEAP_INDEX] === NOT_IN_HEAP) this.insert(variable);
    }
  }

  pickBranchLiteral(values: Int32Array): Literal {
    let variable = this.removeFirst();
    while (values[2 * variable] !== 0) variable = this.removeFirst();
    return this.records[RECORD_SIZE * variable + POLARITY];
  }

  private getActivity(variable: number): number {
    return this.records[RECORD_SIZE * variable + ACTIVITY];
  }

  private store(variable: number, index: number): void {
    this.heap[index] = variable;
    this.records[RECORD_SIZE * variable + HEAP_INDEX] = index;
  }

  private insert(variable: number): void {
    this.siftUp(variable, this.heapSize);
    this.heapSize++;
  }

  private removeFirst(): number {
    const { heap } = this;
    const firstVariable = heap[0];
    this.heapSize--;
    this.siftDown(heap[this.heapSize]);
    this.records[RECORD_SIZE * firstVariable + HEAP_INDEX] = NOT_IN_HEAP;
    return firstVariable;
  }

  private siftUp(variable: number, startIndex: number): void {
    const { heap } = this;
    const activity = this.getActivity(variable);
    let index = startIndex;
    while (index > 0 && this.getActivity(heap[(index - 1) >> 1]) < activity) {
      this.store(heap[(index - 1) >> 1], index);
      index = (index - 1) >> 1;
    }
    this.store(variable, index);
  }

  /** Puts `variable` in place of the root. */
  private siftDown(variable: number): void {
    const { heap, heapSize } = this;
    const activity = this.getActivity(variable);
    let index = 0;
    for (let child = 1; child < heapSize; child = 2 * index + 1) {
      if (child + 1 < heapSize && this.getActivity(heap[child + 1]) > this.getActivity(heap[child]))
        child++;
      if (this.getActivity(heap[child]) <= activity) break;
      this.store(heap[child], index);
      index = child;
    }
    this.store(variable, index);
  }
}
