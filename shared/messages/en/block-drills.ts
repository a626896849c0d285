import type { BlockDrillMessages } from '../../kinds/blocks/messages';
import { capitalize } from '../../text/capitalize';

export const blockDrills: BlockDrillMessages = {
  prompts: {
    value: (rule) => `Use “${rule}” to fill in one cell.`,
    strike: (rule) =>
      `Use “${rule}” to strike out one candidate: choose its cell, and press its number with Pencil on.`,
    operator: () =>
      'Find a block whose ? can be only one sign. Choose the block, and then the sign.',
  },
  incomplete: {
    value: 'Write a number in an empty cell first.',
    strike: 'Strike out one of the small numbers first.',
    operator: 'Choose a block with a ?, and then its sign, first.',
  },
  claims: {
    value: (cell, value) => `${cell} is ${value}`,
    strike: (cell, value) => `${cell} is not ${value}`,
    operator: (cell, sign) => `the block at ${cell} has the sign ${sign}`,
  },
  joinSentences: (sentences) => sentences.join(' '),
  alreadyHas: (location, value) => `${capitalize(location)} already has ${value}.`,
  noCandidate: (cell, value) => `${value} has already been ruled out of ${cell}.`,
  suppose: (claim) => `Suppose that ${claim}.`,
  conflict: (conflict) => `But then ${conflict}.`,
  laterConflict: (stepCount, conflict) => `Then, ${stepCount} steps later, ${conflict}.`,
  noCompletion: 'Then every way of filling in the rest breaks a line or a block.',
  unproven: (claim) =>
    `It is true that ${claim}, but that does not follow yet: other steps must come first.`,
  otherRule: (claim, otherRule, rule) =>
    `It is true that ${claim}, but that comes from “${otherRule}”. Look for “${rule}”.`,
};
