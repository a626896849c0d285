import type { ErrorMessages } from '../../../core/errors';
import { batchErrors } from './batches';
import { blockErrors } from './blocks';
import { deductionErrors } from './deduction';
import { fileErrors } from './files';
import { numberErrors } from './numbers';
import { syntaxErrors } from './syntax';

export const errorMessages: ErrorMessages = {
  ...fileErrors,
  ...syntaxErrors,
  ...blockErrors,
  ...deductionErrors,
  ...numberErrors,
  ...batchErrors,
};
