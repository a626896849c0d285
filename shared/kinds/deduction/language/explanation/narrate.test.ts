import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readCaseText } from '#tests/support/cases';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { explainPosition, findHint } from '../../../../play/hint-jobs';
import { CATALOGS } from '../../../../messages/catalogs';
import { deductionFormat } from '../../format';
import { narrateSteps } from './narrate';
import { isEarlyKanji } from '#tests/support/early-kanji';

const readExample = (name) => readFileSync(`examples/${name}.logic`, 'utf8');
const readCase = (name) => readCaseText(`logic/${name}.logic`);
const createQuery = (text, language) => ({ kind: 'deduction', text, moves: [], language });

function explain(text, language = 'en') {
  const { hintSteps, summary } = unwrap(finish(explainPosition(createQuery(text, language))));
  return { hintSteps, summary, texts: hintSteps.map((step) => step.text) };
}

const countWords = (text) => text.split(/\s+/).length;

const EXAMPLE_NAMES = readdirSync('examples').flatMap(
  (file) => /^(.+)\.logic$/.exec(file)?.[1] ?? [],
);

describe('steps', () => {
  test.each(EXAMPLE_NAMES)('%s has no quoted clue, notation or stray mark', (name) => {
    const { texts, summary } = explain(readExample(name), name.endsWith('-ja') ? 'ja' : 'en');
    const { cards, readingLevel } = unwrap(deductionFormat.parse(readExample(name)));
    for (const text of [...texts, summary]) {
      expect(text).not.toMatch(/[×○{}]|undefined|\bcards?\b|カード| [.,]| {2}|「」|、。|\(\)/i);
      const [argument] = text.split(/Here is the answer|答えを まとめる|まとめると/);
      // A child is reminded of a ○ in the words of its clue.
      if (readingLevel !== 'child')
        expect(cards.filter((card) => argument.includes(card.text))).toEqual([]);
    }
  });

  test('a routine mark is cited where it is used', () => {
    const text = `category Owner: Ana, Bo, Cy
category Pet: cat, dog, eel (is "keeps the {}")
clue
  Ana is not cat
clue
  Ana is not dog
clue
  Bo is dog`;
    expect(explain(text).texts).toEqual([
      'Ana keeps neither the cat nor the dog (clues 1 and 2), and so must keep the eel.',
      'Bo keeps the dog (clue 3), so by elimination Cy keeps the cat.',
    ]);
  });

  test('order reasoning shows the chain of comparisons', () => {
    const text = `category Name: Ana, Bo, Cy
category Pet: cat, dog, fish (is "keeps the {}", who "the {} keeper")
scale height (more "is taller than")
clue
  height(Ana) > height(Bo)
clue
  height(Bo) > height(cat)
clue
  Bo is dog`;
    const [chainText, crossText] = explain(text).texts;
    expect(chainText).toBe(
      'Ana is taller than Bo (clue 1), who is taller than the cat keeper (clue 2). So Ana is taller than the cat keeper.',
    );
    expect(crossText).toContain('(step 1), and so cannot keep the cat');
  });

  test('a supposition that fails on heights states both comparisons', () => {
    const text = explain(readCase('height-supposition')).texts.find((stepText) =>
      /uppose that Goro/.test(stepText),
    );
    expect(text).toMatch(/likes maths best .* is taller than the \w+ in row 3/);
    expect(text).toMatch(/likes science best is taller than the \w+ in row 4/);
  });

  test('only what needs an assumption is credited to one', () => {
    const { texts } = explain(readExample('baseball'));
    expect(texts[0]).toMatch(/^We take clue 12 to mean: “.* is married\.” .*so Tennant is\./);
    expect(texts.join(' ')).toContain('but Quill is not (clue 12)');
    expect(texts.join(' ')).toContain('outfield (implied by clue 15)');
    expect(explain(readExample('baseball-strict')).texts.join(' ')).not.toMatch(/implied|We take/);
  });

  test('a testimony is split into the cases of its speaker', () => {
    expect(explain(readExample('liars')).texts[0]).toBe(
      'If Dina is telling the truth, Carlos is lying (clue 4). So at least one of those two is lying. Exactly one child is lying, so Amir and Bella are both telling the truth.',
    );
  });

  test('a repeated item with all of its holders is taken', () => {
    expect(explain(readExample('boats')).texts[0]).toBe(
      'Ana and Bo are the two who are in the red boat (clue 3), so neither Di nor Flo is in the red boat.',
    );
  });

  test('a clue that lists two options is quoted as that choice', () => {
    const text = `category Owner: Ana, Bo, Cy
category Pet: cat, dog, eel (is "keeps the {}")
clue
  Ana is {cat, dog}
clue
  Ana is not dog
clue
  Bo is not eel`;
    expect(explain(text).texts[0]).toBe(
      'Ana keeps either the cat or the dog (clue 1). But Ana does not keep the dog (clue 2), and so must keep the cat.',
    );
  });

  test('a derived × is cited by its step, unless the steps have no numbers', () => {
    const query = createQuery(readExample('zebra'), 'en');
    const { steps, hintSteps } = unwrap(finish(explainPosition(query)));
    const puzzle = unwrap(deductionFormat.parse(query.text));
    const separateSteps = narrateSteps(puzzle, steps, CATALOGS.en, [], 'separate');
    expect(hintSteps[3].text).toContain('the teal, cream or navy boat (steps 1, 2 and 3)');
    expect(separateSteps[3].text).toContain('neither the teal nor the cream boat (clue 5)');
    expect(separateSteps.filter(({ text }) => /\bsteps? \d/.test(text))).toEqual([]);
  });

  test.each(['zebra', 'baseball', 'cafe', 'flats'])(
    'no separate step of %s refers to the step before',
    (name) => {
      const query = createQuery(readExample(name), 'en');
      const { steps } = unwrap(finish(explainPosition(query)));
      const puzzle = unwrap(deductionFormat.parse(query.text));
      const openings = narrateSteps(puzzle, steps, CATALOGS.en, [], 'separate').map(
        ({ text }) => text.split('. ')[0],
      );
      const connective = /, then,|now shows|^(So|Therefore|That|But|Again|Nor) /;
      expect(openings.filter((opening) => connective.test(opening))).toEqual([]);
    },
  );

  test('a known ○ that identifies a term of a clue is given in brackets', () => {
    expect(explain(readExample('zebra')).texts.join(' ')).toContain(
      'Nils (the skipper who enjoys knitting) is at berth 1, so by clue 11',
    );
  });

  test('Japanese steps are polite if the story is', () => {
    const text = readExample('voyage-ja');
    expect(explain(text, 'ja').texts[0]).toMatch(/船酔いをしませんでしたが.*ではありません。$/);
    const plainText = text.replace(/^(story|intro):.*$/gm, '$1: 五人がレースに出た。');
    expect(explain(plainText, 'ja').texts[0]).toMatch(/船酔いをしなかったが.*ではない。$/);
  });

  test('the first hint gives a clue’s marks in the terms of the table', () => {
    const [hint] = finish(findHint(createQuery(readExample('zebra'), 'en')));
    expect([hint.text, hint.moves.length]).toEqual([
      'Clue 1 matches Edda with the crimson boat.',
      1,
    ]);
  });
});

test.each([
  ['a Japanese puzzle', readExample('cafe-ja'), 'en', /^[^a-z]+$/],
  ['an English puzzle', readExample('cafe'), 'ja', /^[^。]+$/],
  ['a puzzle with no text', 'category X: A, B\ncategory Y: C, D\nclue\n  A is C', 'ja', /。/],
])('%s is explained in one language', (_, text, interfaceLanguage, expectedPattern) => {
  const { texts, summary } = explain(text, interfaceLanguage);
  const [hint] = finish(findHint(createQuery(text, interfaceLanguage)));
  for (const sentences of [...texts, summary, hint.text, hint.locationText])
    expect(sentences).toMatch(expectedPattern);
});

describe('the short solution', () => {
  test.each([
    ['the example baseball', readExample('baseball')],
    ['the example baseball-strict', readExample('baseball-strict')],
    ['the example zebra', readExample('zebra')],
    ['baseball with no phrases', readCase('baseball')],
    ['zebra with no phrases', readCase('zebra')],
  ])('%s is proved in at most 300 words', (_, text) => {
    const { summary } = explain(text);
    expect(countWords(summary)).toBeLessThanOrEqual(300);
    expect(summary).toMatch(/The key is .* (To sum up,|In full:) /);
    expect(summary).not.toMatch(/full working|\n/);
  });

  test('it names the hardest step, in either language', () => {
    expect(explain(readExample('baseball')).summary).toContain(
      'The key is to suppose that Brandt is the right fielder.',
    );
    const { summary } = explain(readExample('baseball-ja'), 'ja');
    expect(summary).toMatch(/決め手は、宮本が右翼手だと仮定してみることだ。/);
    expect(summary.length).toBeLessThanOrEqual(750);
  });

  test('it spells out “clue”, whether or not the items are numbers', () => {
    expect(explain(readExample('zebra')).summary).toContain('Nils is at berth 1 (clue 9)');
    expect(explain(readExample('baseball')).summary).toContain('taller than Novak (clue 13)');
  });

  test('it gives the last eliminations as one sentence', () => {
    expect(explain(readExample('zebra')).summary).toMatch(
      /Clues [\d, ]+ and \d+ settle the rest\. In full/,
    );
  });

  test('it argues only the key step, and lists the other ○s in order with their clues', () => {
    const { summary } = explain(readExample('baseball'));
    expect(summary).toMatch(
      /^Tennant is the second baseman \(clues 3, 9 and 12\)\. .* Farrow the pitcher/,
    );
    expect(summary.match(/\bnot\b/g)).toHaveLength(1);
  });

  test('it does not pass off a harder rule as crossing out', () => {
    expect(explain(readExample('baseball')).summary).toContain(
      'A little more work shows that Osgood is the left fielder (clues 4, 8, 12 and 15)',
    );
  });

  test.each(['cafe', 'flats', 'picnic', 'school', 'voyage'])(
    'for %s it has at most 220 words, and no sentence twice',
    (name) => {
      const { summary } = explain(readExample(name));
      const sentences = summary.split(/(?<=\.) /);
      expect(countWords(summary)).toBeLessThanOrEqual(220);
      expect(sentences).toEqual([...new Set(sentences)]);
    },
  );

  test('a long solution is outlined, and says how much is left out', () => {
    const { summary } = explain(readCase('grid-8x10-u'));
    expect(countWords(summary)).toBeLessThanOrEqual(450);
    expect(summary).toMatch(
      / The key is .* The rest takes \d+ more steps, with one guess.* In full: /,
    );
  });

  test('it sums up shared items by item, and leaves the culprit to the reveal', () => {
    const [, answer] = explain(readExample('liars')).summary.split('To sum up, ');
    expect(answer.match(/telling the truth/g)).toHaveLength(1);
    expect(answer).not.toContain('innocent');
  });

  test('it ends by answering the question', () => {
    const text = `sought: zebra\nreveal: So {who} keeps the {}.\n${readExample('zebra')}`;
    expect(explain(text).summary).toMatch(/zebra\. So Jun keeps the zebra\.$/);
  });
});

test.each(['baseball-ja', 'team-ja', 'voyage-ja', 'flats-ja', 'cafe-ja'])(
  'for a child, %s has no later kanji than its own',
  (name) => {
    const text = `reading: child\n${readExample(name).replace(/^reading:.*\n/m, '')}`;
    const { hintSteps, summary } = explain(text, 'ja');
    const texts = [summary, ...hintSteps.flatMap((step) => [step.heading, step.text])];
    const laterKanji = (texts.join('').match(/\p{sc=Han}/gu) ?? []).filter(
      (kanji) => !isEarlyKanji(kanji) && !text.includes(kanji),
    );
    expect([...new Set(laterKanji)]).toEqual([]);
  },
);

test('a quotation modifies only 発言, and never its speaker', () => {
  const { texts, summary } = explain(
    `category 名前: たろう, じろう, はなこ, よしこ
category 真相: 犯人, 無実, 無実, 無実
  item 犯人 (is "花びんを割った")
attribute 役: 正直者, うそつき
clue "本当のことを言っているのは1人だけです。"
  count(everyone is 正直者) = 1
clue "たろう「じろうが割りました。」"
  たろう is 正直者 iff じろう is 犯人
clue "じろう「割ったのはよしこです。」"
  じろう is 正直者 iff 犯人 is よしこ
clue "はなこ「わたしは割っていません。」"
  はなこ is 正直者 iff はなこ is not 犯人
clue "よしこ「じろうはうそをついています。」"
  よしこ is 正直者 iff じろう is うそつき`,
    'ja',
  );
  const text = [...texts, summary].join('');
  expect(text).toMatch(/はなこは発言/);
  expect(text).not.toMatch(/」という[ぁ-ん]{3}は発言/);
});
