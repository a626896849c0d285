// The ways in which an attempt falls short of its request, from the farthest to the closest.
import { ALL_GRADES, type Grade } from '../../../core/explanation';
import type { NearMiss } from '../../../core/generator';

export const INSUFFICIENT_CLUES: NearMiss = {
  closeness: 0,
  reason: { code: 'cluesInsufficient', details: [] },
};

/** The clues determine the answer, but were discarded before they were rated. */
export const UNRATED_DRAFT: NearMiss = { closeness: 1 };

/** Returns the miss of a puzzle of `grade`, which is below the requested one. */
export const createGradeMiss = (grade: Grade): NearMiss => ({
  closeness: UNRATED_DRAFT.closeness + 1 + ALL_GRADES.indexOf(grade),
  reason: { code: 'gradeNotReached', details: [grade] },
});

/** The puzzle is at most hard, where an expert one is requested. */
export const BELOW_EXPERT: NearMiss = {
  closeness: createGradeMiss('expert').closeness,
  reason: { code: 'gradeNotReached', details: [null] },
};

export const UNUSED_RULE: NearMiss = {
  closeness: BELOW_EXPERT.closeness + 1,
  reason: { code: 'ruleNotNeeded', details: [] },
};

/** The puzzle has the requested grade, but no item that its question can ask about. */
export const NO_SOUGHT_ITEM: NearMiss = { closeness: UNUSED_RULE.closeness + 1 };
