import type { JobTable } from '../../core/job';
import { dealCards, findTeamSize } from './diagnostics/deal';
import { dealHands } from './diagnostics/deal-hands';
import { computeFunnel } from './diagnostics/funnel';
import { splitCards } from './diagnostics/split-cards';
import { suggestClues } from './diagnostics/suggestions';
import { checkAnswer, checkDeduction, explainMark } from './check';
import { runDeductionTrials } from './generator/generate';
import { readProse } from './language/prose/read-prose';
import { checkWording } from './wording/check-wording';
import { findNewPhrases } from './wording/learn-wording';

export const DEDUCTION_JOBS = {
  check: checkDeduction,
  checkWording,
  runTrials: runDeductionTrials,
  explainMark,
  computeFunnel: computeFunnel,
  suggestClues,
  checkAnswer,
  dealCards,
  findTeamSize,
  dealHands,
  splitCards,
  readProse,
  findNewPhrases,
} satisfies JobTable;
