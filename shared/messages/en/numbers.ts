import { formatCount } from './format-count';
import { joinWithAnd } from '../../text/english-lists';

const formatGrouped = (number: number): string => number.toLocaleString('en-GB');
const formatGroupedCount = (number: number, noun: string): string =>
  formatCount(number, noun).replace(/^\d+/, formatGrouped(number));

export const numbers = {
  tagline: 'Reach a target with + − × ÷.',
  panel: 'Solutions',
  syntax: `# countdown or ticket
rules: countdown
numbers: 1 3 7 10 25 50
target: 765

# Any of these changes one rule.
operators: + - *
use: all        # or any
fractions: yes  # or no
negatives: yes  # or no
order: kept     # or any`,

  numbers: 'Numbers',
  target: 'Target',
  rules: 'Rules',
  presets: { countdown: 'Countdown', ticket: 'Ticket', 'make-10': 'Make 10', 24: 'The 24 game' },
  switches: {
    useAll: 'Use all',
    fractions: 'Fractions',
    negatives: 'Negatives',
    inOrder: 'In order',
  },
  switchHints: {
    useAll: 'A solution must use every number.',
    fractions: 'A step may make a fraction.',
    negatives: 'A step may make a negative number.',
    inOrder: 'The numbers must stay in the order given.',
  },

  solvable: 'Solvable',
  solutions: (solutionCount: number) => formatGroupedCount(solutionCount, 'solution'),
  moreThan: (solutionCount: number) => `More than ${formatGroupedCount(solutionCount, 'solution')}`,
  atLeast: (solutionCount: number) => `At least ${formatGroupedCount(solutionCount, 'solution')}`,
  fewest: (numberCount: number) => `The shortest uses ${formatCount(numberCount, 'number')}`,
  nearest: (value: string, distance: string) => `The nearest is ${value} (${distance} away)`,
  nothingMade: 'These rules allow no expression on these numbers.',
  aimAt: (value: string) => `Make ${value} the target`,
  splitInto: (digits: string) => `Split into ${digits}`,
  nearestHeading: 'Nothing makes the target. This comes nearest:',

  views: { solution: 'Solution', difficulty: 'Difficulty', build: 'Build', map: 'Target map' },
  tree: 'Expression tree',
  working: 'Lines of working',
  changeIt: 'Change it by hand',

  list: {
    complete: (solutionCount: number) =>
      `${formatGroupedCount(solutionCount, 'solution')}${solutionCount > 1 ? ', easiest first' : ''}`,
    running: (solutionCount: number) => `${formatGrouped(solutionCount)} so far. Looking for more…`,
    stopped: (solutionCount: number) =>
      `Stopped at ${formatGrouped(solutionCount)}. The list is partial.`,
    full: (solutionCount: number) =>
      `The first ${formatGrouped(solutionCount)} found. The list is partial.`,
    matching: (solutionCount: number) =>
      `${formatGrouped(solutionCount)} ${solutionCount === 1 ? 'matches' : 'match'} the filter.`,
    noMatch: 'No listed solution matches the filter.',
    findMore: 'Find more',
    filter: 'Filter',
    operator: { any: 'Any', with: 'With', without: 'Without' },
    used: 'Numbers used',
    peak: 'Largest value',
    anyAmount: 'Any',
    effort: (effort: number) => `Effort ${effort}`,
    rearrangements: 'Rearrangements',
    rearranged: (solutionCount: number, complete: boolean) =>
      complete
        ? `It stands for ${formatGroupedCount(solutionCount, 'tree')}. They count as one solution.`
        : `These are the first ${solutionCount} of the trees that it stands for.`,
  },

  difficulty: {
    span: (from: number, next?: number) => (next ? `${from}–${next - 1}` : `${from} and up`),
    onlyOne: 'There is only one solution to find.',
    relief: (effort: number) =>
      effort > 0
        ? `Other solutions are nearly as easy to find, which takes ${effort} off the effort.`
        : 'The other solutions are harder, and make it no easier.',
    hurdles: { fraction: 'a fraction', negative: 'below 0', large: 'past the target' },
    total: 'In all',
  },

  build: {
    expression: 'Expression',
    placeholder: 'Type here, or drag the tiles onto the tree',
    tiles: 'Tiles',
    gap: 'Gap',
    unknown: 'No value yet',
    swap: 'Swap branches',
    remove: 'Remove',
    clear: 'Clear',
    undo: 'Take back',
    leftOut: (unusedNumbers: readonly string[]) =>
      `${joinWithAnd(unusedNumbers)} ${unusedNumbers.length === 1 ? 'is' : 'are'} left out, and every number must be used.`,
    reachable: (target: string, values: readonly string[]) =>
      values.length === 0
        ? `${target} can be made.`
        : `${target} can still be made, using your ${joinWithAnd(values)}.`,
    unreachable: (target: string, values: readonly string[]) =>
      values.length === 0
        ? `${target} cannot be made from these numbers.`
        : `${target} cannot be made using your ${joinWithAnd(values)}.`,
    notEqual: (value: string, expected: string) => `That makes ${value}, not ${expected}.`,
    showHow: 'Show how',
    solved: (target: string) => `That makes ${target}.`,
    unused: (unusedNumbers: readonly string[]) => `It leaves out ${joinWithAnd(unusedNumbers)}.`,
    listedAs: (rowNumber: number) => `It is solution ${formatGrouped(rowNumber)}.`,
    simplifiesTo: (rowNumber: number) =>
      `Without its useless steps, it is solution ${formatGrouped(rowNumber)}.`,
    notListedYet: 'The list has not reached it.',
  },

  map: {
    measure: 'Colour by',
    measures: { difficulty: 'Difficulty', fewest: 'Fewest numbers', count: 'Solutions' },
    from: 'From',
    to: 'To',
    badRange: (max: number) => `Give a range of up to ${formatGrouped(max)} whole numbers.`,
    unreachable: 'Cannot be made',
    used: (numberCount: number) => formatCount(numberCount, 'number'),
    summary: (reachableCount: number, targets: number) =>
      `${reachableCount} of ${targets} targets can be made.`,
  },

  lesson: {
    introduction:
      'Three ways to search, from Graham Hutton’s Countdown problem. Each really builds every expression that it counts.',
    unsuitable: (max: number) =>
      `The strategies can be compared on up to ${max} numbers, none of them 0.`,
    otherRules:
      'They keep to Countdown rules, not this game’s: any of the numbers, and only positive whole steps.',
    names: { brute: 'Brute force', pruned: 'Pruned', algebraic: 'Algebraic' },
    about: {
      brute: 'Writes down every expression, and only then works each one out.',
      pruned: 'Works each step out at once, and builds nothing on an illegal one.',
      algebraic: 'Also drops the steps that algebra shows to be needless.',
    },
    expressions: 'Expressions',
    solutions: 'Solutions',
    time: 'Time',
    skips: 'What it skips',
    skipsNothing: (step: string) =>
      `Nothing. ${step} is illegal, yet it builds every expression that contains it.`,
    waste: {
      notPositive: (step: string) => `${step} is not positive.`,
      notWhole: (step: string) => `${step} is not a whole number.`,
      mirror: (step: string, mirrored: string) => `${step} is ${mirrored} the other way round.`,
      identity: (step: string) => `${step} changes nothing.`,
    },
    again: 'Run again',
  },

  generator: {
    preset: 'Game',
    anyGrade: 'Any',
    rising: 'Easy to expert',
    tiles: 'Tiles',
    drawn: 'Numbers drawn',
    targets: 'Targets',
    conditions: {
      unique: 'Exactly one solution',
      everyNumber: 'Needs every number',
      division: 'Needs division',
      fractions: 'Needs a fraction',
    },
  },

  hands: {
    all: { 'make-10': 'Tickets', 24: 'Hands of 24' },
    hand: 'Numbers',
    easiest: 'Easiest solution',
    order: { easiest: 'Easiest first', hardest: 'Hardest first' },
    orderLabel: 'Order',
    summary: (shownCount: number, hands: number, solvable: number) =>
      `${formatGrouped(shownCount)} of ${formatGrouped(hands)} shown; ${formatGrouped(solvable)} can be solved`,
    harder: (harderCount: number, hands: number) =>
      `${harderCount === 0 ? 'None' : formatGrouped(harderCount)} of the ${formatGrouped(hands)} ${harderCount > 1 ? 'are' : 'is'} harder.`,
    find: 'Find numbers',
  },
};
