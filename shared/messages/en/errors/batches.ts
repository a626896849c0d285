import type { BatchErrorDetails, ErrorMessages } from '../../../core/errors';
import { formatCount } from '../format-count';

export const batchErrors: ErrorMessages<BatchErrorDetails> = {
  noneFound: (trialCount) =>
    `The search stopped after ${formatCount(trialCount, 'attempt')} without meeting the request. Loosen the settings, or try another seed.`,
  noOthers: (puzzleCount) =>
    `Every draw has been tried, and ${puzzleCount === 0 ? 'none meets' : `only ${puzzleCount} ${puzzleCount === 1 ? 'meets' : 'meet'}`} the request.`,
  noMorePuzzles: (puzzleCount) =>
    `Only ${formatCount(puzzleCount, 'different puzzle')} turned up before the search stopped. Looser settings or another seed may give more.`,
};
