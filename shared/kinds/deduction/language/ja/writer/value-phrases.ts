// How Japanese says an item as the value of an attribute: Aの傘は赤だ, or Aが飼っているのは犬だ.
import { createItemSet, createItemUnion, type Id, type Statement } from '../../../model';
import type { Row } from '../../explanation/statement-row';
import type { Lexicon } from '../../lexicon';
import type { SentenceRenderer } from '../../renderer/sentence-renderer';
import { areTimes } from '../default-phrases';
import { isPersonalAttribute } from '../headings';
import { areColors, MEMBERSHIP } from '../phrase-rules';
import { createSpeller } from '../spelling';
import { hasCopula } from './clause';
import { describeOwner } from './links';
import { describeThing, findThingCategory } from './measured-things';
import { renderStatementClause } from './statement-clause';

/** Matches what follows an item in a predicate such as 犬を飼っている. It captures the verb. */
const AFTER_OBJECT = /^[をにへでと] ?([^を]+|\p{sc=Han}[^を]{1,3}を ?し[^を]+)$/u;

/** Matches what follows a value in a predicate such as 20cmの魚を釣った, up to the particle. */
const MEASURED_NOUN = /^の ?[^をに]+(?=[をに])/;

/** Matches the name of a role that is the truth value of a statement. */
export const VERDICT = /^(本当|うそ)$/;

/** Matches the noun for a vehicle that its passenger does not own, so that Aのもの is wrong for it. */
const TRANSPORT = /(バス|電車|列車|新幹線|特急|飛行機|便|フェリー|タクシー)$/;

/** The fewest consecutive values that are given by the first and the last. */
const MIN_RANGE_LENGTH = 3;

interface ValuePhrase {
  /** The words for the thing that has the value, if they replace those for its individual. */
  readonly owner?: string;
  readonly attribute: string;
  readonly label: string;
  /** Whether the item is usually the object of a verb, so that a clause has that verb unless it needs `attribute`. */
  readonly isObject: boolean;
}

export const toStatement = ({ item, options, negated }: Row): Statement => ({
  type: 'is',
  subject: createItemSet(item),
  negated,
  target: createItemUnion(options),
});

/** Whether the predicate of `option` has it before a noun, as 赤の傘を使う and 20cmの魚を釣った do. */
export const modifiesNoun = (option: Id, lexicon: Lexicon): boolean =>
  lexicon.describePhrase(option, 'is').startsWith(`${lexicon.getName(option)}の`);

export const isTime = (option: Id, lexicon: Lexicon): boolean =>
  areTimes(lexicon.getContext(lexicon.getCategory(option).id));

/** Returns the noun that `option` modifies, if it names its category: 傘 for 赤の傘. */
function findModifiedNoun(option: Id, lexicon: Lexicon): string | undefined {
  const label = lexicon.describeItem(option);
  const prefix = `${lexicon.getName(option)}の`;
  const head = label.startsWith(prefix) ? label.slice(prefix.length).trim() : '';
  return head !== '' && lexicon.getCategory(option).name.includes(head) ? head : undefined;
}

/** Whether a clause that names the holder of `item` has a noun phrase as its topic, and not a cleft. */
export const hasNominalTopic = (item: Id, lexicon: Lexicon): boolean =>
  hasCopula(lexicon.describePhrase(item, 'is')) || findModifiedNoun(item, lexicon) !== undefined;

/** Whether the bare copula would equate an individual with `option`, which is only its feature: Aの店はお面だ. */
function isFeature(option: Id, lexicon: Lexicon): boolean {
  const { name, arrangement } = lexicon.getCategory(option);
  const { singular, isPerson } = lexicon.noun;
  const label = lexicon.getName(option);
  return (
    arrangement === 'category' &&
    !lexicon.isShared(option) &&
    !MEMBERSHIP.test(label) &&
    (isPerson ? isPersonalAttribute(name) : !/(^|の)(色|いろ)$/.test(name)) &&
    !singular.includes(name) &&
    lexicon.describePhrase(option, 'is') === `${label}である` &&
    lexicon.describeIndividual(option).startsWith(`${label}の`)
  );
}

/** Returns the `attribute` of `option` without words that its value implies: の車 for の車の色. */
function shortenAttribute(attribute: string, option: Id, lexicon: Lexicon): string {
  const { itemNames } = lexicon.getContext(lexicon.getCategory(option).id);
  return areColors(itemNames)
    ? attribute.replace(/(?<=^の.+)の ?(色|いろ)$/, '')
    : // Aの金魚 is lighter than Aがすくった金魚.
      attribute.replace(/^が.+[ただ] ?(?!の$)(?=[^ ただ]+$)/, createSpeller(lexicon.level)`の `);
}

const valuePhraseCaches = new WeakMap<SentenceRenderer, Map<string, ValuePhrase | undefined>>();

/** Returns how `option` is said as a value of the individual of `item`, if it can be. */
export function findValuePhrase(
  item: Id,
  option: Id,
  renderer: SentenceRenderer,
): ValuePhrase | undefined {
  const cache = valuePhraseCaches.get(renderer) ?? new Map<string, ValuePhrase | undefined>();
  valuePhraseCaches.set(renderer, cache);
  const key = `${item} ${option}`;
  if (!cache.has(key)) cache.set(key, createValuePhrase(item, option, renderer));
  return cache.get(key);
}

function createValuePhrase(
  item: Id,
  option: Id,
  renderer: SentenceRenderer,
): ValuePhrase | undefined {
  const { lexicon } = renderer;
  const spell = createSpeller(lexicon.level);
  const label = lexicon.describeItem(option);
  const predicate = lexicon.describePhrase(option, 'is');
  const category = lexicon.getCategory(option);
  if (lexicon.isName(option)) {
    const owner = describeOwner(option, lexicon);
    // もの stands for the noun of the topic: 赤い傘はAのものだ.
    const hasNoun =
      hasNominalTopic(item, lexicon) &&
      lexicon.describeIndividual(item).endsWith(lexicon.noun.singular);
    const isOwned = owner !== label && !TRANSPORT.test(lexicon.noun.singular);
    const ownerLabel = isOwned && hasNoun ? spell`${owner}の もの` : label;
    return { attribute: '', label: ownerLabel, isObject: false };
  }
  const things = findThingCategory(category.id, lexicon);
  if (things !== undefined)
    return { ...describeThing(item, things, lexicon), label, isObject: false };
  // The value of `item` is that of the thing which `option` names: 300円の本は図鑑だ.
  if (findThingCategory(lexicon.getCategory(item).id, lexicon) === category.id)
    return {
      owner: spell`${lexicon.getName(item)}の ${category.name}`,
      attribute: '',
      label,
      isObject: false,
    };
  if (VERDICT.test(label) && !hasCopula(predicate))
    return { attribute: lexicon.level === 'child' ? 'の 話' : 'の発言', label, isObject: true };
  // A description has no room for an attribute after it: 赤いのれんの店はお面の店だ.
  if (
    isFeature(option, lexicon) &&
    !lexicon.noun.isPerson &&
    lexicon.getCategory(item).arrangement === 'category' &&
    !lexicon.isName(item)
  )
    return { attribute: '', label: lexicon.describeIndividual(option), isObject: false };
  const head = isFeature(option, lexicon) ? category.name : findModifiedNoun(option, lexicon);
  if (head)
    return { attribute: spell`の ${head}`, label: lexicon.getName(option), isObject: false };
  const denial = renderStatementClause(
    toStatement({ item, options: [option], negated: true }),
    renderer,
  );
  if (denial.item !== item) return undefined;
  const value = /^(.+)では ?ない$/.exec(denial.predicate)?.[1];
  if (value && !value.replace(lexicon.getName(option), '').includes('が')) {
    const attribute = shortenAttribute(denial.attribute, option, lexicon);
    // 皿を作った人の作品 is the 皿 itself.
    const isOwnThing =
      !lexicon.isName(item) && attribute === spell`の ${lexicon.getCategory(item).name}`;
    return isOwnThing
      ? { owner: lexicon.getName(item), attribute: '', label: value, isObject: false }
      : { attribute, label: value, isObject: false };
  }
  const preference = /^が ?(好き|すき)である$/.exec(predicate.slice(label.length))?.[1];
  if (preference) return { attribute: spell`が ${preference}なの`, label, isObject: true };
  if (!predicate.startsWith(label) || hasCopula(predicate)) return undefined;
  const rest = predicate.slice(label.length);
  const measuredNoun = category.arrangement !== 'category' && MEASURED_NOUN.exec(rest)?.[0];
  if (measuredNoun) return { attribute: measuredNoun, label, isObject: false };
  // The heading can be the head of a relative clause: Aが買った駅は高崎だ for 高崎駅で買った.
  if (label === lexicon.getName(option) + category.name && /^で[^を]+$/.test(rest))
    return {
      attribute: spell`が ${rest.slice(1).trim()} ${category.name}`,
      label: lexicon.getName(option),
      isObject: true,
    };
  // A cleft drops the particle: 来たのは would not say whether the option is an origin or a goal.
  if (/^(から|で[^を]+$)/.test(rest))
    return {
      attribute: isPersonalAttribute(category.name) ? spell`の ${category.name}` : '',
      label,
      isObject: rest.startsWith('で'),
    };
  const verb = AFTER_OBJECT.exec(rest)?.[1];
  if (!verb) return undefined;
  // 犬を飼っている人が習っているのは has one ている too many.
  const isStacked =
    [verb, lexicon.describeIndividual(item)].every((text) => /[てで] ?い[るた]/.test(text)) &&
    category.arrangement === 'category' &&
    isPersonalAttribute(category.name);
  return {
    attribute: isStacked ? spell`の ${category.name}` : spell`が ${verb}の`,
    label,
    isObject: true,
  };
}

/** Whether `row` allows a run of values that is given by its ends. A child is told each value. */
export function isRange({ options, negated }: Row, lexicon: Lexicon): boolean {
  const { items, arrangement } = lexicon.getCategory(options[0]);
  const start = items.findIndex(({ id }) => id === options[0]);
  return (
    !negated &&
    lexicon.level !== 'child' &&
    arrangement === 'ordered' &&
    options.length >= MIN_RANGE_LENGTH &&
    options.every((option, index) => items.at(start + index)?.id === option)
  );
}

/** Returns the predicate of `row`, whose options have `fullLabels`. */
export function listValues(row: Row, fullLabels: readonly string[], lexicon: Lexicon): string {
  // Words before a number are said once: 前から1番目か2番目.
  const prefix = /^(前から|背番号)/.exec(fullLabels[0])?.[0] ?? '';
  const labels = fullLabels.map((label, index) => (index > 0 ? label.replace(prefix, '') : label));
  // A word in hiragana would run into the particle before it.
  const isRunOn = labels.slice(1).some((label) => /^[ぁ-ん]/.test(label));
  const separator = lexicon.level === 'child' ? ' ' : isRunOn ? '、' : '';
  if (row.negated)
    return labels.length > 1
      ? `${labels.join(`でも${separator}`)}でもない`
      : `${labels[0]}ではない`;
  if (labels.length <= 2) return `${labels.join(`か${separator}`)}である`;
  const list = isRange(row, lexicon)
    ? `${labels[0]}〜${labels[labels.length - 1]}`
    : labels.join('、');
  const pronoun = lexicon.isName(row.options[0]) && lexicon.noun.isPerson ? 'だれか' : 'どれか';
  return createSpeller(lexicon.level)`${list}の ${pronoun}である`;
}
