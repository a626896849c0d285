// Finds the author's own phrases for items, groups and traits, which may have any words in them.
import {
  ITEM_WORDING_KEYS,
  splitAlternatives,
  type Declarations,
  type Id,
  type WordingKey,
} from '../../../../model';
import { PLACEHOLDER } from '../../../phrase-rules';
import { foldSpelling } from './spellings';
import type { MentionToken, PartOfSpeech, Referent } from './tokens';

/** A phrase without its ending, split at its placeholder. */
interface Template {
  readonly id: Id;
  readonly key: WordingKey;
  readonly before: string;
  /** Absent if the phrase has no placeholder. */
  readonly after?: string;
  readonly partOfSpeech: PartOfSpeech;
}

/** The first pattern that matches is the ending. */
const ENDINGS: readonly (readonly [RegExp, PartOfSpeech])[] = [
  [/(?:である|です|だった|(?<![んい])だ)$/, 'noun'],
  [/(?:[っいし]?て|[んい]で)(?:い[るた]|ある|きた|くる)$/, 'verb'],
  [/(?:かった|い)$/, 'adjective'],
  [/(?:[っいし]?た|[んい]だ|する|[うくぐすつぶむる])$/, 'verb'],
];

/** Matches the end of a phrase that needs the verb too, as 水曜日に does in `水曜日にカレーを食べた`. */
const ADJUNCT_END = /([にでへく]|から)$/;

function createTemplate(id: Id, key: WordingKey, phrase: string): Template | undefined {
  const text = foldSpelling(phrase);
  // The grammar reads a regular negation by itself, and a noun phrase has no ending.
  if (key !== 'who' && /な(?:い|かった)$/.test(text)) return undefined;
  const [ending, partOfSpeech] =
    key === 'who'
      ? [/$/, 'noun' as const]
      : (ENDINGS.find(([pattern]) => pattern.test(text)) ?? []);
  if (!ending) return undefined;
  const [before, , after] = text.replace(ending, '').split(PLACEHOLDER) as [
    string,
    string?,
    string?,
  ];
  // One kanji is the whole stem of a verb such as 割る.
  const isEmpty =
    (before + (after ?? '')).length < 2 && !(after === undefined && /\p{sc=Han}/u.test(before));
  return isEmpty || !partOfSpeech ? undefined : { id, key, before, after, partOfSpeech };
}

function listOffsets(text: string, part: string): number[] {
  const offsets: number[] = [];
  for (let offset = text.indexOf(part); offset >= 0; offset = text.indexOf(part, offset + 1))
    offsets.push(offset);
  return offsets;
}

export class OwnPhraseFinder {
  private readonly templates: readonly Template[];

  constructor(
    { categories, groups, traits }: Declarations,
    private readonly referents: ReadonlyMap<Id, Referent>,
  ) {
    const owners = [
      ...categories,
      ...categories.flatMap(({ items }) => items),
      ...groups,
      ...traits,
    ];
    this.templates = owners.flatMap(({ id, wording }) =>
      ITEM_WORDING_KEYS.flatMap((key) =>
        splitAlternatives(wording?.[key]).flatMap(
          (phrase) => createTemplate(id, key, phrase) ?? [],
        ),
      ),
    );
  }

  /** Returns the phrases in the folded `text` that give someone an item, a group or a trait. */
  findPhrases(text: string, mentions: readonly MentionToken[]): MentionToken[] {
    return this.templates.flatMap(({ id, key, before, after, partOfSpeech }) => {
      const phrase = {
        type: 'mention',
        partOfSpeech,
        isNegative: key === 'not',
        isNounPhrase: key === 'who',
        isPhrase: true,
      } as const;
      if (after === undefined) {
        const referent = this.referents.get(id);
        return listOffsets(text, before).flatMap((start) =>
          referent ? { ...referent, ...phrase, start, end: start + before.length } : [],
        );
      }
      return mentions
        .filter(
          (mention) =>
            (mention.id === id || mention.category === id) && mention.partOfSpeech === 'noun',
        )
        .filter(({ start, end }) => text.endsWith(before, start) && text.startsWith(after, end))
        .filter(({ start }) => partOfSpeech !== 'verb' || !ADJUNCT_END.test(text.slice(0, start)))
        .map((mention) => ({
          ...mention,
          ...phrase,
          name: { start: mention.start, end: mention.end },
          start: mention.start - before.length,
          end: mention.end + after.length,
        }));
    });
  }
}
