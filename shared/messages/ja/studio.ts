import type { Catalog } from '../en/index';

export const studio: Catalog['studio'] = {
  library: 'ライブラリ',
  toggleLibrary: 'ライブラリの表示を切り替える',
  search: '検索',
  noMatches: '見つかりません。',
  showMore: (remainingCount) => `さらに表示（残り ${remainingCount}）`,
  expand: (name) => `${name}のパズル`,
  puzzleCount: (puzzles) => `パズル ${puzzles} 問`,
  itemCounts: ({ projectCount, puzzleCount, themeCount }) =>
    [
      projectCount && `プロジェクト ${projectCount} 件`,
      puzzleCount && `パズル ${puzzleCount} 問`,
      themeCount && `テーマ ${themeCount} 件`,
    ]
      .filter(Boolean)
      .join('と'),
  emptyProject: 'パズルはまだありません。上から作るか、ファイルをここにドロップしてください。',
  welcome: 'パズルを作る',

  new: '新規',
  newProject: '新しいプロジェクト',
  projectName: 'プロジェクト名',
  puzzleTitle: 'パズルの題名',
  untitledProject: '無題のプロジェクト',
  puzzleTheme: 'テーマ',
  untitledPuzzle: '無題のパズル',
  recovered: '復元したパズル',
  copyOf: (name) => `${name}のコピー`,

  actionsFor: (name) => `${name}の操作`,
  rename: '名前を変更',
  duplicate: '複製',
  moveUp: '上へ移動',
  moveDown: '下へ移動',
  moveTo: '別のプロジェクトへ移動',
  import: '読み込む',
  exportAs: (extension) => `.${extension} で書き出す`,
  exportProject: 'プロジェクトを書き出す',
  exportFailed: (reason) => `ファイルを保存できませんでした：${reason}`,
  copied: 'コピーしました。',
  copyFailed: 'クリップボードに書き込めませんでした。ファイルに書き出してください。',
  readFailed: (file) => `${file} を開けませんでした。`,
  inFile: (file, errorMessage) => `${file} を読み込めませんでした。${errorMessage}`,
  brokenPuzzles: (file, brokenCount, puzzleCount) =>
    `${file} のパズル ${puzzleCount} 問のうち、${brokenCount} 問を読み込めませんでした。`,
  inPuzzle: (number, errorMessage) => `${number} 問目、${errorMessage}`,
  brokenInProject: (project, number, title, errorMessage) =>
    `「${project}」の ${number} 問目「${title}」は、テキストに誤りがあるまま読み込みました。${errorMessage}`,
  pasted: '貼り付けたテキスト',
  fix: '開いて直す',

  bin: 'ごみ箱',
  moveToBin: 'ごみ箱に入れる',
  binned: (name) => `「${name}」をごみ箱に入れました。`,
  binnedItems: (items) => `${items}をごみ箱に入れました。`,
  binnedProjectContents: (contents, binnedEarlier) =>
    `${contents}${binnedEarlier > 0 ? `（ほかに、先にごみ箱に入れた ${binnedEarlier} 件）` : ''}`,
  restore: '元の場所に戻す',
  binIsEmpty: 'ごみ箱は空です。ここに入れたものは、削除するまで残ります。',
  emptyBin: 'ごみ箱を空にする',
  deleteForever: '完全に削除',
  confirmDelete: (items) => `${items}を完全に削除しますか？`,
  deletesResults:
    'プロジェクトの成績もいっしょに削除されます。ただし、クラスの子どもの記録は「クラス」に残ります。',
  cannotUndo: 'この操作は取り消せません。',
  cancel: 'キャンセル',
  dismiss: '閉じる',
  dismissAll: (count) => `${count} 件すべて閉じる`,

  undo: '元に戻す',
  redo: 'やり直す',
  steppedEdit: {
    undo: (name) => `「${name}」の編集を元に戻しました。`,
    redo: (name) => `「${name}」の編集をやり直しました。`,
  },
  saved: '保存済み',
  typing: '入力中…',
  saving: '保存中…',
  unsaved: '未保存',
  saveFailed: (reason) =>
    `最新の変更を保存できませんでした（${reason}）。内容は残っています。もう一度試すか、書き出してください。`,
  tryAgain: 'もう一度試す',
  damagedRecords: (records) =>
    `保存データのうち ${records} 件を読めませんでした。削除はしていません。`,
  cannotOpen: (reason) => `ライブラリを開けません（${reason}）。データは変更していません。`,
  storageBlocked:
    'ブラウザがサイトデータの保存をブロックしているため、ライブラリを開けません。ブラウザの設定でこのサイトのデータ保存を許可してから、もう一度お試しください。',
  openElsewhere:
    'Hitotsu が別のタブで開かれました。編集がぶつからないよう、一度に使えるタブは1つです。',
  unsavedElsewhere:
    'Hitotsu が別のタブで開かれました。このタブには保存できなかった変更があります。先に書き出してください。',
  newerLibrary:
    '新しい Hitotsu で保存されたライブラリです。Hitotsu を更新してください。データは変更していません。',
  useHere: 'このタブで使う',

  wholeLibrary: 'ライブラリ全体',
  exportLibrary: 'ライブラリを書き出す',
  itemsAdded: (items) => `${items}を追加しました。`,
  nothingToImport: '変更が必要なプロジェクトやパズルはありませんでした。',
  importProgress: {
    title: '読み込み中',
    phases: {
      reading: 'パズルを読み込んでいます…',
      merging: 'ライブラリに追加しています…',
      saving: '保存しています…',
    },
    count: (doneCount, totalCount) =>
      `${doneCount.toLocaleString('ja')} / ${totalCount.toLocaleString('ja')}問`,
  },
  importFailed: (reason) => `読み込みに失敗しました（${reason}）。ライブラリは変更されていません。`,
  importReport: '読み込みの結果',
  importIncomplete: '一部を読み込めませんでした',
  importOutcomes: {
    conflicting: '両方で変更されていたため、両方を残しました',
    updated: '更新しました',
    added: '追加しました',
    restored: '復元しました',
    moved: '場所や順番を変えました',
    binned: 'ファイルに合わせてごみ箱に入れました',
    newerHere: 'こちらのほうが新しいため、そのままです',
    removedHere: 'こちらでごみ箱に入れたか削除したため、戻していません',
  },
  recordsAdded: (records) => `成績の記録を ${records} 件追加・更新しました。`,
  gamesRefused: (games) =>
    `この端末の保存領域がいっぱいか使えないため、遊んだ記録 ${games} 件を保存できませんでした。ファイルは残しておき、不要な記録を削除してから、もう一度読み込んでください。`,
  restoreOmitted: 'ファイルの版も復元する',
  undoImport: '読み込みを取り消す',
  done: '完了',

  conflict: '複数の版があります',
  conflictSummary: (versions, date) => `このパズルには版が ${versions} 個あります。この版：${date}`,
  undated: '日時不明',
  showOther: 'ほかの版を見る',
  keepThis: 'この版だけ残す',
  keepAll: (versions) => (versions === 2 ? '両方残す' : 'すべて残す'),

  backups: 'バックアップ',
  restoreBackup: 'バックアップから復元',
  restoreThis: '復元',
  aboutBackups:
    'バックアップの内容をすべて復元します。その後に編集したパズルは上書きせず、古い版と並べて残します。',
  noBackups: 'バックアップはまだありません。何かを変更すると、まもなく作られます。',
  backupFailed: (reason) => `バックアップを完了できませんでした：${reason}`,
  backupsUnreadable: (reason) => `バックアップを読めませんでした：${reason}`,
  chooseBackupDirectory: 'バックアップ先のフォルダーを選ぶ',
  backingUpTo: (directory) => `これからは「${directory}」に自動でバックアップします。`,
  backupDenied: (directory) =>
    `「${directory}」への書き込みが許可されなかったため、バックアップは止まっています。もう一度試すか、別のフォルダーを選んでください。`,
  exportedOn: (date) => `${date}に書き出し`,
  backupStates: {
    unsupported: '書き出しなし',
    off: 'バックアップ設定',
    paused: 'バックアップ再開',
    failed: 'バックアップ失敗',
    on: 'バックアップ有効',
  },
  backupExplanations: {
    unsupported: () =>
      'このブラウザはライブラリを消すことがあります。書き出して控えを残してください。',
    off: () =>
      'このブラウザはライブラリを消すことがあります。自動バックアップ先のフォルダーを選んでください。',
    paused: (directory) => `「${directory}」に書き込むには、ブラウザでの許可が必要です。`,
    failed: (directory) =>
      `「${directory}」に書き込めませんでした。フォルダーを選び直してください。`,
    on: (directory) => `「${directory}」にバックアップしています。押すと復元できます。`,
  },
  startFromBackup: 'これは残したまま、バックアップから復元する',

  settings: '言語と外観',
  themes: { system: 'システムに合わせる', light: 'ライト', dark: 'ダーク' },

  verdicts: { unique: '解はただ一つ', multiple: '解が複数あります', none: '解がありません' },
  checking: '確認中…',
  stopChecking: '確認を止める',
  stopped: '判定の前に止めました',
  checkAgain: 'もう一度確認する',
  checkFailed: '確認できませんでした',
  atLine: (line, errorMessage) => `${line} 行目：${errorMessage}`,
  hasMistake: '修正が必要です',
  showInText: 'テキストで見る',
  discardDraft: '最後に読めた形に戻す',
  text: 'テキスト',
  textLabel: 'パズルのテキスト',
  syntax: '書き方',
};
