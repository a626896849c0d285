// Clues in which a word that is usually skipped changes the meaning, and so is marked as unread.
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { deductionFormat } from '../../format';
import { ClueParser } from './clue-parser';

const ENGLISH = `category Name: Ana, Bo, Cy, Di, Ed
category Pet: cat, dog, parrot, rabbit, snake
category Drink: tea, coffee, milk, juice, water
category Job: baker, doctor, pilot, teacher, nurse
ordered Age: 20, 25, 30, 35, 40
ordered Price: $10, $12, $14, $16, $18
ordered House: 1, 2, 3, 4, 5`;

const JAPANESE = `category 名前: あき, いく, うみ, えり, おと
category ペット: 犬, 猫, うさぎ, インコ, 金魚
category 飲み物: 紅茶, コーヒー, 牛乳, ジュース, 緑茶
category 職業: 医師, 教師, 歌手, 画家, 記者
ordered 年齢: 20歳, 25歳, 30歳, 35歳, 40歳
ordered 部屋: 1号室, 2号室, 3号室, 4号室, 5号室
ordered 到着: 7時, 7時10分, 7時20分, 7時30分, 7時40分`;

/** Each clue has its unread words in brackets. One with none is read. */
describe.each([
  [
    'English',
    ENGLISH,
    `[Not only] Ana is older than Bo. It is [not only] Ana who is older than Bo. Ana not only has the cat but also drinks tea.
    Ana [only] lives next to Bo. Ana is only 20. Ana is not [even] 30. Ana is not [quite] 30. Ana doesn't even like tea.
    Ana is not [definitely] the baker. Ana is definitely not the baker. Ana doesn't [always] drink tea. Ana doesn't [have] to be the baker.
    Ana does not [need] to live in house 2. Ana had the cat [as a child]. Ana lived in house 2 [in her youth]. Ana is [a future] doctor.
    Ana will be a pilot [someday]. One [day] Ana will be a pilot. Ana's first [pet] was a rabbit. Ana has $14 [left].
    Ana is [about to] get a dog. Ana is [going] on 30. [Hopefully], Ana has the cat. Ana has the cat, [they say].
    Ana paid half as much [again] as Bo. Ana can't wait to get the dog. Ana didn't [hesitate] to order tea.
    Ana didn't manage to get the dog. Ana is not [happy] with the dog. Ana would never [part] with the dog.
    Ana had no [trouble] choosing tea. Ana doesn't [like] living in house 2. Ana has not [turned] 30. Ana [already] has a cat.
    Ana's [dream] job is pilot. Ana beat the pilot's [record]. Ana drinks [little] coffee. Ana was $10 [short].
    Ana took the cat [back]. Ana is [done with] coffee. Ana, who made [the podium], has the cat. [Jonas] lives in house [12] or house 4.`,
  ],
  [
    'Japanese',
    JAPANESE,
    `あきは[必ずしも]医師ではない。 あきは[いつも]紅茶を飲むわけではない。 あきはいつも紅茶を飲まない。 あきは紅茶[だけ]を飲むわけではない。
    あきは紅茶だけは飲まない。 あきはいくより[ずっと]年上というわけではない。 あきはいくより[そんなに]年上ではない。
    あきはいくより10歳[も]年上ではない。 あきといくは10歳[も]離れていない。 あきはいくより10歳も年上だ。 あきは20歳でも30歳でもない。
    あきは30歳[になって]いない。 あきはまだ30歳になっていない。 あきはいくより[だけ]年上だ。 あきはいくと[だけ]隣り合っている。
    あきは[やがて]医師になる。 あきの[担任]は猫を飼っている。 あきの[生徒]は医師だ。
    あきはいくより[大幅に]年上ではない。 あきはいくよりずっと年上だ。 あきは[単なる]医師ではない。
    あきは7時30分[まで]来なかった。 あきは7時30分までに来た。 あきは7時30分[には]着いていた。 あきは犬を[なくした]。
    あきは紅茶を飲み[きれ]なかった。 あきは犬がかわいくて[なら]ない。 あきは犬を[すでに]持っている。 あきは紅茶に目がない。`,
  ],
])('%s', (_, source, clues) => {
  const parser = new ClueParser(unwrap(deductionFormat.parse(source)));

  test.each(clues.split(/(?<=[.。])\s+/))('%s', (markedText) => {
    const text = markedText.replace(/[[\]]/g, '');
    const expectedWords = markedText.match(/(?<=\[).+?(?=\])/g) ?? [];
    const result = parser.parse(text);
    const spans = result.ok ? [] : result.error.spans;
    expect(result.ok).toBe(expectedWords.length === 0);
    expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(expectedWords);
  });
});
