import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../core/result';
import { toPhrase } from '../edit-phrases';
import { deductionFormat } from '../format';
import { Lexicon } from './lexicon';
import { SENTENCE_MESSAGES } from './sentences';

function createLexicon(text, language) {
  const puzzle = unwrap(deductionFormat.parse(text));
  return { puzzle, lexicon: new Lexicon(puzzle, SENTENCE_MESSAGES[language]) };
}

/** Returns the first phrase for `key` of an ordered category that has only `phrases`. */
function derivePhrase(phrases, key, language) {
  const { puzzle, lexicon } = createLexicon(
    `category Name: Ana, Bo\nordered Slot: 1, 2 (${phrases})`,
    language,
  );
  return lexicon.getPhrases(puzzle.categories[1].id, key).at(0);
}

describe('English', () => {
  test.each([
    ['studies {}', 'does not study {}'],
    ['goes to {}', 'does not go to {}'],
    ['has the {} badge', 'does not have the {} badge'],
    ['has tried {}', 'has not tried {}'],
    ['had {} for lunch', 'did not have {} for lunch'],
    ['can teach {}', 'cannot teach {}'],
    ['was bottled in {}', 'was not bottled in {}'],
    ['always wears {}', 'does not always wear {}'],
    ['owns no {}', 'is not one who owns no {}'],
  ])('“%s” is negated as “%s”', (predicate, negation) => {
    expect(derivePhrase(`is "${predicate}"`, 'not', 'en')).toBe(negation);
  });

  const VERB_FORMS = `baked:bake ordered:order visited:visit invited:invite carried:carry tied:tie
    stopped:stop travelled:travel called:call added:add arrived:arrive danced:dance used:use passed:pass
    changed:change belonged:belong bottled:bottle created:create treated:treat played:play rowed:row
    scored:score sponsored:sponsor opened:open finished:finish rescued:rescue donated:donate
    completed:complete tasted:taste painted:paint sailed:sail joined:join managed:manage owned:own
    placed:place earned:earn decided:decide repaired:repair prepared:prepare cooked:cook liked:like
    bought:buy wore:wear won:win left:leave cost:cost chose:choose`
    .split(/\s+/)
    .map((entry) => entry.split(':'));

  test('a past tense is negated with its base form', () => {
    expect(VERB_FORMS.map(([past]) => derivePhrase(`is "${past} {}"`, 'not', 'en'))).toEqual(
      VERB_FORMS.map(([, base]) => `did not ${base} {}`),
    );
  });

  test.each([
    ['not "did not buy {}"', 'is', 'bought {}'],
    ['not "doesn’t study {}"', 'is', 'studies {}'],
    ['who "the {} owner"', 'is', 'owns the {}'],
    ['who "the one who drew {}"', 'not', 'did not draw {}'],
    ['is "is in room {}"', 'who', 'the person in room {}'],
    ['is "sank in {}", thing "ship"', 'who', 'the ship that sank in {}'],
    ['is "scored {} goals"', 'less', 'scored {} less than'],
    ['more "is older than"', 'less', 'is {} younger than'],
    ['more "ate {} more pies than"', 'least', 'ate the fewest pies'],
    ['more "wears a higher number than"', 'more', 'wears a higher number than'],
    ['more "left after"', 'between', 'left sometime between {}'],
    ['less "sits left of"', 'after', 'sits directly right of'],
    ['more "sits {} further back than"', 'most', 'sits furthest back'],
  ])('%s gives %s “%s”', (phrases, key, expected) => {
    expect(derivePhrase(phrases, key, 'en')).toBe(expected);
  });
});

describe('Japanese', () => {
  test.each([
    ['{}を飼っています', '{}を飼っていない'],
    ['{}を選んだ', '{}を選んでいない'],
    ['{}を買いました', '{}を買っていない'],
    ['{}を食べます', '{}を食べない'],
    ['{}に乗る', '{}には乗らない'],
    ['{}を吸う', '{}を吸わない'],
    ['{}を担当する', '{}を担当しない'],
    ['{}が好きです', '{}が好きではない'],
    ['{}がうまい', '{}がうまくない'],
    ['{}さいだよ', '{}さいではない'],
    ['{}位でした', '{}位ではなかった'],
    ['{}にいた', '{}にはいなかった'],
  ])('「%s」 is negated as 「%s」', (predicate, negation) => {
    expect(derivePhrase(`is "${predicate}"`, 'not', 'ja')).toBe(negation);
  });

  test.each([
    ['not "{}を飼っていません"', 'is', '{}を飼っている'],
    ['is "{}が好きだ"', 'who', '{}が好きな人'],
    ['is "{}号室に泊まりました"', 'who', '{}号室に泊まった人'],
    ['more "より背が高い"', 'less', 'より背が{}低い'],
    ['less "より{}年下です"', 'most', 'いちばん年上である'],
    ['more "より{}右にいる"', 'between', '{}の間にいる'],
  ])('%s gives %s 「%s」', (phrases, key, expected) => {
    expect(derivePhrase(phrases, key, 'ja')).toBe(expected);
  });
});

test.each([
  ['en', 'is in the chess club', 'is in the {} club'],
  ['en', 'Ana is in the chess club.', 'is in the {} club'],
  ['en', 'studies', 'studies {}'],
  ['ja', 'Anaはchessに入っている。', '{}に入っている'],
  ['ja', 'に入っている', '{}に入っている'],
])('in %s, the typed “%s” becomes “%s”', (language, sentence, expected) => {
  const { puzzle, lexicon } = createLexicon(
    'category Name: Ana, Bo\ncategory Club: chess, art',
    language,
  );
  expect(toPhrase(lexicon, puzzle.categories[1].id, 'is', sentence)).toBe(expected);
});

test('an item has its own, inherited and derived phrases, and has a label', () => {
  const { puzzle, lexicon } = createLexicon(
    `category Name: Ana, Bo
    category Hull: amber, teal (is "has an {} boat | sails an {} boat")
    item teal (who "the champion")
    ordered Age: 7, 8`,
    'en',
  );
  const [, teal, , eight] = puzzle.categories.slice(1).flatMap(({ items }) => items);
  expect(['is', 'not', 'who'].map((key) => lexicon.describePhrase(teal.id, key))).toEqual([
    'has a teal boat',
    'does not have a teal boat',
    'the champion',
  ]);
  expect([teal, eight].map(({ id }) => lexicon.describeItem(id))).toEqual([
    'the teal boat',
    'age 8',
  ]);
});

test('a default comparison that would fit two categories names its own', () => {
  const { puzzle, lexicon } = createLexicon(
    'category Bridge: Ash, Elm\nordered Length: 10 m, 20 m\nordered Height: 3 m, 4 m',
    'en',
  );
  expect(puzzle.categories.slice(1).map(({ id }) => lexicon.describePhrase(id, 'less'))).toEqual([
    'has a smaller length than',
    'has a smaller height than',
  ]);
});

test('an item is described with the article of its own predicate', () => {
  const { puzzle, lexicon } = createLexicon(
    'category Name: Ana, Bo\ncategory Request: cocoa, pillow (is "ordered {}")\nitem pillow (is "ordered the {}")',
    'en',
  );
  expect(puzzle.categories[1].items.map(({ id }) => lexicon.describeItem(id))).toEqual([
    'cocoa',
    'the pillow',
  ]);
});
