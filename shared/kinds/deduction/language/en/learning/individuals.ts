// Decides what a puzzle's individuals are, and how a name refers to one.
import { findMostFrequent, hasAuthoredPhrases, type Phrase } from '../../learning/phrases';
import { escapePattern } from '../../../../../text/escape-pattern';
import { hasOrder, type Category, type Declaration } from '../../../model';
import type { Lexicon } from '../../lexicon';
import type { IndividualNoun } from '../../phrase-rules';
import { canNameIndividuals, inferNoun, isNumbering, toCategoryNoun } from '../categories';
import {
  GENDERED_NOUNS,
  PERSON_NOUNS,
  POSITION_NOUNS,
  RELATION_NOUNS,
  ROLE_NOUNS,
} from '../grammar/vocabulary/nouns';
import { pluralizeNoun, singularizeNoun } from '../inflection';
import type { Evidence, MentionUse } from './evidence';
import {
  CODE,
  hasPersonNames,
  hasRoles,
  isPersonNoun,
  toReferent,
  type Referent,
} from './referents';

/** Nouns for a person's time in a schedule, which has none of their other attributes. */
const SLOT_NOUN =
  /^(appointment|visit|shift|booking|birthday|interview|performance|solo|day|audit|inspection|hearing|lesson|session|choice|pick|turn)$/;

/** The individuals are things if more than this share of the subjects of the clues are. */
const MIN_THING_SHARE = 0.6;

/** Matches the heading of a measure that would be taken for that of a person's body. */
export const BODY_MEASURE = /^(weight|height|length|size)$/;

/** Matches the heading of places that hold things and never people. */
const STORAGE_MEASURE = /^(shelf|rack|drawer|hook)$/;

/** Matches a noun that cannot be counted, as individuals are. */
const MASS_NOUN = /^(property|luggage|baggage|clothing|food|work|stuff)$/;

export const GROUP_NOUN = /^(team|crew|band|squad|pair|duo|couple)$/;

/** Returns what the clues say that the items of `category` describe. */
export function listReferents({ id }: Category, evidence: Evidence): Referent[] {
  return [
    ...(evidence.mentions.get(id) ?? []).flatMap(
      ({ head, group }) => group?.subject ?? (head ? toReferent(head) : []),
    ),
    ...(evidence.comparisons.get(id) ?? []).flatMap(({ group }) => group?.subject ?? []),
  ];
}

/** Returns the noun for a thing that every individual has or is, if the author uses one twice. */
function findThingNoun(lexicon: Lexicon, names: Category, evidence: Evidence): string | undefined {
  const { categories } = lexicon.declarations;
  const measureNouns = categories.filter(hasOrder).map(({ name }) => toCategoryNoun(name));
  const verbs = [...evidence.mentions.values(), ...evidence.comparisons.values()].flatMap((uses) =>
    uses.map(({ group }) => group?.verb ?? ''),
  );
  const isThing = (noun: string): boolean =>
    !isPersonNoun(noun) &&
    // “Ana’s blooms” are several things, and so are not one individual.
    singularizeNoun(noun) === noun &&
    !measureNouns.includes(noun) &&
    !POSITION_NOUNS.has(noun) &&
    !SLOT_NOUN.test(noun) &&
    // “Ana’s review is reviewed on Monday” would repeat itself.
    !verbs.some((verb) => verb.includes(` ${noun}ed`));
  const nameNouns = listReferents(names, evidence).flatMap(({ noun }) => noun ?? []);
  const anchoredNouns = new Set(
    [...nameNouns, ...evidence.countedNouns, ...evidence.describedNouns].filter(isThing),
  );
  const nouns = [
    ...evidence.countedNouns,
    ...categories.flatMap((category) => listReferents(category, evidence).map(({ noun }) => noun)),
  ].filter((noun): noun is string => noun !== undefined && anchoredNouns.has(noun));
  const noun = findMostFrequent(nouns);
  return nouns.filter((other) => other === noun).length > 1 ? noun : undefined;
}

/** Whether the categories describe what people have, as a weight describes a grower's pumpkin. */
function describesThings(lexicon: Lexicon, evidence: Evidence, thingNoun: string): boolean {
  const referentLists = lexicon.declarations.categories
    .filter((category) => category !== lexicon.nameCategory)
    .map((category) => {
      // In “Ana’s pet is a rabbit”, the subject only names the category.
      const heading = toCategoryNoun(category.name);
      const referents = listReferents(category, evidence).filter(({ noun }) => noun !== heading);
      return { heading, referents, isMeasure: category.arrangement !== 'category' };
    });
  const isThing = ({ isPerson }: Referent): boolean => !isPerson;
  const allReferents = referentLists.flatMap(({ referents }) => referents);
  const measuresThings = referentLists.some(
    ({ heading, referents }) =>
      BODY_MEASURE.test(heading) && referents.length > 0 && referents.every(isThing),
  );
  if (measuresThings && evidence.countedNouns[0] === thingNoun) return true;
  if (referentLists.some(({ heading }) => STORAGE_MEASURE.test(heading))) return true;
  const isDescribed =
    evidence.describedNouns.includes(thingNoun) &&
    referentLists.every(({ isMeasure, referents }) => !isMeasure || referents.some(isThing));
  if (isDescribed) return true;
  return (
    allReferents.filter(isThing).length > MIN_THING_SHARE * allReferents.length &&
    referentLists.every(
      ({ heading, referents }) =>
        heading === thingNoun || referents.length === 0 || referents.some(isThing),
    )
  );
}

/**
 * Returns the heading of the only ordered category, if it numbers places that the names own and the
 * other items are in, as in “Ana’s peg” and “the poncho hangs on peg 2”.
 */
function findPlaceNoun(lexicon: Lexicon, names: Category, evidence: Evidence): string | undefined {
  const categories = lexicon.declarations.categories.filter((category) => category !== names);
  const measures = categories.filter(hasOrder);
  if (measures.length !== 1 || !isNumbering(lexicon.getContext(measures[0].id))) return undefined;
  const noun = toCategoryNoun(measures[0].name);
  const listUses = ({ id }: Category): readonly MentionUse[] => evidence.mentions.get(id) ?? [];
  const isPlace =
    listUses(names).some(({ isPossessor, head }) => isPossessor && head === noun) &&
    listReferents(measures[0], evidence).every(({ isPerson }) => !isPerson) &&
    categories.length > 1 &&
    categories.every(
      (category) =>
        category === measures[0] ||
        (!hasRoles(category) &&
          listUses(category).some(({ isSubject, head }) => isSubject && !head)),
    );
  return isPlace ? noun : undefined;
}

function chooseNoun(lexicon: Lexicon, names: Category, evidence: Evidence): IndividualNoun {
  const { noun } = lexicon;
  if (hasAuthoredPhrases(lexicon.declarations.categories)) return noun;
  // The items of “Occupation” are people, though an occupation is not one.
  const areRoles = !noun.isPerson && ROLE_NOUNS.has(noun.singular) && hasRoles(names);
  if (areRoles) return inferNoun('person');
  const placeNoun = noun.isPerson && findPlaceNoun(lexicon, names, evidence);
  if (placeNoun) return { ...inferNoun(placeNoun), isPerson: false };
  const thingNoun = findThingNoun(lexicon, names, evidence);
  const otherCategories = lexicon.declarations.categories.filter((category) => category !== names);
  const [countedNoun = ''] = evidence.countedNouns;
  // The names under “Name” are those of the animals that the story counts.
  const hasOwnNames =
    noun.singular === 'person' &&
    !isPersonNoun(countedNoun) &&
    otherCategories.some(({ name }) => toCategoryNoun(name) === countedNoun) &&
    !evidence.mentions.get(names.id)?.some(({ isPossessor }) => isPossessor);
  if (hasOwnNames) return inferNoun(countedNoun);
  // With two categories of owners, “Ana’s wedding is Bo’s wedding” would pair them.
  const isThing = noun.isPerson
    ? !!thingNoun &&
      (GROUP_NOUN.test(thingNoun) || !otherCategories.some(hasPersonNames)) &&
      describesThings(lexicon, evidence, thingNoun)
    : !canNameIndividuals(names.name) ||
      (!evidence.countedNouns.includes(noun.singular) && evidence.countedNouns.length > 0);
  if (thingNoun && isThing)
    return { ...inferNoun(thingNoun.replace(MASS_NOUN, 'item')), isPerson: false };
  const isMoreSpecific =
    noun.singular === 'person' &&
    (PERSON_NOUNS.has(countedNoun) || RELATION_NOUNS.has(countedNoun)) &&
    !GENDERED_NOUNS.has(countedNoun);
  return isMoreSpecific
    ? { singular: countedNoun, plural: pluralizeNoun(countedNoun), isPerson: true }
    : noun;
}

/** Returns the noun phrase of `use`, which mentions the name of a thing, with the head `noun`. */
function toNameTemplate(
  use: MentionUse,
  noun: string,
  heading: string,
  isOwnName: boolean,
): string[] {
  const { article, head, isPossessor, group } = use;
  if (isPossessor) return head === noun ? [`{}’s ${noun}`] : [];
  if (noun !== heading && group?.subject?.noun === noun && /^(is|was) |^$/.test(group.verb))
    return [`the ${noun} ${group.verb.replace(/^\w+/, '')} ${group.preposition} {}`];
  if (head !== '') return [`the {} ${noun}`];
  if (article === 'the') return ['the {}'];
  // A bare “Botany” or “Oslo” is short for an individual's noun phrase.
  return isOwnName && (noun === heading || !group) ? ['{}'] : [];
}

const TITLE = String.raw`\b(?:Mrs?|Ms|Miss|Dr)\b\.?`;

/** Returns the title that one of `uses`, or else `story`, gives the person `item`. */
const findTitle = (
  item: Declaration,
  uses: readonly MentionUse[],
  story: string,
): string | undefined =>
  uses.find(({ id, prefix }) => id === item.id && new RegExp(TITLE).test(prefix))?.prefix ??
  new RegExp(`(${TITLE}) ${escapePattern(item.name)}\\b`).exec(story)?.[1];

function listNamePhrases(
  names: Category,
  noun: IndividualNoun,
  { mentions, story }: Evidence,
): Phrase[] {
  const { id, name, items } = names;
  const uses = mentions.get(id) ?? [];
  const areCommonNouns =
    items.every((item) => /^\p{Ll}{2}/u.test(item.name)) &&
    uses.some(({ article, head }) => article === 'the' && !head);
  if (noun.isPerson && areCommonNouns) return [{ id, key: 'who', text: 'the {}' }];
  if (noun.isPerson)
    return items.flatMap((item) => {
      const title = findTitle(item, uses, story);
      return title ? { id: item.id, key: 'who', text: `${title} {}` } : [];
    });
  const heading = toCategoryNoun(name);
  const areCodes = items.every((item) => CODE.test(item.name));
  if (areCodes && uses.some(({ prefix }) => prefix.toLowerCase() === heading))
    return [{ id, key: 'who', text: `${heading} {}` }];
  // A category that is only called “Name” may hold the names of the things themselves.
  const namesNoun = inferNoun(name);
  const hasOwners =
    namesNoun.singular === 'person'
      ? uses.some(({ isPossessor }) => isPossessor)
      : namesNoun.isPerson;
  if (hasOwners) return [{ id, key: 'who', text: `{}’s ${noun.singular}` }];
  const isOwnName =
    /^\p{Lu}/u.test(items[0].name) &&
    !uses.some(({ isPossessor, head }) => isPossessor && head === noun.singular);
  // Every predicate is singular, so a plural name needs a head noun.
  const isPlural = items.every((item) => singularizeNoun(item.name) !== item.name);
  if (isPlural && GROUP_NOUN.test(noun.singular))
    return [{ id, key: 'who', text: `the {} ${noun.singular}` }];
  if (isPlural && !isOwnName && noun.singular === heading)
    return items.map((item) => ({
      id: item.id,
      key: 'who',
      text: `the ${singularizeNoun(item.name)}`,
    }));
  if (isPlural && !isOwnName) return [{ id, key: 'who', text: `the ${noun.singular} of {}` }];
  const text = findMostFrequent(
    uses.flatMap((use) => toNameTemplate(use, noun.singular, heading, isOwnName)),
  );
  return text && text !== '{}' ? [{ id, key: 'who', text: text.replace(/ +/g, ' ') }] : [];
}

/** Returns the noun for the individuals, and the phrases of the category of names. */
export function listIndividualPhrases(lexicon: Lexicon, evidence: Evidence): Phrase[] {
  const names = lexicon.nameCategory;
  if (!names) return [];
  const noun = chooseNoun(lexicon, names, evidence);
  const phrases = listNamePhrases(names, noun, evidence);
  if (noun === lexicon.noun) return phrases;
  const key = noun.isPerson ? 'person' : 'thing';
  return [{ id: names.id, key, text: `${noun.singular}|${noun.plural}` }, ...phrases];
}
