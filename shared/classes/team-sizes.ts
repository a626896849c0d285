import { splitEvenly } from '../core/lists';

/**
 * Returns nearly equal team sizes for `pupilCount` pupils, largest first. A team exceeds `teamSize`
 * only if a pupil would otherwise be alone.
 */
export function computeTeamSizes(pupilCount: number, teamSize: number): number[] {
  const maxTeamCount = Math.max(1, Math.floor(pupilCount / 2));
  return splitEvenly(pupilCount, Math.min(Math.ceil(pupilCount / teamSize), maxTeamCount));
}
