// Finds the predicate and the noun phrases for the items of an unordered category.
import { escapePattern } from '../../../../../text/escape-pattern';
import type { Category } from '../../../model';
import { findMostFrequent, type Phrase } from '../../learning/phrases';
import type { Lexicon } from '../../lexicon';
import { ABSTRACT_HEADING, PROPERTY_HEADING } from '../headings';
import { areColors } from '../phrase-rules';
import { createSpeller } from '../spelling';
import { selectContexts, type Evidence } from './contexts';
import { listExamples } from './examples';
import { createHeadPattern, hasOwners, isIndividual } from './subjects';
import { hasVerb, isPerson, restoreTense, toNounPhrase } from './templates';
import { listPossessedNouns } from './things';
import { findItemPredicate, findNounPredicate } from './verbs';

/** Matches the words after an item that modifies a noun, as in 赤いゆかたを. It captures the noun. */
const MODIFIED_NOUN = /^(?:色?の|色?い)([^、。{}]{1,6}?)(?=[はがをにのとで、。]|だ[っ。]|より|$)/;

const GENERIC_HEAD = /(?<=[ぁ-ん] ?)(人物?|者|子|お客さん)$/;

/** Returns the noun for the thing of which the items of `category` are a property: ゆかた for 色. */
function findBearer(
  category: Category,
  lexicon: Lexicon,
  { contexts, story }: Evidence,
): string | undefined {
  const { name } = category;
  if (!PROPERTY_HEADING.test(name)) return undefined;
  const nouns = selectContexts(contexts, category)
    .flatMap(({ rest }) => MODIFIED_NOUN.exec(rest)?.[1] ?? [])
    .filter((noun) => noun !== name && !isPerson(noun) && !/^(もの|ほう|方|の)$/.test(noun));
  return (
    findMostFrequent(nouns) ??
    new RegExp(`([^ぁ-ん\\s、。]{1,5})の${name}`).exec(story)?.[1] ??
    listPossessedNouns(contexts, lexicon).find((noun) => noun !== name)
  );
}

/** Returns the author's noun phrases for the individuals of `category`, each with its item as `id`. */
export function listItemNounPhrases(
  category: Category,
  lexicon: Lexicon,
  { clues }: Evidence,
): Phrase[] {
  const { singular, isPerson: arePeople } = lexicon.noun;
  return clues
    .flatMap((clue) => listExamples(clue, lexicon))
    .filter(({ key, id }) => key === 'who' && category.items.some((item) => item.id === id))
    .flatMap((example): Phrase | [] => {
      const { id, template = '' } = example;
      // Every noun phrase has the same head, whichever the author used for this one.
      const text = toNounPhrase(arePeople ? template.replace(GENERIC_HEAD, singular) : template);
      // Of a thing, the author's noun phrase may have its owner's verb, as 葵さんが買った本 does.
      const isUsable =
        text &&
        isIndividual(example, lexicon) &&
        (!hasOwners(lexicon) || (!hasVerb(text) && text.endsWith(singular)));
      return isUsable ? { id, key: 'who', text } : [];
    });
}

/** Returns the noun phrase among `itemPhrases` that has no verb, and so suits every item of `category`. */
export function listCommonNounPhrases({ id }: Category, itemPhrases: readonly Phrase[]): Phrase[] {
  const text = findMostFrequent(itemPhrases.flatMap(({ text }) => (hasVerb(text) ? [] : text)));
  return text ? [{ id, key: 'who', text }] : [];
}

/** Returns a description with an item of `category` as a modifier, if the clues have one: 炎の魔法の生徒, 紅茶の人. */
function findShortDescription(
  category: Category,
  lexicon: Lexicon,
  { contexts }: Evidence,
): string | undefined {
  const { name } = category;
  const spell = createSpeller(lexicon.level);
  const isUsed = (pattern: string): boolean =>
    selectContexts(contexts, category).some(({ rest }) =>
      new RegExp(`^(?:${pattern})`, 'u').test(rest),
    );
  if (isUsed(`の${escapePattern(name)}`)) return spell`{}の ${name}の ${lexicon.noun.singular}`;
  // An item that stands for its individual in a comparison needs no heading either.
  const isMetonym = isUsed(`の(?:${createHeadPattern(lexicon)}|方|直[前後])|より`);
  return isMetonym && lexicon.getFallbackPhrase(category.id, 'who').includes('が')
    ? spell`{}の ${lexicon.noun.singular}`
    : undefined;
}

function findPredicate(
  category: Category,
  lexicon: Lexicon,
  evidence: Evidence,
): string | undefined {
  // Aは図書係だ needs no verb.
  const isDescriptive = /^\{\}係?$/.test(lexicon.getFallbackPhrase(category.id, 'who'));
  if (hasOwners(lexicon) || isDescriptive) return undefined;
  const { clues, story } = evidence;
  const clueTexts = clues.map(({ text }) => text);
  // A color cannot stand for its noun, as 赤 cannot in 赤のぼうしをかぶる.
  const canReplaceNoun =
    lexicon.noun.isPerson &&
    !PROPERTY_HEADING.test(category.name) &&
    !areColors(category.items.map(({ name }) => name));
  const predicate =
    findItemPredicate(category, lexicon, evidence) ??
    (canReplaceNoun ? findNounPredicate(category.name, story, clueTexts) : undefined);
  return predicate && restoreTense(predicate, [story, ...clueTexts]);
}

/** Returns the phrases of the unordered `category` and of its items. */
export function listLabelPhrases(
  category: Category,
  lexicon: Lexicon,
  evidence: Evidence,
): Phrase[] {
  const { id } = category;
  const { noun, level } = lexicon;
  const spell = createSpeller(level);
  const bearer = noun.isPerson ? findBearer(category, lexicon, evidence) : undefined;
  if (bearer)
    return [
      { id, key: 'is', text: spell`${bearer}の ${category.name}が {}である` },
      { id, key: 'who', text: spell`{}の ${bearer}の ${noun.singular}` },
    ];
  const itemPhrases = listItemNounPhrases(category, lexicon, evidence);
  const predicate = findPredicate(category, lexicon, evidence);
  const nounPhrases = listCommonNounPhrases(category, itemPhrases).filter(
    // The default has the noun that a color modifies, which the author may omit.
    ({ text }) => !areColors(lexicon.getContext(id).itemNames) || /の.+の/.test(text),
  );
  if (predicate && !ABSTRACT_HEADING.test(category.name))
    return [{ id, key: 'is', text: predicate }, ...nounPhrases];
  if (nounPhrases.length > 0) return nounPhrases;
  const defaultPredicate: Phrase = { id, key: 'is', text: lexicon.getFallbackPhrase(id, 'is') };
  // バスで行った describes an individual, but バスでは行っていない is a poor denial.
  if (predicate)
    return [defaultPredicate, { id, key: 'who', text: spell`${predicate} ${noun.singular}` }];
  const defaultText = lexicon.getFallbackPhrase(id, 'who');
  const text = findShortDescription(category, lexicon, evidence) ?? defaultText;
  // A verb that suits only its own item describes that item's individual, and no other.
  const ownPhrases = itemPhrases.filter((phrase) => hasVerb(phrase.text));
  if (ownPhrases.length > 0) return [defaultPredicate, { id, key: 'who', text }, ...ownPhrases];
  return text === defaultText ? [] : [{ id, key: 'who', text }];
}
