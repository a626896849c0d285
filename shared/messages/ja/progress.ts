import type { Catalog } from '../en/index';

export const progress: Catalog['progress'] = {
  name: 'わたしの きろく',
  suggestions: {
    lesson: 'つぎの レッスン',
    review: 'ちょっと おさらい しよう',
    puzzle: '力だめしを しよう',
  },
  reviewNotice: (name) => `「${name}」を おさらい しよう。`,
  puzzleName: (kind, grade) => `${kind}の 新しい もんだい（${grade}）`,
  solvedTotal: 'といた もんだい',
  masteredTotal: 'マスターした わざ',
  drillTotal: 'れんしゅうの せいかい',
  rules: 'わたしの わざ',
  masteryHint:
    'じぶんの 力で わざを つかうと、めもりが ふえます。ヒントや あてずっぽうでは ふえません。',
  reviewDue: 'きょう おさらい',
  reviewIn: (dayCount) => (dayCount === 1 ? 'あした おさらい' : `${dayCount}日後に おさらい`),
  showAllRules: (ruleCount) => `${ruleCount}こ ぜんぶ 見る`,
  bestTimes: 'ベストタイム',
  noBestTimes: '新しい もんだいを ヒントも あてずっぽうも なしで とくと、タイムが のこります。',
  history: 'あそんだ もんだい',
  noHistory: 'あそんだ もんだいが ここに ならびます。',
  columns: { puzzle: 'もんだい', date: '日づけ', time: 'タイム' },
  unfinished: 'とちゅう',
  hintCount: (hintCount) => `ヒント ${hintCount}回`,
  showMore: 'もっと 見る',

  whoIsPlaying: 'だれが あそぶ？',
  guest: 'ゲスト',
  newPlayer: '新しい プレイヤー',
  add: 'ついか',
  nameInUse: (name) =>
    `「${name}」は もう あります。あなたなら 上から えらんでね。ちがう人なら べつの 名前に してね。`,
  keepGuestProgress: 'ゲストで あそんだ きろくを 引きつぐ',
  privacy:
    '名前と うごきと 時間は この きかいに のこり、ライブラリの 書き出しと バックアップにも 入ります。この きかいを つかう人は だれでも 見られます。',
  rename: (name) => `${name} の 名前を かえる`,
  save: 'けってい',
  cancel: 'やめる',
  mergeQuestion: (name, otherName) =>
    `「${otherName}」は もう あります。「${name}」と 同じ人なら、きろくを 1つに まとめられます。まとめると 元には もどせません。`,
  merge: '1つに まとめる',
  delete: (name) => `${name} を けす`,
  deletedPlayers: 'けした プレイヤー',
  restore: '元に もどす',
  deletePermanently: 'かんぜんに けす',
  deletionWarning: (name) => `${name} の きろくを ぜんぶ けしますか？ 元には もどせません。`,
  imported: (profileCount) => `${profileCount}人のプレイヤーの記録を追加・更新しました。`,
  storageFailed: (reason) => `プレイヤーの記録を読み書きできませんでした。${reason}`,
};
