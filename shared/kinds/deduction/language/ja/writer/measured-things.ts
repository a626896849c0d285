// A price or a size is that of a thing which a person has: 天丼はAの料理より300円高い.
import { escapePattern } from '../../../../../text/escape-pattern';
import type { Id } from '../../../model';
import type { Lexicon } from '../../lexicon';
import { THING_MEASURE } from '../headings';
import { createSpeller } from '../spelling';
import type { Clause } from './clause';

/** Returns the category of the things that the category `measure` measures, if its phrases name one. */
export function findThingCategory(measure: Id, lexicon: Lexicon): Id | undefined {
  const { name, shape, noun } = lexicon.getContext(measure);
  if (shape !== 'quantity' || !noun.isPerson || !THING_MEASURE.test(name)) return undefined;
  const [comparison = ''] = lexicon.getPhrases(measure, 'more');
  return lexicon.declarations.categories.find(
    ({ id, name: thing }) =>
      lexicon.getContext(id).shape === 'label' &&
      new RegExp(`[りい] ?${escapePattern(thing)}[をがの]`).test(comparison),
  )?.id;
}

/** Returns the topic for the thing in `category` that the individual of `item` has: 天丼, or Aの料理. */
export const describeThing = (
  item: Id,
  category: Id,
  lexicon: Lexicon,
): { readonly owner: string; readonly attribute: string } =>
  lexicon.getCategory(item).id === category
    ? { owner: lexicon.getName(item), attribute: '' }
    : {
        owner: lexicon.describeIndividual(item),
        attribute: createSpeller(lexicon.level)`の ${lexicon.getName(category)}`,
      };

/** Returns `clause`, which compares its individual with that of `other`, as a comparison of their things. */
export function compareThings(clause: Clause, other: Id, lexicon: Lexicon): Clause {
  const { item, category, predicate } = clause;
  const things = category === undefined ? undefined : findThingCategory(category, lexicon);
  if (item === undefined || things === undefined) return clause;
  const thing = escapePattern(lexicon.getName(things));
  const difference = new RegExp(
    `^${escapePattern(lexicon.describeIndividual(other))}より ?(?:${thing}(?:の[^が]+)?が ?)?([^がを]+い)(?: ?${thing}を.+)?$`,
  ).exec(predicate)?.[1];
  if (!difference) return clause;
  const { owner, attribute } = describeThing(other, things, lexicon);
  return {
    ...clause,
    ...describeThing(item, things, lexicon),
    predicate: createSpeller(lexicon.level)`${owner}${attribute}より ${difference}`,
  };
}
