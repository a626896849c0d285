import { expect, test } from 'vitest';
import { range } from '../core/lists';
import { formatBackupName, isBackupName, listExpiredBackups } from './rotation';

const HOUR_MS = 3_600_000;

test('rotation retains the newest 20 backups, and the last of each of 30 days in use', () => {
  const times = range(40).flatMap((week) => range(5).map((hour) => (week * 168 + hour) * HOUR_MS));
  const names = times.map(formatBackupName).reverse();
  const retainedNames = names.filter((name) => !listExpiredBackups(names).includes(name));
  expect(retainedNames).toEqual(names.filter((_, i) => i < 20 || (i % 5 === 0 && i < 150)));
});

test('only its own files count as backups', () => {
  const backupName = formatBackupName(0);
  expect(
    [backupName, `${backupName}.tmp-1`, `../${backupName}`, 'mine.hitotsu'].filter(isBackupName),
  ).toEqual([backupName]);
});
