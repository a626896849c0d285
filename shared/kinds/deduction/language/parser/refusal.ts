import type { Span, UnreadReason } from './reading';

/** Aborts the interpretation of a parse that has no certain meaning in the puzzle. */
export class Refusal extends Error {
  constructor(
    readonly reason: UnreadReason,
    readonly span?: Span,
  ) {
    super(`The parse was refused for the reason "${reason}".`);
  }
}
