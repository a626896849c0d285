// Finds the items, lists and numbers that a clue may contain, so that only their phrases are tried.
import { groupBy, range } from '../../../../core/lists';
import { MAX_ITEMS, MAX_VALUE_DIGITS } from '../../limits';
import type { Id } from '../../model';
import { spellNumber } from '../en/frames';
import type { Lexicon } from '../lexicon';
import { canonicalize, isLiteralAt } from './productions';

/** The greatest length up to which every run of mentions is tried as a list. */
const MAX_SHORT_RUN_LENGTH = 4;
const MAX_NUMBER_COUNT = 16;
/** The most runs, and the most pairs, that are tried. They bound the time for any clue. */
const MAX_CANDIDATE_COUNT = 60;
/** The most mentions, which may be spurious, from one side of an exclusive or to the other. */
const MAX_PAIR_DISTANCE = 3;
const MAX_SPELLED_NUMBER = 10;

/** The words whose occurrence suggests the item or group `id`. */
export interface SearchKey {
  readonly id: Id;
  readonly text: string;
  /** The category of an item, or `undefined` for a group. Only siblings form a list. */
  readonly family: Id | undefined;
}

/** Returns the part of `phrase` that survives inflection, and that `otherPhrases` lack. */
function findDistinctiveText(phrase: string, otherPhrases: readonly string[]): string {
  const words = canonicalize(phrase).split(' ');
  const otherWords = otherPhrases.flatMap((otherPhrase) => canonicalize(otherPhrase).split(' '));
  if (words.length === 1) return words[0].slice(0, Math.ceil(words[0].length / 2));
  return words.findLast((word) => !otherWords.includes(word)) ?? words[words.length - 1];
}

export function listSearchKeys(lexicon: Lexicon): SearchKey[] {
  const { categories, groups } = lexicon.declarations;
  const itemKeys = categories.flatMap((category) =>
    category.items.flatMap(({ id, name }) => {
      const fixedPhrases = (['is', 'who'] as const)
        .flatMap((key) => lexicon.getCustomPhrases(id, key))
        .filter((phrase) => !phrase.includes('{'));
      const texts = fixedPhrases.map((phrase) =>
        findDistinctiveText(phrase, lexicon.getPhrases(category.id, 'is')),
      );
      return [canonicalize(name), ...texts].map((text) => ({ id, text, family: category.id }));
    }),
  );
  const groupKeys = groups.flatMap(({ id }) =>
    lexicon.getPhrases(id, 'is').map((phrase) => {
      const otherPhrases = groups.flatMap((group) =>
        group.id === id ? [] : lexicon.getPhrases(group.id, 'is'),
      );
      return { id, text: findDistinctiveText(phrase, otherPhrases), family: undefined };
    }),
  );
  return [...itemKeys, ...groupKeys].filter(({ text }) => text !== '');
}

function findOffsets(text: string, key: string): number[] {
  const offsets: number[] = [];
  for (let offset = text.indexOf(key); offset >= 0; offset = text.indexOf(key, offset + 1))
    offsets.push(offset);
  // A key that ends in a letter may be the stem of a word.
  return offsets.filter((offset) => !/\d/.test(key) || isLiteralAt(text, key, offset));
}

/** Returns the runs of `ids` that may be a list: the short ones, and those of nearly all of `ids`. */
function listRuns(ids: readonly Id[]): Id[][] {
  if (ids.length > MAX_ITEMS + 2) return [];
  return range(ids.length).flatMap((start) =>
    range(ids.length + 1)
      .filter((end) => end - start >= 2)
      .filter((end) => end - start <= MAX_SHORT_RUN_LENGTH || (start <= 1 && end >= ids.length - 1))
      .map((end) => ids.slice(start, end))
      .filter((run) => new Set(run).size === run.length),
  );
}

function findNumbers(clue: string, text: string): number[] {
  const writtenNumbers = [...clue.matchAll(/(\d+(?:,\d{3})*(?:\.\d+)?)(?:\/(\d+))?/g)].map(
    ([, numerator, denominator = '1']) =>
      Number(numerator.replaceAll(',', '')) / Number(denominator),
  );
  const spelledNumbers = range(MAX_SPELLED_NUMBER + 1).filter((value) =>
    text.includes(spellNumber(value)),
  );
  const values = [...writtenNumbers, ...spelledNumbers].filter(
    (value) => value < 10 ** MAX_VALUE_DIGITS,
  );
  const minutes = /hour|時間/.test(text)
    ? values.flatMap((hours, index) => [hours * 60, hours * 60 + (values.at(index + 1) ?? 0)])
    : [];
  return [...new Set([...values, ...minutes])].slice(0, MAX_NUMBER_COUNT);
}

export class ClueIndex {
  /** The clue in canonical form. */
  readonly text: string;
  /** The items and groups that may be mentioned. */
  readonly ids: readonly Id[];
  readonly mentionCount: number;
  /** Sequences of items of one category, or of groups, in the order of their mentions. */
  readonly runs: readonly (readonly Id[])[];
  /** Pairs of items that are mentioned close together, in that order. */
  readonly itemPairs: readonly (readonly [Id, Id])[];
  /** The non-negative values that may be written. */
  readonly numbers: readonly number[];
  /** The integers among `numbers`. */
  readonly counts: readonly number[];

  constructor(clue: string, keys: readonly SearchKey[]) {
    this.text = canonicalize(clue);
    const mentions = keys
      .flatMap((key) =>
        findOffsets(this.text, key.text).map((start) => ({
          ...key,
          start,
          end: start + key.text.length,
        })),
      )
      .sort((a, b) => a.start - b.start || b.end - a.end);
    this.ids = [...new Set(mentions.map(({ id }) => id))];
    this.mentionCount = mentions.length;
    this.runs = [...groupBy(mentions, ({ family }) => family).values()]
      .flatMap((siblings) =>
        listRuns(
          siblings
            .filter(
              (mention, index) =>
                index === 0 ||
                (mention.end > siblings[index - 1].end && mention.id !== siblings[index - 1].id),
            )
            .map(({ id }) => id),
        ),
      )
      .slice(0, MAX_CANDIDATE_COUNT);
    const items = mentions.flatMap(({ id, family }) => (family === undefined ? [] : id));
    const pairs = items.flatMap((first, index) =>
      items
        .slice(index + 1, index + 1 + MAX_PAIR_DISTANCE)
        .map((second) => [first, second] as const),
    );
    this.itemPairs = [...new Map(pairs.map((pair) => [pair.join(), pair])).values()].slice(
      0,
      MAX_CANDIDATE_COUNT,
    );
    this.numbers = findNumbers(clue, this.text);
    this.counts = this.numbers.filter(Number.isInteger);
  }
}
