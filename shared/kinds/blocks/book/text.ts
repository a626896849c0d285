import type { KindBookText } from '../../book-contract';
import { isSumBoard } from '../clue';
import { CLUE_OPERATORS, type BlockPuzzle, type ClueOperator } from '../model';
import { listUsedOperators } from '../used-operators';

type Text = KindBookText<BlockPuzzle>;

type ClueSentences = Readonly<Record<ClueOperator | 'onlySums' | 'bareSum', string>>;

/** Returns the operators that `puzzles` show or hide. A hidden one may be any of the four. */
export function listOperators(puzzles: readonly BlockPuzzle[]): readonly ClueOperator[] {
  const usedOperators = listUsedOperators(puzzles.flatMap(({ blocks }) => blocks));
  return usedOperators.includes('?') ? CLUE_OPERATORS : usedOperators;
}

const hasOnlySums = (puzzles: readonly BlockPuzzle[]): boolean =>
  listOperators(puzzles).every((operator) => operator === '+');

/** Returns the sentences that explain the clues of `puzzles`, as their boards draw them. */
function describeClues(puzzles: readonly BlockPuzzle[], sentences: ClueSentences): string[] {
  if (puzzles.every(isSumBoard)) return [sentences.onlySums];
  const signedPuzzles = puzzles.filter((puzzle) => !isSumBoard(puzzle));
  return [
    ...listOperators(signedPuzzles).map((operator) => sentences[operator]),
    ...(puzzles.some(isSumBoard) ? [sentences.bareSum] : []),
  ];
}

const getExample: Text['getExample'] = (puzzles) =>
  `a a b\nc d b\nc d e\n${hasOnlySums(puzzles) ? 'a=3 b=4 c=5 d=4 e=2' : 'a=3+ b=3x c=6x d=4+ e=2'}`;

const EN_CLUES: ClueSentences = {
  onlySums: 'The numbers in a block add up to its clue.',
  bareSum: 'A clue with no sign is a sum.',
  '+': '7+ means that the numbers add up to 7.',
  '-': '2− means that the larger of two numbers, less the smaller, is 2.',
  '*': '12× means that the numbers multiply to 12.',
  '/': '3÷ means that the larger of two numbers, divided by the smaller, is 3.',
  '?': '6? means that one of the four operations gives 6, and you must find out which.',
};

export const en: Text = {
  name: 'Number Blocks',
  getSizeTitle: () => 'Number Blocks',
  describeSize: (size) => `${size.replace('×', ' × ')} grids`,
  describeRules: (puzzles) => [
    'Write a number in every cell, so that each row and each column has every number from 1 to the size of the grid exactly once. A 4 × 4 grid uses 1, 2, 3 and 4.',
    [
      'Thick lines divide the grid into blocks, each with a clue in its corner.',
      ...describeClues(puzzles, EN_CLUES),
      'A block of one cell simply holds its clue.',
    ].join(' '),
    'A number may appear twice in a block, but never twice in a row or a column. Every puzzle has exactly one solution.',
    'Rows are counted from the top and columns from the left, so R1C2 is the cell in row 1, column 2.',
  ],
  getExample,
};

const JA_CLUES: ClueSentences = {
  onlySums: 'ブロックの中の数をたすと、手がかりの数になります。',
  bareSum: '記号のない手がかりは、たした答えです。',
  '+': '「7+」は、たすと7になるという意味です。',
  '-': '「2−」は、大きい数から小さい数をひくと2です。',
  '*': '「12×」は、かけると12です。',
  '/': '「3÷」は、大きい数を小さい数でわると3です。',
  '?': '「6?」は、四つの計算のどれかで6になります。どの計算かも考えてください。',
};

export const ja: Text = {
  name: '計算ブロック',
  getSizeTitle: () => '計算ブロック',
  describeSize: (size) => `${size}マス`,
  describeRules: (puzzles) => [
    'すべてのマスに数を入れます。どの行にも、どの列にも、1から一辺のマスの数までを一つずつ使います。4×4の盤面なら、1、2、3、4です。',
    [
      '太い線で囲まれた部分をブロックと呼びます。左上の数が手がかりです。',
      ...describeClues(puzzles, JA_CLUES),
      '1マスだけのブロックには、その数がそのまま入ります。',
    ].join(''),
    '行と列がちがえば、同じブロックに同じ数を入れてもかまいません。どの問題も、答えは一つだけです。',
    '行は上から、列は左から数えます。',
  ],
  getExample,
};
