// Extracts from a clue the phrases that it uses for its items and comparisons.
import type { Id } from '../../../model';
import type { ReadClue } from '../../learning/phrases';
import type { Lexicon } from '../../lexicon';
import type { Usage } from '../../parser/reading';
import { TITLES } from '../titles';

export interface Example {
  readonly key: Usage['key'];
  /** The item, group or trait; for a comparison, the measure. */
  readonly id: Id;
  /** The author's words. */
  readonly text: string;
  /** `text` with `{}` for the amount or the item's name. Absent if it has another word for the item. */
  readonly template?: string;
}

export const HONORIFIC = new RegExp(`^(${TITLES})`);

/** Matches the end of a predicate's inflection, which the grammar leaves out of its span. */
const INFLECTION = /^[ぁ-ん]{1,4}(?=[。」]|$)/;

/** Returns the words after `usage` in `clue` that belong to it. */
function findTrailingWords(clue: string, { key, end, placeholder }: Usage): string {
  // After a noun phrase's last noun comes the verb of its clause.
  if (key === 'more' || key === 'less' || (key === 'who' && end !== placeholder?.end)) return '';
  return (key === 'who' ? HONORIFIC : INFLECTION).exec(clue.slice(end))?.[0] ?? '';
}

function toExample(
  { text: clue, reading }: ReadClue,
  usage: Usage,
  name: string,
): Example | undefined {
  const { key, id, start, placeholder } = usage;
  const end = [usage.end + findTrailingWords(clue, usage).length, usage.end].find((offset) =>
    reading.mentions.every(
      (mention) =>
        mention.start === placeholder?.start || mention.start < start || mention.start >= offset,
    ),
  );
  if (end === undefined) return undefined;
  const text = clue.slice(start, end);
  if (!placeholder) return { key, id, text, template: text };
  const words = clue.slice(placeholder.start, placeholder.end);
  const slot = key === 'more' || key === 'less' ? '{}' : words.replace(name, '{}');
  const template = clue.slice(start, placeholder.start) + slot + clue.slice(placeholder.end, end);
  return { key, id, text, template: slot.includes('{}') ? template : undefined };
}

/** Whether `id` is an item of the category of names. */
export const isNameItem = (id: Id, { nameCategory }: Lexicon): boolean =>
  nameCategory?.items.some((item) => item.id === id) === true;

export const listExamples = (clue: ReadClue, lexicon: Lexicon): Example[] =>
  clue.reading.usages.flatMap((usage) => toExample(clue, usage, lexicon.getName(usage.id)) ?? []);
