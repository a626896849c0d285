/** Two digits typed within this timeout form one value, on boards larger than 9×9. */
const SECOND_DIGIT_TIMEOUT_MS = 900;

/** Returns the digit of `key`, or else of `code`, which Shift and input methods do not change. */
export function getDigit({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
  return digit ? Number(digit) : undefined;
}

/** Combines typed digits into values of one or two digits. */
export class DigitBuffer {
  /** A buffered 1 that may become 10, 11 or 12. It is not a move yet, so it is not a mistake. */
  pending = $state.raw<{ isPencilMark: boolean; timer: number }>();

  constructor(private readonly onvalue: (value: number, isPencilMark: boolean) => void) {}

  push(digit: number, isPencilMark: boolean, maxValue: number): void {
    if (this.pending && 10 + digit <= maxValue) return this.flush(10 + digit);
    this.flush();
    if (digit === 1 && maxValue > 9)
      this.pending = {
        isPencilMark,
        timer: window.setTimeout(() => this.flush(), SECOND_DIGIT_TIMEOUT_MS),
      };
    else if (digit <= maxValue) this.onvalue(digit, isPencilMark);
  }

  flush(value = 1): void {
    if (!this.pending) return;
    const { isPencilMark, timer } = this.pending;
    clearTimeout(timer);
    this.pending = undefined;
    this.onvalue(value, isPencilMark);
  }
}
