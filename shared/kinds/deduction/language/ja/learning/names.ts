// Learns how a name refers to its individual, and the noun for the individuals.
import { escapePattern } from '../../../../../text/escape-pattern';
import type { Category } from '../../../model';
import { findMostFrequent, type Phrase } from '../../learning/phrases';
import type { Lexicon } from '../../lexicon';
import { KANJI_DIGITS } from '../../../values/japanese-numerals';
import { createSpeller } from '../spelling';
import { COMMON_TITLES, TITLES } from '../titles';
import { selectContexts, type MentionContext } from './contexts';

/** Returns the honorific of `name`, which the author has in `contexts` or else in `story`, or ''. */
function findHonorific(name: string, contexts: readonly MentionContext[], story: string): string {
  const pattern = new RegExp(`${escapePattern(name)}(${TITLES})`);
  const honorific =
    findMostFrequent(contexts.flatMap((context) => context.honorific || [])) ??
    pattern.exec(story)?.[1] ??
    '';
  return name.endsWith(honorific) ? '' : honorific;
}

/** Returns the honorific of each item of `category`, and the one that suits them all, or ''. */
function findHonorifics(
  category: Category,
  contexts: readonly MentionContext[],
  story: string,
): { honorifics: string[]; commonHonorific: string } {
  const ids = category.items.map(({ id }) => id);
  const honorifics = category.items.map(({ id, name }) =>
    findHonorific(
      name,
      contexts.filter((context) => context.id === id),
      story,
    ),
  );
  const usedHonorifics = honorifics.filter(Boolean);
  const commonHonorific = findMostFrequent(
    usedHonorifics.filter((word) => COMMON_TITLES.split('|').includes(word)),
  );
  // A name that no clue has is not left bare among names with くん and ちゃん.
  const hasBareName = contexts.some(
    ({ id, honorific }) => !honorific && honorifics[ids.indexOf(id)] === '',
  );
  const isMissing = usedHonorifics.length > 0 && honorifics.includes('') && !hasBareName;
  return { honorifics, commonHonorific: commonHonorific ?? (isMissing ? 'さん' : '') };
}

/** Returns `{}` in the quotation marks that most mentions of `category` have, as titles do, or else bare. */
function findQuotation(category: Category, contexts: readonly MentionContext[]): string {
  const forms = selectContexts(contexts, category).map(({ id, clue }) => {
    const name = category.items.find((item) => item.id === id)?.name ?? '';
    return (
      ['「{}」', '『{}』'].find((form) => clue.text.includes(form.replace('{}', () => name))) ??
      '{}'
    );
  });
  return findMostFrequent(forms) ?? '{}';
}

/** Returns the `who` phrases of the names. With `thingNoun`, a name refers to its owner's thing. */
export function listNamePhrases(
  lexicon: Lexicon,
  contexts: readonly MentionContext[],
  story: string,
  thingNoun?: string,
): Phrase[] {
  const { nameCategory: names, level } = lexicon;
  if (!names) return [];
  const { honorifics, commonHonorific } = findHonorifics(names, contexts, story);
  const isSuffix = selectContexts(contexts, names).some(({ rest }) => rest.startsWith('家'));
  const possession = !thingNoun
    ? ''
    : thingNoun === '家' && isSuffix
      ? '家'
      : createSpeller(level)`の ${thingNoun}`;
  const commonSuffix =
    (commonHonorific ? `{}${commonHonorific}` : findQuotation(names, contexts)) + possession;
  const itemPhrases = names.items.flatMap(({ id }, index): Phrase | [] =>
    ['', commonHonorific].includes(honorifics[index])
      ? []
      : { id, key: 'who', text: `{}${honorifics[index]}${possession}` },
  );
  return commonSuffix === '{}'
    ? itemPhrases
    : [{ id: names.id, key: 'who', text: commonSuffix }, ...itemPhrases];
}

/** Returns the phrases of a second category of people, who keep their honorific: 大野さんの猫, 担任が森先生. */
export function listOwnerPhrases(
  category: Category,
  { noun, level }: Lexicon,
  contexts: readonly MentionContext[],
): Phrase[] {
  const { id, name } = category;
  const spell = createSpeller(level);
  const { commonHonorific } = findHonorifics(category, contexts, '');
  const hasOwnHonorifics = category.items.some((item) => item.name.endsWith(commonHonorific));
  // In パン屋さん, the honorific makes a person of a job.
  const areJobs = /職|仕事|しごと|本業|係|役/.test(name) && noun.isPerson;
  if (hasOwnHonorifics || areJobs) return [];
  const predicate: Phrase = { id, key: 'is', text: spell`${name}が {}${commonHonorific}である` };
  return noun.isPerson
    ? [predicate]
    : [
        predicate,
        {
          id,
          key: 'who',
          text: spell`{}${commonHonorific}${/飼育|担当/.test(name) ? 'が担当する' : 'の'} ${noun.singular}`,
        },
      ];
}

/** Matches the counter of individuals who are not people, as in 4匹の動物, and captures any noun. */
const THING_COUNTER = '[匹頭羽台隻](?:の ?([^\\s、。はがをにの]{1,5})(?=[はがをにの]))?';

/** Returns the match of `counter` after `count` in `story`. */
const matchCount = (story: string, count: number, counter: string): RegExpExecArray | null =>
  new RegExp(`(?:${count}|${KANJI_DIGITS[count] ?? count})${counter}`).exec(
    story.normalize('NFKC'),
  );

/** Returns the nouns in which the descriptions in `contexts` end: those for a person, or `ownNoun`. */
function listHeads(contexts: readonly MentionContext[], ownNoun: string): string[] {
  const pattern = new RegExp(
    String.raw`^[^、。はが{}]{0,10}?(?<=[ぁ-ん])(${escapePattern(ownNoun)}|[人子者]|家族|お客さん)(?![ァ-ー\p{sc=Han}])`,
    'u',
  );
  return contexts.flatMap(({ rest }) => pattern.exec(rest)?.[1] ?? []);
}

/** Returns the phrase for the noun that `story` or most of `contexts` have in place of the default. */
export function listNounPhrases(
  { nameCategory, noun }: Lexicon,
  contexts: readonly MentionContext[],
  story: string,
): Phrase[] {
  if (!nameCategory) return [];
  const { id, name, items } = nameCategory;
  const heads = listHeads(contexts, noun.singular);
  const areCountedPeople = matchCount(story, items.length, '人') !== null;
  const thingMatch = !areCountedPeople && matchCount(story, items.length, THING_COUNTER);
  if (thingMatch && noun.singular === '人' && !heads.includes('人')) {
    const text = thingMatch.at(1);
    // 子 suits any animal.
    return [text ? { id, key: 'thing', text } : { id, key: 'person', text: '子' }];
  }
  const arePeople =
    noun.isPerson || (!heads.includes(noun.singular) && (heads.length > 0 || areCountedPeople));
  if (!arePeople) return [];
  const head =
    findMostFrequent(heads) ??
    (noun.isPerson && !noun.singular.endsWith('人') ? noun.singular : '人');
  // 13時の応募者 reads better than 13時の者.
  const formalNoun = name.endsWith('者') ? name : noun.singular;
  const text = head === '者' && noun.isPerson ? formalNoun : head;
  return text === noun.singular ? [] : [{ id, key: 'person', text }];
}
