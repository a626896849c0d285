// Finds the cards whose text says something other than their statements.
import type { Task } from '../../../core/task';
import { getCountedClaims, type Card, type Claim, type DeductionPuzzle } from '../model';
import { ClaimSolver } from '../solver/claim-solver';
import { getCardReader, type CardReader } from './card-reader';
import { isUnfinishedCard } from './status';
import { TextDeriver } from './text-deriver';

export interface WordingMismatch {
  /** The index of the card. */
  readonly card: number;
  /** The claims of the likeliest reading of its text. */
  readonly claims: readonly Claim[];
}

/** Whether `premises` imply each claim of `conclusions` that is not assumed. */
export function* impliesStatedClaims(
  solver: ClaimSolver,
  premises: readonly Claim[],
  conclusions: readonly Claim[],
): Task<boolean> {
  for (const { statement } of conclusions.filter(({ assumed }) => !assumed)) {
    const negation: Claim = { statement: { type: 'not', part: statement }, assumed: false };
    if (yield* solver.isSatisfiable([...premises, negation])) return false;
  }
  return true;
}

/**
 * Whether `cardClaims` say what `textClaims` say, for every solution and every choice of the hidden
 * traits and rankings. Each side may rely on its assumptions, and need not have the other's.
 */
export function* matchClaims(
  puzzle: DeductionPuzzle,
  cardClaims: readonly Claim[],
  textClaims: readonly Claim[],
): Task<boolean> {
  const solver = new ClaimSolver(puzzle);
  // An assumption that contradicts the statements would imply any text.
  if ((yield* solver.isSatisfiable(cardClaims)) !== (yield* solver.isSatisfiable(textClaims)))
    return false;
  return (
    (yield* impliesStatedClaims(solver, cardClaims, textClaims)) &&
    (yield* impliesStatedClaims(solver, textClaims, cardClaims))
  );
}

/** The results of `matchCard` by card key, since the check runs again at every keystroke. */
const resultsByReader = new WeakMap<CardReader, Map<string, boolean>>();

/** Whether the text of `card` is unread, or has a reading that says its claims. */
function* matchReadings(puzzle: DeductionPuzzle, card: Card): Task<boolean> {
  const reader = getCardReader(puzzle);
  const readings = reader.listReadings(card.text);
  yield;
  const claims = getCountedClaims(puzzle, card);
  if (readings.length === 0 || reader.findReading(card.text, claims)) return true;
  for (const reading of readings)
    if (yield* matchClaims(puzzle, claims, reading.claims)) return true;
  return false;
}

/** Returns the cards that match no reading of their text. A text that cannot be read matches. */
export function* findMismatches(puzzle: DeductionPuzzle): Task<WordingMismatch[]> {
  const reader = getCardReader(puzzle);
  const results = resultsByReader.get(reader) ?? new Map<string, boolean>();
  resultsByReader.set(reader, results);
  const deriver = new TextDeriver(puzzle);
  let hasAuthoredCard = false;
  // A derived text always matches. After one that is not derived, parsing first saves rendering.
  function* matchCard(card: Card): Task<boolean> {
    if (hasAuthoredCard)
      return (yield* matchReadings(puzzle, card)) || deriver.findCardStyle(card) !== undefined;
    hasAuthoredCard = !deriver.findCardStyle(card);
    return !hasAuthoredCard || (yield* matchReadings(puzzle, card));
  }
  const mismatches: WordingMismatch[] = [];
  for (const [index, card] of puzzle.cards.entries()) {
    if (card.text === '' || card.isConfirmed || isUnfinishedCard(card)) continue;
    const key = JSON.stringify([card.text, getCountedClaims(puzzle, card)]);
    const isMatch = results.get(key) ?? (yield* matchCard(card));
    results.set(key, isMatch);
    if (!isMatch)
      mismatches.push({ card: index, claims: reader.listReadings(card.text)[0].claims });
  }
  return mismatches;
}
