import type { NumberDrillMessages } from '../../kinds/numbers/messages';

export const numberDrills: NumberDrillMessages = {
  strategies: {
    sum: {
      name: 'たし算とひき算',
      summary: 'たし算とひき算だけで、目標の数を作ります。',
      account:
        '最後に使う数を1つ決めて、残りの数でいくつを作ればよいかを考えます。目標が 22 で 25 があれば、25 − 3 = 22 なので、残りの数で 3 を作ります。',
    },
    factor: {
      name: 'かけ算に分ける',
      summary: '目標をかけ算に分けて、それぞれの数を作ります。',
      account:
        '目標をわり切れる数をさがします。目標が 42 で 6 があれば、残りの数で 7 を作ればできます。',
    },
    adjust: {
      name: '近づけて合わせる',
      summary: 'かけ算で目標に近い数を作り、差をたすかひくかします。',
      account:
        '目標に近くなるかけ算をさがして、差を調べます。目標が 78 なら、3 × 25 = 75 で、あと 3 です。',
    },
    makeOne: {
      name: '1 や 0 を作る',
      summary: '2つの数で 1 や 0 を作ると、小さな差をうめたり、あまった数を使い切ったりできます。',
      account:
        '同じ数や、1つちがいの数をさがします。7 ÷ 7 や 5 − 4 は 1、7 − 7 は 0 です。1 をかけても 0 をたしても、答えは変わりません。',
    },
    divide: {
      name: 'わり算を使う',
      summary: 'わり算で、大きな数を小さくしたり、手もとにない数を作ったりします。',
      account:
        'わり切れる組み合わせをさがします。たしたりかけたりしてからわってもかまいません。8 ÷ 2 で 4、6 × 10 ÷ 4 で 15 ができます。',
    },
    distribute: {
      name: 'かける前に合わせる',
      summary: 'かける前の数を変えて大きく近づけ、残りの差をあとで合わせます。',
      account:
        '6 × 25 では 18 くらいたりないなら、先に 25 に 3 をたします。6 × (25 + 3) は 18 大きくなります。残りの差は、たし算かひき算で合わせます。',
    },
    fraction: {
      name: '分数を通る',
      summary: 'わり算でいったん分数にして、あとの計算で整数にもどします。',
      account:
        '目標をわり切れない数でも、最後に使うと決めてみます。目標が 24 で 5 があれば、24/5 を作ります。これは 5 − 1 ÷ 5 です。',
    },
  },
  prompt: (strategy, target) =>
    `「${strategy}」の考え方で、${target} を作りましょう。数は全部、1回ずつ使います。`,
  incomplete: (target) => `${target} になるまで、数をつなげましょう。`,
  unusedTiles: (target) => `${target} ができました。こんどは、数を全部使って作りましょう。`,
  correct: (equation, strategy) => `${equation} で、「${strategy}」の考え方を使っています。`,
  otherStrategy: (equation, otherStrategy, strategy) =>
    `${equation} は、「${otherStrategy}」の考え方です。こんどは「${strategy}」でも作ってみましょう。`,
  wrongValue: (equation, target) => `${equation} なので、${target} になりません。`,
  deadEnd: (values, target) => `残った ${values.join('、')} からは、${target} を作れません。`,
};
