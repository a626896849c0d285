// Proposes a name for a list of items, because sentences use a category's name as a noun.
import type { Language } from '../../../../core/language';
import { classifyMeasure, type MeasureKind } from '../parser/measure-kinds';
import { listNounTopics, type Topic } from '../parser/topics';
import type { ProseDraft } from './draft';
import { COLOUR } from './splitter/colours';
import { SENTENCE_MESSAGES } from '../sentences';
import { getAxis } from '../../values/axis';
import type { Notation } from '../../values/quantity';

type Names = Readonly<Record<Language, string>>;

/** Each name leaves the `MeasureKind` of its items unchanged, so it changes no reading. */
const VALUE_NAMES: Partial<Record<Notation | MeasureKind, Names>> = {
  clock: { en: 'Time', ja: '時刻' },
  date: { en: 'Date', ja: '日付' },
  weekday: { en: 'Day', ja: '曜日' },
  month: { en: 'Month', ja: '月' },
  year: { en: 'Year', ja: '年' },
  age: { en: 'Age', ja: '年齢' },
  money: { en: 'Amount', ja: '金額' },
  weight: { en: 'Weight', ja: '重さ' },
  length: { en: 'Length', ja: '長さ' },
  duration: { en: 'Duration', ja: '時間' },
  floor: { en: 'Floor', ja: '階' },
  rank: { en: 'Place', ja: '順位' },
  order: { en: 'Order', ja: '順番' },
  position: { en: 'Number', ja: '番号' },
  count: { en: 'Number', ja: '数' },
};
const COLOUR_NAMES: Names = { en: 'Colour', ja: '色' };
const INDIVIDUAL_NAMES: Names = { en: 'Name', ja: '名前' };

const TOPIC_NAMES: readonly (readonly [Topic, Names])[] = [
  ['animal', { en: 'Animal', ja: '動物' }],
  ['drink', { en: 'Drink', ja: '飲み物' }],
  ['food', { en: 'Food', ja: '食べ物' }],
];

const JOB_NAMES: Names = { en: 'Job', ja: '職業' };
const JOB =
  /(?:[a-z]{3}(?:ist|ician|arian)|\b(?:actor|architect|baker|banker|builder|butcher|carpenter|chef|clerk|cook|dancer|doctor|driver|engineer|farmer|firefighter|gardener|judge|lawyer|mechanic|nurse|painter|pilot|plumber|sailor|singer|smith|soldier|tailor|teacher|vet|waiter|writer)|[師士]|..員|[獣科]医|[医記学役]者|[農画作]家|[歌転選]手|[察判]官|大工|パイロット|コック)$/;

/** Returns the names of the topic that most of `itemNames` have, unless the others have another. */
function findTopicNames(itemNames: readonly string[]): Names | undefined {
  const itemTopics = itemNames.map(listNounTopics).filter(({ length }) => length > 0);
  if (itemTopics.length < 2 || itemTopics.length <= itemNames.length / 2) return undefined;
  return TOPIC_NAMES.find(([topic]) => itemTopics.every((topics) => topics.includes(topic)))?.[1];
}

function findNames(itemNames: readonly string[], isFirst: boolean): Names | undefined {
  const items = itemNames.map((name, id) => ({ id, name }));
  const { notation } = getAxis({ items });
  if (notation !== 'rank') {
    if (items.length < 2) return undefined;
    const kind = classifyMeasure({ id: -1, name: '', arrangement: 'ordered', items });
    return VALUE_NAMES[notation] ?? VALUE_NAMES[kind];
  }
  if (items.length > 1 && itemNames.every((name) => COLOUR.test(name))) return COLOUR_NAMES;
  if (2 * itemNames.filter((name) => JOB.test(name)).length > items.length && !isFirst)
    return JOB_NAMES;
  return isFirst && !itemNames.some((name) => /^\p{Ll}/u.test(name))
    ? INDIVIDUAL_NAMES
    : findTopicNames(itemNames);
}

export function detectProseLanguage({
  intro,
  clues,
}: Pick<ProseDraft, 'intro' | 'clues'>): Language {
  const text = [intro, ...clues.map((clue) => clue.text)].join(' ');
  return SENTENCE_MESSAGES.en.isNative(text) ? 'en' : 'ja';
}

/** Returns a name for `itemNames` as the next category of `draft`, in the language of its text. */
export function inferCategoryName(
  draft: Pick<ProseDraft, 'categories' | 'intro' | 'clues'>,
  itemNames: readonly string[],
): string | undefined {
  if (itemNames.length === 0) return undefined;
  return findNames(itemNames, draft.categories.length === 0)?.[detectProseLanguage(draft)];
}
