// The English phrases of a declaration that has none, going by its name and the shape of its items.
import { lookUpPhrases, type PhraseContext, type Phrases } from '../phrase-rules';
import {
  inferNoun,
  isNumbering,
  PLURAL_POSSESSION,
  SINGULAR_POSSESSION,
  toCategoryNoun,
  toInlineCase,
  toNumberedName,
} from './categories';
import { getArticle, toPastTense } from './inflection';
import { listLabelRows } from './label-defaults';
import { listMeasureRows } from './measure-defaults';
import { compareAttribute } from './measure-phrases';

const ADJECTIVE =
  /^\S*([^e]ed|ful|ous|less|ish|ive|ing|ian|sick)$|^(tall|short|old|young|rich|poor|keen|honest|guilty|innocent|single|late|early|happy|hungry|male|female|blonde?|bald|vegan|new|red|shy|local|absent|asleep)$/;
const VERB_PHRASE =
  /^((is|was|has|had|can|\w+[^su]s|\w+ed) .*|(sing|swim|smoke|drive|dance|lie|cook|cycle|snore|run|walk)s)$/;

function getTraitPredicate(name: string): string {
  if (ADJECTIVE.test(name)) return `is ${name}`;
  if (VERB_PHRASE.test(name)) return name;
  if (PLURAL_POSSESSION.test(name)) return `has ${name}`;
  if (SINGULAR_POSSESSION.test(name)) return `has ${getArticle(name)} ${name}`;
  return `has the trait “${name}”`;
}

/** Whether the default `predicate` would suit any category, and so an author's verb is better. */
export const isGenericPredicate = (predicate: string): boolean =>
  / as (their|its) |^ha[sd] an? .+ of \{\}$|^(is|was) (the \{\} \w+$|scheduled)/.test(predicate);

/** Returns rows whose patterns match `noun:shape:person` or `noun:shape:thing`. */
function createTable(context: PhraseContext): [RegExp, Phrases][] {
  const { name, noun, itemNames } = context;
  const attribute = toCategoryNoun(name);
  const heading = toInlineCase(name);
  const identity = { is: 'is the {}', who: 'the {}' };
  const isLowercase = itemNames.every((itemName) => /^\p{Ll}{2}/u.test(itemName));
  const roleCount = itemNames.filter((itemName) => inferNoun(itemName).isPerson).length;
  const areCommonNouns = isLowercase && (!noun.isPerson || roleCount * 2 > itemNames.length);
  return [
    [/:name:/, areCommonNouns ? identity : {}],
    [
      /^family:name/,
      itemNames.some((itemName) => /family|^the /i.test(itemName))
        ? {}
        : { is: 'is the {} family', who: 'the {} family' },
    ],
    [
      /^nationality:name/,
      itemNames.some((itemName) => /(ish|ch|ese)$/.test(itemName)) ? { who: 'the {} person' } : {},
    ],
    [/:name:/, { is: 'is {}', who: '{}' }],
    [/:trait:/, { is: getTraitPredicate(heading) }],
    ...listMeasureRows(context),
    ...listLabelRows(context),
    [/:(?!scale)\w+:/, { is: `has {} as ${noun.isPerson ? 'their' : 'its'} ${attribute}` }],
  ];
}

export function getDefaultPhrases(fullContext: PhraseContext, isGeneric = false): Phrases {
  const context = { ...fullContext, name: toNumberedName(fullContext.name) };
  const { name, shape, noun, isPast, isCircular } = context;
  const key = `${isGeneric ? '' : toCategoryNoun(name).replaceAll(':', '')}:${shape}:${noun.isPerson ? 'person' : 'thing'}`;
  const phrases = {
    ...compareAttribute(toCategoryNoun(name), 'higher', 'lower'),
    ...lookUpPhrases(createTable(context), key),
    ...(isCircular && { next: 'is next to' }),
    ...(isCircular && isNumbering(context) && { apart: 'are {} places apart' }),
  };
  if (shape === 'trait') return { is: phrases.is };
  if (!isPast) return phrases;
  return Object.fromEntries(
    Object.entries(phrases).map(([phraseKey, phrase]) => [
      phraseKey,
      phraseKey === 'who' || phraseKey === 'unit' ? phrase : toPastTense(phrase),
    ]),
  );
}
