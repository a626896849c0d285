import type { PlayerMessages } from '../en/player';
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
import { sentences } from '../../kinds/deduction/language/ja/sentences';

export const playerMessages: PlayerMessages = {
  language: 'ja',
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
