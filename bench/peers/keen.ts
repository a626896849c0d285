import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { measureCall } from '../measurement';
import { SEED } from '../inputs';

const KEEN_PATH = '/usr/games/sgt-keen';

/** Keen's normal, hard and extreme puzzles are mostly rated easy, medium and hard here. */
export const MATCHED_GRADES = ['easy', 'medium', 'hard'] as const;
const DIFFICULTY_CODES_BY_GRADE = { easy: 'dn', medium: 'dh', hard: 'dx' };

/**
 * Returns Keen's ms to generate `count` puzzles, excluding startup, or `undefined` if it is not
 * installed.
 */
export function measureKeen(
  size: number,
  grade: (typeof MATCHED_GRADES)[number],
  count: number,
): number | undefined {
  const measureGeneration = (puzzleCount: number): number =>
    measureCall(() =>
      execFileSync(KEEN_PATH, [
        '--generate',
        `${puzzleCount}`,
        `${size}${DIFFICULTY_CODES_BY_GRADE[grade]}#${SEED}`,
      ]),
    );
  return existsSync(KEEN_PATH) ? measureGeneration(count + 1) - measureGeneration(1) : undefined;
}
