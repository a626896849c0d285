// Finds the words for the event that a category of times dates.
import type { Category } from '../../../model';
import { findMostFrequent, type Phrase } from '../../learning/phrases';
import type { Lexicon } from '../../lexicon';
import { isPersonalAttribute } from '../headings';
import { createSpeller } from '../spelling';
import { TITLES } from '../titles';
import { listReferences, type Evidence } from './contexts';
import { isNameItem } from './examples';
import { listPossessedNouns } from './things';
import { findEventVerb } from './verbs';

/** A pattern for the end of a time, absolute or relative, that modifies a verb. */
const TIME_ADVERB = '(?:[曜日月時分半後前先次]|あと|最初)に|(?:[早遅]|はや|おそ)く';

/** Matches the words after a name that make the subject something that it has, and captures that. */
const POSSESSION = new RegExp(`^(?:${TITLES})?の ?([^\\sの、はがを]{2,6})は`);

const EVENT_NOUN = /^(当番|出番|予約|出張|研修|発表|会議|面接|誕生日|たんじょう日)$/;

/** Returns the noun for what has a time, as 当番 in Aの当番は月曜日だ, from the clues about names only. */
function findEventNoun(
  category: Category,
  lexicon: Lexicon,
  { clues, contexts }: Evidence,
): string | undefined {
  const ownIds = [category.id, ...category.items.map(({ id }) => id)];
  const knownNouns = [
    lexicon.noun.singular,
    ...lexicon.declarations.categories.map(({ name }) => name),
  ];
  const nouns = clues
    .filter((clue) =>
      listReferences(clue).every((id) => ownIds.includes(id) || isNameItem(id, lexicon)),
    )
    .flatMap(({ text, reading }) =>
      reading.mentions.flatMap(
        ({ id, end }) => (isNameItem(id, lexicon) && POSSESSION.exec(text.slice(end))?.[1]) || [],
      ),
    );
  return (
    findMostFrequent(nouns.filter((noun) => !knownNouns.includes(noun))) ??
    listPossessedNouns(contexts, lexicon).find((word) => EVENT_NOUN.test(word))
  );
}

/** Returns the predicate of `category` with the noun or the verb of its event. */
export function listEventPhrases(
  category: Category,
  lexicon: Lexicon,
  evidence: Evidence,
): Phrase[] {
  const { id } = category;
  const spell = createSpeller(lexicon.level);
  const noun = findEventNoun(category, lexicon, evidence);
  if (noun) return [{ id, key: 'is', text: spell`${noun}が {}である` }];
  const verb = findEventVerb(category, TIME_ADVERB, lexicon, evidence);
  return verb ? [{ id, key: 'is', text: spell`{}に ${verb}` }] : [];
}

/** Returns the verb of each unordered category that has one. */
const listLabelVerbs = (lexicon: Lexicon): string[] =>
  lexicon.declarations.categories.flatMap(({ id, arrangement }) =>
    arrangement === 'category'
      ? (['is', 'who'] as const).flatMap(
          (key) =>
            /^\{\}[をにへで] ?([^を]+?[たるうだ]) ?[^ぁ-ん]*$/
              .exec(lexicon.getPhrases(id, key)[0].replace(/である$/, ''))
              ?.at(1) ?? [],
        )
      : [],
  );

/**
 * Returns `phrases`, which are those of the times in `category`, adapted to a verb that an unordered
 * category has. That verb suits a comparison, but not a value: 車で行った人は3月に行った.
 */
export function shareLabelVerb(
  { id, name }: Category,
  phrases: readonly Phrase[],
  lexicon: Lexicon,
): readonly Phrase[] {
  const spell = createSpeller(lexicon.level);
  const verbs = listLabelVerbs(lexicon);
  const ownVerb = verbs.find((verb) => phrases.some(({ text }) => text.endsWith(verb)));
  // A heading such as 曜日 can only date what the individuals do with the other items.
  const canBorrow = phrases.length === 0 && lexicon.noun.isPerson && !isPersonalAttribute(name);
  const verb =
    ownVerb ?? verbs.find((candidate) => canBorrow && /(した|する|行った|来た)$/.test(candidate));
  if (verb === undefined) return phrases;
  const comparisons = phrases.filter(({ key }) => key === 'more' || key === 'less');
  return [
    { id, key: 'is', text: '{}である' },
    ...(ownVerb
      ? [{ id, key: 'who', text: spell`{}に ${verb} ${lexicon.noun.singular}` } as const]
      : []),
    ...(comparisons.length > 0
      ? comparisons
      : [{ id, key: 'more', text: spell`より {} 後に ${verb}` } as const]),
  ];
}
