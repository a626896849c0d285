import type { Language } from '../../core/language';
import { blockDrills } from './block-drills';
import { blockSteps } from './block-steps';
import { classroom } from './classroom';
import { deductionSteps } from './deduction-steps';
import { deductionDrills } from './deduction-drills';
import { lesson } from './lesson';
import { numberDrills } from './number-drills';
import { numberSteps } from './number-steps';
import { play } from './play';
import { speech } from './speech';
import { sentences } from '../../kinds/deduction/language/en/sentences';

export const playerMessages = {
  language: 'en' as Language,
  play,
  lesson,
  speech,
  classroom,
  blockSteps,
  blockDrills,
  deductionSteps,
  deductionDrills,
  numberSteps,
  numberDrills,
  sentences,
};

/** The subset of a catalog that the player uses. The exported page bundles only this. */
export type PlayerMessages = typeof playerMessages;
