// Typing into a card: its claims follow its words, unless the author has corrected them.
import { LINE_END } from '../../../text/lines';
import { getClaimsKey } from '../language/parser/statement-key';
import { listCandidates, type Reading } from '../language/parser/reading';
import type { Card, DeductionPuzzle } from '../model';
import { getCardReader, matchesReading } from './card-reader';
import { getAuthorText } from './status';
import { TextDeriver } from './text-deriver';

const SENTENCE_END = /[.!?。！？．]["”’」』)）]*\s*$/;

export const isCompleteSentence = (text: string): boolean => SENTENCE_END.test(text);

const getReadingsKey = (readings: readonly Reading[]): string =>
  readings
    .map(({ claims, unknownLinks }) => getClaimsKey(claims) + JSON.stringify(unknownLinks))
    .join('\n');

/** Whether the claims of `card` are the author's own choice for words that do not read as them. */
function hasCorrectedClaims(puzzle: DeductionPuzzle, card: Card): boolean {
  if (card.claims.length === 0) return false;
  if (card.heldText !== undefined) return true;
  if (card.isDraft || card.text === '') return false;
  return (
    !getCardReader(puzzle).findReading(card.text, card.claims) &&
    !new TextDeriver(puzzle).findCardStyle(card)
  );
}

/** Returns `card` with the author's words `text`, and with nothing left to confirm. */
const setSettledText = (card: Card, text: string): Card => ({
  ...card,
  text,
  heldText: undefined,
  isDraft: undefined,
  isConfirmed: undefined,
});

/** Returns `card` as a draft with the author's words `text`. Its claims await confirmation. */
export function setDraftText(puzzle: DeductionPuzzle, card: Card, text: string): Card {
  const settledCard = setSettledText(card, text);
  // A held text records that the claims are corrections, for later typing and after a restart.
  const draft = hasCorrectedClaims(puzzle, card)
    ? new TextDeriver(puzzle).holdText(settledCard, text)
    : settledCard;
  return { ...draft, isDraft: true };
}

/** Returns `inputText` as one line, which is empty if it has only white space. */
export const normalizeCardText = (inputText: string): string =>
  inputText.trim() === '' ? '' : inputText.split(LINE_END).join(' ');

/**
 * Returns the card that results from typing `text`.
 *
 * @param baseline The card before the present run of keystrokes. Every keystroke is applied to it,
 *   so the readings of a half-typed sentence overwrite nothing.
 * @param previousCard The card after the previous keystroke.
 */
export function typeCardText(
  puzzle: DeductionPuzzle,
  text: string,
  baseline: Card,
  previousCard = baseline,
): Card {
  const baselineText = getAuthorText(baseline);
  if (text === '')
    return { ...setSettledText(baseline, ''), isDraft: baseline.claims.length === 0 || undefined };
  const isSettled = !baseline.isDraft && baseline.heldText === undefined;
  if (isSettled && text.trim() === baselineText.trim()) return { ...baseline, text };

  const reader = getCardReader(puzzle);
  const readings = reader.listReadings(text);
  const [key, baselineKey] = [text, baselineText].map((typedText) =>
    getReadingsKey(listCandidates(reader.read(typedText))),
  );
  const hasSameReadings = key !== '' && key === baselineKey;
  if (isSettled && hasSameReadings) return { ...baseline, text };

  const isCorrected = hasCorrectedClaims(puzzle, baseline);
  const card = setSettledText(baseline, text);
  if (isCorrected && readings.some((reading) => matchesReading(card.claims, reading, puzzle)))
    return card;
  if (!isCorrected && readings.length === 1) return { ...card, claims: readings[0].claims };
  const draft = setDraftText(puzzle, baseline, text);
  // A prefix can have a reading that the author never meant, as `Bo is two` of `Bo is two seats…`.
  const keepsPreviousClaims =
    draft.claims.length === 0 && (previousCard.isDraft || isCompleteSentence(previousCard.text));
  return keepsPreviousClaims ? { ...draft, claims: previousCard.claims } : draft;
}
