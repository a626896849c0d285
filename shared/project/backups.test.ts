import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../core/lists';
import { createBackups } from './backups';

const MINUTE_MS = 60_000;

function createDirectory() {
  const files = new Map();
  return {
    files,
    listNames: async () => [...files.keys()],
    describeFile: async (name) => ({ name, time: 0, bytes: files.get(name).length }),
    readFile: async (name) => Buffer.from(files.get(name)),
    writeFile: async (name, bytes) => void files.set(name, bytes.toString()),
    removeFile: async (name) => void files.delete(name),
  };
}

async function writeAfterDelay(backups, text, minutes = 1) {
  vi.advanceTimersByTime(minutes * MINUTE_MS);
  expect((await backups.write(Buffer.from(text))).error).toBeUndefined();
}

beforeEach(() => vi.useFakeTimers({ now: Date.UTC(2026, 0) }));
afterEach(() => vi.useRealTimers());

test('a session rewrites its backup for an hour, and never that of another session', async () => {
  const directory = createDirectory();
  const backups = createBackups(directory);
  await writeAfterDelay(backups, 'first');
  await writeAfterDelay(backups, 'second');
  await writeAfterDelay(backups, 'an hour on', 60);
  await writeAfterDelay(createBackups(directory), 'after a restart');
  expect([...directory.files.values()]).toEqual(['second', 'an hour on', 'after a restart']);
});

test('a library that has shrunk does not overwrite the backup of the larger one', async () => {
  const directory = createDirectory();
  const backups = createBackups(directory);
  await writeAfterDelay(backups, 'projects, puzzles and results');
  await writeAfterDelay(backups, '{}', 0);
  expect([...directory.files.values()]).toEqual(['projects, puzzles and results', '{}']);
});

test('rotation keeps other files, and backups from before the directory was picked', async () => {
  const directory = createDirectory();
  directory.files.set('notes.txt', 'notes');
  await writeAfterDelay(createBackups(directory), 'before eviction');
  const pickedAt = Date.now() + 1;
  for (const index of range(25))
    await writeAfterDelay(createBackups(directory, pickedAt), `${index}`);
  expect([...directory.files.values()]).toEqual([
    'notes',
    'before eviction',
    ...range(20).map((index) => `${index + 5}`),
  ]);
});

test('a failed write gives its reason, and the empty file that it leaves is not listed', async () => {
  const directory = createDirectory();
  directory.writeFile = async (name) => {
    directory.files.set(name, '');
    throw new Error('No space left');
  };
  const backups = createBackups(directory);
  expect((await backups.write(Buffer.from('library'))).error).toBe('No space left');
  expect(await backups.list()).toEqual([]);
});

test('a write with keepsPrevious starts a new file, which later writes rewrite', async () => {
  const directory = createDirectory();
  const backups = createBackups(directory);
  await writeAfterDelay(backups, 'with the class');
  await backups.write(Buffer.from('without the class'), true);
  await writeAfterDelay(backups, 'with another puzzle');
  expect([...directory.files.values()]).toEqual(['with the class', 'with another puzzle']);
});
