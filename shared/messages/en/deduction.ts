import { formatCount } from './format-count';
import { typing, wording } from './deduction-wording';
import { story, themeChoices } from './deduction-story';
import { setup, writing } from './deduction-editor';
import { phrases } from './deduction-phrases';
import { joinWithAnd } from '../../text/english-lists';

export const deduction = {
  tagline: 'Who has what? Clue cards and a cross table.',
  panel: 'Cards',
  starter: `category Child: Ana, Bo, Cy
category Pet: cat, dog, fish

clue
  Ana is dog
clue
  Bo is not cat
`,
  syntax: `category Pet: cat, dog, fish
ordered Age: 7, 8, 9
ordered Start: 9:00, 9:30, 10:00
group furry: cat, dog
trait sporty
scale height

clue "What the card says."
  Ana is furry
  assume Bo is not sporty
  different {Cy, cat, 8}
  height(Ana) > height(fish)
  Age(dog) = Age(Bo) + 1
  Start(Bo) = Start(Cy) - 30 minutes
  either Cy is 7 or Cy is dog`,

  onDiagonal: 'the answer is on the diagonal',
  mixUp: 'Mix up the items',
  cardsOn: (enabledCount: number, totalCount: number) =>
    `${enabledCount} of ${totalCount} cards on`,
  solutions: (solutions: number, orMore: boolean) =>
    `${solutions} ${orMore ? 'or more' : 'in all'}`,
  spareCount: (cards: number) => `${cards} spare`,
  trim: (cards: number) => `Trim to ${formatCount(cards, 'card')}`,
  conflict: (cards: readonly string[]) =>
    cards.length === 1
      ? `Card ${cards[0]} cannot be true`
      : `Cards ${joinWithAnd(cards)} cannot ${cards.length === 2 ? 'both' : 'all'} be true`,

  card: (number: number) => `Card ${number}`,
  blankCard: '(blank)',
  decoy: 'decoy',
  aboutDecoy: 'This card states nothing, so it only distracts.',
  spare: 'spare',
  aboutSpare: 'The answer is still the only one without this card.',
  conflicting: 'conflicts',
  assumed: 'assumed',
  reliance: (solutions: number, orMore: boolean) =>
    solutions === 1
      ? 'Not needed.'
      : `Needed: ${solutions}${orMore ? ' or more' : ''} solutions without it.`,
  useAssumptions: 'Use assumed readings',
  noCards: 'No cards yet.',

  views: { setup: 'Set-up', table: 'Table', answers: 'Answers', order: 'Order', funnel: 'Funnel' },
  notes: 'Clues, traits and orders',
  seeAnswers: 'Compare answers and get a clue',
  askWhy: 'Click a ○ or × to ask why.',
  why: (claim: string) => `How do we know that ${claim}?`,

  answers: {
    yours: 'Your answer',
    about: 'Set your answer, then add clues until no other is left.',
    another: 'Another solution',
    only: 'It is the only answer that meets every card.',
    none: 'There is no solution. The cards that conflict are marked.',
    suggestions: 'Clues that are true of your answer and narrow it most',
    add: (sentence: string) => `Add the card: ${sentence}`,
    leaves: (solutions: number, orMore: boolean) => `leaves ${solutions}${orMore ? '+' : ''}`,
  },
  breaches: {
    none: 'This answer meets every clue.',
    cards: 'This answer breaks:',
    together: 'This answer breaks these clues, taken together:',
    togetherAssumed: 'This answer breaks only the assumed readings of these clues, taken together:',
    assumptions: 'It also breaks the assumed reading of:',
    onlyAssumptions:
      'This answer keeps to the words of every clue. It breaks only the assumed reading of:',
  },
  order: {
    about: 'Arrows point to the higher; numbers are cards.',
    cycle: (cards: readonly string[]) =>
      cards.length === 1
        ? `Card ${cards[0]} goes round in a circle.`
        : `Cards ${joinWithAnd(cards)} go round in a circle.`,
    none: 'No card puts anyone in order yet.',
  },
  funnel: {
    about: (cap: string) =>
      `How many answers are still possible after each card, counted exactly up to ${cap}`,
    start: 'No cards',
  },

  deal: {
    headcount: 'People',
    teamSize: 'Team size',
    teams: (teams: number, sizes: readonly number[]) =>
      `${formatCount(teams, 'team')} of ${sizes.join(' or ')}`,
    about: 'Every hand is needed: without any one person, the team cannot find the answer.',
    undealt: (teams: number) =>
      `${formatCount(teams, 'team')} cannot be dealt to or printed. Make the teams smaller, or split or weaken clues.`,
    team: (number: number) => `Team ${number}`,
    hand: (number: number) => `Hand ${number}`,
    cards: (numbers: readonly number[]) =>
      `${numbers.length === 1 ? 'Clue' : 'Clues'} ${numbers.join(', ')}`,
    absent: 'Absent',
    isAbsent: (person: string) => `${person} is absent`,
    showTexts: 'Show the clues',
    again: 'Deal again',
    check: 'Check a team’s answer',
    checkThis: 'Check this answer',
  },

  story,
  generator: {
    type: 'Puzzle type',
    types: {
      matching: 'One item each',
      repeated: 'With repeated items',
      attribute: 'With an attribute',
      liars: 'Who is lying?',
      knights: 'Knights and knaves',
    },
    aboutTypes: {
      repeated: 'One category has items that a stated number of people share, like teams.',
      attribute: 'One category has items that any number of people may share.',
      liars: 'A stated number of suspects lie. Find the culprit.',
      knights: 'Each speaker always tells the truth or always lies. Find out who does which.',
    },
    ownCategories: 'A puzzle from your own keeps its categories as they are.',
    speakers: 'Speakers',
    liars: 'How many lie',
    gradeByLiars: 'The grade depends on how many lie.',
    theme: 'Theme',
    ...themeChoices,
    own: (title: string) => `From “${title}”`,
    categories: 'Categories',
    items: 'Items in each',
    about: {
      easy: 'Needs only the clues and the last one left.',
      medium: 'Needs order chains, or carrying marks over between grids.',
      hard: 'Needs either-or, pairs or a very short supposition.',
      expert: 'Needs suppositions of up to three steps, but no guess.',
    },
    clueTypes: {
      identity: 'Is, is not',
      fact: 'Has or lacks a trait',
      order: 'Order',
      distance: 'Exact gaps and between',
      choice: 'Either-or',
    },
    decoys: 'Decoy cards',
    summary: (categories: number, items: number, cards: number) =>
      `${categories}×${items}, ${formatCount(cards, 'card')}`,
  },

  setup,
  writing,
  typing,
  wording,
  phrases,
};
