// Renders sets of individuals as noun phrases and as predicates.
import { getListedItems, type Id, type IndividualSet, type Membership } from '../../model';
import { findExtremeItems } from '../value-order';
import type { PhrasePicker } from './phrase-picker';
import type { Predicate, PredicateOption } from './sentence-messages';
import { areExclusive, isIndividual, listParts } from './simplify';

/** Returns noun phrases whose union is `set`. */
export function renderNounPhrases(set: IndividualSet, picker: PhrasePicker): string[] {
  const { frames, lexicon } = picker;
  const parts = listParts(set, lexicon);
  return parts.map((part) => {
    if (part.type === 'item' && !lexicon.isShared(part.id))
      return picker.describeIndividual(part.id);
    if (part.type === 'everyone') return frames.everyone();
    const nounPhrase =
      part.type === 'except'
        ? frames.except(
            frames.everyone(renderCondition(part.base, picker)),
            renderNestedSet(part.without, picker),
          )
        : frames.everyone(renderCondition(part, picker));
    return parts.length > 1 ? frames.bracket(nounPhrase) : nounPhrase;
  });
}

export const renderSet = (set: IndividualSet, picker: PhrasePicker): string =>
  picker.lexicon.messages.listAll(renderNounPhrases(set, picker));

/** Renders `set` for use inside another phrase, with brackets if its extent would be unclear. */
export function renderNestedSet(set: IndividualSet, picker: PhrasePicker): string {
  const parts = listParts(set, picker.lexicon);
  const isSimple = parts.every(
    (part) => isIndividual(part, picker.lexicon) || part.type === 'everyone',
  );
  return isSimple ? renderSet(set, picker) : picker.frames.bracket(renderSet(set, picker));
}

/** Returns the predicate that is true of the members of `set`, or `undefined` for everyone. */
export const renderCondition = (set: IndividualSet, picker: PhrasePicker): string | undefined =>
  set.type === 'everyone' ? undefined : renderPredicate(set, picker).is;

/** Returns the groups with phrases that partition `items`, if there are any. */
function findCoveringGroups(items: readonly Id[], { lexicon }: PhrasePicker): Id[] | undefined {
  const uncoveredItems = new Set(items);
  const groups = lexicon.declarations.groups
    .filter(
      (group) => new Set(group.items).size > 1 && lexicon.getPhrases(group.id, 'is').length > 0,
    )
    .toSorted((a, b) => b.items.length - a.items.length)
    .filter((group) => {
      if (!group.items.every((item) => uncoveredItems.has(item))) return false;
      for (const item of group.items) uncoveredItems.delete(item);
      return true;
    });
  return uncoveredItems.size === 0 ? groups.map(({ id }) => id).sort((a, b) => a - b) : undefined;
}

/** Returns the predicate that says that an individual is the one who has `item`. */
export const createIdentityOption = (item: Id, picker: PhrasePicker): PredicateOption => ({
  ...picker.frames.identity,
  name: picker.describeIndividual(item),
});

function combineOptions(
  options: readonly PredicateOption[],
  isExclusive: boolean,
  picker: PhrasePicker,
): Predicate {
  const [{ is, not, name }] = options;
  if (options.length === 1) return { is: picker.fill(is, name), not: picker.fill(not, name) };
  return { is: picker.frames.listAny(options, isExclusive), not: picker.frames.listNone(options) };
}

/** Returns a predicate such as `is the oldest` or `is at one end`, if `items` are extremes. */
function renderExtremes(items: readonly Id[], picker: PhrasePicker): Partial<Predicate> {
  const { frames, lexicon } = picker;
  const category = lexicon.getCategory(items[0]);
  const extremeItems = findExtremeItems(category);
  const keys = items.flatMap(
    (item) => (['most', 'least'] as const).find((key) => extremeItems?.[key] === item) ?? [],
  );
  const endPhrase = keys.length === 2 && picker.pickPhrase(category.id, 'end');
  const phrases = endPhrase ? [endPhrase] : keys.map((key) => picker.pickPhrase(category.id, key));
  if (keys.length < items.length || phrases.includes('')) return {};
  if (!frames.combinesSuperlatives) return phrases.length === 1 ? { is: phrases[0] } : {};
  return combineOptions(
    phrases.map((is) => ({ is, not: frames.negate(is), name: '' })),
    true,
    picker,
  );
}

/** Returns the predicate that is true of the members of `target`. */
export function renderPredicate(target: Membership['target'], picker: PhrasePicker): Predicate {
  const { frames, lexicon } = picker;
  if (target.type === 'trait') return combineOptions([picker.pickOption(target.id)], true, picker);
  const parts = listParts(target, lexicon);
  const ids = parts.flatMap((part) => ('id' in part ? part.id : []));
  if (ids.length < parts.length) return frames.among(renderNestedSet(target, picker));

  const members = parts.flatMap((part) => getListedItems(part, lexicon.declarations.groups) ?? []);
  const items = parts.every(({ type }) => type === 'group') ? undefined : [...new Set(members)];
  const isExclusive = areExclusive(items ?? members, lexicon);
  const optionIds = items ? (findCoveringGroups(items, picker) ?? items) : ids;
  const isMixedList = optionIds === items && !isExclusive;
  if (isMixedList && items.some((item) => lexicon.isShared(item)))
    return frames.among(renderNestedSet(target, picker));
  const options = optionIds.map((id) =>
    isMixedList ? createIdentityOption(id, picker) : picker.pickOption(id),
  );
  return {
    ...combineOptions(options, isExclusive, picker),
    // A child would need a further step from “the oldest” to the age.
    ...(items && picker.usesIdioms && lexicon.level !== 'child' && renderExtremes(items, picker)),
  };
}
