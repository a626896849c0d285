import type { FoundText, Suggestion } from '../../../core/errors';
import { truncateText } from '../../truncate';

export const quote = (text: string): string => `「${truncateText(text)}」`;
export const describeFound = (actual: FoundText): string =>
  actual === undefined
    ? '必要ですが、行が終わっています。'
    : `必要ですが、${quote(actual)}があります。`;
export const suggestName = (suggestion: Suggestion): string =>
  suggestion ? `${quote(suggestion)}のことですか？` : '';
