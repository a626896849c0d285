import { formatCount } from './format-count';

/** Explanation and generator messages that all kinds share. */
export const reasoning = {
  modes: 'Mode',
  edit: 'Edit',
  explain: 'Explain',
  play: 'Play',
  print: 'Print',
  deal: 'Deal',
  lesson: 'Strategies',
  browse: 'Browse',
  view: 'View',
  previousSolution: 'Previous solution',
  nextSolution: 'Next solution',
  adopt: 'Make this the answer',

  grade: 'Grade',
  grades: {
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    expert: 'Expert',
    search: 'Needs a guess',
  },
  hardest: 'Hardest rule',
  effort: 'Effort',
  summary: (steps: number, guesses: number, effort: number) =>
    `${formatCount(steps, 'step')}, ${guesses === 1 ? '1 guess' : `${guesses || 'no'} guesses`}, effort ${effort}`,
  unexplained: {
    multiple: 'This puzzle has several solutions, so no reasoning leads to one answer.',
    none: 'This puzzle has no solution.',
    unfinished:
      'This puzzle is unfinished: a card has no statement, or its story needs confirming.',
  },
  working: 'Working it out…',
  mend: 'Mend it',
  steps: 'Steps',
  start: 'The puzzle',
  solved: 'Solved',
  first: 'To the start',
  previous: 'Previous step',
  next: 'Next step',
  last: 'To the solution',
  position: (step: number, steps: number) => `Step ${step} of ${steps}`,

  generate: 'Generate',
  generator: (kind: string) => `Generate: ${kind}`,
  generateKind: (kind: string) => `Generate ${kind.toLowerCase()}…`,
  settings: 'Settings',
  count: 'How many',
  seed: 'Seed',
  anySeed: 'Random',
  badSeed: 'A seed is a whole number from 0 to 4294967295.',
  stop: 'Stop',
  invitation: 'Choose the settings, and press Generate.',
  making: (generatedCount: number, targetCount: number) =>
    `Made ${generatedCount} of ${targetCount}…`,
  improving: 'Still improving. Stop when you are satisfied.',
  made: (generatedCount: number, seed: number) =>
    `${formatCount(generatedCount, 'puzzle')} from seed ${seed}`,
  failed: (reason: string) => `Something went wrong: ${reason}`,
  candidates: 'Candidates',
  candidate: (number: number) => `Candidate ${number}`,
  add: 'Add',
  open: 'Open',
  addAll: (project: string) => `Add all to ${project}`,
};
