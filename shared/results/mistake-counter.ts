import type { ElementIndex } from '../core/play';
import type { MistakeAttribution } from '../kinds/contract';

/** A mistake that the next move removes within this time is a slip. */
const SLIP_TIMEOUT_MS = 2000;

interface Mistake {
  readonly atMs: number;
  /** The errors that remain once this mistake is removed. */
  readonly otherErrors: readonly ElementIndex[];
  readonly clueIndex: number | undefined;
  isSlip: boolean;
}

/** Counts mistakes. A slip is not counted, unless its element has had another mistake. */
export class MistakeCounter {
  /** The mistakes in one element are a group. One with no element is a group by itself. */
  private readonly groups = new Map<ElementIndex | Mistake, Mistake[]>();
  private lastMistake: Mistake | undefined;

  /** For each mistake that counts, the clue that it is attributed to, if any. */
  get clueIndices(): (number | undefined)[] {
    return [...this.groups.values()]
      .flatMap((group) => (group.length === 1 && group[0].isSlip ? [] : group))
      .map(({ clueIndex }) => clueIndex);
  }

  /** Call it after each move or undo, with the `errors` that the position then has. */
  recordPosition(atMs: number, errors: readonly ElementIndex[]): void {
    const mistake = this.lastMistake;
    this.lastMistake = undefined;
    if (!mistake || atMs - mistake.atMs > SLIP_TIMEOUT_MS) return;
    mistake.isSlip = errors.every((error) => mistake.otherErrors.includes(error));
  }

  /** Call it after `recordPosition`, if the move was a new mistake. */
  recordMistake(
    atMs: number,
    { otherErrors, element }: MistakeAttribution,
    clueIndex?: number,
  ): void {
    const mistake = { atMs, otherErrors, clueIndex, isSlip: false };
    const key = element ?? mistake;
    const group = this.groups.get(key) ?? [];
    group.push(mistake);
    this.groups.set(key, group);
    this.lastMistake = mistake;
  }
}
