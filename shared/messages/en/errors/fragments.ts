import type { FoundText, Suggestion } from '../../../core/errors';
import { truncateText } from '../../truncate';

export const quote = (text: string): string => `“${truncateText(text)}”`;
export const describeFound = (actual: FoundText): string =>
  actual === undefined ? 'but the line ends.' : `but found ${quote(actual)}.`;
export const suggestName = (suggestion: Suggestion): string =>
  suggestion ? ` Did you mean ${quote(suggestion)}?` : '';
