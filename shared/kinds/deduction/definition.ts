import type { KindDefinition } from '../contract';
import { listTeachableRules } from '../drill-contract';
import { getCanonicalKey, stripWording } from './canonical-key';
import { deductionFormat } from './format';
import type { DeductionMessages } from './messages';
import type { Assignment, DeductionPuzzle } from './model';
import { deductionRules, type DeductionMove, type DeductionPosition } from './game-rules';
import { listPictures } from './pictures';
import { RULES, type Step, type TeachableRuleId } from './reasoning/step';
import { renderSvg } from './svg';
import { migrateV1Deduction } from './format/migrate';
import { SYNTAX_PATTERN } from './format/syntax-pattern';
import { updateDeductionTitle } from './title';
import { detectPuzzleLanguage } from './wording/puzzle-language';

export interface DeductionTypes {
  readonly puzzle: DeductionPuzzle;
  readonly position: DeductionPosition;
  readonly move: DeductionMove;
  readonly solution: Assignment;
  readonly step: Step;
  readonly messages: DeductionMessages;
}

export const deductionDefinition: KindDefinition<DeductionTypes> = {
  name: { en: 'Deduction', ja: '推理' },
  format: deductionFormat,
  signature: /^[ \t",;]*(category|ordered|circular|ranked)[ \t][^=\n]*:/im,
  strictSignature:
    /^[ \t",;]*((category|ordered|circular|ranked)[ \t]+[^\s:]+[ \t]*:|clue([ \t]+(off|draft))*[ \t,;]*(["“„‘「『]|$))|^[ \t]*(Clue|CLUE)[ \t]+["“「]/m,
  syntaxPattern: SYNTAX_PATTERN,
  rules: deductionRules,
  requiresUniqueSolution: true,

  teachableRules: listTeachableRules(RULES),
  describeRule: (rule: TeachableRuleId, { deductionSteps }) => ({
    name: deductionSteps.rules[rule],
    summary: deductionSteps.summaries[rule],
  }),

  formatSize: ({ categories }) => `${categories.length}×${categories[0].items.length}`,
  getCanonicalKey,
  stripWording,
  isThemeText: (text) => /^[ \t]*type[ \t]*:[ \t]*theme\b/im.test(text.normalize('NFKC')),
  updateGeneratedTitle: updateDeductionTitle,
  migrateV1Text: migrateV1Deduction,

  listPictures,
  detectLanguage: detectPuzzleLanguage,
  renderSvg,
};
