import type { EntryClass, TimedEntry } from '../core/patterns';
import type { ElementIndex } from '../core/play';
import type { CellInput } from '../kinds/contract';

/** After this long with no event, the player is assumed to have been away. */
const IDLE_TIMEOUT_MS = 180_000;

/** Times the entries of one game. Call `advanceClock` before each event. */
export class EntryTracker {
  private readonly entryByCell = new Map<ElementIndex, TimedEntry>();
  private readonly errorClassByCell = new Map<ElementIndex, EntryClass>();
  private readonly hintedCells = new Set<ElementIndex>();
  private readonly pencilMsByCell = new Map<ElementIndex, number>();
  private clockMs = 0;
  private eventGapMs = 0;
  /** What has happened since the previous entry. */
  private interval = createInterval(0);

  get entries(): TimedEntry[] {
    return [...this.entryByCell.values()];
  }

  /** The entry class of each cell whose first value was incorrect, whether or not it was corrected. */
  get errorClasses(): EntryClass[] {
    return [...this.errorClassByCell.values()];
  }

  advanceClock(clockMs: number): void {
    this.eventGapMs = clockMs - this.clockMs;
    this.clockMs = clockMs;
    if (this.eventGapMs > IDLE_TIMEOUT_MS) this.recordPause();
  }

  recordPause(): void {
    this.interval.untimed ??= 'pause';
  }

  /** The hint aids the next entry, and the entries in `targetCells` whenever they are made. */
  recordHint(targetCells: readonly ElementIndex[]): void {
    this.interval.untimed = 'hint';
    for (const cell of targetCells) this.hintedCells.add(cell);
  }

  /**
   * Records the `inputs` of one move. Its entries share the time since the previous entry equally.
   *
   * @param classifyEntry Called only for the first value that is written in a cell.
   */
  recordInputs(
    inputs: readonly CellInput[],
    classifyEntry: (cell: ElementIndex) => EntryClass,
  ): void {
    const newEntries: NewEntry[] = [];
    for (const input of inputs) {
      const { cell } = input;
      if (input.type === 'pencil') this.recordPencilMark(cell, inputs.length);
      else if (!this.entryByCell.has(cell)) {
        const entryClass = this.errorClassByCell.get(cell) ?? classifyEntry(cell);
        if (input.isCorrect) newEntries.push({ cell, value: input.value, entryClass });
        else this.errorClassByCell.set(cell, entryClass);
      }
    }
    if (newEntries.length > 0) this.addEntries(newEntries);
  }

  /** @param cellCount The number of cells that share the time of the move. */
  private recordPencilMark(cell: ElementIndex, cellCount: number): void {
    if (this.eventGapMs <= IDLE_TIMEOUT_MS)
      addDuration(this.interval.pencilMsByCell, cell, Math.round(this.eventGapMs / cellCount));
  }

  private addEntries(newEntries: readonly NewEntry[]): void {
    const { startMs, untimed, pencilMsByCell } = this.interval;
    const sharedMs = Math.round((this.clockMs - startMs) / newEntries.length);
    for (const entry of newEntries) {
      const { cell } = entry;
      this.entryByCell.set(cell, {
        ...entry,
        ms: sharedMs + (this.pencilMsByCell.get(cell) ?? 0),
        isCorrected: this.errorClassByCell.has(cell),
        untimed: this.hintedCells.has(cell) ? 'hint' : untimed,
      });
    }
    for (const [markedCell, ms] of pencilMsByCell) addDuration(this.pencilMsByCell, markedCell, ms);
    this.interval = createInterval(this.clockMs);
  }
}

type NewEntry = Pick<TimedEntry, 'cell' | 'value' | 'entryClass'>;

interface Interval {
  readonly startMs: number;
  readonly pencilMsByCell: Map<ElementIndex, number>;
  untimed?: TimedEntry['untimed'];
}

const createInterval = (startMs: number): Interval => ({ startMs, pencilMsByCell: new Map() });

function addDuration(totals: Map<ElementIndex, number>, cell: ElementIndex, ms: number): void {
  totals.set(cell, (totals.get(cell) ?? 0) + ms);
}
