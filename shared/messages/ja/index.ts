import { blockSteps } from './block-steps';
import { blocks } from './blocks';
import { deduction } from './deduction';
import { deductionSteps } from './deduction-steps';
import { faults } from './faults';
import { numberSteps } from './number-steps';
import { numbers } from './numbers';
import { reasoning } from './reasoning';
import { sentences } from './sentences';
import { studio } from './studio';
import type { Catalogue } from '../en/index';

export const ja: Catalogue = {
  studio,
  reasoning,
  deduction,
  deductionSteps,
  sentences,
  numbers,
  numberSteps,
  blocks,
  blockSteps,
  faults,
};
