import { formatCount } from './format-count';

export const blockDesign = {
  pinClue: 'Pin the clue',
  shadeBlock: 'Shade its cells',
  pinValue: (row: number, column: number) => `Pin R${row}C${column} to`,
  noPin: 'Any value',
  pinnedClue: 'clue pinned',
  pinnedValue: (value: number) => `pinned to ${value}`,
  violatedPins: (cells: readonly string[]) =>
    `The solution does not have the value that you pinned at ${cells.join(', ')}. “Finish it for me” searches for one that does.`,

  name: 'Finish',
  goal: 'Grade',
  anyUnique: 'Any, with one solution',
  start: 'Finish it for me',
  about: 'Finds puzzles that fit your drawing, shading and pins, for you to choose from.',
  aboutSearch:
    'Locked blocks keep their shape, and pinned clues and values stay as they are. Other clues and values may change. No new block crosses the edge of the shading.',
  redrawUnlocked: 'Redraw unlocked blocks',
  stop: 'Stop',
  searchAgain: 'Search again',
  ownSquare: 'Keeps your square',

  searching: 'Searching…',
  stopped: 'Stopped before a puzzle was found.',
  foundSoFar: (count: number) => `Searching… ${formatCount(count, 'puzzle')} so far.`,
  found: (count: number) =>
    count === 1 ? '1 puzzle fits. Choose it to use it.' : `${count} puzzles fit. Choose one.`,
  nearestSoFar: (requested: string, reached: string) =>
    `Searching for “${requested}”… The nearest so far is “${reached}”.`,
  nearest: (requested: string, reached: string) =>
    `“${requested}” was not reached. The nearest grade found is “${reached}”. Another search, other options, or fewer locks and pins may reach it.`,
  notFound:
    'No puzzle with one solution was found, though one may exist. Search again, allow more operators, or divide a large block.',
  conflictingPins: 'No Latin square meets all the pinned clues and values. Change or remove a pin.',
  swappableLines: (axis: 'row' | 'column', first: number, second: number) =>
    `No clues can give this drawing one solution: ${axis}s ${first} and ${second} can always be exchanged. Divide a block that has cells in those ${axis}s.`,
};
