import type { classes as en } from '../en/classes';
import { truncateText } from '../truncate';

export const classes: typeof en = {
  pageName: 'クラス',
  invitation:
    '名簿を一度貼りつければ、授業やカード配りでその名前を使えます。一人ひとりの記録も、プロジェクトをまたいで見られます。',
  delete: 'クラスを削除',
  confirmDelete: (name) => `クラス「${name}」を削除しますか？`,
  deletionEffect:
    '名簿と、どのプロジェクトにもない記録を削除します。プロジェクトにある記録は、入力された名前のまま残ります。',
  deleteRecordsOf: (name) => `「${name}」の記録を削除`,
  omitted: (count) => `ここで削除したクラスと記録（${count}件）は、読み込みませんでした。`,
  imported: (count) => `名簿を ${count} 件読み込みました。`,
  handoutHow: 'クラスを選んでおくと、出席番号や下の名前だけでも、だれの記録かわかります。',
  label: 'クラス',
  choose: 'クラスを選ぶ',
  option: (name, pupilCount) => `${name}（${pupilCount} 人）`,
  create: '新しいクラス',
  edit: 'クラスを編集',
  save: '保存',
  className: 'クラス名',
  defaultName: (ordinal) => `クラス${ordinal}`,
  pasteLabel: '名簿',
  pasteHow: '表計算ソフトのセルを貼りつけるか、1 行に 1 人ずつ名前を入力してください。',
  pasteAgain: '新しい名簿を貼りつける',
  pupils: '児童・生徒',
  pupilCount: (count) => `${count} 人`,
  fields: { number: '番号', name: '名前', reading: 'ふりがな' },
  fieldOfRow: (field, row) => `${row} 行目の${field}`,
  addPupil: '1 人追加',
  added: '新規',
  removed: '除外',
  formerly: (name) => `${name}と同じ人`,
  identityOf: (name) => `${name}の以前の名前`,
  remove: (name) => `${name}を名簿から外す`,
  restore: (name) => `${name}を名簿に戻す`,
  notSaved: 'この端末の保存領域がいっぱいか使えないため、クラスを保存できませんでした。',
  splitCards: {
    name: '手がかりを分ける・弱める',
    title: (teamSize) => `${teamSize} 人の班用の手がかり`,
    about:
      '答えは変わらず、全員が班に必要な手がかりを持てるようになります。線を引いた手がかりは削除されず、オフになります。',
    spare: 'ほかの手がかりからわかる内容です。',
    searching: '手がかりを探しています…',
    notFound: (teamSize, count) =>
      `${teamSize} 人全員が必要になる手がかりは見つかりませんでした（最大${count} 人）。班の人数を減らすか、問題にカテゴリーを追加してください。`,
    again: '別の手がかりを試す',
    apply: 'この手がかりを使う',
  },
  withoutList: '名簿を使わない',
  describeError(error) {
    switch (error.code) {
      case 'noNames':
        return '名簿に名前がありません。';
      case 'tooManyPupils':
        return `1クラスは${error.maxCount} 人までです。`;
      case 'ambiguousColumns':
        return 'どの列が名前かわかりません。名前の列だけをコピーするか、1行目に「氏名」という見出しを付けてください。';
      case 'unclosedQuote':
        return '名簿の中に、閉じていない引用符（"）があります。';
      case 'nameTooLong':
        return `「${truncateText(error.name)}」は${error.maxLength} 文字を超えています。名前は1 行に 1 人ずつにしてください。`;
      case 'undecodable':
        return `「${truncateText(error.name)}」が文字化けしています。名簿を表計算ソフトで開き、セルをコピーしてください。`;
    }
  },
};
