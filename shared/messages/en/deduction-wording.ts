import { joinWithAnd } from '../../text/english-lists';
import { formatCount } from './format-count';

const quoteWords = (words: readonly string[]): string =>
  joinWithAnd(words.map((word) => `“${word}”`));

const listCards = (numbers: readonly string[]): string =>
  `${numbers.length === 1 ? 'card' : 'cards'} ${joinWithAnd(numbers)}`;

export const typing = {
  placeholder: 'Type a clue, or paste a list of clues',
  keys: 'Enter: next card · Esc: done',
  completions: 'Names',
  statements: 'What the card states',
  pickers: 'Pick statements',
  replaced: 'These words replaced',
  restore: 'Put that back',
  categorySense: (word: string, category: string, endItem: string) =>
    `${category}: “${word}” means towards ${endItem}.`,
  scaleSense: (word: string, scale: string, direction: 'more' | 'less') =>
    `“${word}” means ${direction === 'more' ? 'higher' : 'lower'} in ${scale}.`,
  reverse: (word: string) => `“${word}” runs the other way`,
  aboutReverse: 'This changes every card that uses the word or its opposite.',
  notPasted: (cause: string) => `The clues were not added. ${cause}`,
};

export const wording = {
  unfinishedCount: (cardCount: number) => `${formatCount(cardCount, 'card')} unfinished`,
  heldCount: (cardCount: number) => `${formatCount(cardCount, 'wording')} to confirm`,
  mismatchCount: (cardCount: number) =>
    cardCount === 1 ? '1 card says something else' : `${cardCount} cards say something else`,
  notCounted: (numbers: readonly string[]) => `Not counted: ${listCards(numbers)}`,
  noVerdict: (numbers: readonly string[]) =>
    `No verdict until the words and statements of ${listCards(numbers)} agree`,
  storyToConfirm: 'story to confirm',

  unfinished: 'unfinished',
  review: (cardNumber: number) => `Wording of card ${cardNumber}`,
  blank: 'This card is blank.',
  notReadYet: 'Not read yet…',
  unread: {
    words: (words: readonly string[]) => `Not understood: ${quoteWords(words)}`,
    sentence: () => 'This sentence was not understood.',
    noMention: () => 'This names none of the puzzle’s items.',
    measure: (words: readonly string[]) =>
      `No ordered category or scale fits ${quoteWords(words)}.`,
    amount: (words: readonly string[]) =>
      `${quoteWords(words)} does not fit the category’s values.`,
    superlative: (words: readonly string[]) =>
      `${quoteWords(words)} may rank only some of them. Use a comparison, or write two sentences.`,
    link: (words: readonly string[]) => `${quoteWords(words)} may change what this means.`,
    tooLong: () => 'This is too long to be read.',
  },
  proposal: 'Do you mean:',
  confirmLinks: (words: readonly string[], names: readonly string[]) =>
    `Yes: in this puzzle, ${quoteWords(words)} ${words.length > 1 ? 'go' : 'goes'} with ${names.join(', ')}`,
  aboutUnread: 'The card does not count yet. Reword it, or pick its statements.',
  aboutMeasure: 'In Set-up, put a category in order or add a scale.',
  ambiguous: (readingCount: number) =>
    `This can be read in ${readingCount} ways. Which do you mean?`,
  readable: 'These words can be read.',
  mismatch: 'The words and the statements differ.',
  question: 'Do your words say the same?',
  heldText: 'Your wording',
  reading: 'The words are read as',
  statements: 'The statements say',
  earlierStatements: 'Does the card still say this?',

  useReading: 'Use the reading',
  useDerived: 'Use the statements’ sentence',
  confirm: 'They say the same',
  confirmEarlier: 'Yes, it still says that',
  makeDecoy: 'Make it a decoy',
  keepDecoy: 'Keep it as a decoy',
  confirmAll: (cardCount: number) => `Confirm all my wordings (${cardCount})`,

  storyFields: {
    title: 'The title',
    intro: 'The introduction',
    question: 'The question',
    reveal: 'The reveal',
  },
  storyQuestion: (field: string) => `${field} may mention a name or a number that has changed.`,
  storyFact: (sentence: string) =>
    `“${sentence}” reads as a clue, but no card says so, and the verdict does not count it.`,
  storyFactCount: (count: number) => `${formatCount(count, 'fact')} in the story not counted`,
  moveToCard: 'Make it a card',
  confirmStory: 'It is right',
};
