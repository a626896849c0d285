// The backup retention policy. File names sort by creation time.

const RETAINED_RECENT_COUNT = 20;
const RETAINED_DAY_COUNT = 30;

export const formatBackupName = (time: number): string =>
  `${new Date(time).toISOString().replace(/[:.]/g, '-')}.hitotsu`;

export const isBackupName = (name: string): boolean => /^[\d-]{10}T[\d-]{12}Z\.hitotsu$/.test(name);

/**
 * Returns the backups to delete: all except the most recent ones and the last of each recent day.
 * Days with no backup do not count toward `RETAINED_DAY_COUNT`.
 */
export function listExpiredBackups(namesNewestFirst: readonly string[]): string[] {
  const getDay = (name?: string): string | undefined => name?.slice(0, 10);
  const dailyNames = namesNewestFirst
    .filter((name, index) => getDay(name) !== getDay(namesNewestFirst[index - 1]))
    .slice(0, RETAINED_DAY_COUNT);
  return namesNewestFirst.slice(RETAINED_RECENT_COUNT).filter((name) => !dailyNames.includes(name));
}
