import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { deductionFormat } from '../../format';
import { SentenceRenderer } from '../renderer/sentence-renderer';
import { toPoliteForm, toWrittenContinuative } from './inflection';
import { sentences } from './sentences';

test.each([
  ['水曜日を担当しない', '水曜日を担当せず'],
  ['池にかくれない', '池にかくれず'],
  ['犬を飼っていない', '犬を飼っておらず'],
  ['1階にも2階にもいない', '1階にも2階にもおらず'],
  ['1位ではない', '1位ではなく'],
  ['背が高くない', '背が高くなく'],
  ['金魚が少ない', '金魚が少なく'],
  ['あめをかった', 'あめをかっており'],
  ['600円を払った', '600円を払い'],
  ['パフェを食べた', 'パフェを食べ'],
  ['仙台へ出張した', '仙台へ出張し'],
  ['先に着いた', '先に着き'],
  ['離れにいた', '離れにおり'],
  ['クジラを見た', 'クジラを見ており'],
  ['水曜日を担当する', '水曜日を担当し'],
  ['雪のじゅつをつかう', '雪のじゅつをつかい'],
  ['遅く起きる', '遅く起き'],
  ['西区にある', '西区にあり'],
  ['1階には住んでいない', '1階には住んでおらず'],
])('the written continuative of %s is %s', (predicate, expectedForm) => {
  expect(toWrittenContinuative(predicate)).toBe(expectedForm);
});

test.each([
  ['1位である', '1位です'],
  ['1位でも2位でもない', '1位でも2位でもありません'],
  ['犬を飼っていない', '犬を飼っていません'],
  ['図鑑を読んでいた', '図鑑を読んでいました'],
  ['貝がらをひろった', '貝がらをひろいました'],
  ['9時に来た', '9時に来ました'],
  ['パンを持ってきた', 'パンを持ってきました'],
  ['パンを売った', 'パンを売りました'],
  ['俳句を詠んだ', '俳句を詠みました'],
  ['あめをかった', 'あめをかったのです'],
  ['足がはやい', '足がはやいです'],
  ['手がかり1に合わない', '手がかり1に合いません'],
  ['雪のじゅつをつかう', '雪のじゅつをつかいます'],
  ['教室をそうじしない', '教室をそうじしません'],
  ['池にはかくれない', '池にはかくれません'],
  ['地図を持っていかなかった', '地図を持っていきませんでした'],
  ['船外活動をしたことがない', '船外活動をしたことがありません'],
  ['金魚が少ない', '金魚が少ないです'],
])('the polite form of %s is %s', (predicate, expectedForm) => {
  expect(toPoliteForm(predicate)).toBe(expectedForm);
});

test('a verb of ambiguous class is inflected as the clues inflect it', () => {
  expect(toPoliteForm('つるをおった', '風船をおりました。')).toBe('つるをおりました');
  expect(toPoliteForm('つるをおった')).toBe('つるをおったのです');
});

function renderStatement(declarations, statement) {
  const text = `category 名前: 葵, 蓮, 陽菜\n${declarations}\nclue ""\n${statement}`;
  const puzzle = unwrap(deductionFormat.parse(text));
  return new SentenceRenderer(puzzle, sentences).renderSentence(
    puzzle.cards[0].claims[0].statement,
  );
}

const PRICES = 'ordered 値段: 600円, 700円, 800円';
const SEATS = 'ordered 座席: 1番, 2番, 3番 (rising "右")';

test.each([
  [`category 料理: 天丼, そば, 寿司\n${PRICES}`, '葵 is 600円', '葵の料理は600円だ。'],
  [`${PRICES}\nordered 送料: 10円, 20円, 30円`, '葵 is 600円', '葵の値段は600円だ。'],
  ['category ぼうし: 赤, 青, 白', '赤 is not 葵', '葵のぼうしは赤ではない。'],
  [SEATS, '座席(葵) = 座席(蓮) - 2', '葵の座席は蓮より2つ左だ。'],
  [SEATS, 'distance(座席, 葵, 蓮) != 1', '葵は蓮のとなりではない。'],
  [
    'ordered 台: 1号機, 2号機, 3号機 (rising "右")',
    '台(葵) = 台(蓮) + 1',
    '葵の台は蓮より1つ右だ。',
  ],
  [SEATS, '葵 is not 2番', '葵の座席は2番ではない。'],
  [SEATS, '{葵, 蓮} is not 2番', '葵も蓮も座席は2番ではない。'],
  ['ordered 時刻: 9時, 10時, 11時 (less "より{}早く来た")', '葵 is 9時', '葵は9時に来た。'],
  ['ordered 時刻: 9時, 10時, 11時 (is "{}に来た")', '葵 is not 9時', '葵が来たのは、9時ではない。'],
  ['ordered 学年: 1年生, 2年生, 3年生', '学年(葵) = 学年(蓮) + 1', '葵の学年は蓮より1つ上だ。'],
  [
    'ordered 曜日: 月曜日, 火曜日, 水曜日 (is "{}に通っている")',
    '曜日(葵) = 曜日(蓮) + 1',
    '葵は蓮の次の日に通っている。',
  ],
  ['ordered 本数: 3本, 4本, 5本 (is "{}掘った")', '葵 is {3本, 4本}', '葵は3本か4本掘った。'],
  ['ordered 階: 1階, 2階, 3階 (is "{}に住んでいる")', '葵 is not 1階', '葵は1階には住んでいない。'],
  [
    'ordered 階: 1階, 2階, 3階 (next "のすぐ上かすぐ下にいる")',
    'distance(階, 葵, 蓮) != 1',
    '葵は、蓮のすぐ上にもすぐ下にもいない。',
  ],
  [
    'category 傘: 赤, 青, 白 (is "{}の傘を使っている")',
    '葵 is not {赤, 青}',
    '葵の傘は赤でも青でもない。',
  ],
])('default phrases: %s; %s', (declarations, statement, expectedSentence) => {
  expect(renderStatement(declarations, statement)).toBe(expectedSentence);
});

test('a particle inside an item name does not hide the attribute', () => {
  const declarations = 'category ゆかた: 麻の葉, 市松, 朝顔 (is "{}のゆかたを着ている")';
  expect(renderStatement(declarations, '葵 is not {麻の葉, 市松}')).toBe(
    '葵のゆかたは、麻の葉でも市松でもない。',
  );
});
