import { formatCount } from './format-count';

export const print = {
  paper: 'Paper',
  print: 'Print',
  savePdf: 'Save as PDF',
  pdfHint: 'For a PDF, choose “Save as PDF” in the print window.',
  preview: 'Preview',
  heading: 'Heading',
  cardsHint: 'For cards to cut out and share in teams, choose Deal above.',
  perPage: 'Per page',
  roomy: 'A puzzle too large for its share of a page gets more.',
  easiestFirst: 'Easiest first',
  nameLines: 'Name lines',
  grades: 'Show grades',
  key: 'Answer key',
  worked: 'Worked solutions',
  printAll: 'Print these',
  leftOut: (puzzles: number) => `${formatCount(puzzles, 'broken puzzle')} left out.`,
  firstOnly: (maxCount: number) =>
    `Only the first ${maxCount} puzzles are printed. Split the project for the rest.`,
  nothing: 'There is no sound puzzle to print.',
  nameLine: 'Name',
  dateLine: 'Date',
  answer: 'Answer',
  answers: 'Answers',
  otherAnswers: 'Any other expression that keeps the rules and makes the target is right too.',
  copySvg: 'Copy the board as SVG',
  copyPng: 'Copy the board as PNG',

  cards: {
    name: 'Print the cards',
    back: 'Back to the hands',
    hand: (person: string) => `For ${person}`,
    table: 'Team’s cross table',
    facilitator: 'Facilitator’s sheet',
    rules: 'Rules',
    ruleList: [
      'Each person keeps their own cards. Say what they say, but do not show them or pass them round.',
      'The team has one cross table, and anyone may write on it.',
      'Every hand is needed. The team gives one answer that all agree on.',
    ],
    timing: 'Timing',
    times: (minutes: number) => [
      'Explain the rules and deal: 5 minutes.',
      `Teams work: about ${minutes} minutes, with a warning 5 minutes before the end.`,
      'Answer and debrief: 10 minutes.',
    ],
    readings: 'The readings assumed',
    noReadings: 'None. Every card can be taken at its word.',
    reading: (card: number, sentence: string) => `Clue ${card}: ${sentence}`,
    reasoning: 'Reasoning',
    debrief: 'Debrief',
    questions: [
      'How did you share what was on your cards? Did everyone get a turn?',
      'Which card seemed useless at first, and mattered later?',
      'When you were stuck, what got you moving again?',
      'Did anyone read more into a card than it said?',
      'What would you do differently next time?',
    ],
  },
};

export const book = {
  tabs: { puzzles: 'Puzzles', book: 'Book', print: 'Print', results: 'Results' },
  number: 'No.',
  verdict: 'Verdict',
  verdicts: {
    sound: 'Sound',
    multiple: 'Several solutions',
    none: 'No solution',
    unfinished: 'Unfinished',
    mistake: 'Needs mending',
  },
  repeats: (number: number) => `Repeats no. ${number}`,
  summary: (puzzles: number, broken: number, repeats: number) =>
    `${formatCount(puzzles, 'puzzle')}: ${broken} broken, ${formatCount(repeats, 'repeat')}`,
  brokenLeftOut:
    'Broken puzzles are left out of the export, and the rest are numbered in this order.',
  keepOrder: 'Use this order',
  export: 'Export the book',
  files: ['Puzzle picture', 'Solution picture', 'Text', 'Short solution'],
};
