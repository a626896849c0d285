import type { Catalog } from '../en/index';

export const handOut: Catalog['handOut'] = {
  name: '配布',
  title: (name) => `「${name}」を配布`,
  hints: 'ヒントを使えるようにする',
  hintsOff: 'テストにするときはオフにします。まちがいも表示されなくなります。',
  codes: {
    name: '一人ひとりの暗証番号',
    how: '番号を本人にだけ伝えてください。名前のあとに入力するので、だれがどの問題かは、ほかの人には分かりません。',
    show: '暗証番号を表示',
    save: '暗証番号を保存',
  },
  file: '1つのファイルで',
  fileHow:
    'ネットがなくてもブラウザで遊べます。iPad では開けないので、「授業を始める」かリンクを使ってください。',
  save: 'ページを保存',
  link: 'リンクで',
  linkHow: 'out/renderer フォルダーをウェブサーバーに置き、そのアドレスを入れます。',
  address: 'サイトのアドレス',
  badAddress: 'ウェブのアドレスではありません。',
  copyLink: 'リンクをコピー',
  qr: 'リンクの QR コード',
  enlarge: 'クラスに大きく見せる',
  tooLongForQr: '問題が多くて QR コードに入りません。リンクは使えます。',
  nothing: '配布できる問題がありません。',
};
