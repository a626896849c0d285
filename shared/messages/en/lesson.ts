import type { Kind } from '../../kinds/registry';

/** By kind and rule, the terms that a lesson is the first to use. */
type Introductions = Readonly<Partial<Record<Kind, Readonly<Partial<Record<string, string>>>>>>;

const introductions: Introductions = {
  deduction: {
    card: 'In the table, ○ means “these go together” and × means “they do not”.',
    trait: 'A trait is something that some people have and others do not, such as boots.',
    carryOver: 'A category is a list of one kind of thing, such as pets or colours.',
  },
  blocks: {
    P1: 'A block is the cells inside a thick line. Its clue is in its corner. R1C2 means row 1, column 2.',
    P3: 'A line is a row or a column. It holds each number once.',
    P4: 'Every line has the same total. On a 4×4 board it is 1 + 2 + 3 + 4 = 10.',
    candidates: 'The small numbers in a cell are its candidates: the numbers that it may still be.',
    operator: 'The signs + − × ÷ are also called operators.',
    combinations: 'A combination is a way to make a clue. Two cells make 5 as 1 + 4 or 2 + 3.',
    band: 'A band is some lines side by side. Two rows of a 4×4 board add up to 10 + 10 = 20.',
    parity: 'Two odd numbers add up to an even one. An odd and an even add up to an odd one.',
  },
};

export const lesson = {
  basics: { name: 'Your first puzzle', summary: 'Learn how the game goes, on a small puzzle.' },
  introductions,
  allLessons: 'All lessons',
  stagesLabel: 'Parts of the lesson',
  stages: { example: 'Watch', drills: 'Try it', puzzle: 'Solve a puzzle' },
  done: 'Done',
  levels: {
    new: 'Not tried yet',
    learning: 'Learning',
    improving: 'Getting good',
    mastered: 'Mastered',
  },
  rightCount: (count: number, targetCount: number) =>
    count > targetCount ? `${count} right` : `${count} of ${targetCount} right`,

  back: 'Back',
  next: 'Next',
  yourTurn: 'Your turn',
  check: 'Check',
  showMe: 'Show me',
  tryAgain: 'Try again',
  howToAnswer: 'Put your answer on the board, then press Check.',
  verdicts: {
    correct: 'Well done!',
    incomplete: 'Keep going.',
    false: 'Not quite.',
    unproven: 'True, but too soon.',
    otherRule: 'That works too!',
  },
  nextDrill: 'Next one',
  oneMore: 'One more',
  puzzleNeeds: (name: string) => `Somewhere in this puzzle you will need “${name}”.`,
  stuck: 'Stuck? Press Hint.',
  nextLesson: 'Next lesson',
};
