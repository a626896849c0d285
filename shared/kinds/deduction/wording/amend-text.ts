// Reconciles a puzzle's wording while its text is being typed, and changes nothing else in the
// text.
import { formatField, parseField } from '../../../text/fields';
import type { TextAmender, TextChange } from '../../../core/kind';
import { splitLines, type Line } from '../../../text/lines';
import { deductionFormat } from '../format';
import type { DeductionPuzzle } from '../model';
import { TokenCursor } from '../format/token-cursor';
import { FIELD_KEYS, getLineKeyword } from '../format/parse';
import { printCardHeading } from '../format/print';
import { tokenize } from '../format/tokens';
import { reconcileWording } from './reconcile';

/** Returns the change of `oldText`, at `from`, to `newText`. A caret in a shared suffix stays put. */
function diffText(from: number, oldText: string, newText: string): TextChange {
  const maxLength = Math.min(oldText.length, newText.length);
  let suffixLength = 0;
  while (
    suffixLength < maxLength &&
    oldText.at(-1 - suffixLength) === newText.at(-1 - suffixLength)
  )
    suffixLength++;
  const insert = newText.slice(0, newText.length - suffixLength);
  return { from, to: from + oldText.length - suffixLength, insert };
}

/** Returns `after` without the confirmation of any card whose text differs from that in `before`. */
function revokeConfirmations(before: DeductionPuzzle, after: DeductionPuzzle): DeductionPuzzle {
  if (before.cards.length !== after.cards.length) return after;
  const cards = after.cards.map((card, index) =>
    card.isConfirmed && before.cards[index].isConfirmed && card.text !== before.cards[index].text
      ? { ...card, isConfirmed: undefined }
      : card,
  );
  return { ...after, cards };
}

/** Returns the changes that give `text` (parsed: `parsedPuzzle`) the wording of `reconciledPuzzle`. */
function diffWording(
  text: string,
  parsedPuzzle: DeductionPuzzle,
  reconciledPuzzle: DeductionPuzzle,
): TextChange[] {
  const changes: TextChange[] = [];
  let offset = text.startsWith('\ufeff') ? 1 : 0;
  const lines = splitLines(text).map((line): Line & { start: number } => {
    const start = offset;
    offset += line.raw.length + 1;
    return { ...line, start };
  });
  const otherLines = lines.filter((line) => !FIELD_KEYS.includes(parseField(line)?.key ?? ''));

  const cardLines = otherLines
    .map((line) => ({ start: line.start, tokenLine: tokenize(line) }))
    .filter(({ tokenLine }) => getLineKeyword(new TokenCursor(tokenLine)) === 'clue');
  for (const [index, { start, tokenLine }] of cardLines.entries()) {
    if (reconciledPuzzle.cards[index] === parsedPuzzle.cards[index]) continue;
    const from = start + tokenLine.tokens[0].column - 1;
    const heading = text.slice(from, start + tokenLine.end.column - 1);
    changes.push(diffText(from, heading, printCardHeading(reconciledPuzzle.cards[index])));
  }

  function changeField(key: string, oldValue: string, value: string): void {
    if (value === oldValue) return;
    const [insert] = formatField(key, value);
    const line = lines.find((candidate) => parseField(candidate)?.key === key);
    if (line) changes.push({ from: line.start, to: line.start + line.raw.length, insert });
    else changes.push({ from: text.length, to: text.length, insert: `\n${insert}` });
  }
  changeField('intro', parsedPuzzle.intro, reconciledPuzzle.intro);
  const [oldFields, fields] = [parsedPuzzle, reconciledPuzzle].map(({ unconfirmedFields = [] }) =>
    unconfirmedFields.join(', '),
  );
  changeField('unconfirmed', oldFields, fields);
  return changes;
}

/**
 * Returns the amender for one typing session. A card is typed from the top, so its text
 * exists before its statements do, and is not held while they are typed in the same session.
 */
export function createTextAmender(): TextAmender<DeductionPuzzle> {
  let pendingCardText: string | undefined;
  return (before, text) => {
    const parseResult = deductionFormat.parse(text);
    if (!parseResult.ok) return [];
    const parsedPuzzle = parseResult.value;
    const knownTexts = new Set(before.cards.map((card) => card.text));
    const newCards = parsedPuzzle.cards.filter((card) => !knownTexts.has(card.text));
    if (newCards.length > 0)
      pendingCardText = newCards.find(({ claims }) => claims.length === 0)?.text;
    const confirmedPuzzle = {
      ...before,
      cards: before.cards.filter((card) => card.text !== pendingCardText),
    };
    const changes = diffWording(
      text,
      parsedPuzzle,
      revokeConfirmations(before, reconcileWording(confirmedPuzzle, parsedPuzzle)),
    );
    if (changes.length > 0) pendingCardText = undefined;
    return changes;
  };
}
