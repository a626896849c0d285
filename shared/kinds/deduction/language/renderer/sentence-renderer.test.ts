import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deductionPuzzles } from '#tests/support/deduction';
import { range } from '../../../../core/lists';
import { unwrap } from '../../../../core/result';
import { deductionFormat } from '../../format';
import { READING_LEVELS } from '../../model';
import { EARLY_KANJI, isEarlyKanji } from '#tests/support/early-kanji';
import { SENTENCE_MESSAGES } from '../sentences';
import { VARIANT_COUNT } from './phrase-picker';
import { SentenceRenderer } from './sentence-renderer';

/** Returns the distinct wordings of a card of `statements`, with the plain one first. */
function listWordings(declarations, statements, language) {
  const puzzle = unwrap(deductionFormat.parse(`${declarations}\nclue\n${statements}`));
  const wordings = range(VARIANT_COUNT).map((variant) =>
    new SentenceRenderer(puzzle, SENTENCE_MESSAGES[language], variant).renderCard(puzzle.cards[0]),
  );
  return [...new Set(wordings)];
}

/** Tests rows of statements, their plain sentence, and some of their other wordings. */
function testWordings(declarations, language, rows) {
  test.each(rows)('%s', (statements, plainSentence, ...otherWordings) => {
    const wordings = listWordings(declarations, statements, language);
    expect(wordings[0]).toBe(plainSentence);
    expect(wordings).toEqual(expect.arrayContaining(otherWordings));
  });
}

const ENGLISH_DECLARATIONS = `category Pupil: Ana, Bo, Cy, Di
category Pet: cat, dog, fish, owl (is "keeps the {} | looks after the {}", who "the {} owner")
category Cake: eclair, scone, tart, toast (is "ordered a {}")
  item toast (is "ordered toast")
category Instrument: cello, drums, harp, oboe (is "plays the {}")
  item cello (who "the cellist")
ordered Floor: 1, 2, 3, 4 (is "lives on floor {}", more "lives above", next "lives right above or below")
ordered Age: 7, 8, 9, 10
ordered Bill: 4, 5, 6, 17 (is "paid £{}")
circular Seat: 11, 12, 13, 14
group furry: cat, dog (is "has a furry pet")
group feathered: owl (is "has a bird")
trait umbrella (is "brought an umbrella")
scale height`;

describe('English', () => {
  testWordings(ENGLISH_DECLARATIONS, 'en', [
    ['Ana is cat', 'Ana keeps the cat.', 'Ana is the cat owner.', 'The cat owner is Ana.'],
    ['cello is not dog', 'The cellist does not keep the dog.'],
    ['Ana is not {5, 17}', 'Ana paid neither £5 nor £17.'],
    ['Ana is {eclair, toast}', 'Ana ordered either an eclair or toast.'],
    ['Ana is not {1, 2}', 'Ana does not live on floor 1 or 2.'],
    ['Ana is {cat, dog}', 'Ana has a furry pet.'],
    ['Ana is Age.10', 'Ana is 10 years old.', 'Ana is the oldest.'],
    ['Ana is not {cat, cello}', 'Ana is neither the cat owner nor the cellist.'],
    ['Ana is {cat, cello}', 'Ana is the cat owner or the cellist, or both.'],
    [
      '{eclair, scone, tart} is not umbrella',
      'Nobody who brought an umbrella ordered an eclair, a scone or a tart.',
    ],
    ['{Ana, dog} is umbrella', 'Ana and the dog owner both brought an umbrella.'],
    ['everyone except Cy is not umbrella', 'Leaving aside Cy, nobody brought an umbrella.'],
    [
      'different {Ana, dog, cello}',
      'Ana, the dog owner and the cellist are three different pupils.',
    ],
    [
      '{Ana, dog} are {scone, 8}',
      'Of Ana and the dog owner, one ordered a scone and the other is 8 years old.',
    ],
    ['Ana is not cat\nBo is not cat', 'Neither Ana nor Bo keeps the cat.'],
    ['cello is cat\nAna is not cat', 'The cellist keeps the cat. Ana does not play the cello.'],
    ['Floor(Ana) < Floor(Bo)', 'Ana lives somewhere below Bo.', 'Bo lives somewhere above Ana.'],
    ['Floor(Ana) + 1 = Floor(Bo)', 'Ana lives directly below Bo.', 'Ana lives directly below Bo.'],
    ['Age(Ana) >= Age(Bo) + 2', 'Ana is at least two years older than Bo.'],
    ['Age(Ana) <= Age(Bo)', 'Ana is not older than Bo.'],
    ['Bill(Ana) = Bill(Bo) + 2', 'Ana paid exactly £2 more than Bo.'],
    ['height(everyone except Cy) < height(Cy)', 'Cy is the tallest.'],
    ['distance(Floor, Ana, Bo) = 1', 'Ana lives right above or below Bo.'],
    ['distance(Floor, Ana, Bo) = 2', 'Ana and Bo live exactly two floors apart.'],
    ['distance(Seat, Ana, Bo) = 1', 'Ana is next to Bo.'],
    [
      'Seat(Ana) = Seat(Bo) + 1',
      'Ana’s seat number is exactly one higher than Bo’s, counting round the circle.',
    ],
    ['between(Floor, Ana, Bo, Cy)', 'Bo lives somewhere between Ana and Cy.'],
    ['between(Age, Ana, Bo, Cy)', 'In age, Bo comes somewhere between Ana and Cy.'],
    ['either Ana is fish or Ana is owl', 'Ana keeps either the fish or the owl.'],
    ['either Ana is cat or Bo is cat', 'Either Ana or Bo keeps the cat.'],
    [
      'either Ana is cat or Ana is 3',
      'Ana either keeps the cat or lives on floor 3, but not both.',
    ],
    ['Ana is cat\nAna is not 3', 'Ana keeps the cat but does not live on floor 3.'],
    [
      'Age(Ana) > Age(harp)\nAna is 3',
      'Ana lives on floor 3 and is older than the pupil who plays the harp.',
    ],
    [
      'if Ana is cat and Bo is 2 then Cy is oboe',
      'If Ana keeps the cat and Bo lives on floor 2, then Cy plays the oboe.',
    ],
    [
      '(Ana is cat and Bo is 2) or Cy is oboe',
      '(Ana keeps the cat and Bo lives on floor 2) or Cy plays the oboe, or both.',
    ],
    ['count(everyone is furry) = 2', 'Exactly two pupils have a furry pet.'],
    ['Age(Ana) + Age(Bo) = 17', 'The ages of Ana and Bo add up to 17.'],
  ]);
});

describe('English with no phrases', () => {
  const declarations = `ordered vintages: 1984, 1988, 1992
category wines: Alba, Brio, Cava
category regions: Douro, Loire, Rioja
ordered prices: $4, $5, $6
ordered places: first, second, third
ordered days: Mon, Tue, Wed`;
  testWordings(declarations, 'en', [
    ['1984 is not Loire', 'The 1984 wine is not the Loire wine.'],
    ['Douro is $4', 'The Douro wine costs $4.'],
    ['prices(1984) = prices(Alba) + 2', 'The 1984 wine costs exactly $2 more than Alba.'],
    ['vintages(Alba) < vintages(Brio)', 'Alba has an earlier vintage than Brio.'],
    ['places(Alba) = places($5) - 2', 'Alba is exactly two places ahead of the $5 wine.'],
    ['between(days, Alba, Brio, Cava)', 'Brio is scheduled sometime between Alba and Cava.'],
    ['days(Alba) < 3', 'Alba is scheduled for either Mon or Tue.'],
  ]);
});

const JAPANESE_DECLARATIONS = `category 名前: あおい, かいと, さくら, りく
category ペット: 犬, 猫, 鳥, 亀
category 色: 赤, 青, 黄, 緑 (is "{}の帽子をかぶっています")
category 部活: 野球, 水泳, 美術, 卓球
ordered 席: 1, 2, 3, 4 (is "前から{}番目にすわっている", more "より後ろにすわっている")
ordered 年齢: 7, 8, 9, 10
trait めがね`;

describe('Japanese', () => {
  testWordings(JAPANESE_DECLARATIONS, 'ja', [
    ['あおい is 犬', 'あおいは犬を飼っている。', '犬を飼っているのは、あおいだ。'],
    ['あおい is 野球', 'あおいの部活は野球だ。'],
    ['あおい is not {犬, 猫}', 'あおいは犬も猫も飼っていない。'],
    ['あおい is not {赤, 青}', 'あおいは、赤の帽子も青の帽子もかぶっていない。'],
    [
      'either あおい is 犬 or あおい is 8',
      '犬を飼っている人と8歳の人は別人で、そのどちらかが、あおいだ。',
    ],
    ['あおい is {7, 8}', 'あおいは、7歳か8歳のどちらかだ。'],
    ['年齢(りく) > 年齢(野球)', 'りくは、部活が野球の人より年上だ。'],
    [
      '席(りく) = 席(あおい) - 1',
      'りくは、あおいのすぐ前にすわっている。',
      'りくは、あおいのすぐ前にすわっている。',
    ],
    ['distance(年齢, あおい, りく) = 2', 'あおいとりくは、年齢が2歳ちがう。'],
    ['{あおい, りく} are {犬, 8}', 'あおいとりくは、一方が犬を飼っていて、もう一方が8歳だ。'],
    [
      'if あおい is 野球 then りく is めがね',
      'もし「あおいの部活は野球だ」なら、りくはめがねをかけている。',
    ],
  ]);

  test('phrases in another language are ignored', () => {
    expect(listWordings(ENGLISH_DECLARATIONS, 'Ana is not {fish, owl}', 'ja')).toEqual([
      'AnaのPetは、fishでもowlでもない。',
    ]);
  });
});

describe('for a child', () => {
  const japaneseDeclarations = `reading: child
category どうぶつ: うさぎ, くま, きつね
category くだもの: りんご, もも, なし (is "{}をたべた")
ordered とし: 3, 4, 5`;
  testWordings(japaneseDeclarations, 'ja', [
    ['とし(うさぎ) = とし(きつね) - 2', 'うさぎさんは きつねさんより 2さい 年下だよ。'],
    ['くま is not {りんご, なし}', 'くまさんは りんごも なしも たべていないよ。'],
    ['もも is {くま, きつね}', 'ももを たべた どうぶつは くまさんか きつねさんだよ。'],
    ['くま is not 4', 'くまさんは 4さいじゃないよ。'],
  ]);
  testWordings(`reading: child\n${ENGLISH_DECLARATIONS}`, 'en', [
    ['Age(Ana) = Age(Bo) + 2', 'Ana is 2 years older than Bo.'],
    [
      'Ana is not {fish, owl}\nAna is 3',
      'Ana does not keep the fish or the owl. Ana lives on floor 3.',
    ],
    ['{Ana, Bo} is not umbrella', 'Ana and Bo did not bring an umbrella.'],
  ]);

  test('Japanese has only the 240 kanji of the first two years', () => {
    expect(new Set(EARLY_KANJI).size).toBe(240);
    const categoryNames = ['とし', '階', '順位', '身長', '体重', '長さ', '値段', '席', '速さ'];
    fc.assert(
      fc.property(deductionPuzzles, fc.constantFrom(...categoryNames), ({ text }, name) => {
        const puzzle = unwrap(
          deductionFormat.parse(`reading: child\n${text.replaceAll('Age', name)}`),
        );
        const sentences = range(VARIANT_COUNT).flatMap((variant) => {
          const renderer = new SentenceRenderer(puzzle, SENTENCE_MESSAGES.ja, variant);
          return puzzle.cards.map((card) => renderer.renderCard(card).replaceAll(name, ''));
        });
        const kanji = sentences.join('').match(/\p{sc=Han}/gu) ?? [];
        expect(kanji.filter((character) => !isEarlyKanji(character))).toEqual([]);
      }),
    );
  });
});

test('any statement has a whole sentence in each language, level and variant', () => {
  const styles = fc.record({
    language: fc.constantFrom('en', 'ja'),
    readingLevel: fc.constantFrom(...READING_LEVELS),
    variant: fc.nat(VARIANT_COUNT - 1),
  });
  fc.assert(
    fc.property(deductionPuzzles, styles, ({ text }, { language, readingLevel, variant }) => {
      const puzzle = { ...unwrap(deductionFormat.parse(text)), readingLevel };
      const renderer = new SentenceRenderer(puzzle, SENTENCE_MESSAGES[language], variant);
      for (const card of puzzle.cards) {
        expect(renderer.renderCard(card)).toMatch(/^[^a-z].*[.。]$|。$/);
        expect(renderer.renderCard(card)).not.toMatch(/undefined|[{}]| {2}/);
      }
    }),
    { numRuns: 300 },
  );
});
