// Finds the verb that relates the individuals to the items of a category.
import { escapePattern } from '../../../../../text/escape-pattern';
import type { Category, Id } from '../../../model';
import { findMostFrequent } from '../../learning/phrases';
import type { Lexicon } from '../../lexicon';
import { ABSTRACT_HEADING } from '../headings';
import { isSimplePast, toPlainForm } from '../inflection';
import { selectContexts, type Evidence, type MentionContext } from './contexts';
import { isNameItem } from './examples';
import {
  createHeadPattern,
  hasIndividualSubject,
  isAboutIndividuals,
  selectOwnClues,
} from './subjects';
import { hasNarrowVerb, isGeneral, toPredicate } from './templates';

/** A pattern for a verb and any object, in the plain or the polite style. */
const VERB = String.raw`[^、。はがにへ{}]{1,12}?(?:[たるすうくむぶ]|んだ|[てで]い(?:ない|なかった)|ません(?:でした)?)`;

/** A pattern for the end of a main clause. */
const CLAUSE_END = String.raw`(?=(?:そうです|そうだ|よ)?(?:。|が、|$))`;

/** A pattern for the words that say that everyone has another item, as in 異なる品目. */
const DISTRIBUTIVE = '(?:異なる|違う|ちがう|別の|別々の)';

/** Matches a verb that takes no object with を. */
const INTRANSITIVE_VERB =
  /^(行|い[っくたる]|来|き|住|す|座|乗|の[っる]|泊|通|登|入|出|並|勤|働|生まれ|帰|あ|し|な)/;

/** Matches a transitive verb that suits all of its category if the heading is its object. */
const HEADING_VERB = /^(使|つか|作|つく|描|書|売|演じ|拾|ひろ|受け|届け|着|見[たて]|観)/;

/** A pattern for one affirmative verb that tells of an event, at the end of its clause. */
const EVENT_VERB = String.raw`([^\s、。」をがはにのとれ]{1,7}?れ?(?:ました|た|んだ)|[^ぁ-ん\s、。]{2}(?:する|します))(?=[。」よ人者子]|$)`;

const parsePredicate = (words: string): string | undefined =>
  toPredicate(`{}${words.replace(/^([にでへ]|から)は/, '$1')}`);

/** Returns the predicate that follows the mention of `context`, if its subject is an individual. */
function findOwnPredicate(context: MentionContext, lexicon: Lexicon): string | undefined {
  const { clue, rest, nextId } = context;
  const beforeName =
    nextId !== undefined && isNameItem(nextId, lexicon) ? String.raw`|(?:のは、?)?\{` : '';
  const isMainClause =
    hasIndividualSubject(clue, lexicon) &&
    (rest.startsWith('を') || isAboutIndividuals(clue, lexicon));
  // In 卵をのせた店, the shop need not be the subject.
  const isRelative = lexicon.noun.isPerson || !rest.startsWith('を');
  const ending = [
    ...(isRelative ? [`(?=${createHeadPattern(lexicon)}${beforeName})`] : []),
    ...(isMainClause ? [CLAUSE_END] : []),
  ].join('|');
  if (ending === '') return undefined;
  // The heading may be a suffix of the item, as in 高崎駅で買った.
  const { name, items } = lexicon.getCategory(context.id);
  const isSuffix = rest.startsWith(name) && !items.some((item) => item.name.endsWith(name));
  const suffix = isSuffix ? name : '';
  const words = new RegExp(`^(?:を|(?:[にでへ]|から)は?)${VERB}(?:${ending})`, 'u').exec(
    rest.slice(suffix.length),
  )?.[0];
  return words && parsePredicate(words)?.replace('{}', () => `{}${suffix}`);
}

/** Returns the part of the verb of `predicate` that its inflections share: そうじ for {}をそうじする. */
const getVerbRoot = (predicate: string): string =>
  predicate
    .replace(/^\{\}(から|[をにでへ])/, '')
    .replace(
      /(?<=.)(する|し[たて].*|[っんい]?[てで]い[るた]|[っんい]?[ただ]|[るうくぐすつぶむ])$/,
      '',
    );

/**
 * Returns the most frequent predicate with an item of `category`. A verb that is not
 * known to suit every item must recur in the story, or in a clue without its item.
 */
export function findItemPredicate(
  category: Category,
  lexicon: Lexicon,
  { clues, contexts, story }: Evidence,
): string | undefined {
  const uses = selectContexts(contexts, category).flatMap((context) => {
    const text = findOwnPredicate(context, lexicon);
    return text && !hasNarrowVerb(text) ? { id: context.id, text } : [];
  });
  const isUsedElsewhere = (id: Id, root: string): boolean => {
    const pattern = new RegExp(
      root.length > 1
        ? escapePattern(root)
        : String.raw`(?:(?<!\p{sc=Han})(?=\p{sc=Han})|[をにでへ] ?)${escapePattern(root)}[ぁ-ん]`,
      'u',
    );
    const otherClues = clues.filter(({ reading }) =>
      reading.mentions.every((other) => other.id !== id),
    );
    return [story, ...otherClues.map(({ text }) => text)].some((text) => pattern.test(text));
  };
  const reusableUses = uses.filter(({ id, text }) => {
    // 徒歩で行った suits every means, but 電車を使った does not.
    if (ABSTRACT_HEADING.test(category.name)) return text.startsWith('{}で');
    return isGeneral(text) || isUsedElsewhere(id, getVerbRoot(text));
  });
  return findMostFrequent(reusableUses.map(({ text }) => text));
}

/** Returns {}を買った for each phrase of `text` such as Aが買った本, where `noun` is 本. */
function listModifiers(text: string, noun: string): string[] {
  const pattern = new RegExp(
    `(?<=^|[がのと、。])([^、。はがをにの]{1,5}(?:た|んだ|[てで]いる))${escapePattern(noun)}`,
    'g',
  );
  return [...text.matchAll(pattern)].flatMap(([, verb]) => {
    const predicate = INTRANSITIVE_VERB.test(verb) ? undefined : parsePredicate(`を${verb}`);
    return predicate && (isGeneral(predicate) || HEADING_VERB.test(verb)) ? predicate : [];
  });
}

/** Returns a predicate such as {}に登った, from the verb after `noun` in `story` or else in `clueTexts`. */
export function findNounPredicate(
  noun: string,
  story: string,
  clueTexts: readonly string[],
): string | undefined {
  if (ABSTRACT_HEADING.test(noun)) return undefined;
  const pattern = `${escapePattern(noun)}([をにへ](?:[1１一].ずつ)?(?![^、。]{0,6}を)${VERB})(?=[、。人者子客]|が|の[はが]|$)`;
  const listPredicates = (text: string, prefix: string): string[] =>
    [...text.replace(/\s/g, '').matchAll(new RegExp(prefix + pattern, 'g'))].flatMap(
      ([, words]) => parsePredicate(words.replace(/[1１一].ずつ/, '')) ?? [],
    );
  return (
    listPredicates(story, `(?:${DISTRIBUTIVE}|ずつ|(?=[^、。]+ずつ))`).at(0) ??
    findMostFrequent([
      ...[story, ...clueTexts].flatMap((text) => listModifiers(text, noun)),
      ...clueTexts.flatMap((text) => listPredicates(text, '[いなのではが、]')).filter(isGeneral),
    ])
  );
}

/** Returns the most frequent verb after `adverb`, a pattern, in the clues about `category`. */
export function findEventVerb(
  category: Category,
  adverb: string,
  lexicon: Lexicon,
  { clues }: Evidence,
): string | undefined {
  const pattern = new RegExp(`(?:${adverb}) ?${EVENT_VERB}`, 'g');
  const verbs = selectOwnClues(category, lexicon, clues).flatMap(({ text }) =>
    [...text.matchAll(pattern)].map(([, verb]) => toPlainForm(verb)),
  );
  return findMostFrequent(
    verbs.filter(
      (verb) =>
        (isSimplePast(verb) || verb.endsWith('する')) && !/(なっ|あっ|[さら]れ)た$/.test(verb),
    ),
  );
}
