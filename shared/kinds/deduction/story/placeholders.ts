import { capitalize } from '../../../text/capitalize';

/** The keys that an author can put in braces. The empty one stands for the sought item. */
export type Placeholder = 'count' | 'names' | 'items' | 'first' | 'last' | 'who' | '';

/** A placeholder, with any indefinite article before it and any single full stop after it. */
const PLACEHOLDER = /(?:\b([Aa])n? )?[{｛]([a-z]*)[}｝](\.(?!\.)|)/g;

const SENTENCE_START = /(^|[.!?]["”’]? )["“‘]?$/;

/** Matches the words and numbers that take `an`. */
const VOWEL_SOUND = /^(?!eu|ewe|uni|uk|use|one\b)([aeioué]|hour|hon(est|our)|8|1[18]\b)/i;

/**
 * Replaces each `{key}` in `template` that `values` has, and corrects the article, the capital letter
 * or the full stop that depends on it. The key of `{}` is the empty string.
 */
export function fillPlaceholders(
  template: string,
  values: Readonly<Record<string, string>>,
): string {
  return template.replace(
    PLACEHOLDER,
    (match, article: string | undefined, key: string, fullStop: string, offset: number) => {
      if (!Object.hasOwn(values, key)) return match;
      const value = values[key].endsWith('.') ? values[key] : values[key] + fullStop;
      if (article) return `${article}${VOWEL_SOUND.test(value) ? 'n' : ''} ${value}`;
      return SENTENCE_START.test(template.slice(0, offset)) ? capitalize(value) : value;
    },
  );
}

/** Whether `template` has the placeholder `{key}`. */
export const hasPlaceholder = (template: string, key: string): boolean =>
  [...template.matchAll(PLACEHOLDER)].some((match) => match[2] === key);
