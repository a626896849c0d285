import { joinWithAnd } from '../../text/english-lists';
import { formatCount } from './format-count';

export const book = {
  tabs: { puzzles: 'Puzzles', book: 'Book', print: 'Print', results: 'Results' },
  views: { plan: 'Plan', pages: 'Pages' },
  viewsLabel: 'Part of the book',
  summary: (puzzles: number, broken: number, repeats: number) =>
    [
      `${formatCount(puzzles, 'puzzle')} in the book`,
      broken > 0 && `${broken} broken`,
      repeats > 0 && formatCount(repeats, 'repeat'),
    ]
      .filter(Boolean)
      .join(' · '),

  chapters: 'Chapters',
  starters: (count: number) => `Start with a plan for ${count} puzzles, from easy to expert:`,
  mixed: 'All three',
  language: 'Language',
  languages: { en: 'English', ja: '日本語' },
  chapter: (number: number) => `Chapter ${number}`,
  chapterTitle: 'Chapter title',
  kind: 'Kind',
  size: 'Size',
  count: 'Puzzles',
  countRange: (max: number) => `A whole number from 1 to ${max}`,
  filled: (count: number, target: number) => `${count} of ${target}`,
  ownCount: (count: number) => `${count} kept`,
  unplanned: (count: number) => `${formatCount(count, 'puzzle')}, not in the plan`,
  addChapter: 'Add a chapter',
  moveUp: 'Move up',
  moveDown: 'Move down',
  removeChapter: 'Remove the chapter',
  fill: 'Fill the book',
  pending: (missing: number, surplus: number) =>
    `Filling ${joinWithAnd([
      ...(missing > 0 ? [`generates ${formatCount(missing, 'puzzle')}`] : []),
      ...(surplus > 0
        ? [
            `bins ${missing > 0 ? surplus : formatCount(surplus, 'puzzle')} that the plan no longer calls for`,
          ]
        : []),
    ])}. Your own and those that you keep stay.`,
  shortfall: (missing: number, reason: string) => `${missing} short. ${reason}`,
  fillInterrupted: (count: number, target: number) =>
    `Filling stopped when you left the book, with ${count} of ${formatCount(target, 'puzzle')} made. Fill it again for the rest.`,
  swapInterrupted: 'The swap was cancelled when you left the book.',

  check: 'Check',
  shortChapter: (number: number, count: number, target: number) =>
    `Chapter ${number} of the plan has ${count} of ${formatCount(target, 'puzzle')}.`,
  noProblems: 'Every puzzle is sound, and none is repeated.',
  verdicts: {
    playable: 'Sound',
    multiple: 'Several solutions',
    none: 'No solution',
    unfinished: 'Unfinished',
    mistake: 'Needs fixing',
    trivial: 'Nothing to solve',
    queued: '…',
    slow: 'Still being checked',
  },
  repeats: (number: number) => `Repeats puzzle ${number}`,
  repeatsUnnumbered: (name: string) => `Repeats “${name}”`,
  leftOut: (reason: string) => `${reason}, so it is left out.`,
  unconfirmed: (cards: readonly number[]) =>
    `The wording of ${cards.length === 1 ? 'card' : 'cards'} ${joinWithAnd(cards.map(String))} is not confirmed.`,
  diagonal: 'The answer lies on the table’s diagonal.',
  fix: 'Open it',
  mixUp: 'Mix up the items',
  swap: 'Swap',
  swapPuzzle: (name: string) => `Swap “${name}” for another`,
  swapped: (name: string) => `“${name}” is in the bin, and another puzzle has taken its place.`,
  keep: (name: string) => `Keep “${name}” when the plan changes`,

  number: 'No.',
  inBook: 'In the book',
  placement: (number: number, chapter: number) => `Puzzle ${number}, chapter ${chapter}`,
  verdict: 'Verdict',
  keepOrder: 'Use this order',
  export: 'Export the book',
  exportHint:
    'The export is a ZIP file of pictures and texts, numbered in this order, without the puzzles that the book leaves out. The PDF is under Pages.',
  files: ['Puzzle picture', 'Solution picture', 'Text', 'Short solution'],

  imprint: {
    title: 'Title',
    subtitle: 'Subtitle',
    author: 'Author',
    publisher: 'Publisher',
    year: 'Year',
    isbn: 'ISBN',
  },
  trim: 'Trim size',
  trims: {
    '6x9': '6 × 9 in',
    '8.5x11': '8.5 × 11 in',
    a5: 'A5',
    b5: 'B5 (182 × 257 mm)',
    a4: 'A4',
  },
  style: 'Style',
  styles: { classic: 'Classic', modern: 'Modern', 'large-print': 'Large print' },
  largePrintHint: 'Large boards and tables need 8.5 × 11 in or A4 at this size of type.',
  switches: {
    techniques: 'Technique pages',
    hints: 'Hints appendix',
    easiestFirst: 'Easiest first in each chapter',
  },
  empty: 'The book has no puzzles yet. Fill it under Plan.',
  unfilled: (count: number) => `The plan still lacks ${formatCount(count, 'puzzle')}.`,
  surplus: (count: number) =>
    `Left out: ${formatCount(count, 'generated puzzle')} that the plan no longer calls for.`,
  gutter: (millimeters: number) =>
    `The inside margin is ${millimeters} mm, which meets KDP’s rule.`,
  tooFewPages: (count: number, min: number) =>
    `The book has ${count} pages, and KDP’s minimum is ${min}.`,
  tooManyPages: (count: number, max: number) =>
    `The book has ${count} pages, and KDP’s maximum at this trim size is ${max}.`,
};
