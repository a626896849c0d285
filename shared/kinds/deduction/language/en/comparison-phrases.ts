// Derives the English phrases of a measure from its comparison, such as `sits {} to the left of`.
import { PLACEHOLDER, replaceAntonym, replaceMatch, type PhraseContext } from '../phrase-rules';
import { getTimePreposition, isNumbering, toCategoryNoun } from './categories';
import { getArticle, pluralizeNoun, pluralizePredicate } from './inflection';

const ANTONYMS = [
  'higher up/lower down',
  'older/younger,newer/older,dearer/cheaper,taller/shorter,higher/lower,later/earlier,faster/slower,heavier/lighter',
  'larger/smaller,bigger/smaller,more/less,more/fewer,after/before,above/below,behind/ahead of',
  'behind/in front of,right/left,north/south,east/west,back/forward,clockwise/anticlockwise,better/worse',
  'farther than/less than,further than/less than',
].flatMap((line) => line.split(',').map((pair) => pair.split('/')));

/** Matches the end of a comparison of positions, such as `above`. */
const SPATIAL =
  /(above|below|behind|ahead of|in front of|(to the )?(left|right) of|(east|west|north|south) of|clockwise (of|from))$/;
const TEMPORAL = /(before|after|(earlier|later) than)$/;
const COMPARATIVE = /(?:\{[^{}]*\} )?\b(\w+er|more|less)((?: \w+)*) than( that of)?$/;
const IRREGULAR_SUPERLATIVES = new Map([
  ['more', 'most'],
  ['less', 'least'],
  ['better', 'best'],
]);

export function toOpposite(comparison: string, { name }: PhraseContext): string | undefined {
  const antonyms = [
    ...(/\bmore \w+s than$/.test(comparison) ? [['more', 'fewer']] : []),
    ...(/length|distance|duration|time|night|day/i.test(name) ? [['longer', 'shorter']] : []),
    ...ANTONYMS,
  ];
  return replaceAntonym(comparison, antonyms, (word) => new RegExp(`\\b${word}\\b(?![^{]*\\{)`));
}

export function toSuperlative(
  comparison: string,
  { isCircular }: PhraseContext,
): string | undefined {
  const match = COMPARATIVE.exec(comparison);
  if (!match || isCircular || comparison.includes(' in the list ')) return undefined;
  const [, comparative, rest] = match;
  const superlative = IRREGULAR_SUPERLATIVES.get(comparative) ?? comparative.replace(/r$/, 'st');
  const prefix = comparison.slice(0, match.index);
  const attribute = /^(\w+) an? (.+?)( that (is|was))? $/.exec(prefix);
  if (attribute) return `${attribute[1]} the ${superlative} ${attribute[2]}`;
  const article = /^f[au]rther$/.test(comparative) ? '' : 'the ';
  return `${prefix.replace(/\ban? $/, '')}${article}${superlative}${rest}`;
}

/** Converts `paid {} more than` to `paid twice as much as`, where `multiplier` is `twice`. */
export function toEquative(comparison: string, multiplier: string): string | undefined {
  const rewrites: readonly (readonly [RegExp, string])[] = [
    [/ \{\} more than$/, 'much'],
    [/ \{\} more (\w+s) than$/, 'many $1'],
    [/(?<=^is|^was) \{\} (old|tall|long|deep|fast)er than$/, '$1'],
    [/ \{\} f[au]rther than$/, 'far'],
  ];
  return rewrites
    .map(([pattern, degree]) => replaceMatch(comparison, pattern, ` ${multiplier} as ${degree} as`))
    .find(Boolean);
}

/** Returns the words before the placeholder of `comparison`, if it compares positions. */
const findPositionVerb = (comparison: string): string | undefined =>
  SPATIAL.test(comparison) || /\} further /.test(comparison)
    ? /^(.+) \{/.exec(comparison)?.[1]
    : undefined;

/** Returns the words before the placeholder of `comparison`, if it compares times. */
const findTimeVerb = (comparison: string): string | undefined =>
  /^(?!.* that )(.+) \{[^{}]*\} (before|after|(earlier|later) than)$/.exec(comparison)?.[1];

/** Whether `comparison` compares times or places, between which there is a distance. */
export const isPositional = (comparison: string): boolean =>
  (findTimeVerb(comparison) ?? findPositionVerb(comparison)) !== undefined;

/** Whether the items are consecutive turns, with no unit of time between them. */
const isSequence = (context: PhraseContext): boolean =>
  context.isConsecutive &&
  (/^(rank|ordinal)$/.test(context.shape) ||
    (isNumbering(context) && !getTimePreposition(context)));

export function toAdjacency(comparison: string, context: PhraseContext): string | undefined {
  const timeVerb = findTimeVerb(comparison);
  if (timeVerb && isSequence(context))
    return `${timeVerb} immediately ${/(after|later than)$/.test(comparison) ? 'after' : 'before'}`;
  return context.isConsecutive && SPATIAL.test(comparison)
    ? replaceMatch(comparison, PLACEHOLDER, 'directly')
    : undefined;
}

/** Returns the phrase for being one step away in either direction of `comparison`. */
export function toNeighbour(comparison: string, context: PhraseContext): string | undefined {
  const timeVerb = findTimeVerb(comparison);
  if (timeVerb && (isSequence(context) || context.shape === 'clock'))
    return `${timeVerb} immediately before or after`;
  if (!context.isConsecutive) return undefined;
  if (timeVerb && context.shape === 'month') return `${timeVerb} in the month before or after`;
  if (timeVerb && getTimePreposition(context) === 'in week')
    return `${timeVerb} in the week before or after`;
  if (timeVerb && getTimePreposition(context)?.startsWith('on'))
    return `${timeVerb} on the day before or after`;
  const positionVerb = findPositionVerb(comparison);
  if (!positionVerb) return undefined;
  if (/(left|right|east|west|clockwise) (of|from)$/.test(comparison))
    return `${positionVerb} next to`;
  return /(above|below)$/.test(comparison) ? `${positionVerb} directly above or below` : undefined;
}

export function toApart(comparison: string): string | undefined {
  const verb = findTimeVerb(comparison) ?? findPositionVerb(comparison);
  const pluralVerb = verb && pluralizePredicate(verb);
  return pluralVerb && `${pluralVerb} {} apart`;
}

export function toBetween(comparison: string, context: PhraseContext): string | undefined {
  if (context.isCircular) return undefined;
  const timeVerb = findTimeVerb(comparison);
  if (timeVerb) return `${timeVerb} sometime between {}`;
  const positionVerb = findPositionVerb(comparison);
  return positionVerb && `${positionVerb} somewhere between {}`;
}

/** Returns `predicate` as a comparison of times, as in `left {} after`, or of sums of money. */
export function toComparison(
  predicate: string,
  { shape, name }: PhraseContext,
): string | undefined {
  if (/^(clock|date|weekday|month)$/.test(shape) || /\b(year|vintage)/i.test(name))
    return replaceMatch(
      predicate,
      /^(?!(?:is|was) \w+ \{)(.+) (at|on|in) \{\}$/,
      '$1 {} later than',
    );
  if (shape === 'ordinal')
    return (
      replaceMatch(predicate, /^(finish(?:es|ed)|came|comes) \{\}$/, '$1 {somewhere} behind') ??
      replaceMatch(predicate, /^((?:is|was) ranked) \{\}$/, '$1 {somewhere} below') ??
      replaceMatch(
        predicate,
        /^(spoke|sang|(?:speak|sing|perform|present|arrive)(?:s|e?d)) \{\}$/,
        '$1 {} later than',
      )
    );
  return shape === 'quantity' || shape === 'number'
    ? replaceMatch(
        predicate,
        /^((?:pa(?:id|ys)|cost|spen[td]|earn|charge|score|weigh|raise)\w*) \p{Sc}?\{\}( \w+s)?$/u,
        '$1 {} more than',
      )
    : undefined;
}

export function inferPositionUnit(comparison: string, context: PhraseContext): string | undefined {
  const isPosition =
    (isNumbering(context) || context.shape === 'ordinal') &&
    (findPositionVerb(comparison) ?? findTimeVerb(comparison));
  if (!isPosition || getTimePreposition(context)) return undefined;
  const noun = toCategoryNoun(context.name);
  const unit = /\W|^(pla|position|rank|finish|order|sequence|turn)/.test(noun) ? 'place' : noun;
  return `${unit}|${pluralizeNoun(unit)}`;
}

/** Adds the missing placeholder for an amount, and `somewhere` where `above` could mean adjacent. */
export function normalizeComparison(comparison: string): string {
  const start = [SPATIAL, TEMPORAL, /(?<!\ban? (\w+ )?)\b(\w+er|more|less)( \w+)? than$/]
    .map((pattern) => comparison.search(pattern))
    .find((index) => index > 0);
  const phrase =
    start === undefined || PLACEHOLDER.test(comparison)
      ? comparison
      : `${comparison
          .slice(0, start)
          .replace(/\b(some(where|time) )?$/, '')
          .trimEnd()} {} ${comparison.slice(start)}`;
  return SPATIAL.test(phrase) ? phrase.replace('{}', '{somewhere}') : phrase;
}

/** Shortens `has a score that is {} higher than that of` to `has a higher score than`. */
export const removeAmountClause = (comparison: string): string =>
  comparison.replace(
    /\ban? (.+) that (?:is|was) \{\} (\w+) than that of$/,
    (_, attribute: string, comparative: string) =>
      `${getArticle(comparative)} ${comparative} ${attribute} than`,
  );
