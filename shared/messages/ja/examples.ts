import type { Catalog } from '../en/index';

export const examples: Catalog['examples'] = {
  name: '例題',
  graded: (kind) => `${kind}の例題`,
  titles: {
    'countdown.numbers': '765 を作る',
    'ticket.numbers': '切符の 3478',
    'counting-up.numbers': '1、2、3、4',
    'factors.numbers': 'かけ算に分ける',
    'near-miss.numbers': '近づけて合わせる',
    'must-divide.numbers': 'わり算で 24',
    'four-nines.numbers': '4つの 9',
    'threes-and-eights.numbers': '3 と 8 で 24',
    'four-large.numbers': '大きい数が4つ',
    'seven-sums.blocks': '7つの合計',
    'two-blocks.blocks': 'ブロックは2つだけ',
    'first-steps.blocks': 'はじめの一歩',
    'four-signs.blocks': '4つの計算',
    'mirror.blocks': '鏡の中',
    'products.blocks': 'かけ算だけ',
    'pinwheel.blocks': 'かざぐるま',
    'no-singles.blocks': '1マスのブロックなし',
    'long-evening.blocks': '長い夜に',
  },
};
