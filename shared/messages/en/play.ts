import type { ClueOperator, Operator } from '../../kinds/blocks/model';
import type { Rules } from '../../kinds/numbers/rules';
import { classifyStepValues } from '../../kinds/numbers/step-values';
import { capitalize } from '../../text/capitalize';
import { formatCount } from './format-count';
import { joinNames, joinWithAnd } from '../../text/english-lists';
import { quoteEnglish } from '../../text/quotation';

const STEP_VALUE_NAMES = { fractions: 'fractions', negatives: 'negative numbers' };

function describeStepValues(rules: Rules): string[] {
  const { allowed, forbidden } = classifyStepValues(rules);
  if (forbidden.length > 0)
    return [`No ${forbidden.map((type) => STEP_VALUE_NAMES[type]).join(' or ')}.`];
  const names = allowed.map((type) => STEP_VALUE_NAMES[type]).join(' and ');
  return names ? [`${capitalize(names)} are allowed.`] : [];
}

const CLUE_MEANINGS: Readonly<Record<Operator, string>> = {
  '+': 'add up to it (+)',
  '-': 'differ by it (−)',
  '*': 'multiply to it (×)',
  '/': 'divide to give it (÷)',
};

/** States what the clues of a board with `operators` mean. */
function describeClues(operators: readonly ClueOperator[]): string {
  if (operators.every((operator) => operator === '+'))
    return 'The numbers in a block add up to its small number.';
  const meanings = operators.flatMap((operator) =>
    operator === '?' ? [] : CLUE_MEANINGS[operator],
  );
  const shownRule = `A block’s small number is its clue: its numbers ${meanings.join(', or ')}.`;
  const hiddenRule =
    'A small number with ? hides its sign: the numbers in that block make it by + or ×, or, in a block of two cells, perhaps by − or ÷.';
  if (meanings.length === 0) return hiddenRule;
  return operators.includes('?') ? `${shownRule} ${hiddenRule}` : shownRule;
}

/** The messages of the player. */
export const play = {
  languageName: 'English',
  /** Adds furigana to the difficult words of a step's `text`. */
  withReadings: (text: string) => text,

  blocks: {
    rules: (size: number, operators: readonly ClueOperator[]) =>
      `Put 1 to ${size} once in every row and column. ${describeClues(operators)}`,
    tips: [
      'A block is a group of cells inside a thick line. A number may repeat in a block, but never in a row or a column.',
      'Choose a cell, and then a number.',
      'Not sure yet? Press Pencil, and note the numbers that could go there.',
      'Drag across cells to choose several. Tools can colour them, fill in their possible numbers, and list the ways to make a block, for you to cross out.',
    ],
    keys: 'Keys: the arrows move, a number writes, Shift and a number pencils, and Backspace rubs out. Shift and an arrow chooses more cells, and F fills in their possible numbers.',
    where: (row: number, column: number, hasOtherCells: boolean) =>
      `Look at row ${row}, column ${column} (R${row}C${column})${hasOtherCells ? ' and the cells round it' : ''}.`,
    board: 'Board',
    cell: (row: number, column: number, block: string) =>
      `Row ${row}, column ${column}, block ${block}`,
    empty: 'empty',
    pencil: 'Pencil',
    shaded: 'shaded',
    noteOperator: 'The sign that this block’s ? hides',
    erase: 'Rub out',
    help: 'Tidy my pencil marks',
  },

  blockTools: {
    name: 'Tools',
    selectSeveral: 'Choose several',
    colors: ['Green circle', 'Purple triangle', 'Orange square', 'Blue star'],
    fill: 'Possible numbers',
    fillSelection: 'Fill here',
    fillBoard: 'Fill all',
    combinations: (clue: string) => `Ways to make ${clue}`,
    strike: 'Cross out, or bring back',
    tooManyCombinations: 'There are too many ways to list.',
    wrongCombination: 'Your notes rule out the right one.',
  },

  deduction: {
    rules: 'Use the clues to match everything up. Mark ○ for yes and × for no.',
    sharedRules: 'Use the clues to find the one ○ in each row of each grid. Mark × for no.',
    tips: {
      clues: 'Every clue is true. Tick a clue off when you have finished with it.',
      testimony: 'What a liar says is false. Tick a clue off when you have finished with it.',
      choosing:
        'Press a clue to light up the names in it. It gets a ⚠ if your marks go against it.',
      marking: 'Press a cell once for ×, again for ○, and again to clear it.',
      oneToOne: 'Each row and each column of a grid gets just one ○.',
      shared: 'Each row of a grid gets just one ○.',
      repeated: 'A column that is marked ×2 gets two ○s, ×3 gets three, and so on.',
      attributes: (names: readonly string[]) =>
        `A column under ${joinWithAnd(names)} may get any number of ○s, or none.`,
      traits: (names: readonly string[]) =>
        `The cells for ${joinWithAnd(names.map((name) => `“${name}”`))} are for working. They may get any number of ○s, and some may stay empty.`,
      orders:
        'To note an order, press +, then choose two names and a sentence. Press a > to rub it out.',
      houses: 'The line-up shows the same marks in a row. Filling it in also finishes the puzzle.',
      otherColumns: 'Every other column gets just one ○.',
      finishing:
        'You have finished when every ○ is in the grids with the first list down their side. Any others are for working.',
    },
    keys: 'Keys: the arrows move in the table, and Enter or Space marks a cell.',
    group: (name: string, items: readonly string[]) => `${name}: ${joinNames(items)}`,
    atCard: (number: number, text: string) => `Look at clue ${number}: ${quoteEnglish(text)}`,
    atCards: (numbers: readonly string[]) => `Look at clues ${joinWithAnd(numbers)}.`,
    atItem: (name: string) => `What do you know about ${name}?`,
    table: 'Cross table',
    open: 'Nothing marked',
    tapping: 'Tap once for ×, twice for ○.',
    cards: 'Clues',
    tick: (number: number) => `Tick off clue ${number}`,
    previousCard: 'Previous clue',
    nextCard: 'Next clue',
    allCards: 'All clues',
    ownCards: 'My clues',
    contradicted: (numbers: readonly string[]) =>
      `The marks go against ${numbers.length === 1 ? 'clue' : 'clues'} ${joinWithAnd(numbers)}.`,
    grid: 'Grid',
    view: 'Board view',
    traits: 'Traits',
    houses: (name: string) => `Line-up by ${name}`,
    circle: 'They are in a circle, so the two ends are next to each other.',
    orders: 'Orders',
    addOrder: (name: string) => `Note an order: ${name}`,
    orderFields: ['Compare…', 'With…'],
    eraseOrder: (sentence: string) => `Rub out: ${sentence}`,
    orderCycle: 'These go round in a circle, so they cannot all be right.',
    notes: 'Notes',
    help: 'Cross out round each ○',
  },

  numbers: {
    rules: (target: string, signs: string, rules: Rules) =>
      [
        `Make ${target} with ${signs}.`,
        `Use ${rules.useAll ? 'every number once' : 'each number at most once'}${rules.inOrder ? ', in the order given' : ''}.`,
        ...describeStepValues(rules),
      ].join(' '),
    tips: [
      'Choose a number, a sign and another number. They join into a new number.',
      'Carry on until you make the target. Undo takes a step back.',
      'Or type the whole sum, with brackets if you need them, or one step at a time.',
    ],
    keys: 'Keys: the arrows move along the numbers, Enter or Space chooses one, and + - * / choose a sign.',
    where: (value: string) => `Think about how to make ${value}.`,
    lastOperation: (value: string) => `Work backwards from ${value}. What could the last step be?`,
    whatItTakes: 'What will any solution need?',
    check: 'Put it all together.',
    target: 'Target',
    printedTarget: 'the shaded number',
    tiles: 'Tiles',
    how: 'Choose a number, a sign and another number.',
    operators: { '+': 'Addition', '-': 'Subtraction', '*': 'Multiplication', '/': 'Division' },
    expression: 'Or type it all',
    enter: 'Enter',
    unreadable: 'That is not a finished sum. Use numbers, + − × ÷ and brackets.',
    wrongResult: (statedResult: string) => `That does not make ${statedResult}. Work it out again.`,
    deadEnd: 'After the step in red, the target cannot be made. Go back and try another way.',
    unusedTiles: (target: string, values: readonly string[]) =>
      `That makes ${target}, but you must use ${joinWithAnd(values)} too.`,
    leadingMinus: {
      negatives: 'A minus in front makes a negative number, and this game has none.',
      order: 'A minus in front turns a subtraction round, and the numbers must stay in order.',
      subtraction: 'A minus in front needs something to be taken from, as in −3 + 8.',
    },
    breaches: {
      notInGame: (text: string) => `${text} is not one of the numbers.`,
      usedTwice: (text: string) => `${text} is used more often than it is given.`,
      outOfOrder: (text: string) => `${text} is out of order.`,
      operator: (text: string) => `${text} uses an operator that is switched off.`,
      divisionByZero: (text: string) => `${text} divides by 0.`,
      fraction: (text: string) => `${text} makes a fraction.`,
      negative: (text: string) => `${text} makes a negative number.`,
      zero: (text: string) => `${text} makes 0, and every step must be positive.`,
    },
  },

  howToPlay: 'How to play',
  mistaken: (text: string) => `${text} (a mistake)`,
  undo: 'Undo',
  redo: 'Redo',
  save: 'Mark this spot',
  restore: 'Back to my spot',
  rewind: 'Back to before my first mistake',
  noMistake: 'No mistakes so far.',
  restart: 'Start again',
  more: 'More',
  showTimer: 'Show the time',
  markMistakes: 'Show my mistakes',
  time: 'Time',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Carry on',

  hint: 'Hint',
  hintStages: ['Which rule?', 'Show the step'],
  goOn: (steps: number) => `Go on (${steps})`,
  notYet: 'That is not right yet. Look again.',
  applyHint: 'Do it',
  thinking: 'Thinking…',
  mistakeFirst: 'Something marked in red is not right. Fix that first.',
  rule: (names: readonly string[]) => `Try: ${names.join(' → ')}`,
  unplayable: 'This puzzle does not have one answer, so it cannot be played.',
  failed: 'Something went wrong. Try again.',

  solved: 'Solved!',
  solvedIn: (time: string, hints: number) =>
    `${time}, ${hints === 0 ? 'with no hints' : `with ${formatCount(hints, 'hint')}`}`,
  again: 'Play it again',
  next: 'Next puzzle',

  cannotSave: 'This device cannot save your work. Hand it in before you close this page.',
  recording:
    'Your name, moves and times are saved on this device, and anyone who uses it can open them. This page sends nothing: you hand them in yourself.',
  name: 'Your name or seat number',
  begin: 'Start',
  nameInUse: (name: string) => `Someone called “${name}” has played here before. Is that you?`,
  continueAs: (name: string) => `Continue as ${name}`,
  lastPlayed: (date: string) => `Last played ${date}`,
  solvedCount: (puzzleCount: number) => `${formatCount(puzzleCount, 'puzzle')} solved`,
  someoneElse: 'I am someone else',
  newPlayerName: (name: string) => `Someone else starts afresh as “${name}”.`,
  retypeName: 'Change the name',
  changePlayer: 'Not you?',
  puzzles: 'Puzzles',
  numbered: (number: number) => `Puzzle ${number}`,
  states: { fresh: '', begun: 'Started', solved: 'Solved' },
  allSolved: 'You have solved them all!',
  noHandout: 'There are no puzzles here yet. Open the link or the file from your teacher.',
  unreadable: {
    damaged: 'This link is not whole. Ask your teacher for it again.',
    newer: 'These puzzles need a newer version of this page. Go online and open the link again.',
  },
  otherLink: 'Another link',
  pasteLink: 'Paste the link from your teacher',
  openLink: 'Open',
  earlier: 'Other puzzles on this device',
  untitled: 'Puzzles',

  handIn: 'Hand in',
  handInHow: (records: number) =>
    records === 0
      ? 'There is nothing to hand in yet. Play a puzzle first.'
      : `Give your teacher the file or the code. It holds ${formatCount(records, 'record')}.`,
  saveFile: 'Save a file',
  savedAs: (fileName: string) => `Saved as “${fileName}”. Give it to your teacher.`,
  copyCode: 'Copy the code',
  copied: 'Copied.',
  copyByHand: 'It is selected. Copy it.',
  code: 'Code',
  forget: 'Delete my records',
  deletion: {
    question: (name: string) => `Delete the records of ${name}?`,
    warning:
      'They cannot be brought back. If you have not handed them in yet, your teacher will never see them.',
    sharedOriginals:
      'Games from before this page was updated may belong to another link or file, so they can still be opened there.',
    cancel: 'No, keep them',
    confirm: 'Yes, delete them',
  },
  orphanedGames: (gameCount: number) =>
    `This device also has ${formatCount(gameCount, 'game')} under your name from before this page was updated. The file and the code leave such games out.`,
  saveOrphanedGames: 'Save the earlier games',
  close: 'Close',
};
