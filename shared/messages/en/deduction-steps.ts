import { EnglishWriter } from '../../kinds/deduction/language/en/argument-writer';
import type { DeductionStepMessages } from '../../kinds/deduction/messages';

export const deductionSteps: DeductionStepMessages = {
  rules: {
    card: 'Straight from a clue',
    lastOne: 'Last one left',
    filled: 'All places taken',
    lastFew: 'Just enough left',
    cardAgain: 'A clue with the marks so far',
    trait: 'Telling apart',
    chain: 'Order chain',
    carryOver: 'Carry-over',
    eitherOr: 'Either-or',
    pairs: 'Pairs',
    suppose: 'Suppose',
    longSuppose: 'Suppose, further',
    guess: 'Guess',
    deadEnd: 'Dead end',
  },
  summaries: {
    card: 'Read one clue, and mark what it tells you all by itself.',
    lastOne: 'When a row or a column has only one cell left without a ×, that cell gets the ○.',
    filled: 'An item marked ×2 has both its ○s, so nobody else has it.',
    lastFew: 'An item marked ×2 has only two places left, so both get a ○.',
    cardAgain: 'Read a clue again. With the marks that you have made, it may tell you more.',
    trait:
      'If one has something and another does not, such as glasses, they are not the same person.',
    chain: 'If one is below a second, and the second below a third, the first is below the third.',
    carryOver: 'Two items cannot go together if they have no option in common in a third category.',
    eitherOr: 'Whichever of a clue’s cases is true, the same mark follows.',
    pairs:
      'If two people have only the same two options, nobody else can have those. The same goes for three.',
    suppose: 'Pencil in a ○, and something goes wrong at once.',
    longSuppose: 'Pencil in a ○, and something goes wrong two or three steps later.',
    guess: 'Suppose a ○, and follow it until something goes wrong.',
  },
  childRules: {
    cardAgain: 'Use a clue again',
    trait: 'One has, one has not',
    chain: 'Put them in order',
    carryOver: 'Nothing in common',
    suppose: 'What if?',
    longSuppose: 'What if?',
  },
  quoteClue: (number, text) => `Clue ${number}: ${text}`,
  createWriter: (renderer, isBrief) => new EnglishWriter(renderer, isBrief),
};
