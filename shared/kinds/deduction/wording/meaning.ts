// What a card's text must say, in a form that can be compared between two states of a puzzle.
import { groupBy } from '../../../core/lists';
import { normalizeIdentifier } from '../../../text/names';
import { getCategory, getOperands } from '../comparisons';
import { collectReferences } from '../references';
import {
  ITEM_WORDING_KEYS,
  listDeclarations,
  mapItemCategories,
  ORDER_WORDING_KEYS,
  splitAlternatives,
  type Card,
  type Category,
  type Declaration,
  type Declarations,
  type Id,
  type Statement,
} from '../model';
import { getHolderCount } from '../multiplicity';
import { getParts } from '../statement-forms';
import { getAxis } from '../values/axis';
import { getUnitKey } from '../values/quantity';

/** Contains names instead of ids, because ids are reassigned when the text is parsed. */
export interface Meaning {
  /** The statements, with the members of their groups and the units of their categories. */
  readonly logic: string;
  /** For each mention of an item whose name another category has too, its own category's name. */
  readonly qualifiers: readonly (string | undefined)[];
  /** The author's phrases for what the statements mention. */
  readonly phrases: readonly string[];
}

/** A name may cease to be ambiguous, and a first or a further phrase only rewords the others. */
export const isSameMeaning = (confirmedMeaning: Meaning, currentMeaning: Meaning): boolean =>
  confirmedMeaning.logic === currentMeaning.logic &&
  currentMeaning.qualifiers.every(
    (name, index) => !name || name === confirmedMeaning.qualifiers[index],
  ) &&
  confirmedMeaning.phrases.every((phrase) => currentMeaning.phrases.includes(phrase));

/** The phrases that a text about an item, or about any other declaration, may use. */
const ITEM_PHRASE_KEYS = [...ITEM_WORDING_KEYS, 'most', 'least', 'end'] as const;
const DECLARATION_PHRASE_KEYS = ['is', 'not', 'unit', ...ORDER_WORDING_KEYS] as const;

/** The fields of a statement whose numbers are not ids. */
const NUMERIC_FIELDS = ['factor', 'amount'];

/** Returns what "more" and an amount mean in `category`: its unit, or else the order of its items. */
function describeAxis(category: Category): string[] {
  const { sample } = getAxis(category);
  const dependsOnOrder = !sample || ['weekday', 'month'].includes(sample.notation);
  const scale = !dependsOnOrder ? [getUnitKey(sample)] : category.items.map(({ name }) => name);
  return [category.arrangement, ...scale];
}

export function createMeaningReader(declarations: Declarations): (card: Card) => Meaning {
  const { categories, groups, traits, scales } = declarations;
  const names = new Map(listDeclarations(declarations).map(({ id, name }) => [id, name]));
  const itemsByName = groupBy(
    categories.flatMap(({ items }) => items),
    ({ name }) => normalizeIdentifier(name),
  );
  const itemCategories = mapItemCategories(categories);
  const declarationsById = new Map<Id, Declaration>(
    [...categories, ...groups, ...traits, ...scales].map((declaration) => [
      declaration.id,
      declaration,
    ]),
  );

  /** A text that does not name an ordered item may give its rank, as “paid the most” does. */
  function describeRank(id: Id, text: string): string | undefined {
    const category = itemCategories.get(id);
    if (!category || category.arrangement === 'category' || text.includes(names.get(id) ?? ''))
      return undefined;
    const { values } = getAxis(category);
    const value = values[category.items.findIndex((item) => item.id === id)];
    return `${values.filter((otherValue) => otherValue < value).length} of ${values.length}`;
  }

  /** A text may count the holders of an item, as “the red one” and “both red players” do. */
  function describeHolders(id: Id): string | undefined {
    const category = itemCategories.get(id);
    const item = category?.items.find((candidate) => candidate.id === id);
    return category && item && String(getHolderCount(category, item) ?? 'any');
  }

  function describeReference(id: Id, text: string): unknown[] {
    const category = categories.find((candidate) => candidate.id === id);
    const members = groups.find((group) => group.id === id)?.items.map((item) => names.get(item));
    return [
      names.get(id),
      category && describeAxis(category),
      members?.sort(),
      describeRank(id, text),
      describeHolders(id),
    ];
  }

  function getQualifier(id: Id): string | undefined {
    const homonyms = itemsByName.get(normalizeIdentifier(names.get(id) ?? '')) ?? [];
    return homonyms.length > 1 ? itemCategories.get(id)?.name : undefined;
  }

  function listPhrases(id: Id): string[] {
    const category = itemCategories.get(id);
    const wording = category
      ? { ...category.wording, ...category.items.find((item) => item.id === id)?.wording }
      : declarationsById.get(id)?.wording;
    return (category ? ITEM_PHRASE_KEYS : DECLARATION_PHRASE_KEYS).flatMap((key) =>
      splitAlternatives(wording?.[key]).map((phrase) =>
        JSON.stringify([names.get(id), key, phrase]),
      ),
    );
  }

  /** A text may list the times or dates that satisfy a bound, and then depends on which there are. */
  function listBoundedItems(statement: Statement): string[] {
    if (statement.type !== 'compare') return getParts(statement)?.flatMap(listBoundedItems) ?? [];
    const operands = getOperands(statement);
    const category = operands.length === 1 && getCategory(categories, operands[0].category);
    return category && getAxis(category).notation !== 'number'
      ? category.items.map(({ name }) => name)
      : [];
  }

  return ({ claims, text }) => {
    const ids = collectReferences(claims);
    const logic = JSON.stringify(
      claims.map(({ assumed, statement }) => [assumed, statement, listBoundedItems(statement)]),
      (key, value: unknown) =>
        typeof value === 'number' && !NUMERIC_FIELDS.includes(key)
          ? describeReference(value, text)
          : value,
    );
    return { logic, qualifiers: ids.map(getQualifier), phrases: ids.flatMap(listPhrases) };
  };
}
