import { findMinBy } from '#shared/core/lists';

/** How much more a sideways distance counts than one in the direction of movement. */
const SIDEWAYS_WEIGHT = 3;

/** Returns the nearest of `candidates` that is wholly beyond `origin` in the unit direction given. */
export function findNearestElement<T extends Element>(
  origin: Element,
  candidates: Iterable<T>,
  [across, down]: readonly [number, number],
): T | undefined {
  const from = origin.getBoundingClientRect();
  const measurements = [...candidates].map((element) => {
    const to = element.getBoundingClientRect();
    const gapX = Math.max(to.left - from.right, from.left - to.right);
    const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
    const [gap, sidewaysGap] = across === 0 ? [gapY, gapX] : [gapX, gapY];
    const isAhead = gap >= 0 && (to.left - from.left) * across + (to.top - from.top) * down > 0;
    return { element, isAhead, distance: gap + SIDEWAYS_WEIGHT * Math.max(sidewaysGap, 0) };
  });
  return findMinBy(
    measurements.filter(({ isAhead }) => isAhead),
    ({ distance }) => distance,
  )?.element;
}
