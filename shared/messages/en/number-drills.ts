import type { NumberDrillMessages } from '../../kinds/numbers/messages';
import { joinWithAnd } from '../../text/english-lists';

export const numberDrills: NumberDrillMessages = {
  strategies: {
    sum: {
      name: 'Add and take away',
      summary: 'Reach the target with + and − alone.',
      account:
        'Keep one number for last, and work out what the others must make. For 22 with a 25, they only have to make 3, because 25 − 3 = 22.',
    },
    factor: {
      name: 'Look for factors',
      summary: 'Write the target as one number times another, then make each of them.',
      account:
        'See which of your numbers goes into the target exactly. For 42 with a 6, the other numbers only have to make 7.',
    },
    adjust: {
      name: 'Get near, then adjust',
      summary: 'Multiply to get close to the target, then add or take away the difference.',
      account:
        'Find a product near the target, and see how far off it is. For 78, 3 × 25 is 75, and 3 more are needed.',
    },
    makeOne: {
      name: 'Make 1 or 0',
      summary: 'Two numbers can make 1 or 0, to fill a small gap or to use up spare numbers.',
      account:
        'Look for twins and neighbours: 7 ÷ 7 and 5 − 4 make 1, and 7 − 7 makes 0. Multiplying by 1 or adding 0 changes nothing.',
    },
    divide: {
      name: 'Divide on the way',
      summary: 'Divide to bring a large number down, or to make a small one that you lack.',
      account:
        'Look for a number that goes into another, or into a sum or a product. 8 ÷ 2 gives a 4, and 6 × 10 ÷ 4 gives 15.',
    },
    distribute: {
      name: 'Adjust before multiplying',
      summary:
        'Change a number before you multiply it to move in big steps, then adjust what is left.',
      account:
        'If 6 × 25 is about 18 short, add 3 to the 25 first: 6 × (25 + 3) is 18 more. Then close the last gap with + or −.',
    },
    fraction: {
      name: 'Go through a fraction',
      summary: 'Let a division leave a fraction, and clear it with a later step.',
      account:
        'Keep one number for last, even if it does not go into the target. For 24 with a 5, make 24/5, which is 5 − 1 ÷ 5.',
    },
  },
  prompt: (strategy, target) => `Use “${strategy}” to make ${target}. Use every number once.`,
  incomplete: (target) => `Keep joining numbers until you have ${target}.`,
  unusedTiles: (target) => `You made ${target}. Now find a way that uses every number.`,
  correct: (equation, strategy) => `${equation}. That uses “${strategy}”.`,
  otherStrategy: (equation, otherStrategy, strategy) =>
    `${equation}. That uses “${otherStrategy}”. Now find a way with “${strategy}”.`,
  wrongValue: (equation, target) => `${equation}, not ${target}.`,
  deadEnd: (values, target) => `That leaves ${joinWithAnd(values)}, which cannot make ${target}.`,
};
