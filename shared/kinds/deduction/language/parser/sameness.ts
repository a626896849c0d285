// Finds the category in which “the same team” compares two individuals.
import { stripReadings } from '../../../../text/furigana';
import type { Category, Declarations } from '../../model';
import { isOneToOne } from '../../multiplicity';
import { collectReferences } from '../../references';
import { findRoles } from '../../testimony';
import { singularizeNoun } from '../en/inflection';
import type { Sameness } from './logical-form';
import type { Reading } from './reading';
import { Refusal } from './refusal';

const ROLE_NOUN = /^(type|kind|sort|role|tribe|種類|種族|タイプ|役|役割|なかま|仲間)$/;
const PERSON_NOUN = /^(person|people|man|woman|individual|one|人|ひと|子|人物|人間)$/;

/** Nouns that may stand for each other. */
const SYNONYMS = [
  /^(team|side|squad|group|チーム|組|くみ|班|はん|グループ)$/,
  /^(class|クラス|組|くみ|学級)$/,
  /^(score|point|得点|点数|点)$/,
  /^(colou?r|色|いろ)$/,
];

/** Whether `text`, a name or a phrase, has `noun` as a word or, in Japanese, anywhere. */
const hasNoun = (text: string, noun: string): boolean =>
  /^[a-z]/.test(noun)
    ? text.toLowerCase().split(/\W+/).map(singularizeNoun).includes(noun)
    : stripReadings(text).includes(noun);

/**
 * Returns the category with shared items that `sameness` names. Otherwise throws a `Refusal`, which
 * lets another parse read the words as “the same individual” only if they can mean nothing else.
 */
export function resolveSameness({ noun, span }: Sameness, declarations: Declarations): Category {
  const { categories } = declarations;
  const singular = singularizeNoun(noun);
  const tests: ((category: Category) => boolean)[] = [
    ({ name }) => hasNoun(name, singular),
    ({ wording }) => hasNoun(`${wording?.is ?? ''} ${wording?.person ?? ''}`, singular),
    ({ items }) => items.every(({ name }) => hasNoun(name, singular)),
    ({ id }) => ROLE_NOUN.test(singular) && id === findRoles(declarations)?.id,
    ({ name }) =>
      SYNONYMS.some(
        (pattern) => pattern.test(singular) && pattern.test(singularizeNoun(name.toLowerCase())),
      ),
  ];
  const matches = tests.map((test) => categories.filter(test)).find(({ length }) => length > 0);
  const isIdentity = PERSON_NOUN.test(singular) || (matches ?? categories).every(isOneToOne);
  if (isIdentity || matches?.length !== 1)
    throw new Refusal(isIdentity ? 'words' : 'measure', span);
  return matches[0];
}

/**
 * Whether `text` names a category with shared items that `reading` says nothing of. The grammars skip
 * that noun, since where nothing is shared “has the baker's pet” only means “is the baker”.
 */
export function skipsSharedCategory(
  text: string,
  { claims }: Reading,
  { categories }: Declarations,
): boolean {
  const ids = collectReferences(claims);
  return categories.some(
    (category) =>
      !isOneToOne(category) &&
      hasNoun(text, singularizeNoun(stripReadings(category.name).toLowerCase())) &&
      ![category, ...category.items].some(({ id }) => ids.includes(id)),
  );
}
