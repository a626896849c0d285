// What a category or a trait is about, and so which skipped words around its items need support.
import type { Category, Declaration, Id } from '../../model';
import { findUnits } from '../../values/units';
import { AGE_TOPICS, CLOSED_TOPICS } from './link-topics';
import type { LinkWord } from './logical-form';
import { classifyMeasure } from './measure-kinds';
import type { Doubt } from './reading';
import { isColourOfThing, listTopics, mayMeasureBody, type Topic } from './topics';

/** One occurrence of `word`, between the items, groups, traits or measures `ids`. The object is first. */
export interface LinkUse {
  readonly word: LinkWord;
  readonly ids: readonly Id[];
  /** `denied` is a possession under a negation, `identity` has an individual as its object, and `succession` a comparison such as “before”. */
  readonly context: 'possession' | 'denied' | 'identity' | 'comparison' | 'succession';
}

/** A category or a trait, with what is known of how clues word it. */
export interface Target {
  readonly id: Id;
  readonly name: string;
  /** `id`, and those of its items. */
  readonly ids: readonly Id[];
  readonly topics: readonly Topic[];
  readonly isMeasure: boolean;
  /** Whether its values are turns or ranks, whose ordinals could also count shelves or floors. */
  readonly isOrdinal: boolean;
  /** Whether its values only label the individuals, and so have no unit. */
  readonly isNumbering: boolean;
  readonly mayMeasureBody: boolean;
  readonly isColourOfThing: boolean;
  /** Its name and its phrases. */
  readonly ownText: string;
}

/** The measures that a person and each of their possessions have separately. */
const BEARER_TOPICS: readonly Topic[] = ['age', 'money', 'weight', 'height'];

/** The measures whose values are places, to which a key or a parcel can relate. */
const LOCATION_TOPICS: readonly Topic[] = ['position', 'row', 'floor', 'shelf'];

export const isComparison = (context: LinkUse['context']): boolean =>
  context === 'comparison' || context === 'succession';

export const hasTopic = ({ topics }: Target, candidates: readonly Topic[]): boolean =>
  topics.some((topic) => candidates.includes(topic));

export const isObject = ({ ids, context }: LinkUse, target: Target): boolean =>
  context !== 'identity' && target.ids.includes(ids[0]);

/** Whether `use` puts a person at a home. A building stands at its address, whereas a person who stands there is a visitor. */
export const mayBeVisit = (use: LinkUse, target: Target): boolean =>
  use.word.role === 'verb' &&
  !use.word.hasInanimateSubject &&
  isObject(use, target) &&
  hasTopic(target, ['residence']);

/** Returns the doubt about `use`, whose word is in the future or the perfect tense, if `target` is a present state. */
export function findTenseDoubt(use: LinkUse, target: Target): Doubt | undefined {
  if (!isObject(use, target) && use.context !== 'identity') return undefined;
  // Whoever will be older is older now.
  if (hasTopic(target, ['age'])) return isComparison(use.context) ? undefined : 'misleading';
  return hasTopic(target, ['profession', 'animal']) ? 'ambiguous' : undefined;
}

/** Whether the verb of `use` tells of an event at an age, as in “got the cat at 24”. */
export const isPastAge = (use: LinkUse, target: Target, uses: readonly LinkUse[]): boolean =>
  use.word.role === 'verb' &&
  hasTopic(target, ['age']) &&
  uses.some((other) => other.word.text === 'at' && isObject(other, target));

/** Whether `use`, between `target` and `otherTargets`, needs support even if its word is not known to mislead. */
export function needsSupport(
  use: LinkUse,
  target: Target,
  otherTargets: readonly Target[],
): boolean {
  const {
    word: { role },
    context,
  } = use;
  if (role === 'preposition' || role === 'occasion') return false;
  if (role === 'bearer') return hasTopic(target, BEARER_TOPICS);
  if (role === 'governor') return !target.isMeasure || hasTopic(target, LOCATION_TOPICS);
  // “No cold milk” denies less than the item, and “25 at her wedding” is another age.
  if (role === 'modifier') return context === 'denied' || hasTopic(target, ['age']);
  // “Knocked at house 2” is a visit. In “Kools are smoked in house 2”, the verb belongs to its subject.
  if (role === 'verb' && isObject(use, target) && hasTopic(target, ['residence']))
    return otherTargets.every(({ topics }) => topics.length > 0);
  // “Had a headache on Monday” dates another event, and “got a letter from house 2” locates another thing.
  if (role === 'object' && !isComparison(context) && hasTopic(target, ['time', 'residence']))
    return true;
  // A value has any noun, as in “the 50-year-old tortoise”.
  if (hasTopic(target, AGE_TOPICS))
    return isComparison(context) || (role === 'verb' && isObject(use, target));
  // The noun says what has a colour, and the verb how a place is reached.
  return (
    hasTopic(target, CLOSED_TOPICS) ||
    hasTopic(target, [role === 'verb' ? 'destination' : 'colour'])
  );
}

/** Whether `use` may relate an individual to something other than `target`, if its word is unknown. */
export function mayChangeRelation({ word: { text, role } }: LinkUse, target: Target): boolean {
  if (role === 'verb' || text === 'about') return true;
  const isUnit = findUnits(text).length > 0 || text === 'old';
  if (role === 'quantity') return !isUnit;
  // “First at darts” is another contest, and “12 miles” another number.
  if (role === 'occasion') return target.isMeasure;
  return (role === 'modifier' && hasTopic(target, ['rank'])) || (isUnit && target.isNumbering);
}

const listOwnTexts = ({ name, wording }: Declaration): string[] => [
  name,
  ...Object.values(wording ?? {}),
];

export function createTarget(declaration: Category | Declaration): Target {
  const items = 'items' in declaration ? declaration.items : [];
  return {
    id: declaration.id,
    name: declaration.name,
    ids: [declaration, ...items].map(({ id }) => id),
    topics: listTopics(declaration),
    isMeasure: 'items' in declaration && declaration.arrangement !== 'category',
    isOrdinal: 'items' in declaration && ['order', 'rank'].includes(classifyMeasure(declaration)),
    isNumbering: /^(number|no\.?|番号|背番号|ゼッケン)$|\bnumbers?$/i.test(declaration.name),
    mayMeasureBody: 'items' in declaration && mayMeasureBody(declaration),
    isColourOfThing: isColourOfThing(declaration),
    ownText: [declaration, ...items.filter(({ wording }) => wording)]
      .flatMap(listOwnTexts)
      .join(' '),
  };
}

/** Whether one of `uses` is a determiner such as “her”, which presupposes an item of `target`. */
export const isPresupposed = (target: Target, uses: readonly LinkUse[]): boolean =>
  uses.some((use) => use.word.role === 'possessive' && isObject(use, target));
