import type { Explanation } from '../../../core/explanation';
import type { Rule, Step } from '../reasoning/step';

/** Whether `explanation` shows a step by `rule`. */
export const usesRule = ({ steps }: Explanation<Step>, rule: Rule): boolean =>
  steps.some((step) => step.rule === rule);
