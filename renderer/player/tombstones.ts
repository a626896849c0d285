import * as v from 'valibot';
import type { Tombstone } from '#shared/play/v1-games';
import { readLocal, writeLocal } from '../storage/local';

const TOMBSTONES_KEY = 'v1-tombstones';
const TombstonesSchema = v.array(v.object({ handoutId: v.string(), gameId: v.string() }));

export const readTombstones = (): Tombstone[] => readLocal(TOMBSTONES_KEY, TombstonesSchema) ?? [];

export function addTombstones(tombstones: readonly Tombstone[]): void {
  if (tombstones.length > 0) writeLocal(TOMBSTONES_KEY, [...readTombstones(), ...tombstones]);
}
