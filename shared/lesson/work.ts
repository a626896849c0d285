// Comparisons of two copies of a pupil's work, for the host and the device alike.
import { isSameJson } from '../core/json';
import type { Outcome } from '../course/outcomes';
import { parseEvent, serializeEvent, type GameAction, type StoredEvent } from '../play/events';
import { getMoves, replayEvents } from '../play/game-state';

/** Returns the number of leading items in which `first` and `second` agree. */
export function countCommonItems<T>(first: readonly T[], second: readonly T[]): number {
  const maxCount = Math.min(first.length, second.length);
  let count = 0;
  while (count < maxCount && isSameJson(first[count], second[count])) count++;
  return count;
}

/**
 * Merges two copies of a game that was continued on two devices. The result extends `hostEvents`: it
 * undoes their moves since the copies diverged, and then has the rest of `localEvents`. A game that is
 * solved on the host is final.
 */
export function mergeBranches(
  hostEvents: readonly StoredEvent[],
  localEvents: readonly StoredEvent[],
): readonly StoredEvent[] {
  const commonCount = countCommonItems(hostEvents, localEvents);
  const branch = localEvents.slice(commonCount).map(parseEvent);
  const isSolved = hostEvents.some((event) => parseEvent(event).type === 'solved');
  if (isSolved || branch.every(({ type }) => type === 'pause')) return hostEvents;

  const hostState = replayEvents(hostEvents);
  const forkState = replayEvents(localEvents.slice(0, commonCount));
  const forkMoves = getMoves(forkState);
  const keptCount = countCommonItems(getMoves(hostState), forkMoves);
  const moveCount = hostState.current.moveCount - keptCount;
  const rewindActions: GameAction[] = [
    ...(moveCount > 0 ? [{ type: 'back', moveCount } as const] : []),
    ...forkMoves.slice(keptCount).map((move) => ({ type: 'move', move }) as const),
  ];
  const delayMs = hostState.timeMs - forkState.timeMs;
  return [
    ...hostEvents,
    ...rewindActions.map((action) => serializeEvent({ ...action, timeMs: hostState.timeMs })),
    ...branch.map((event) => serializeEvent({ ...event, timeMs: event.timeMs + delayMs })),
  ];
}

/** Returns those of `items` whose key is not that of an earlier one, nor of any of `knownItems`. */
export function selectNewItems<T>(
  items: readonly T[],
  knownItems: readonly T[],
  getKey: (item: T) => string,
): T[] {
  const keys = new Set(knownItems.map(getKey));
  const newItems: T[] = [];
  for (const item of items) {
    if (keys.has(getKey(item))) continue;
    keys.add(getKey(item));
    newItems.push(item);
  }
  return newItems;
}

export const selectNewOutcomes = (
  outcomes: readonly Outcome[],
  knownOutcomes: readonly Outcome[],
): Outcome[] =>
  selectNewItems(outcomes, knownOutcomes, ({ time, kind, rule, result }) =>
    [time, kind, rule, result].join(' '),
  );
