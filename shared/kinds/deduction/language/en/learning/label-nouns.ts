// Learns the noun phrases for the individuals who have the items of an unordered category.
import { findMostFrequent, type Phrase } from '../../learning/phrases';
import { JOURNEY_NOUN } from '../categories';
import { GENDERED_NOUNS } from '../grammar/vocabulary/nouns';
import { singularizeNoun } from '../inflection';
import { hasPersonNames, isPersonNoun, toReferent } from './referents';
import { ABSTRACT_NOUN, type LabelUsage } from './label-usage';

/** Nouns that suit any item if they suit one, as `player` does not: “the pottery player”. */
const GENERAL_AGENT = /^(fan|lover|enthusiast|expert|buff|owner|drinker|seller|collector|grower)$/;

/** Matches a heading whose items can classify an individual. */
const TOPIC_NOUN =
  /^(case|field|subject|topic|beat|unit|department|special(i)?ty|discipline|site)$/;

/** Matches a noun that a topic can classify, as in `the patent attorney`. */
const CLASSIFIABLE_NOUN =
  /^(attorney|lawyer|auditor|inspector|reviewer|manager|supervisor|candidate|applicant|reporter|researcher|professor|tutor)$/;

/** Matches a predicate of motion, and captures its destination. */
const GOAL_PREDICATE = /^(?:goes|went|flies|flew|sail(?:s|ed)|runs|ran|travel(?:s|l?ed)) (to .+)/;

/** Returns a noun phrase such as `the {} fan` or `the guest from {}`, unless a derived one is better. */
export function findNounPhrase(
  usage: LabelUsage,
  predicate: string | undefined,
): string | undefined {
  const { context, category } = usage;
  const { noun } = context.lexicon;
  if (!noun.isPerson && hasPersonNames(category)) return `${usage.label}’s ${noun.singular}`;
  const hasPlurals = category.items.some(
    ({ name }) => usage.isLowercase && singularizeNoun(name) !== name,
  );
  const nounPhrases = usage.uses.flatMap(({ head, group, isVerbatim, isPossessor, article }) => {
    if (!isVerbatim) return [];
    if (head && head !== usage.head && context.isIndividual(toReferent(head))) {
      const ownHead = noun.isPerson && !GENDERED_NOUNS.has(head) ? head : noun.singular;
      if (isPossessor) return hasPersonNames(category) ? `{}’s ${ownHead}` : [];
      const isGeneral = !usage.isLowercase || ownHead === noun.singular || GENERAL_AGENT.test(head);
      return isGeneral && !hasPlurals ? `the {} ${ownHead}` : [];
    }
    if (group?.verb !== '' || !context.isIndividual(group.subject)) return [];
    const { preposition, subject } = group;
    const hasVerb = predicate !== undefined || ABSTRACT_NOUN.test(usage.heading);
    // “The flight to Rome” abbreviates “flies to Rome”, so it suits every item.
    const isAbbreviation =
      (head === usage.head || article === '') &&
      predicate?.replace(/^(wears|wore) /, ' in ').includes(` ${preposition} `);
    if (hasVerb && !isAbbreviation && !/^(with|from|of)$/.test(preposition)) return [];
    const agent = preposition === 'of' && noun.isPerson ? subject?.noun : undefined;
    if (preposition === 'of' && !noun.isPerson && article) return [];
    if (agent && !/([eo]r|pant|pient|ive)$/.test(agent)) return [];
    const object = head || usage.prefix ? usage.label : article ? 'the {}' : '{}';
    return `the ${agent ?? noun.singular} ${preposition} ${object}`;
  });
  const destination = JOURNEY_NOUN.test(noun.singular) && GOAL_PREDICATE.exec(predicate ?? '')?.[1];
  return (
    findMostFrequent(nounPhrases) ??
    (destination ? `the ${noun.singular} ${destination}` : undefined)
  );
}

/** Returns `the {} attorney` or the like, if the items are topics that classify an individual. */
export function findClassifierPhrase(usage: LabelUsage, predicate: string): string | undefined {
  const noun = usage.context.lexicon.noun.singular;
  const isClassifier =
    CLASSIFIABLE_NOUN.test(noun) &&
    TOPIC_NOUN.test(usage.heading) &&
    usage.isLowercase &&
    !predicate.includes(' from ');
  return isClassifier ? `the {} ${noun}` : undefined;
}

/** Returns `the onion grower` and the like for every item, if the author has `the leek grower`. */
export function listAgentNouns(usage: LabelUsage): Phrase[] {
  const { lexicon } = usage.context;
  const agent = usage.uses.find(
    ({ id, source, head, isVerbatim }) =>
      !isVerbatim && source === singularizeNoun(lexicon.getName(id)) && GENERAL_AGENT.test(head),
  )?.head;
  if (!agent || !lexicon.noun.isPerson) return [];
  return usage.category.items.map(({ id, name }) => ({
    id,
    key: 'who',
    text: `the ${singularizeNoun(name)} ${agent}`,
  }));
}

/** Returns the nouns such as `the violinist` that the author has for single items. */
export function listDerivedNouns(usage: LabelUsage): Phrase[] {
  return usage.uses.flatMap(
    ({ id, source, isVerbatim, article, head, isModifier }): Phrase | [] => {
      const isNoun = !isVerbatim && article === 'the' && !head && !GENDERED_NOUNS.has(source);
      const isDerivative = singularizeNoun(source) === source && isPersonNoun(source.toLowerCase());
      // “The Peruvian blanket” has a head that names another item.
      return isNoun && isDerivative && !isModifier && usage.context.lexicon.noun.isPerson
        ? { id, key: 'who', text: `the ${source}` }
        : [];
    },
  );
}
