// Divides a card's text into runs for highlighting.
import type { Mention, Span } from '../language/parser/reading';
import type { Card, Declarations, Id } from '../model';
import { getCardReader } from './card-reader';
import { getAuthorText, isUnfinishedCard } from './status';

export interface TextMarks {
  readonly text: string;
  readonly mentions: readonly Mention[];
  readonly unreadSpans: readonly Span[];
}

export interface TextRun {
  readonly text: string;
  readonly mentionId?: Id;
  readonly isUnread: boolean;
}

/** Splits `text` at the ends of `mentions` and `unreadSpans`, which may overlap. */
export function splitTextRuns({ text, mentions, unreadSpans }: TextMarks): TextRun[] {
  const spanEnds = [...mentions, ...unreadSpans].flatMap(({ start, end }) => [start, end]);
  const offsets = [...new Set([0, ...spanEnds, text.length])].sort((a, b) => a - b);
  return offsets.slice(1).map((end, index) => {
    const start = offsets[index];
    const containsRun = (span: Span): boolean => span.start <= start && end <= span.end;
    return {
      text: text.slice(start, end),
      mentionId: mentions.find(containsRun)?.id,
      isUnread: unreadSpans.some(containsRun),
    };
  });
}

/**
 * Returns the marks of the author's words on `card`. Only an unfinished card has unread words.
 *
 * @param isTyping Whether the sentence is incomplete, so that any of its words may yet be read.
 */
export function getCardMarks(declarations: Declarations, card: Card, isTyping = false): TextMarks {
  const text = getAuthorText(card);
  const reader = getCardReader(declarations);
  const result = reader.read(text);
  if (result.ok) {
    const { mentions } = reader.findReading(text, card.claims) ?? result.value[0];
    return { text, mentions, unreadSpans: [] };
  }
  const unreadSpans = isUnfinishedCard(card) && !isTyping ? result.error.spans : [];
  return { text, mentions: result.error.mentions, unreadSpans };
}
