import { joinNames, joinWithAnd } from '../../text/english-lists';
import { formatCount } from './format-count';

const listClues = (numbers: readonly number[]): string =>
  `${numbers.length === 1 ? 'clue' : 'clues'} ${joinWithAnd(numbers.map(String))}`;

export const deductionReview = {
  tips: [
    'Clues may be numbered, bulleted or just one to a line, in English or Japanese.',
    'The lists are optional. Without them, you pick the names out of the clues.',
    'You see how each clue was read before anything is added.',
  ],

  storyPlaceholders: { intro: 'Add a story…', question: 'Add a question…' },

  storyFacts: {
    question: (sentence: string) => `Is “${sentence}” a clue? The verdict does not count it.`,
    makeClue: 'Make it a clue',
    dismiss: 'It is only story',
    undecided: (count: number) =>
      count === 1
        ? 'A sentence of the story may be a clue'
        : `${count} sentences of the story may be clues`,
  },
  verdict: {
    needsCategories: 'Categories needed',
    noCategories: 'Make two or more, to see how the clues are read.',
    oneCategory: 'Make at least one more.',
    unevenCategories: 'Categories unfinished',
    missingItems: (category: string, itemCount: number) =>
      `${category} needs ${formatCount(itemCount, 'more item')}`,
    extraItem: (category: string) =>
      `${category} has one item more than the others. Delete one, or add one to each of them.`,
    noClues: 'No clues yet',
    unread: (openCount: number, clueCount: number) =>
      `${openCount} of ${formatCount(clueCount, 'clue')} not read`,
    partial: {
      unique: () => 'The clues so far fix an answer, which the rest may still contradict.',
      multiple: (solutionCount: number | undefined, orMore: boolean) =>
        `The clues so far leave ${solutionCount ?? 'several'}${orMore ? ' or more' : ''} solutions.`,
    },
    allRead: (clueCount: number) =>
      clueCount === 1 ? '1 clue read' : `All ${clueCount} clues read`,
    conflict: (numbers: readonly number[]) =>
      `As read, ${listClues(numbers)} cannot ${['', 'both '].at(numbers.length - 1) ?? 'all '}be true`,
    inferredSense: (word: string) => `the direction of “${word}” was inferred`,
    answerAgrees: 'Agrees with the printed answer',
    answerDiffers: 'One solution, but not the printed one',
    printedRows: (names: readonly string[], rowCount: number) =>
      `Printed: ${names.join(' – ')}${rowCount > 1 ? ` (and ${rowCount - 1} more)` : ''}`,
    assumptionsOff: 'assumed readings are off',
    showClue: (number: number) => `Go to clue ${number}`,
  },

  categories: {
    about: 'Select a name in the story or a clue to put it in a category, or type it here.',
    suggestions: 'Found in the story',
    addSuggestion: (items: string) => `Add the category: ${items}`,
    addItem: (category: string) => `Add to ${category}`,
    missing: (itemCount: number) => `Add ${itemCount} more…`,
    swap: (first: string, second: string) => `Swap ${first} and ${second}`,
    allowSharing: 'Let any number of people have each item',
    limitHolders: 'Give each listed item to one person',
    attribute: 'Any number of people may have each of these.',
    moveFirst: 'Make it the first, which names the people',
    joinItems: (items: readonly string[]) => items.join(', '),
    group: (name: string, items: readonly string[]) => `Group “${name}”: ${joinNames(items)}`,
  },

  selection: {
    addTo: (name: string) => `Add “${name}” to`,
    newCategory: 'New category',
  },

  clues: {
    heading: 'Clues',
    readings: 'Read as',
    clue: (number: number) => `Clue ${number}`,
    placeholder: 'Type a clue',
    add: 'Add a clue',
    keys: 'Enter splits a clue, and Backspace at its start joins it to the one above.',
    splitAtCaret: 'Split at the cursor',
    splitSentences: 'Split into sentences',
    merge: 'Join with the next clue',
    moveToStory: 'Move to the story',
    remove: 'Delete the clue',
    unread: 'Not read.',
    aboutUnread:
      'Reword a clue that is not read, or add the puzzle and finish its card with the pickers.',
    putInOrder: (category: string) => `Put ${category} in order`,
    otherReadings: 'Choose another reading',
    assumptions: (number: number) => `Use the assumed reading of clue ${number}`,
    assumptionsOff:
      'The assumed readings are switched off, because the puzzle has a solution only without them.',
  },

  senses: {
    heading: 'Directions, for the whole puzzle',
    clues: (numbers: readonly number[]) => `In ${listClues(numbers)}`,
    sources: {
      author: 'your choice',
      story: 'as the story says',
      solver: 'inferred, since no other way has a solution',
    },
  },

  solution: 'Solution',
  notes: 'The printed answer, which pupils will not see',
  original: 'The text as pasted',
};
