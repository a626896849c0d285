import type { Catalog } from '../en/index';

const formatDistance = (distance: number): string =>
  distance === 0 ? 'ぴったり' : `${distance} ちがい`;

export const practice: Catalog['practice'] = {
  name: '新しい問題で遊ぶ',
  options: '問題をえらぶ',
  kind: '種類',
  size: '大きさ',
  hiddenOperators: '?（記号をかくす）',
  another: '別の問題',
  kept: 'とちゅうの もんだいは「わたしの きろく」に のこっています。',
  resume: 'つづきを する',

  countdown: {
    name: 'カウントダウン',
    rules:
      '時間内に、＋ − × ÷ で「作る数」に できるだけ 近づけよう。どの数も つかえるのは 1回までで、分数や 0 より小さい数は 作れません。ぴったりなら 10点、ちがいが 5 までなら 7点、10 までなら 5点です。ぴったりには 作れない ときも あります。',
    largeTiles: '大きい数の まい数',
    seconds: (seconds) => `${seconds}秒`,
    start: 'スタート',
    next: 'つぎの ラウンド',
    timeLeft: 'のこり時間',
    nearestSoFar: (value, distance) => `いちばん近い数：${value}（${formatDistance(distance)}）`,
    declare: 'ここで おわる',
    points: (points) => `${points}点`,
    draw: (target, numbers) => `${numbers.join('、')} から ${target} を 作る もんだいでした。`,
    yours: 'あなたの 答え',
    best: 'いちばん よい答え',
    distance: formatDistance,
    total: (points, roundCount) => `${roundCount}ラウンドで 合計 ${points}点`,
    resetTotal: '0点に もどす',
  },
};
