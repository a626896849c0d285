import type { Catalogue } from '../en/index';

export const results: Catalogue['results'] = {
  invitation: 'まだ記録がありません。提出されたファイルを読みこむか、コードを貼りつけてください。',
  importFiles: 'ファイルを読みこむ',
  paste: 'コードを貼る',
  pasteHow: 'コードはいくつでも貼れます。前後の文章は無視します。',
  importing: (done, codes) => `${codes} 件中 ${done} 件を読みこみました…`,
  imported: (added, known) =>
    `記録を ${added} 件読みこみました。${known > 0 ? `${known} 件は読みこみ済みです。` : ''}`,
  nthCode: (number) => `${number} 番目のコード`,
  skipped: {
    damaged: (names) => `こわれているので飛ばしました：${names}`,
    newer: (names) => `新しい版の Hitotsu のものなので飛ばしました：${names}`,
  },
  conflicts: (names) =>
    `読みこみ済みの記録と内容が食いちがうので、先の記録を残しました：${names}。新しいほうを使うには、先の記録を削除してから読みこみ直してください。`,
  rescoring: (done, players) => `保存された記録を採点し直しています（${players} 人中 ${done} 人）…`,
  noCodes: 'コードがありません。コードは HITOTSU-RECORDS で始まります。',
  failed: (reason) => `記録を読み書きできませんでした：${reason}`,
  exportCsv: 'CSV で書き出す',
  summary: (players, records) => `${players} 人、記録 ${records} 件`,

  foreign: {
    inLibrary: (records, project) =>
      `別のプロジェクト「${project}」の記録が ${records} 件あります。`,
    notInLibrary: (records, handout) =>
      `このライブラリにない別のプロジェクト（配布時の名前は「${handout}」）の記録が ${records} 件あります。`,
    notCounted: 'ここの集計には入れていません。',
    show: '記録を見る',
    move: (project) => `「${project}」へ移す`,
    moved: (records, project) => `記録 ${records} 件を「${project}」へ移しました。`,
    count: 'このプロジェクトで集計する',
  },
  unmatched: (records) =>
    `どのプロジェクトにもない問題の記録 ${records} 件も、ここで集計しています。`,
  severalDevices: (names) =>
    `同じ配布物を複数の端末で解いた名前があります。同じ名前の別の人かもしれません：${names}`,

  whom: '表示',
  wholeClass: 'クラス全体',
  learning: 'パターンごとの秒数',
  puzzlesSolved: '解いた計算ブロックの数',
  seconds: '秒',
  other: 'P6：その他',
  noBlocks: 'パターンの時間は計算ブロックで測ります。まだ解かれた問題がありません。',
  criterion: (quick, slow, puzzles, accuracy) =>
    `そのパターンを使う問題で ${puzzles} 問続けて、ヒントなしで一度で正しく記入でき、時間の中央値が ${quick} 秒以下（P1〜P3）または ${slow} 秒以下（P4、P5）になったら「獲得」とします。最近の記入の初回正答率が ${accuracy} 以上であることも条件です。破線は時間の基準、×はまちがえた記入のある問題です。`,
  acquired: (after) => `✓ ${after}`,
  acquiredAfter: (puzzles) => `✓ ${puzzles} 問で獲得`,
  acquiredBy: (some, all) => `${all} 人中 ${some} 人が獲得`,
  notAcquired: '未獲得',
  notAccurate: (accuracy) => `未獲得（初回正答率 ${accuracy}）`,
  inaccurate: (accuracy) => `× ${accuracy}`,
  accuracy: '初回正答率',
  inSeconds: (seconds) => `${seconds} 秒`,
  chartOf: (pattern, points) => `${pattern}：解いた問題数と秒数（${points} 点）`,
  mean: (of) => `${of}（平均）`,
  practise: (pattern) => `${pattern} の練習プリント`,
  practiceName: (pattern, whom) => `${pattern} の練習：${whom}`,
  playersKey:
    '「✓ 7」は 7 問で獲得したこと、「× 40%」は最近の初回正答率が低いことを表します。ほかの未獲得のパターンは最近の時間です。',
  players: 'プレイヤー',
  byPuzzle: '問題ごと',
  byGrade: '予想した難易度と時間',
  solvedBy: '解けた数',
  medianTime: '時間の中央値',
  attempts: '記録',
  unfinished: '未完成',
  playedAgain: (time) => `${time}（解き直し）`,
  deleteRecord: (record) => `記録「${record}」を削除`,
  confirmDelete: (record) => `記録「${record}」を削除しますか？`,
  forget: 'この人の記録を削除',
  confirmForget: (player) => `${player} の記録を削除しますか？`,
  replay: '再生',
  pause: '一時停止',
  events: {
    move: '',
    back: 'もどす',
    hint: 'ヒント',
    pause: '中断',
    save: 'おぼえる',
    solved: '完成',
  },
  moment: '時点',
  entries:
    '記入した順番、パターン、秒数です。＊はヒントか中断のあった記入、✗はまちがえてから直した記入です。',

  columns: {
    player: 'プレイヤー',
    puzzle: '問題',
    kind: '種類',
    grade: '難易度',
    effort: '手間',
    start: '開始',
    solved: '完成',
    seconds: '秒',
    mistakes: 'まちがい',
    hints: 'ヒント',
    playedAgain: '解き直し',
  },
  patternColumns: (pattern) => [`${pattern} の記入数`, `${pattern} の秒数`],
  firstTimeColumns: (pattern) => [`${pattern} の初回正答数`, `${pattern} の初回誤答数`],
};
