// The classes and records that were deleted here. Only a restore adds them again from a library file.
import * as v from 'valibot';
import { listTombstones } from '#shared/project/bin';
import type { Library } from '#shared/project/library';
import { readLocal, writeLocal } from '../local';

const STORAGE_NAME = 'result-tombstones';

export const getRecordTombstone = (ownerId: string, { id }: { readonly id: string }): string =>
  `${ownerId} ${id}`;

/** Returns the id of each deleted class, and the `getRecordTombstone` of each deleted record. */
export const readTombstones = (): Set<string> =>
  new Set(readLocal(STORAGE_NAME, v.array(v.string())));

/** Returns the permanently deleted projects, classes and records, which only a backup may hold. */
export function readDeletedIds(library: Library): Set<string> {
  const projects = listTombstones(library).filter(({ projectId }) => projectId === null);
  return new Set([...projects.map(({ id }) => id), ...readTombstones()]);
}

export function addTombstones(tombstones: readonly string[]): void {
  writeLocal(STORAGE_NAME, [...new Set([...readTombstones(), ...tombstones])]);
}

export function removeTombstones(tombstones: readonly string[]): void {
  const remaining = readTombstones();
  const previousCount = remaining.size;
  for (const tombstone of tombstones) remaining.delete(tombstone);
  if (remaining.size < previousCount) writeLocal(STORAGE_NAME, [...remaining]);
}
