import type { Catalog } from '../en/index';

export const blockDesign: Catalog['blockDesign'] = {
  pinClue: '手がかりをピン留め',
  shadeBlock: 'ブロックに網かけ',
  pinValue: (row, column) => `${row} 行 ${column} 列の数`,
  noPin: 'ピン留めしない',
  pinnedClue: '手がかりをピン留め中',
  pinnedValue: (value) => `${value} にピン留め中`,
  violatedPins: (cells) =>
    `今の解は、${cells.join('、')} にピン留めした数と合っていません。「おまかせで仕上げる」で、合う解を探せます。`,

  name: '仕上げ',
  goal: '難易度',
  anyUnique: '問わない（解は一つ）',
  start: 'おまかせで仕上げる',
  about: '描いた形・網かけ・ピン留めに合う問題を探し、候補を並べます。',
  aboutSearch:
    '固定したブロックの形と、ピン留めした手がかりや数は変えません。それ以外の手がかりや数は変わることがあります。網かけの境目をまたぐブロックは作りません。',
  redrawUnlocked: '固定していないブロックは描き直す',
  stop: '止める',
  searchAgain: 'もう一度探す',
  ownSquare: '今の方陣のまま',

  searching: '探しています…',
  stopped: '問題が見つかる前に止めました。',
  foundSoFar: (count) => `探しています… ここまでに ${count} 問見つかりました。`,
  found: (count) => `${count} 問見つかりました。使う問題を選んでください。`,
  nearestSoFar: (requested, reached) =>
    `「${requested}」を探しています… 今のところ、いちばん近いのは「${reached}」です。`,
  nearest: (requested, reached) =>
    `「${requested}」の問題は見つかりませんでした。いちばん近いのは「${reached}」です。もう一度探すか、条件を変えるか、固定やピン留めを減らすと、見つかることがあります。`,
  notFound:
    '解がただ一つの問題は見つかりませんでした（作れないと決まったわけではありません）。もう一度探すか、計算の種類を増やすか、大きなブロックを分けてみてください。',
  conflictingPins:
    'ピン留めした手がかりと数をすべて満たす方陣はありません。どれかを変えるか、ピン留めを外してください。',
  swappableLines(axis, first, second) {
    const unit = axis === 'row' ? '行' : '列';
    return `この形では ${first} ${unit}目と ${second} ${unit}目をいつでも入れ替えられるので、どんな手がかりでも解は一つになりません。その${unit}にかかるブロックを分けてください。`;
  },
};
