// Derives the Japanese phrases that an author has not given from those that they have.
import { escapePattern } from '../../../../text/escape-pattern';
import {
  fillPlaceholder,
  PLACEHOLDER,
  replaceAntonym,
  replaceMatch,
  type PhraseContext,
  type PhraseRules,
  type Shape,
} from '../phrase-rules';
import {
  areTimes,
  canNameIndividuals,
  describeDistance,
  getDefaultPhrases,
  getLocation,
  inferNoun,
} from './default-phrases';
import { ABSTRACT_HEADING } from './headings';
import {
  affirmPredicate,
  denyPredicate,
  isSimplePast,
  negatePredicate,
  toAttributive,
  toPlainForm,
} from './inflection';
import { createSpeller, spacePhrase } from './spelling';
import { fillName } from './titles';

const ANTONYMS =
  '上/下,後ろ/前,後/前,後/先,あと/さき,うしろ/まえ,右/左,東/西,北/南,多/少な,大き/小さ,高/低,長/短,重/軽,遅/早,遅/速'
    .split(',')
    .map((pair) => pair.split('/'));

/** Matches a comparison of positions. It captures the direction and the verb. */
const SPATIAL = /^より ?\{\} ?(上|下|前|後ろ?|あと|うしろ|まえ|右|左|東|西|南|北)(に.+|である)$/;

/** Matches the counter that follows a placeholder, or an honorific, such as 階 or さん, up to a particle. */
export const COUNTER =
  /(?<=\{\})(さい|ばん目?|かい|さん|くん|ちゃん|[^ぁ-ん\s]+(《[^》]*》)?(?=[ をがにでへとのかも]|$))?/;

/** Matches a placeholder and the noun that it modifies, as in {}の傘を使う. */
const MODIFIED_NOUN = /^\{\}の ?([^を]+(?=を)|そば)/;

const COLOR =
  /^([赤青黄緑白黒紫茶紺金銀]|あか|あお|みどり|しろ|くろ|むらさき|ピンク|オレンジ|グレー|レッド|ブルー|イエロー|グリーン|ホワイト|ブラック|ベージュ|.+(色|いろ))$/;

export const areColors = (itemNames: readonly string[]): boolean =>
  itemNames.filter((name) => COLOR.test(name)).length * 2 > itemNames.length;

/** Matches a label that can be said of a person, such as 剣道部 or A型. */
export const MEMBERSHIP = /([部課科組班係型座派]|チーム|担当|出身|生まれ)$/;

const toOpposite = (comparison: string, { name }: PhraseContext): string | undefined =>
  // 多くひろった and 長くかかる have no natural opposite with the same verb.
  /[多長]く ?\S+[るただ]$/.test(comparison)
    ? undefined
    : replaceAntonym(
        comparison,
        [
          ...(/値段|価格|金|賃/.test(name) ? [['高', '安']] : []),
          // Before a verb of position the opposite of 前 is 後ろ, and otherwise it is 後.
          ...(/前に ?(?!い[るた]|あ[るっ]|座|すわ|並|なら|立|住)\S/.test(comparison)
            ? [['後', '前']]
            : []),
          ...(comparison.includes('あとの') ? [['あと', '前']] : []),
          ...ANTONYMS,
        ],
        // Only the last content word is replaced, since one such as 身長 may name the measure.
        (word) => new RegExp(`(?<![^ぁ-ん\\s}年])${word}(?=[いくでにの][^が{]*$)`),
      );

const toSuperlative = (comparison: string, context: PhraseContext): string | undefined =>
  context.isCircular
    ? undefined
    : replaceMatch(
        fillPlaceholder(comparison),
        /^よりも? ?/,
        createSpeller(context.level)`いちばん `,
      );

/** For each shape of time, its unit in a phrase such as の次の日. */
const TIME_NOUNS: Partial<Record<Shape, string>> = { weekday: '日', date: '日', month: '月' };

function toAdjacency(comparison: string, context: PhraseContext): string | undefined {
  const { isConsecutive, shape, level } = context;
  const timeNoun = TIME_NOUNS[shape];
  // の次の日 shows what is compared, so it needs no attribute such as 当番が.
  const bareComparison = timeNoun ? comparison.replace(/^より[^{]+が/, 'より') : comparison;
  const [, direction, rest] = SPATIAL.exec(bareComparison) ?? [];
  if (!isConsecutive || !direction) return undefined;
  const spell = createSpeller(level);
  if (!timeNoun) return spell`の すぐ ${direction}${rest}`;
  return /前|まえ/.test(direction)
    ? spell`の 前の ${timeNoun}${rest}`
    : spell`の 次の ${timeNoun}${rest}`;
}

/** Returns the shortest modifier that identifies an item, such as 天丼の for 料理が天丼の. */
function toModifier(predicate: string, context: PhraseContext): string {
  const { name, shape, itemNames, hasDistinctItems } = context;
  const isAttribute = /^[^{]+が ?\{\}である$/.test(predicate);
  // A value identifies its holder more briefly than 1階に住んでいる does.
  if (shape === 'quantity' && hasDistinctItems && /^\{\}に(.+[てで])? ?[いあ]る$/.test(predicate))
    return '{}の';
  if (!isAttribute || ['number', 'rank'].includes(shape)) return toAttributive(predicate);
  const coloredNoun = name.replace(/の?(色|いろ|カラー)$/, '');
  if (areColors(itemNames) && !/^$|[好す]きな$/.test(coloredNoun)) return `{}の${coloredNoun}の`;
  // カエルの生徒 would be a pupil who is a frog, and 2日の人 would read as a date.
  const isAmbiguous =
    !hasDistinctItems ||
    (shape === 'label'
      ? context.noun.isPerson && !MEMBERSHIP.test(itemNames[0]) && !ABSTRACT_HEADING.test(name)
      : shape === 'quantity' && itemNames[0].endsWith('日'));
  return isAmbiguous ? toAttributive(predicate) : '{}の';
}

function toNounPhrase(predicate: string, context: PhraseContext): string {
  const { noun, level, shape } = context;
  if (predicate === '{}である' && ['name', 'label', 'rank'].includes(shape)) return '{}';
  const duty = /^(当番|担当|日直)が ?\{\}である$/.exec(predicate)?.[1];
  if (duty && areTimes(context)) return createSpeller(level)`{}の ${duty}`;
  const modifier = spacePhrase(toModifier(predicate, context), level);
  return createSpeller(level)`${modifier} ${noun.singular}`;
}

/** Returns the comparison for `direction`, if that is a word such as 右. */
const toSpatialComparison = (direction: string, context: PhraseContext): string | undefined =>
  replaceMatch(direction, /^(上|下|前|後ろ|右|左|東|西|南|北)$/, getLocation('$1', context));

const toSpatialDistance = (direction: string, context: PhraseContext): string | undefined =>
  toSpatialComparison(direction, context) && describeDistance(context);

const toNeighbor = (direction: string, context: PhraseContext): string | undefined =>
  context.isConsecutive && /^[右左東西南北]$/.test(direction)
    ? createSpeller(context.level)`の となりである`
    : undefined;

function toPredicate(nounPhrase: string, { name, shape, noun }: PhraseContext): string | undefined {
  // Aは寿司が好きではない would tell a dislike, and not that Aの好物 is another.
  if (/好|すき|得意/.test(name)) return undefined;
  const ownerPredicate =
    replaceMatch(nounPhrase, /(?<=\})の飼い主$/, 'を飼っている') ??
    replaceMatch(nounPhrase, /(?<=\})の持ち主$/, 'を持っている');
  if (ownerPredicate) return ownerPredicate;
  const head = new RegExp(
    ` ?(${escapePattern(noun.singular)}|学生|生徒|社員|職員|選手|[人子者客])$`,
  );
  const modifier = replaceMatch(nounPhrase, head, '') ?? '';
  // Of someone in 受験する人, 受験する would tell a plan.
  if (modifier === '{}する') return undefined;
  if (/([るたうくむ]|んだ)$/.test(modifier)) return modifier;
  if (/^\{\}[^ぁ-ん]+の$|(生まれ|[好す]き)[のな]$/.test(modifier))
    return `${modifier.slice(0, -1)}である`;
  // In {}の人 and {}の傘の持ち主 the head adds nothing, so the default predicate reads better.
  return shape !== 'name' && /[ぁ-ん]/.test(nounPhrase) ? undefined : `${nounPhrase}である`;
}

/** Returns the negation of `predicate`. 9時に来ていない means “not yet”, so that is 来たのが9時ではない. */
function toNegation(predicate: string, { shape, level }: PhraseContext): string {
  if (!PLACEHOLDER.test(predicate)) return negatePredicate(predicate);
  const isEvent = ['clock', 'quantity', 'ordinal'].includes(shape) && isSimplePast(predicate);
  const match = /^(?:([^{]+)を ?)?\{\}[にを]? ?([^のをにが]+)$/.exec(predicate);
  if (!isEvent || !match) return denyPredicate(predicate);
  const [, object, verb] = match;
  const spell = createSpeller(level);
  return spell`${object ? spell`${verb} ${object}` : `${verb}の`}が {}ではない`;
}

/** Returns the predicate of a value with the verb of `comparison`: {}に着いた for より早く着いた. */
function toValuePredicate(comparison: string, context: PhraseContext): string | undefined {
  const { shape, level } = context;
  const spell = createSpeller(level);
  const rest = comparison.replace(/^より ?\{\} ?/, '');
  if (areTimes(context))
    return (
      replaceMatch(
        rest,
        /^((後|あと|前|まえ|先|さき)に|(遅|おそ|早|はや)く) ?(?=[^がにを]+$)/,
        spell`{}に `,
      ) ?? replaceMatch(rest, /^(後|あと|前|まえ)の ?(?=[^がの]+[にを])/, spell`{}の `)
    );
  if (shape !== 'quantity') return undefined;
  const verb = /^(?:多|おお)く ?([^がを]+)$/.exec(rest)?.[1];
  // 2泊泊まる would say its unit twice.
  if (verb) return context.itemNames[0].endsWith(verb[0]) ? undefined : spell`{} ${verb}`;
  return replaceMatch(
    rest,
    /^(上|下|前|まえ|後ろ|うしろ|右|左)(の ?(階|部屋|席))?に ?(?=.+[てで] ?いる$)/,
    spell`{}に `,
  );
}

/** Returns the comparison of times with the words of `predicate`: より後に着いた for {}に着いた. */
function toTimeComparison(predicate: string, context: PhraseContext): string | undefined {
  const spell = createSpeller(context.level);
  return areTimes(context)
    ? (replaceMatch(predicate, /^\{\}に ?/, spell`より {} 後に `) ??
        replaceMatch(predicate, /^([^{]+が) ?\{\}である$/, spell`より $1 {} 後である`))
    : undefined;
}

function extractLabel(predicate: string, { name, shape }: PhraseContext): string {
  const hasSuffix = predicate.startsWith(`{}${name}`) && !predicate.endsWith('である');
  if (shape === 'label' && hasSuffix) return `{}${name}`;
  if (shape === 'label')
    return (
      (MODIFIED_NOUN.exec(predicate) ?? /^\{\}係|\{\}(さん|氏|先生|様)/.exec(predicate))?.[0] ??
      '{}'
    );
  if (shape !== 'number') return '{}';
  const counter = COUNTER.exec(predicate)?.[0];
  return counter ? `{}${counter}` : `${name}{}`;
}

export const phraseRules: PhraseRules = {
  inferNoun,
  canNameIndividuals,
  toCategoryNoun: (name) => name,
  // Japanese narrates past events with the non-past copula too.
  isPast: () => false,
  getDefaultPhrases,
  derivations: [
    ['is', 'not', affirmPredicate],
    ['is', 'who', toPredicate],
    ['is', 'more', toValuePredicate],
    ['is', 'less', toValuePredicate],
    ['not', 'is', toNegation],
    ['who', 'is', toNounPhrase],
    ['more', 'less', toOpposite],
    ['more', 'is', toTimeComparison],
    ['more', 'rising', toSpatialComparison],
    ['less', 'falling', toSpatialComparison],
    ['apart', 'rising', toSpatialDistance],
    ['next', 'rising', toNeighbor],
    ['more', 'less', toOpposite],
    ['less', 'more', toOpposite],
    ['most', 'more', toSuperlative],
    ['least', 'less', toSuperlative],
    ['after', 'more', toAdjacency],
    ['before', 'less', toAdjacency],
    [
      'between',
      'more',
      (comparison, { isCircular, level }) =>
        isCircular ? undefined : replaceMatch(comparison, SPATIAL, createSpeller(level)`{}の 間$2`),
    ],
    [
      'unit',
      'is',
      (predicate, { shape }) =>
        shape === 'number'
          ? COUNTER.exec(predicate)?.[0].replace(/^(位|着|番目?|ばん目?|号室?|丁目)$/, 'つ') ||
            undefined
          : undefined,
    ],
  ],
  normalizePhrase(phrase, key) {
    if (['who', 'unit', 'person', 'thing', 'rising', 'falling', 'links'].includes(key))
      return phrase;
    const needsPlaceholder = (key === 'more' || key === 'less') && !PLACEHOLDER.test(phrase);
    return toPlainForm(
      needsPlaceholder ? phrase.replace(/^よりも?(.+が(?=.+い$))?/, '$&{}') : phrase,
    );
  },
  spacePhrase,
  addPlaceholder: (phrase) => `{}${phrase}`,
  fillPhrase: fillName,
  extractLabel,
};
