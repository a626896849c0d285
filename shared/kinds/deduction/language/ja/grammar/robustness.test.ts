import { expect, test } from 'vitest';
import { countValidReadings } from '#tests/support/valid-readings';
import { SEED } from '#tests/support/seed';
import { range } from '../../../../../core/lists';
import { createRandom, pickRandom } from '../../../../../core/random';
import { unwrap } from '../../../../../core/result';
import { deductionFormat } from '../../../format';
import { ClueParser, MAX_CLUE_LENGTH } from '../../parser/clue-parser';
import { findOrderWords } from './vocabulary/order-words';

const puzzle = unwrap(
  deductionFormat.parse(`category 名前: 青木, 森, さき, A
category ペット: 犬, 猫, うさぎ, 金魚
ordered 席: 1, 2, 3, 4
ordered 時刻: 9:00, 9:30, 10:00, 10:30
ordered 代金: 100円, 200円, 300円, 400円
group 女性: 青木, さき
trait 既婚
scale 身長`),
);
const parser = new ClueParser(puzzle);

/** Each clue is split into its phrases by spaces, which the grammar ignores. */
const CLUES = [
  '青木さんは 犬を 飼っています。',
  '既婚ではない 森さんは、 猫の 飼い主の 2つ 左に 座っている。',
  '青木と 犬の 飼い主は、 一方が 200円を 払い、 もう一方が 9時半に 来た。',
  'さきも Aも、 森より 背が 高い。',
  'もし 青木が 森の 30分前に 来たなら、 Aは 300円以上 払った。',
  '女性は みんな、 うさぎか 金魚の どちらかを 飼っている。',
  '青木と 森の 間には 1人 いて、 Aは 端では ない。',
  '森「ぼくは 犬の 飼い主の 2倍 払ったよ。」',
];
const PHRASES = CLUES.flatMap((clue) => clue.split(' '));
const ODD_PHRASES = [
  '0',
  '99999999999999999999番目',
  '1.5人',
  '億億',
  '🐈',
  '\ud83d',
  '《',
  '｜',
  '「',
  '（',
  '…',
];

/** Returns one of `CLUES` after a few random insertions, deletions and replacements. */
function mutateClue(random) {
  const phrases = pickRandom(CLUES, random).split(' ');
  for (let count = random(3); count >= 0; count--) {
    const insertion = range(random(3)).map(() =>
      pickRandom(random(8) === 0 ? ODD_PHRASES : PHRASES, random).slice(0, random(12) + 1),
    );
    phrases.splice(random(phrases.length + 1), random(2), ...insertion);
  }
  return phrases.join(pickRandom(['', ' '], random));
}

test('a mutated clue gets a valid reading, or spans within its text', () => {
  const random = createRandom(SEED);
  const texts = range(100).map(() => mutateClue(random));
  expect(countValidReadings(puzzle, texts)).toBeGreaterThan(10);
}, 30_000);

test.each([
  '青木、',
  '青木と',
  '犬か',
  '青木も',
  '犬でも',
  '青木の隣の',
  '犬を飼っている人の',
  '青木は犬を飼っていて、',
  '青木は犬だ。',
  'あ',
  'のはがにで',
  '「',
  '青木(',
  '1',
  '万',
])('a clue that repeats %j up to the length limit is unread', (phrase) => {
  const count = Math.floor((MAX_CLUE_LENGTH - 20) / phrase.length);
  expect(parser.parse(`${phrase.repeat(count)}森は猫を飼っている。`).ok).toBe(false);
});

test.each([
  'たぶん',
  'めったに',
  '去年',
  'の兄の',
  '3倍',
  '以外',
  '最後の',
  'ならば',
  'ない',
  'ほぼ',
  '隣の',
])('inserting %j anywhere never leaves the reading as it was', (word) => {
  for (const clue of CLUES) {
    const [{ claims }] = unwrap(parser.parse(clue));
    const phrases = clue.split(' ');
    for (const index of range(phrases.length)) {
      const text = phrases.toSpliced(index, 0, word).join('');
      const result = parser.parse(text);
      if (result.ok) expect(result.value[0].claims, text).not.toEqual(claims);
    }
  }
});

test('a reading marks the phrases from which the lexicon learns, in the offsets of its text', () => {
  const text = '猫《ねこ》を 飼っている 人は、森より 100円 多く 払った。';
  const [{ usages }] = unwrap(parser.parse(text));
  const getText = (span) => span && text.slice(span.start, span.end);
  expect(usages.map((usage) => [usage.key, getText(usage), getText(usage.placeholder)])).toEqual([
    ['is', '猫《ねこ》を 飼っている', '猫'],
    ['who', '猫《ねこ》を 飼っている 人', '猫'],
    ['more', 'より 100円 多く 払った', '100円'],
  ]);
});

test.each([
  ['より{}上の階に住んでいる', ['上']],
  ['より背が{}低い', ['低い']],
  ['の後ろに並んでいる', ['後ろ']],
  ['反時計回り', ['反時計回り']],
  ['名前を書いた', []],
])('the comparison words in %s are %j', (phrase, expected) => {
  expect(findOrderWords(phrase).map(({ text }) => text)).toEqual(expected);
});
