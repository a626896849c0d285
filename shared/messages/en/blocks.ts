import { formatCount } from './format-count';

export const blocks = {
  tagline: 'Paint a Latin square into blocks with sums.',
  panel: 'Painter',
  syntax: `# One label for each cell
a a b
c d b
c d d

# A number, then + - * or /. 6? hides the operator. ? alone is no clue.
a=3 b=3* c=1- d=?`,

  summary: (size: number, blocks: number) => `${size}×${size}, ${formatCount(blocks, 'block')}`,
  maximal: 'maximal',
  ambiguous: (solutions: number, orMore: boolean) =>
    `${solutions}${orMore ? ' or more' : ''}, which differ in the highlighted cells`,
  cluesToCome: (blocks: number) =>
    `${formatCount(blocks, 'block')} ${blocks === 1 ? 'has' : 'have'} no clue yet`,
  makeUnique: 'Make it unique',
  readAsHidden: 'Read as hidden operators',
  impossible: 'No Latin square meets every clue',
  conflicting: (clues: number) =>
    clues === 1 ? 'The marked clue cannot be met' : `The ${clues} marked clues cannot all be met`,
  copyKeen: 'Copy Keen ID',

  board: 'Board',
  cell: (row: number, column: number, clue: string) =>
    `Row ${row}, column ${column}, block ${clue}`,
  locked: 'locked',
  flagged: 'in conflict',
  views: { board: 'Board', hasse: 'Hasse diagram' },
  tools: 'Tool',
  extend: 'Grow a block',
  carve: 'New block',
  shade: 'Shade',
  breakAll: 'Clear all blocks',

  way: 'Work from',
  ways: { solution: 'A solution', clues: 'Clues' },
  aboutSolution: 'The sums follow the square. To copy a puzzle, work from clues.',
  aboutClues: 'You type the clues, and the solution follows.',
  square: 'Latin square',
  size: 'Size',
  shuffle: 'Shuffle',
  chooseSquare: 'Choose…',
  offeredSquare: (number: number) => `Square ${number}`,
  squarePrompt: (size: number) =>
    `Type ${size} rows, each with the values 1 to ${size}, or pick a square below.`,
  useSquare: 'Use this square',
  showValues: 'Show values',
  markWalls: 'Mark the walls that can go',

  selected: 'Selected block',
  noSelection: 'Drag across cells to paint a block. Click one to change its clue.',
  clue: 'Clue',
  operators: { '+': 'Sum', '-': 'Difference', '*': 'Product', '/': 'Quotient' },
  hiddenOperator: 'Hide this operator',
  hideOperators: 'Hide all operators',
  noClue: 'No clue',
  lock: 'Lock',
  breakUp: 'Split into cells',
  offSquare: 'The square does not meet this clue.',

  diagnostics: {
    name: 'Advice',
    maximal: 'Maximal: removing any wall would let in a second solution.',
    removable: (removable: number, walls: number) =>
      `${removable} of ${formatCount(walls, 'wall')} can go (○).${removable < walls ? ' Removing one marked × would let in a second solution.' : ''}`,
    untested: (walls: number) => `Testing ${walls} more…`,
    leftUntested: (walls: number) => `Stopped with ${walls} untested.`,
    copying: 'Paint the blocks. Then click one, type its clue, and press Enter for the next.',
    aboutFilling: '“Make it unique” would fill in clues for you, and may split blocks.',
    browse: (total: string) => `Step through ${total} solutions`,
    solution: (number: number, total: string) => `Solution ${number} of ${total}`,
    aboutSplit:
      '“Make it unique” splits along the dashed lines, and fills in any ? that it needs. It keeps your answer, or else solution 1.',
    splitLocked:
      'Another solution differs from your answer (or solution 1) only inside locked blocks. “Finish it for me” tries other squares under them. Or unlock one that has highlighted cells.',
    seekingSplit: 'Looking for a split that leaves one…',
    conflict: (clues: number) =>
      clues === 1
        ? 'No values can meet the marked clue.'
        : `These ${clues} clues conflict. Without any one of them, the others agree.`,
    unminimizedConflict: (clues: number) =>
      `These ${clues} clues conflict. Some of them may not be needed for the conflict.`,
    aboutHiddenOperators: (isUnique: boolean) =>
      `As sums, these numbers have no solution. With hidden operators they have ${isUnique ? 'exactly one' : 'several'}.`,
    aboutCorrections:
      'Any one of these changes leaves exactly one solution. The likeliest typo is first:',
    noCorrection: 'No change to a single clue was found that leaves exactly one solution.',
  },

  hasse: {
    above: (merges: number) => `Above: ${formatCount(merges, 'merge')}`,
    below: (splits: number) => `Below: ${formatCount(splits, 'split')}`,
    chain: (steps: number) =>
      steps > 0
        ? `The chain down to single cells: ${formatCount(steps, 'step')}`
        : 'Single cells: the bottom',
    needsSolution: 'The diagram is drawn over a solution, and these clues have none.',
  },

  generator: {
    goal: 'Goal',
    goals: {
      rule: 'Practise a rule',
      patterns: 'Chosen patterns only',
      unique: 'Unique',
      maximal: 'Maximal',
      fewest: 'Fewest blocks',
    },
    about: {
      easy: 'Needs only the five patterns, short lists of combinations and singles.',
      medium: 'Needs pairs, locked values, least and most, or short band sums.',
      hard: 'Needs triples, odd and even, an X-wing or longer sums.',
      expert: 'Needs chains, large fish or long and clashing sums, but no guess.',
      rule: 'Needs the chosen rule, and none of a higher grade.',
      patterns: 'Solved by the chosen patterns, and not without the one being practised.',
      unique: 'Merges while the solution stays unique. It may need guesses.',
      maximal: 'Proves that no further merge keeps the solution unique. Up to 9×9.',
      fewest: 'Keeps looking for a unique puzzle with fewer blocks, until it has two.',
    },
    rule: 'Rule',
    practised: 'Practise',
    experiment: 'Preset: the 4×4 experiment',
    operators: 'Operators',
    largest: 'Largest block',
    toSuit: 'To suit the goal',
    cells: (cells: number) => formatCount(cells, 'cell'),
    symmetry: 'Symmetry',
    symmetries: { none: 'None', mirror: 'Mirror', half: 'Half turn', quarter: 'Quarter turn' },
    noSingles: 'No single cells',
  },

  help: 'Painting',
  gestures: [
    ['Drag', 'Paint cells into one block'],
    ['Click a wall', 'Merge the two blocks'],
    ['Click a thin line', 'Split the block there'],
    ['Arrow keys', 'Move; with Shift, paint'],
    ['Ctrl+arrow', 'Remove or add that wall'],
    ['A number, Enter', 'Type the block’s clue'],
    ['L', 'Lock or unlock the block'],
    ['P', 'Pin or unpin its clue'],
    ['S', 'Shade or unshade the cell'],
    ['Delete', 'Cut the cell out of its block'],
  ],
};
