// A predicate such as 色が赤である names an attribute, which reads best as the subject: Aの色は赤だ.
import type { Clause, Style } from '../renderer/sentence-messages';

/** Matches a value or a list of values, and the copula. A noun phrase with a modifier does not match. */
const VALUE = /^((?!より|が|の(?! ?(どちら|いず|どれ|そば))|な[人子]).)+で[はも]?(ある|ない)$/;

/** Matches a direction or an amount and a direction, and the copula. */
const DIRECTION = /^[^が]*[上下前後ろ右左東西南北]で(ある|はない)$/;

/** Returns the noun whose value `phrase` gives or denies, such as 色 or 来たの. */
const findPhraseNoun = (phrase: string): string | undefined =>
  /^[^{]+(?=が ?\{\}で(ある|はない)$)/.exec(phrase)?.[0];

/** Returns the names of `categories`, and the nouns that their phrases have instead. */
export const listAttributes = (categories: Style['categories']): string[] =>
  categories.flatMap(({ name, is, not }) => [
    name,
    ...[is, not].flatMap((phrase) => findPhraseNoun(phrase) ?? []),
  ]);

/** Returns the noun for an individual's value in the category `name`: 本の値段 if 本が{}である gives it. */
export function describeMeasure(
  name: string,
  categories: Style['categories'],
  space: string,
): string {
  const { is = '', itemNames = [] } = categories.find((category) => category.name === name) ?? {};
  const noun = findPhraseNoun(is) ?? name;
  const verb = /^(数|かず)$/.test(name) && /^\{\} ?([^をに]+[ただ])$/.exec(is)?.[1];
  if (verb) return verb + space + name;
  const isCount = itemNames.length > 0 && itemNames.every((item) => /\d[こ個匹]$/.test(item));
  if (isCount && !noun.endsWith('数')) return `${noun}の${space}数`;
  return noun !== name && categories.some((category) => category.name === noun)
    ? `${noun}の${space}${name}`
    : noun;
}

const findAttribute = (text: string, names: readonly string[]): string | undefined =>
  names.find((name) => text.startsWith(`${name}が`));

/** Returns the attribute that `predicate` gives a value, and `predicate` without it. */
function splitAttribute(predicate: string, categories: Style['categories']): string[] {
  const [, standard = '', rest = ''] = /^(.+?よりも? ?)?(.*)$/.exec(predicate) ?? [];
  const attribute = findAttribute(rest, listAttributes(categories));
  if (!attribute) return [];
  const value = rest.slice(attribute.length + 1).trimStart();
  // The の or が in an item name such as 麻の葉 is not a particle.
  const maskedValue = categories
    .flatMap(({ itemNames }) => itemNames.filter((name) => /.[のが]/.test(name)))
    .reduce((text, name) => text.replaceAll(name, '{}'), value);
  return (standard ? DIRECTION : VALUE).test(maskedValue) ? [attribute, standard + value] : [];
}

/** Moves an attribute from the predicate to the subject: Aは色が赤だ becomes Aの色は赤だ. */
export function promoteAttribute(
  clause: Clause,
  categories: Style['categories'],
  space: string,
): Clause {
  const [attribute, body] = splitAttribute(clause.body, categories);
  if (!clause.subject || !attribute) return clause;
  // An attribute with a verb has the individual as its subject: Aが来たの.
  const particle = /(た|んだ)の$|った ?\S/.test(attribute) ? 'が' : 'の';
  return { subject: `${clause.subject}${particle}${space}${attribute}`, body };
}

/** Returns `predicate` for a list of subjects: 色が赤ではない becomes 色は赤ではない. */
export function topicalizeAttribute(predicate: string, names: readonly string[]): string {
  const attribute = findAttribute(predicate, names);
  return attribute ? `${attribute}は${predicate.slice(attribute.length + 1)}` : predicate;
}
