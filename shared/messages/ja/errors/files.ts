import type {
  BinaryFormat,
  ErrorMessages,
  FileErrorDetails,
  NonPuzzleFormat,
} from '../../../core/errors';
import { truncateText } from '../../truncate';

const BINARY_FORMATS: Readonly<Record<BinaryFormat, string>> = {
  zip: 'ZIP ファイル、または Excel や Word などの文書',
  office: 'Excel や Word などの文書',
  pdf: 'PDF ファイル',
  image: '画像',
  unknown: 'バイナリファイル',
};

const NON_PUZZLE_FORMATS: Readonly<Record<NonPuzzleFormat, string>> = {
  svg: 'SVG 形式の画像',
  html: 'HTML 形式のページ',
  xml: 'XML 形式の文書',
  rtf: 'リッチテキスト（RTF）の文書',
  json: 'JSON 形式のデータ',
  code: 'プログラムのソースコード',
  log: 'ログ',
};

const USE_COPY = '別のコピーかバックアップを使ってください。';

export const fileErrors: ErrorMessages<FileErrorDetails> = {
  notUnicode: () =>
    '文字コードが UTF-8 でも BOM 付きの UTF-16 でもありません（Shift_JIS、Windows-1252 など）。UTF-8 のテキストか CSV で保存し直してください。',
  unmarkedUtf16: () =>
    '文字コードが BOM のない UTF-16 です。UTF-8 のテキストか CSV で保存し直してください。',
  binaryFile: (format) =>
    `テキストではなく、${BINARY_FORMATS[format]}です。パズルを UTF-8 のテキストか CSV で保存してください。`,
  notPuzzle: (format) =>
    `${NON_PUZZLE_FORMATS[format]}なので、パズルとして読み込めません。中にパズルがある場合は、そのテキストだけを貼り付けてください。`,
  unrecognizedText: () =>
    'パズルとして読み込めません。「a=7+」のようなブロックの手がかり、Keen の ID、「numbers:」の行、カテゴリーのどれも見つかりません。',
  zeroedBytes: () =>
    `ファイルが壊れています。ここがゼロのバイトで埋まっています（保存やコピーの中断などで起こります）。${USE_COPY}`,
  invalidBytes: () =>
    `ファイルが壊れています。ここに文字として読めないバイトがあります。${USE_COPY}`,
  replacementCharacter: () =>
    'ここの文字は、ファイルの変換で失われて「\ufffd」になっています。入力し直してください。',
  truncatedFile: () => `ファイルがここで途切れていて、続きがありません。${USE_COPY}`,
  errorCell: (value) =>
    `このセルは表計算ソフトのエラー値「${value}」になっています。セルを直して、保存し直してください。`,
  emptyFile: () => '中身が空です。',
  tooManyPuzzles: (max) =>
    `1つのファイルに入るパズルは ${max} 問までです。ファイルを分けてください。`,
  fileTooLarge: (megabytes) => `ファイルが ${megabytes} MB を超えています。`,
  textTooLong: (max) => `1つのパズルは ${max} 文字までです。`,
  lineTooLong: (max) => `1行は ${max} 文字までです。`,
  tooManyLines: (max) => `文章のパズルは ${max} 行までです。`,
  categoriesNotListed: (listedCount) =>
    `${listedCount === 0 ? 'カテゴリーが書かれていません' : 'カテゴリーが1つしかありません'}。「ペット：ねこ、いぬ、うさぎ」のような行が2つ以上必要です。`,
  tooManyValues: (max) => `プロジェクトやライブラリのファイルに入る値は ${max} 個までです。`,
  notProject: () => 'Hitotsu のプロジェクトやライブラリのファイルではありません。',
  invalidJson: (actual) =>
    `JSON の書式が${actual ? `「${actual}」のところ` : 'この行の終わり'}で壊れています。`,
  missingJsonField: (field) => `ここから始まる項目に「${field}」がありません。`,
  invalidJsonField: (field, value, choices) =>
    `「${field}」の値 ${truncateText(value)} は使えません。${choices ? `使える値は ${choices} です。` : ''}`,
  repeatedId: (id) => `ID「${id}」が2回使われています。この「id」を削除してください。`,
  newerProject: (version) =>
    `新しい Hitotsu で保存されたプロジェクト（形式 ${version}）です。Hitotsu を更新してください。`,
};
