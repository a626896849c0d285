import type { OrderSense, UnreadClue } from '#shared/kinds/deduction/language/parser/reading';
import { getScaledValues, type Declarations } from '#shared/kinds/deduction/model';
import { t } from '../../../ui/i18n';

/** Returns a sentence that says which way `sense` runs, by naming the item at that end. */
export function describeSense({ categories, scales }: Declarations, sense: OrderSense): string {
  const { word, measure, direction } = sense;
  const messages = t().deduction.typing;
  const category = categories.find(({ id }) => id === measure);
  if (!category)
    return messages.scaleSense(
      word,
      scales.find(({ id }) => id === measure)?.name ?? '',
      direction,
    );
  const values = getScaledValues(category);
  const endValue = direction === 'more' ? Math.max(...values) : Math.min(...values);
  return messages.categorySense(word, category.name, category.items[values.indexOf(endValue)].name);
}

/** Returns a sentence that says why `text` was not read, and quotes the words at fault. */
export function describeUnread(text: string, { reason, spans }: UnreadClue): string {
  const words = spans.map(({ start, end }) => text.slice(start, end).trim()).filter(Boolean);
  const isWholeText = words.length === 0 || words[0] === text.trim();
  const messageKey = reason === 'words' && isWholeText ? 'sentence' : reason;
  return t().deduction.wording.unread[messageKey]([...new Set(words)]);
}
