import type { NumberStepMessages } from '../../kinds/numbers/messages';
import { joinWithAnd } from '../../text/english-lists';

export const numberSteps: NumberStepMessages = {
  headings: {
    need: 'What it takes',
    direct: 'One step',
    adjust: 'Get near, then adjust',
    factor: 'Look for factors',
    undo: 'Work backwards',
    check: 'Check it',
  },
  needs: {
    everyNumber: 'No solution leaves a number out, so plan to use them all.',
    fractions:
      'Whole numbers alone never get there. Some division has to leave a fraction, which a later step clears.',
    negatives: 'Every solution goes below 0 on the way.',
    division: 'Adding, subtracting and multiplying never get there. Some step has to divide.',
  },
  subgoal: (value, numbers) => `${value} from ${joinWithAnd(numbers)}`,
  direct: (equation) => `Two numbers make it at once: ${equation}.`,
  oneOperandKnown: (knownOperand, question, answer, subgoal) =>
    `Keep the ${knownOperand} for last. If ${question}, then ${answer}. So make ${subgoal}.`,
  twoSubgoals: (value, step, subgoals) =>
    `${value} is ${step}. So make ${subgoals.join(', and ')}.`,
  zeroResult: (equation, subgoals) =>
    `A 0 stays 0 whatever it is multiplied or divided by: ${equation}. So make ${subgoals.join(', and ')}.`,
  given: (value) => `${value} is one of the numbers, so there is nothing to work out.`,
  check: (calculations, equation) =>
    calculations.length === 1
      ? `${equation}.`
      : `${calculations.join('; ')}. In one line, ${equation}.`,
};
