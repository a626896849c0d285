import type { Catalog } from '../en/index';
import { truncateText } from '../truncate';

export const review: Catalog['review'] = {
  paste: 'パズルを貼り付ける',
  tagline: 'お話と手がかりを、文章のまま。',
  field: 'パズルの文章',
  prompt: 'パズルの全文をここに貼り付けるか、入力してください。',
  read: 'パズルを読み取る',
  example: 'たとえば',
  tryExample: 'この例で試す',
  aboutFiles:
    'テキストファイルをこの画面にドロップしてもかまいません。文章が端末の外に送られることはありません。',

  title: '貼り付けたパズルの確認',
  pending: (reviewCount) => `確認待ち（${reviewCount}）`,
  add: (project) => `「${truncateText(project, 8)}」に追加`,
  discard: 'このパズルを破棄',
  discarded: (name) => `「${name}」を破棄しました。`,
  restore: '取り消す',
  remaining: (reviewCount) => `確認待ちのパズルがあと ${reviewCount} 問あります。`,
  next: '次を確認する',
  tooMany: (maxCount) =>
    `確認待ちにできるパズルは ${maxCount} 問までです。いくつか追加か破棄をするか、分けて貼り付けてください。`,
  notStored:
    '端末の保存領域がいっぱいか使えないため、この確認内容は保存されていません。残すには、プロジェクトに追加してください。',
};
