import type { ReadingLevel } from '../../kinds/deduction/model';
import { formatCount } from './format-count';

export const story = {
  intro: 'Introduction',
  question: 'Question',
  sought: 'The answer is whoever has',
  nothingSought: '(no reveal)',
  reveal: 'Reveal, shown once it is solved',
  readingLevel: 'Reading level',
  readingLevels: { child: 'Age 7 and up', junior: 'Age 10 and up', adult: 'Adult' },

  opening: 'Opening',
  aboutHint: 'The story goes on with a sentence for each of these that the puzzle uses.',
  about: (name: string) => `About “${name}”`,
  mysteries: 'Mysteries',
  mysteriesHint:
    'Each puzzle asks one of these. The evidence ends its story, and names an item that the answer has.',
  mystery: (number: number) => `Mystery ${number}`,
  unusedMystery:
    'Not used yet: nobody could answer it. Put the item in the evidence, with the button above it.',
  mysteryCategory: 'Points to an item of',
  addMystery: 'Add a mystery',
  titles: 'Titles, one a line',
  evidence: 'Evidence',
  placeholders: {
    count: 'How many',
    names: 'Their names',
    items: 'Its items',
    first: 'First item',
    last: 'Last item',
    item: 'The item',
    who: 'The answer',
  },

  sample: 'Sample',
  anotherSample: 'Another sample',
  themeSummary: (categoryCount: number, itemCount: number) =>
    `Makes puzzles of up to ${categoryCount} categories of ${formatCount(itemCount, 'item')}`,
};

const AGE_SUFFIXES = { child: ' (7+)', junior: ' (10+)', adult: '' };

export const themeChoices = {
  builtInTheme: (title: string, level: ReadingLevel) => title + AGE_SUFFIXES[level],
  ownTheme: (title: string) => `My theme: ${title}`,
  copyTheme: 'Edit a copy of this theme',
  scaleRequired: 'At this size, that takes a scale off the grid, such as height.',
  hidden: 'Traits and scales off the grid',
};
