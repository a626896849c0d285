import type { DeductionDrillMessages } from '../../kinds/deduction/messages';
import { joinWithAnd } from '../../text/english-lists';

export const deductionDrills: DeductionDrillMessages = {
  prompts: {
    match: (rule) => `Use “${rule}” to add one ○ to the table.`,
    cross: (rule) => `Use “${rule}” to add one × to the table.`,
    any: (rule) => `Use “${rule}” to add one ○ or × to the table.`,
    order: (rule) => `Use “${rule}” to put one more pair in order, or to add one × to the table.`,
  },
  incomplete: 'Put a mark in an empty cell first.',
  alreadyKnown: 'The table and the clues already show that. Look for something new.',
  matchNeeded: 'That × is right. Now find a cell that must get a ○, and press it twice.',
  contradicted: (claim) => `The table and the clues already show that ${claim}.`,
  noCompletion: (claim, clueNumbers) => {
    if (clueNumbers.length === 0) return `If ${claim}, the rest of the table cannot be filled in.`;
    const clues =
      clueNumbers.length === 1
        ? `clue ${clueNumbers[0]}`
        : `one of clues ${joinWithAnd(clueNumbers)}`;
    return `If ${claim}, every way of filling in the rest breaks ${clues}.`;
  },
  unproven: (claim) => `No single step shows yet that ${claim}. Other marks must come first.`,
  otherRule: (claim, otherRule, rule) =>
    `It is true that ${claim}, but that comes from “${otherRule}”. Look for “${rule}”.`,
};
