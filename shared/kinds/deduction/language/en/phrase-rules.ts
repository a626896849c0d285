// Derives the English phrases that an author has not given from those that they have.
import {
  fillPlaceholder,
  replaceMatch,
  type PhraseContext,
  type PhraseRules,
} from '../phrase-rules';
import {
  areColours,
  canNameIndividuals,
  inferNoun,
  isCount,
  findValueNoun,
  toCategoryNoun,
  toInlineCase,
} from './categories';
import {
  inferPositionUnit,
  normalizeComparison,
  removeAmountClause,
  toAdjacency,
  toApart,
  toBetween,
  toComparison,
  toNeighbour,
  toOpposite,
  toSuperlative,
} from './comparison-phrases';
import { getDefaultPhrases } from './default-phrases';
import {
  affirmPredicate,
  getArticle,
  isAgentOf,
  isPastVerb,
  negatePredicate,
  singularizeNoun,
  splitVerb,
  toPastTense,
} from './inflection';
import { findNounPhraseStart, PARTICIPLE, toModifier } from './predicates';

/** Matches a verb that adds nothing to the place after it, as in `lives on floor {}`. */
const LOCATIVE_VERB =
  /^(live[sd]|sits|sat|stands|stood|lies|hangs|(is|was) (parked|kept|stored|placed|moored|seated|standing|sitting)) (?=(in|on|at) )/;

/** Matches a verb whose subject has its object, as in `keeps the {}`. */
const POSSESSION_VERB =
  /^(keeps|kept|brings|brought|holds|held|(own|earn|contain)(s|ed)|(carrie|receive)[sd]|ha[sd] been given) (?=the \{)/;

/** Matches the verb that a relative clause can omit, as in `the film screened second`. */
const REDUCIBLE_COPULA = new RegExp(`^(?:is|was) (?=${PARTICIPLE} .*\\{)`);

/** Converts `predicate` to the shortest natural noun phrase for the individual of whom it is true. */
function toNounPhrase(predicate: string, context: PhraseContext): string {
  const { noun, level, shape, itemNames } = context;
  // “The reader who read” would repeat itself.
  const isEchoed = isAgentOf(noun.singular, predicate.replace(/^(is|was) /, '').split(' ')[0]);
  const isVague = isEchoed || (noun.singular === 'person' && level === 'child');
  const head = `the ${isVague ? 'one' : noun.singular}`;
  // “The German student” would give a nationality.
  const isNationality = noun.singular === 'student' && /^\p{Lu}/u.test(itemNames[0]);
  const hasShortUnit = itemNames.every((name) => /\d ?(lb|kg|oz|g)$/.test(name));
  const rewrites: readonly (readonly [RegExp, string | false])[] = [
    [/^(is|was) (the|an?) /, 'the '],
    [
      /^(speak|spoke|stud|teach|taught|play|dr[ia]nk)\w* \{\}$/,
      isEchoed && !isNationality && `the {} ${noun.singular}`,
    ],
    [/^(is|was) \{\}$/, !noun.isPerson && areColours(itemNames) && `the {} ${noun.singular}`],
    [
      /^\w+ (?=(the )?\{\}( \w+)?$)/,
      isEchoed &&
        shape === 'label' &&
        !/^(player|visitor|caller|walker)$/.test(noun.singular) &&
        `the ${noun.singular} of `,
    ],
    [/^(is|was) \{\} years old$/, `the {}-year-old${noun.isPerson ? '' : ` ${noun.singular}`}`],
    [/^weigh\w+ \{\}$/, !noun.isPerson && hasShortUnit && `the {} ${noun.singular}`],
    [/^(wears|wore) (?=the \{)/, `${head} wearing `],
    [/^(is|was) (assigned|given) (?=the \{)/, `${head} with `],
    [POSSESSION_VERB, context.hasDistinctItems && `${head} with `],
    [LOCATIVE_VERB, `${head} `],
    [REDUCIBLE_COPULA, `${head} `],
  ];
  const nounPhrase = rewrites
    .map(([pattern, replacement]) => replacement && replaceMatch(predicate, pattern, replacement))
    .find(Boolean);
  return nounPhrase || `${head} ${toModifier(predicate, context)}`;
}

/** Converts `nounPhrase` to a predicate: `the house on {}` to `is on {}`, `the {} owner` to `owns the {}`. */
function toPredicate(nounPhrase: string, { isPast, name }: PhraseContext): string {
  const relativePredicate = replaceMatch(nounPhrase, /^(the \w+ (who|that)|whoever) /, '');
  if (relativePredicate) return relativePredicate;
  const rewrites: readonly (readonly [RegExp, string])[] = [
    [/^the \w+ who['’]s /, 'is '],
    [/^the \w+ with /, 'has '],
    [
      /^the \w+ in (?=.* (shirt|scarf|hat|cap|coat|dress|jacket|jumper|sweater|jersey|costume)$)/,
      'wears ',
    ],
    [/^the \w+ (?=(in|on|at|from|about) )/, 'is '],
    [
      /^the \w+ (?=(\w{3,}ed|built|sent|found|made|born|written|sold|seen|shown|heard|held|grown) (out )?(in|on|at|by|to|for|from) )/,
      'was ',
    ],
    [/^the \w+ (?=\w{2,}ing .*\{)/, 'is '],
    [/^the owner of (.+)|^(the \{\})(?:['’]s)? owner$/, 'owns $1$2'],
    [/^the buyer of /, 'bought '],
    [/^the \{\} player$/, /instrument/i.test(name) ? 'plays the {}' : 'plays {}'],
    [/^the \{\} drinker$/, 'drinks {}'],
  ];
  const predicate =
    rewrites
      .map(([pattern, replacement]) => replaceMatch(nounPhrase, pattern, replacement))
      .find(Boolean) ?? `is ${nounPhrase}`;
  return isPast ? toPastTense(predicate) : predicate;
}

/** Returns `text` as it stands before a noun: `20-gallon` for `20 gallons`. */
const toAttributive = (text: string): string =>
  text.replace(
    /^([\d.,]+) ([a-z]{3,}s|feet)$/,
    (_, amount: string, unit: string) => `${amount}-${singularizeNoun(unit)}`,
  );

function extractLabel(predicate: string, context: PhraseContext): string {
  const { name, shape, itemNames } = context;
  if (shape === 'number' && /^ha[sd] an? .+ of \{\}$/.test(predicate))
    return predicate.replace(/^\w+ /, '');
  const countedLabel = /\{\} (([A-Z]\w+ )?\w{2,}[^s\W]s|people)\b(?! old)( ago)?/.exec(
    predicate,
  )?.[0];
  if (countedLabel && shape === 'number') return countedLabel;
  if (shape === 'number' && /^marks?$/i.test(name) && predicate.endsWith(' {}')) return '{} marks';
  const words = predicate.replace(/(?<=\} )one$/, context.noun.singular).split(' ');
  const headIndex = words.findIndex((word) => word.includes('{'));
  const start = findNounPhraseStart(words, headIndex, shape === 'number');
  const tail = words.slice(headIndex + 1).join(' ');
  const hasHeadNoun =
    (/^(the|an?)$/.test(words[start]) || tail === 'place') &&
    /^(?!best$|most$|home$)\w{3,}$/.test(tail);
  const label = words.slice(start, hasHeadNoun ? undefined : headIndex + 1).join(' ');
  if (shape === 'ordinal' && label === '{}') return '{} place';
  if (label === '{}' && shape === 'number' && !/^\d{4}$/.test(itemNames[0]))
    return isCount(context) ? `{} ${toInlineCase(name)}` : `${toCategoryNoun(name)} {}`;
  return label.replace(/^an? /, 'the ').replace(/['’]s$/, '');
}

export const phraseRules: PhraseRules = {
  inferNoun,
  canNameIndividuals,
  toCategoryNoun,
  findValueNoun,
  isPast: (predicate) => isPastVerb(splitVerb(predicate)[1]),
  getDefaultPhrases,
  derivations: [
    ['is', 'not', affirmPredicate],
    ['is', 'who', toPredicate],
    ['not', 'is', negatePredicate],
    ['who', 'is', toNounPhrase],
    ['more', 'less', toOpposite],
    ['more', 'is', toComparison],
    ['less', 'more', toOpposite],
    ['most', 'more', toSuperlative],
    ['least', 'less', toSuperlative],
    ['after', 'more', toAdjacency],
    ['before', 'less', toAdjacency],
    ['next', 'more', toNeighbour],
    ['apart', 'more', toApart],
    ['between', 'more', toBetween],
    [
      'unit',
      'is',
      (predicate, { shape }) => {
        const unit = shape === 'number' ? /\{\} (\w{2,}[^s\W]s)\b/.exec(predicate)?.[1] : undefined;
        return unit && `${singularizeNoun(unit)}|${unit}`;
      },
    ],
    ['unit', 'more', inferPositionUnit],
  ],
  normalizePhrase: (phrase, key) =>
    key === 'more' || key === 'less' ? normalizeComparison(phrase) : phrase,
  spacePhrase: (phrase) => phrase,
  addPlaceholder: (phrase) => `${phrase} {}`,
  fillPhrase(phrase, text) {
    const agreeingPhrase = (text === undefined ? removeAmountClause(phrase) : phrase)
      .replace(/\ban?(?= \{)/, (article) => (text ? getArticle(text) : article))
      .replace(/(?<=\} (more |fewer )?)\w{2,}[^s\W]s\b/, (unit) =>
        /^(exactly )?(1|one)$/.test(text ?? '') ? singularizeNoun(unit) : unit,
      );
    const isModifier = text !== undefined && /\b(the|an?) \{/.test(phrase);
    return fillPlaceholder(agreeingPhrase, isModifier ? toAttributive(text) : text);
  },
  extractLabel,
};
