import type { BlockErrorDetails, ErrorMessages } from '../../../core/errors';
import { describeFound, quote, suggestName } from './fragments';

export const blockErrors: ErrorMessages<BlockErrorDetails> = {
  noGrid: () => '盤面がありません。「a a b」のように、ブロックの名前を1行ずつ並べてください。',
  rowLength: (actual, size) => `この行は ${actual} マスですが、ほかの行は ${size} マスです。`,
  rowCount: (rows, size) => `盤面が正方形ではありません（${size} マスの行が ${rows} 行）。`,
  boardSize: (min, max) => `盤面の大きさは ${min}×${min} から ${max}×${max} までです。`,
  disconnectedBlock: (label) =>
    `ブロック${quote(label)}が分かれています。このマスは最初の部分と辺でつながっていません。`,
  badClueEntry: (actual) => `「a=7」のような手がかりが${describeFound(actual)}`,
  badClue: (actual) =>
    `${quote(actual)}は手がかりとして読めません。整数を書いてください。あとに + - * / か、記号を隠す ? を付けられます。「?」だけなら手がかりなしです。`,
  clueNeedsTwoCells: (clue, cells) =>
    `手がかり${quote(clue)}は2マスのブロック専用ですが、このブロックは ${cells} マスです。`,
  unknownBlock: (label, suggestion) =>
    `ブロック${quote(label)}は盤面にありません。${suggestName(suggestion)}`,
  repeatedClue: (label) => `ブロック${quote(label)}に手がかりが2つあります。`,
  labelCaseClash: (first, second) =>
    `大文字と小文字は区別しないので、${quote(first)}と${quote(second)}は同じ名前です。ブロックごとに別の名前を付けてください。`,
  missingClue: (label) =>
    `ブロック${quote(label)}に手がかりがありません。なしにするには${quote(`${label}=?`)}と書きます。`,
  squareValue: (actual, size) => `1 から ${size} までの数が${describeFound(actual)}`,
  squareLength: (actual, size) =>
    `${size}×${size} の方陣には数が ${size * size} 個必要ですが、${actual} 個あります。`,
  repeatInRow: (value, row) => `方陣の ${row} 行目に ${value} が2つあります。`,
  repeatInColumn: (value, column) => `方陣の ${column} 列目に ${value} が2つあります。`,
  badPinnedValue: (actual, size) =>
    `「r1c2=1」のような数の指定（行・列・数は 1 から ${size} まで）が${describeFound(actual)}`,
  badStoredOperator: (actual) =>
    `「a=*」のような、ブロックと隠した記号の指定が${describeFound(actual)}`,
  badShadingMark: (actual) => `「x」（網かけあり）か「.」（なし）が${describeFound(actual)}`,
  shadingLength: (actual, size) =>
    `${size}×${size} の網かけには記号が ${size * size} 個必要ですが、${actual} 個あります。網かけのマスは「x」、それ以外は「.」と書きます。`,
  noOperators: () => '計算の種類を1つ以上選んでください。',
  needsSingles: (size, largest) =>
    `${largest} マス以下のブロックで ${size}×${size} を埋めると、1マスのブロックが必ず残ります。`,
  differencesNeedSingles: () =>
    'ひき算のブロックだけの問題には、必ず別の解があります。1マスのブロックか、ほかの演算を使えるようにしてください。',
  centerNeedsLargerBlock: (size, minBlockSize, maxBlockSize) =>
    `この対称性では、${size}×${size} の中央のブロックは1マスか ${minBlockSize} マス以上になりますが、この条件で作れるブロックは ${maxBlockSize} マスまでです。1マスのブロックを使えるようにするか、対称性を変えてください。`,
  onlySingles: () =>
    '1マスのブロックだけの問題は必ず「やさしい」になり、極大にもなりません。ブロックの上限を大きくしてください。',
  tooLargeForMaximal: (max) =>
    `${max}×${max} より大きい盤面では、極大の証明に時間がかかりすぎます。「解がただ一つ」か難易度を選んでください。`,
  tooSmallForRule: (minSize, size) =>
    `${size}×${size} の盤面は、この手筋には小さすぎます。${minSize}×${minSize} 以上を選んでください。`,
  ruleNeedsHiddenOperators: () =>
    'かくれた記号を見つける手筋なので、記号をかくす設定にしてください。',
  ruleNeedsSingles: () => '1マスのブロックをうめる手筋なので、1マスのブロックを許してください。',
  patternIncluded: (narrow, wide) =>
    `${narrow} で埋まるマスは ${wide} でも埋まるので、${wide} が使えると ${narrow} の必要な問題は作れません。`,
  noFirstStep: () =>
    'このパターンでは最初の1マスが埋まりません。P4 を選ぶか、1マスのブロックを許して P1 か P2 を選んでください。',
  badOperatorsField: (actual) =>
    `「operators:」のあとには「hidden」か「shown」が${describeFound(actual)}`,
  badCage: (actual) => `「+ 11 A1 B1」のようなブロックの指定が${describeFound(actual)}`,
  badCellName: (actual) => `「A1」のようなマスの位置が${describeFound(actual)}`,
  cellOutOfRange: (cellName, size) => `マス${quote(cellName)}は ${size}×${size} の盤面の外です。`,
  repeatedCell: (cellName) => `マス${quote(cellName)}が2回指定されています。`,
  uncoveredCell: (cellName, size) =>
    `一覧はここで終わっていますが、${size}×${size} の盤面のマス${quote(cellName)}がどのブロックにも入っていません。`,
  disconnectedCage: (cellName, firstCellName) =>
    `このブロックは分かれています。${quote(cellName)}が${quote(firstCellName)}と辺でつながっていません。`,
  badClueLine: (actual) => `「a: 7+」のような手がかりが${describeFound(actual)}`,
  missingClueLine: (label) =>
    `ブロック${quote(label)}に手がかりがありません。${quote(`${label}: 7+`)}のような行を加えてください。`,
  badKeenId: () => '「3:a_3aab_,a3a4a5a6」のような Keen のゲーム ID が必要です。',
  keenSeed: () =>
    'これは乱数の種で、パズルではありません。Keen の「Specific」からゲーム ID をコピーしてください。',
  keenWalls: (size) => `この ID の壁は ${size}×${size} の盤面に合いません。`,
  keenExportSize: (minSize, maxSize, size) =>
    `Keen で開ける盤面は ${minSize}×${minSize} から ${maxSize}×${maxSize} までですが、この盤面は ${size}×${size} です。`,
  keenExportMissingClue: (row, column) =>
    `Keen ではすべてのブロックに手がかりが必要ですが、${row} 行 ${column} 列のブロックにはありません。`,
  keenExportHiddenOperator: (row, column) =>
    `Keen では演算記号を隠せませんが、${row} 行 ${column} 列のブロックは記号を隠しています。`,
  keenExportLargeClue: (row, column, clue, maxClue) =>
    `Keen で使える手がかりは ${maxClue.toLocaleString('ja-JP')} までですが、${row} 行 ${column} 列のブロックは${quote(clue)}です。ブロックを分けるか、手がかりを小さくしてください。`,
  keenClues: (clues, blocks) => `この ID はブロックが ${blocks} 個、手がかりが ${clues} 個です。`,
};
