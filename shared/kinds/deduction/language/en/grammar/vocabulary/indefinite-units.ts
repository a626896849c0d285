// Tells “on a floor above”, which is any floor, from “moved in a year before”, which is one year.
import { createWordSet } from './patterns';
import { findLemma } from './verbs';

/** The units that are also locations. */
const LOCATION_UNITS = 'floor storey place position spot slot row level rung';

/** The units that each preposition can take as an indefinite object. */
const PREPOSITION_OBJECTS = new Map([
  ['on', createWordSet(`${LOCATION_UNITS} step day night`)],
  ['in', createWordSet(`${LOCATION_UNITS} size week month year`)],
  ['at', createWordSet(`${LOCATION_UNITS} step point size hour`)],
]);

/** The verbs after which “in” is a particle before a period of time. */
const PARTICLE_VERBS = createWordSet(`book bring call check clock come drop fill fly get go hand
  let move phone pop post put send settle sign step swear take turn`);

/** Whether `unit`, after `verb`, `preposition` and “a”, means some such unit, and not an amount. */
export function isIndefiniteUnit(verb: string, preposition: string, unit: string): boolean {
  const isParticle =
    preposition === 'in' &&
    ((/^(week|month|year)$/.test(unit) && findLemma(PARTICLE_VERBS, verb) !== undefined) ||
      (/^(place|position|spot)$/.test(unit) && /^(comes?|came)$/.test(verb)));
  return !isParticle && PREPOSITION_OBJECTS.get(preposition)?.has(unit) === true;
}

const OCCUPYING_VERBS = createWordSet(
  'assign book choose find get give hold occupy pick rent reserve take',
);

const OCCUPIED_UNITS = createWordSet(LOCATION_UNITS);

/** Whether `unit`, after `verb` and “a”, is the verb's object, as in “found a spot behind Bo”. */
export const isOccupiedUnit = (verb: string, unit: string): boolean =>
  OCCUPIED_UNITS.has(unit) && findLemma(OCCUPYING_VERBS, verb) !== undefined;
