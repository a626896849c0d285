// The words that a book prints. The book's language selects them, and not the interface's.
import { joinWithAnd } from '../../text/english-lists';

export const bookText = {
  tooLong: (count: number, max: number) =>
    `The book would have ${count} pages, and at most ${max} can be typeset. Split it into volumes.`,
  untitled: 'Puzzles',
  grades: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert', search: 'Fiendish' },
  chapterTitle: (grade: string, subject: string) => `${grade} ${subject}`,
  chapter: (number: number) => `Chapter ${number}`,
  puzzle: (number: number) => `Puzzle ${number}`,
  continued: (number: number) => `Puzzle ${number}, continued`,
  puzzleRange: (first: number, last: number) =>
    first === last ? `Puzzle ${first}` : `Puzzles ${first}–${last}`,
  sequel: (title: string, number: number) =>
    `${title}${/[?!]$/.test(title) ? '' : ','} Part ${number}`,
  numberedChapter: (number: number, title: string) => `${number}. ${title}`,

  titlePage: 'Title page',
  subtitle: (count: number, kinds: readonly string[]) =>
    `${count > 1 ? `${count} ` : ''}${joinWithAnd(kinds)}`,
  copyright: (year: string, holder: string) =>
    ['Copyright ©', year, holder].filter(Boolean).join(' '),
  rights:
    'All rights reserved. No part of this book may be reproduced without written permission, except for brief quotations in a review.',
  publishedBy: (publisher: string) => `Published by ${publisher}`,

  contents: 'Contents',
  howToPlay: 'How to Play',
  rulesTitle: (kind: string) => `How to Play ${kind}`,
  example: 'A worked example',
  exampleCaptions: ['The puzzle', 'The solution'] as readonly [string, string],
  technique: (puzzle: number) => `A technique for puzzle ${puzzle}`,
  techniqueEntry: (name: string) => `Technique: ${name}`,
  techniqueCaptions: ['Before', 'After'] as readonly [string, string],
  notes: 'Notes',
  hints: 'Hints',
  hintsIntro:
    'Each hint gives the key step of its puzzle. You may need some easier steps to get that far.',
  hintLead: (rule: string) => `${rule}.`,
  answers: 'Answers',
  listSeparator: ' · ',
  references: {
    hint: (page: number) => `Hint p. ${page}`,
    answer: (page: number) => `Answer p. ${page}`,
    puzzle: (page: number) => `p. ${page}`,
    rules: (page: number) => `The rules are on page ${page}.`,
    separator: ' · ',
  },
};

export type BookText = typeof bookText;
