import type { BlockStepMessages } from '../../kinds/blocks/messages';
import type { Operator } from '../../kinds/blocks/model';

const OPERATION_NAMES: Readonly<Record<Operator, string>> = {
  '+': 'たし算',
  '-': 'ひき算',
  '*': 'かけ算',
  '/': 'わり算',
};

const joinWithAnd = (items: readonly string[]): string =>
  items.join(items.length > 2 ? '、' : ' と ');
const joinWithOr = (items: readonly string[]): string => items.join(' か ');

export const blockSteps: BlockStepMessages = {
  rules: {
    P1: 'P1：1マスのブロック',
    P2: 'P2：ブロックの残り1マス',
    P3: 'P3：行・列の残り1マス',
    P4: 'P4：行・列の合計から',
    P5: 'P5：その数の最後の1つ',
    candidates: '最後の候補',
    hiddenSingle: '入る場所が1つ',
    operator: 'かくれた記号',
    combinations: '組み合わせ',
    pair: '2マスの予約',
    locked: '行・列に決まる数',
    minMax: '最小と最大',
    band: '帯の合計',
    subset: '3〜4マスの予約',
    manyCombinations: '多くの組み合わせ',
    parity: '奇数と偶数',
    bandMinMax: '帯の最小と最大',
    bandCombinations: '帯の組み合わせ',
    xWing: 'Xウィング',
    fish: '大きなフィッシュ',
    chain: '連鎖',
    longBand: '長い帯の合計',
    bandLocked: '帯で決まる数',
    required: '必ず使う数',
    clash: '2つの式の両立',
    longClash: '2つの長い式の両立',
    guess: '場合分け',
    case: '次の場合',
    deadEnd: '行き止まり',
  },
  pupilRules: {
    P1: '1マスのブロック',
    P2: 'ブロックの残り1マス',
    P3: '行・列の残り1マス',
    P4: '行・列の合計から',
    P5: 'その数の最後の1つ',
  },
  summaries: {
    P1: '1マスのブロックには、その数が入ります。',
    P2: 'ブロックの最後の1マスは、左上の数から決まります。',
    P3: '行や列の最後の1マスには、まだない数が入ります。',
    P4: '行や列の合計から、ブロックと入れた数を引くと、残る1マスが決まります。',
    P5: 'ほかのすべての行と列に入っている数は、残る場所が1つです。',
    candidates: 'そのマスに入る数が、1つしか残っていません。',
    hiddenSingle: '行や列の中で、その数の入る場所が1つしかありません。',
    operator: '? の付いた手がかりで、その数を作れる計算が1つしか残っていません。',
    combinations: 'ブロックの作り方を書き出し、どれにも使われない数を消します。',
    pair: '2マスが2つの数を使い切るので、同じ行や列のほかのマスには入りません。',
    locked: 'ブロックがある数を必ず1つの行や列に置くので、その残りのマスには入りません。',
    minMax: 'ブロックのほかのマスの最小や最大から、1マスの範囲が決まります。',
    band: 'となり合う行や列の合計からブロックを引くと、1〜2マスの式が残ります。',
    subset: '3〜4マスが、同じ個数の数を使い切ります。',
    manyCombinations: '大きなブロックのどの作り方でも、そのマスに入らない数があります。',
    parity: 'ほかのマスの合計が奇数か偶数かで、最後のマスも決まります。',
    bandMinMax: '帯に残るほかのマスの最小や最大から、1マスの範囲が決まります。',
    bandCombinations: '帯に残る3マスは、合計の作り方が限られます。',
    xWing: '2つの行で、ある数の場所が同じ2つの列に限られます（行と列が逆でも同じです）。',
    fish: 'Xウィングと同じことを、3本以上で考えます。',
    chain: '候補が2つのマスをたどると、両はしのどちらかに必ずその数が入ります。',
    longBand: '帯に残る6マスまでの式で、どの作り方にも使われない数を消します。',
    bandLocked: '帯に残るマスが、ある数を必ず1つの行や列に置きます。',
    required: '行や列のほかの場所に入らない数は、その式で必ず使います。',
    clash: 'そのマスにその数を入れると、2つの短い式を両方は満たせません。',
    longClash: 'そのマスにその数を入れると、6マスまでの2つの式を両方は満たせません。',
    guess: 'どの考え方も使えないときは、候補を1つ仮に入れて、行きづまるまで進めます。',
  },

  joinWithAnd,
  joinWithOr,
  joinOperators: (operators) => operators.map((operator) => OPERATION_NAMES[operator]).join('・'),
  cell: (row, column) => `${row}行${column}列`,
  row: (number) => `${number} 行目`,
  column: (number) => `${number} 列目`,

  is: (cells, values) => `${cells} は ${values} にしぼられ`,
  isNot: (cells, values) => `${cells} に ${values} は入らなくなり`,
  joinConclusions: (conclusions) => `${conclusions.join('、')}ます`,

  needs: (clue, equation) => `「${clue}」のブロックから ${equation}`,
  needsOfMany: (clue, cells, total) => `「${clue}」のブロックの空き ${cells} マスの合計は ${total}`,
  needsByAnyOperator: (clue, cells, value, operators) =>
    `「${clue}」のブロックから、${cells} は ${operators}のどれかをした答えが ${value}`,
  differ: (cells, difference) => `${cells} の差は ${difference}`,
  divide: (cells, ratio) => `${cells} は、一方がもう一方の ${ratio} 倍`,
  leaves: (lines, total, equation) =>
    `${lines}の合計 ${total} からブロックと決まったマスを差し引くと ${equation}`,

  given: (cell, value) => `${cell} は1マスだけのブロックなので、${value} です。`,
  lastInBlock: (cell, clue, calculation, value) =>
    `${cell} は「${clue}」のブロックの残り1マスです。合うのは ${value} だけです（${calculation}）。`,
  lastInLine: (cell, line, value) =>
    `${cell} は ${line}の残り1マスなので、まだない ${value} です。`,
  leftOver: (premise) => `${premise} です。`,
  lastOfValue: (cell, value) =>
    `${value} はほかのすべての行と列に入っているので、最後の1つは ${cell} です。`,
  lastCandidate: (cell, value) => `${cell} にはほかの数が入らないので、${value} です。`,
  onlyPlace: (cell, line, value) => `${line}で ${value} が入るのは、${cell} だけです。`,
  operator: (clue, cell, value, excludedOperators, deducedClue) =>
    `${cell} の「${clue}」のブロックに入る数では、${excludedOperators}で ${value} を作れません。だから「${deducedClue}」です。`,
  listed: (premise, assignments, byOrder, conclusion) =>
    assignments.length === 0
      ? `${premise} です。これに合う組み合わせはありません。`
      : `${premise} です。候補に合うのは ${joinWithAnd(assignments)} だけ${byOrder ? 'で、置ける順番も考えると' : 'なので'}、${conclusion}。`,
  tried: (premise, cell, values, conclusion) =>
    `${premise} です。${cell} を ${values} にすると、ほかのマスの候補では残りを作れないので、${conclusion}。`,
  locked: (premise, values, line, conclusion) =>
    `${premise} です。どう作っても ${line}で ${values} を使うので、${conclusion}。`,
  required: (premise, value, line, conclusion) =>
    `${premise} です。${line}の ${value} はこの中にしか入らず、それを使う作り方では ${conclusion}。`,
  clash: (premise, other, cell, values, conclusion) =>
    `${premise} で、また ${other} です。${cell} を ${values} にすると、前の式をどう作っても、後の式が作れないので、${conclusion}。`,
  limit: (isLowerBound, amount) => `${amount} ${isLowerBound ? '以上' : '以下'}`,
  bound: (premise, cell, others, cellBound) =>
    `${premise} です。${cell} を除いた分は ${others}なので、${cell} は ${cellBound}です。`,
  parity: (premise, cell, othersOdd, pairs, odd) =>
    `${premise} です。候補${pairs.length > 0 ? `と手がかり ${joinWithAnd(pairs)} ` : ''}から、ほかのマスの分は${othersOdd ? '奇数' : '偶数'}なので、${cell} は${odd ? '奇数' : '偶数'}です。`,
  naked: (cells, values, line, conclusion) =>
    `${cells} で ${values} を使い切ります。同じ ${line}の ${conclusion}。`,
  hidden: (cells, values, line) =>
    `${line}で ${values} が入るのは ${cells} だけなので、そこにほかの数は入りません。`,
  fish: (value, lines, crossing, conclusion) =>
    `${lines}の ${value} は ${crossing}にしか入りません。そこの ${value} を使い切るので、${conclusion}。`,
  link: (cell, value) => `${cell} は ${value}`,
  chain: (first, last, value, links, conclusion) =>
    `${first} が ${value} でなければ、順に ${links.join('、')} と決まります。${first} か ${last} が必ず ${value} なので、${conclusion}。`,

  guess: (cell, options, value) =>
    `使える手筋がないので、${options} が入る ${cell} で場合分けをします。${value} だとしてみます。`,
  nextCase: (cell, value) => `次に、${cell} が ${value} だとしてみます。`,
  searched: (cell, options, value) =>
    `使える手筋がないので、${options} が入る ${cell} で場合分けをします。残るのは ${value} だけですが、さらに場合分けが続くので途中は省きます。`,
  deadEnd: (conflict, cell, value) =>
    `すると、${conflict}。だから ${cell} は ${value} ではありません。`,
  noValue: (cell) => `${cell} に入る数がなくなります`,
  ruledOut: (cell, value) => `${cell} に、入らないはずの ${value} が入ってしまいます`,
  duplicate: (line, value) => `${line}に ${value} が2つ入ってしまいます`,
  noPlace: (line, value) => `${line}に ${value} の入る場所がなくなります`,
  wrongTotal: (clue, values) => `「${clue}」のブロックが ${values} になってしまいます`,
};
