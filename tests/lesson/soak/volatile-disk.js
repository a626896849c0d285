// Preloaded in the host, so that a kill is as bad as a power cut. The system keeps a killed process's
// unsynced writes, which would hide a missing sync, so here they stay in the process until it syncs.
import { open } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

/** A slow disk widens the window in which a kill finds a commit half done. */
const SYNC_DELAY_MS = 10;
const LAZY_SYNC_DELAY_MS = 300;

const ownFile = await open(fileURLToPath(import.meta.url));
const filePrototype = Object.getPrototypeOf(ownFile);
await ownFile.close();

const { write, datasync } = filePrototype;
const unsyncedWrites = new Map();

filePrototype.write = async function (bytes, offset, length, position) {
  const writes = unsyncedWrites.get(this) ?? [];
  unsyncedWrites.set(this, [...writes, { bytes, offset, length, position }]);
  return { bytesWritten: length };
};

/** Writes each buffer in two parts, so that a kill can leave part of a line. */
async function flushWrites(file, delayMs) {
  const writes = unsyncedWrites.get(file) ?? [];
  unsyncedWrites.delete(file);
  for (const { bytes, offset, length, position } of writes) {
    const half = length >> 1;
    await write.call(file, bytes, offset, half, position);
    await setTimeout(delayMs);
    await write.call(file, bytes, offset + half, length - half, position + half);
  }
  await datasync.call(file);
}

filePrototype.datasync = async function () {
  if (!process.env.HITOTSU_LAZY_SYNC) return flushWrites(this, SYNC_DELAY_MS);
  // Durability is broken on purpose: the sync returns before the data is on disk.
  flushWrites(this, LAZY_SYNC_DELAY_MS).catch(() => undefined);
};
