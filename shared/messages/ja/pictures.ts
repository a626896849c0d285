import type { pictures as en } from '../en/pictures';

export const pictures: typeof en = {
  choose: (item) => `「${item}」の絵`,
  search: '日本語か英語で検索',
  results: '絵の一覧',
  noResults: 'その名前の絵はありません。「ねこ」「赤」のような短い言葉で探してください。',
  remove: '絵をつけない',
  add: '絵をつける',
  suggest: '名前に合う絵をつける',
  removeAll: '絵をすべて外す',
  credit: '絵は Fluent Emoji（© Microsoft Corporation、MITライセンス）を使用しています。',
};
