import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { deductionFormat } from '../../format';
import { createFact } from '../explanation/facts';
import { SentenceRenderer } from '../renderer/sentence-renderer';
import { JapaneseWriter } from './argument-writer';
import { sentences } from './sentences';
import { createShortFrames } from './short-frames';

const DECLARATIONS = `category 名前: 青木, 井上, 上田, 江口 (who "{}さん")
category ペット: 犬, 猫, 金魚, うさぎ (is "{}を飼っている", who "{}を飼っている人")
category 傘: 赤, 青, 白, 黒 (is "{}の傘を使っている", who "{}の傘の人")
ordered 年齢: 7歳, 8歳, 9歳, 10歳
ordered 貝: 1個, 2個, 3個, 4個 (is "貝を{}拾った", who "貝を{}拾った人", more "より貝を{}多く拾った")
ordered 来店時刻: 9時, 10時, 11時, 12時 (is "{}に来た", more "より{}あとに来た")
category 組: 東組, 東組, 西組, 西組`;

const parsePuzzle = (text) => unwrap(deductionFormat.parse(text));
const ITEMS = parsePuzzle(DECLARATIONS).categories.flatMap(({ items }) => items);
const findItem = (name) => ITEMS.find((item) => item.name === name).id;
const citeClue = (number) => ({ card: number - 1, isAssumed: false });

/** Returns the fact for a statement in the deduction format, which may end in a clue number: `青木 is 犬 #2`. */
function parseFact(text) {
  const [statement, clueNumber] = text.split(' #');
  const [card] = parsePuzzle(`${DECLARATIONS}\nclue\n  ${statement}`).cards;
  return {
    ...createFact(card.claims[0].statement),
    citations: clueNumber ? [citeClue(Number(clueNumber))] : [],
  };
}

const createInference = (reasons, results, fields = {}) => ({
  type: 'inference',
  reasons: reasons.map(parseFact),
  results: results.map(parseFact),
  ...fields,
});

function createElimination(item, candidate, { denial, reasons = [], takers = [], context } = {}) {
  const exclusions = denial ? [parseFact(denial)] : [];
  return {
    type: 'elimination',
    item: findItem(item),
    candidate: findItem(candidate),
    context,
    reasons: reasons.map(parseFact),
    exclusions,
    takers: takers.map(parseFact),
    denial: exclusions.at(0),
    results: [parseFact(`${item} is ${candidate}`)],
  };
}

const createContrast = (reason, opposite, result) => ({
  ...createInference([reason], [result]),
  type: 'contrast',
  opposites: [parseFact(opposite)],
});

const createStatement = (text) => ({ type: 'facts', reasons: [parseFact(text)] });

const createRenderer = (header) =>
  new SentenceRenderer(parsePuzzle(`${header}\n${DECLARATIONS}`), sentences);

const writeSentences = (plan, header = '') =>
  new JapaneseWriter(createRenderer(header), true).write(plan);

describe('an inference', () => {
  test.each([
    [
      'has a known ○ as a modifier of the name',
      [createInference(['青木 is 8歳'], ['青木 is not 犬 #2'])],
      '8歳の青木さんは犬を飼っていない（2）。',
    ],
    [
      'names the measure of a count after a comparison',
      [createInference(['貝(青木) > 貝(井上) #1'], ['青木 is not 1個'])],
      '青木さんは井上さんより貝を多く拾ったので（1）、その数は最少の1個ではない。',
    ],
    [
      'does not say a denial twice through a name',
      [createInference(['青木 is 7歳', '青木 is not 犬 #1'], ['犬 is not 7歳'])],
      '7歳の人は青木さんで、犬を飼っている人ではない（1）。',
    ],
    [
      'has both terms of a distance as subjects, if the results are about both',
      [
        createInference(
          ['distance(年齢, 青木, 井上) = 3 #1'],
          ['青木 is {7歳, 10歳}', '井上 is {7歳, 10歳}'],
        ),
      ],
      '青木さんと井上さんは年齢が3歳ちがうので（1）、一方が7歳、もう一方が10歳だ。',
    ],
    [
      'names the measure of a range',
      [createInference(['between(年齢, 井上, 青木, 上田) #1'], ['井上 is {9歳, 10歳}'])],
      '青木さんの年齢は、井上さんと上田さんの間なので（1）、井上さんは9歳か10歳だ。',
    ],
    [
      'names the measure of a time after a comparison',
      [createInference(['来店時刻(青木) > 来店時刻(井上) #1'], ['青木 is not 9時'])],
      '青木さんは井上さんよりあとに来たので（1）、来店時刻は9時ではない。',
    ],
    [
      'repeats the topic of a cause whose result is about another individual',
      [
        createStatement('青木 is not 7歳 #1'),
        createInference(['青木 is {8歳, 9歳}'], ['井上 is {9歳, 10歳} #2']),
      ],
      '青木さんは7歳ではない（1）。青木さんは8歳か9歳なので、井上さんは9歳か10歳だ（2）。',
    ],
    [
      'does not open as the one before has',
      [
        createInference([], ['青木 is 犬'], { by: citeClue(1), isContinued: true }),
        createInference([], ['井上 is 7歳'], { by: citeClue(2), isContinued: true }),
      ],
      'すると、手がかり1より、犬を飼っているのは青木さんだ。これと手がかり2より、井上さんは7歳だ。',
    ],
    [
      'gives a second individual a shared item with も',
      [createInference(['青木 is 東組 #1'], ['井上 is 東組 #2'])],
      '青木さんは東組なので（1）、井上さんも東組だ（2）。',
    ],
    [
      'says which values satisfy a comparison, and does not repeat its subject in one sentence',
      [createInference(['年齢(犬) = 年齢(井上) + 3 #1'], ['犬 is 10歳', '井上 is 7歳'])],
      '犬を飼っている人は、井上さんより3歳年上だ（1）。そうなるのは、犬を飼っている人が10歳、井上さんが7歳という組み合わせだけだ。',
    ],
    [
      'says why a distance rules out a value',
      [createInference(['distance(年齢, 青木, 井上) = 3 #1'], ['井上 is not {8歳, 9歳}'])],
      '井上さんは青木さんと年齢が3歳ちがう（1）。もし、井上さんが8歳か9歳だとすると、青木さんにあてはまる年齢がなくなってしまう。よって、井上さんは8歳でも9歳でもない。',
    ],
    [
      'says which of two alternatives fails',
      [
        createInference(['青木 is not 犬'], ['井上 is 7歳'], {
          by: citeClue(1),
          claim: parseFact('either 青木 is 犬 or 井上 is 7歳'),
        }),
      ],
      '青木さんは犬を飼っていないので、手がかり1の一方はまちがいだとわかる。もう一方は正しいから、井上さんは7歳だ。',
    ],
    [
      'refutes the condition of a clue whose consequence fails',
      [
        createInference(['井上 is 8歳'], ['青木 is not 犬'], {
          by: citeClue(1),
          claim: parseFact('if 青木 is 犬 then 井上 is 7歳'),
        }),
      ],
      '井上さんは8歳だ。もし、青木さんが犬を飼っているなら、井上さんは7歳のはずだ（1）。そうではないので、青木さんは犬を飼っていない。',
    ],
    [
      'restates the value from the sentence before, if only a name would be left as its cause',
      [
        createInference([], ['青木 is 7歳'], { by: citeClue(1) }),
        createInference(['青木 is 犬'], ['井上 is 8歳'], { by: citeClue(2), isContinued: true }),
      ],
      '手がかり1より、青木さんは7歳だ。犬を飼っている青木さんは7歳なので、手がかり2より、井上さんは8歳だ。',
    ],
    [
      'does not join an action to an attribute',
      [createInference([], ['青木 is 犬', '青木 is 赤'], { by: citeClue(1) })],
      '手がかり1より、青木さんが飼っているのは犬で、傘は赤だ。',
    ],
    [
      'gives a run of values by its ends',
      [createInference(['青木 is not 7歳 #1'], ['井上 is {8歳, 9歳, 10歳} #2'])],
      '青木さんは7歳ではないので（1）、井上さんは8歳〜10歳のどれかだ（2）。',
    ],
    [
      'repeats a verb, since a bare time would be said of another individual',
      [createInference(['青木 is 9時'], ['井上 is {10時, 11時} #2'])],
      '青木さんは9時に来たので、井上さんが来たのは10時か11時だ（2）。',
    ],
    [
      'shortens a description that its sentence has',
      [createInference(['1個 is 7歳 #1'], ['2個 is 8歳 #2'])],
      '貝を1個拾った人は7歳なので（1）、2個の人は8歳だ（2）。',
    ],
  ])('%s', (_, plan, expectedText) => {
    expect(writeSentences(plan)).toBe(expectedText);
  });
});

test('a step does not open with the conclusion of the step before', () => {
  const writer = new JapaneseWriter(createRenderer(''), true);
  writer.write([createStatement('青木 is 7歳 #1')]);
  expect(
    writer.write([createInference(['青木 is 7歳'], ['井上 is 8歳'], { by: citeClue(2) })]),
  ).toBe('すると、手がかり2より、井上さんは8歳だ。');
});

describe('an elimination', () => {
  test.each([
    [
      'ends in its candidate if it lists every other option',
      [createElimination('青木', '黒', { denial: '青木 is not {赤, 青, 白} #1' })],
      '青木さんの傘は赤でも青でも白でもないので（1）、黒だ。',
    ],
    [
      'continues a denial with も and no topic',
      [
        createStatement('青木 is not 犬 #1'),
        createElimination('青木', 'うさぎ', { denial: '青木 is not 猫 #2', context: 'denied' }),
      ],
      '青木さんは犬を飼っていない（1）。猫も飼っていないので（2）、残るのは、うさぎだけだ。',
    ],
    [
      'does not equate a value with whoever has it',
      [
        createStatement('青木 is {1個, 2個} #1'),
        createElimination('青木', '2個', { reasons: ['井上 is 1個'], context: 'listed' }),
      ],
      '青木さんの貝は1個か2個だ（1）。しかし、貝を1個拾ったのは井上さんなので、青木さんの貝は2個に決まる。',
    ],
    [
      'does not turn a denial round for a second name',
      [
        createStatement('青木 is not 犬 #1'),
        createElimination('犬', '江口', { denial: '犬 is not {井上, 上田} #2', context: 'denied' }),
      ],
      '青木さんは犬を飼っていない（1）。井上さんと上田さんも飼っていないので（2）、犬を飼っているのは江口さんだとわかる。',
    ],
    [
      'does not repeat 残る',
      [
        createElimination('青木', '赤', { takers: ['井上 is 青', '上田 is 白', '江口 is 黒'] }),
        createElimination('井上', '7歳', {
          takers: ['青木 is 8歳', '上田 is 9歳', '江口 is 10歳'],
        }),
      ],
      '残る青木さんの傘は赤だ。消去法で、井上さんは7歳だ。',
    ],
    [
      'has 残る only for the last name without a value',
      [createElimination('青木', '赤')],
      '消去法で、青木さんの傘は赤だ。',
    ],
  ])('%s', (_, plan, expectedText) => {
    expect(writeSentences(plan)).toBe(expectedText);
  });
});

describe('a contrast', () => {
  const contrast = createContrast('7歳 is 犬 #1', '青木 is not 犬 #2', '青木 is not 7歳');

  test('says a common object once', () => {
    expect(writeSentences([contrast])).toBe(
      '7歳の人は犬を飼っているが（1）、青木さんは飼っていない（2）。よって、青木さんは7歳ではない。',
    );
  });

  test('keeps the attribute of a second individual', () => {
    expect(
      writeSentences([createContrast('7歳 is 赤 #1', '青木 is not 赤 #2', '青木 is not 7歳')]),
    ).toContain('7歳の人の傘は赤だが（1）、青木さんの傘は赤ではない（2）。');
  });

  test('does not repeat the known × that refutes a conditional', () => {
    const refutation = {
      ...createInference([], ['青木 is not 7歳']),
      type: 'contrast',
      opposites: [parseFact('井上 is not 8歳')],
    };
    expect(
      writeSentences([createStatement('if 青木 is 7歳 then 井上 is 8歳 #1'), refutation]),
    ).toMatch(/（1）。しかし、それはありえないので、青木さんは7歳ではない。$/);
  });

  test('omits a side in which the step before has ended', () => {
    const writer = new JapaneseWriter(createRenderer(''), true);
    writer.write([createStatement('青木 is not 犬 #2')]);
    expect(writer.write([contrast])).toBe(
      '一方、7歳の人は犬を飼っているので（1）、青木さんは7歳ではない。',
    );
  });

  test('omits a side that the sentence before has stated', () => {
    expect(writeSentences([createStatement('青木 is {猫, 金魚, うさぎ} #2'), contrast])).toMatch(
      /（2）。一方、7歳の人は犬を飼っているので（1）、青木さんは7歳ではない。$/,
    );
  });
});

test('a conflict states the comparison that fails', () => {
  const conflict = {
    type: 'conflict',
    reasons: ['青木 is 7歳', '井上 is 8歳'].map(parseFact),
    by: citeClue(1),
    claim: parseFact('年齢(青木) > 年齢(井上)'),
  };
  expect(writeSentences([conflict])).toBe(
    'このとき、青木さんは7歳で、井上さんは8歳だ。ところが、手がかり1より、青木さんは井上さんより年上のはずなので、つじつまが合わない。',
  );
});

describe('the route of a short solution', () => {
  const toFinding = (text) => ({
    ...parseFact(text),
    basis: text.includes('#') ? 'routine' : 'remainder',
    isConsequence: false,
  });

  test.each([
    [
      ['青木 is 赤 #1', '井上 is 青 #2', '上田 is 白'],
      'まず、傘は、青木さんが赤（1）、井上さんが青（2）、残る上田さんが白とわかる。',
    ],
    [
      ['青木 is 犬 #1', '井上 is 猫 #2'],
      'まず、ペットは、青木さんが犬（1）、井上さんが猫（2）とわかる。',
    ],
    [
      ['犬 is 7歳 #1', '井上 is 7歳 #2'],
      'まず、犬を飼っている人は7歳で（1）、その人は井上さんだとわかる（2）。',
    ],
  ])('says what each value is of, and has no tie: %s', (findings, expectedText) => {
    const frames = createShortFrames(createRenderer(''));
    expect(frames.route(findings.map(toFinding), true)).toBe(expectedText);
  });
});

test('the rest of a short solution does not treat a clue as true, since it may be a lie', () => {
  expect(createShortFrames(createRenderer('')).rest(['3'])).toBe(
    'あとは、手がかり3をもとに残りをあてはめれば、表が完成する。',
  );
});

describe('for a child', () => {
  const HEADER = 'reading: child';

  test('a value that a comparison rules out is called the end of its order', () => {
    const inference = createInference(['年齢(青木) < 年齢(井上) #1'], ['青木 is not 10歳']);
    expect(writeSentences([inference], HEADER)).toBe(
      '青木さんは 井上さんより 年下だよ（手がかり1）。だから、青木さんは いちばん 年上の 10歳じゃないね。',
    );
  });

  test('the ○s of one category are recalled in one sentence', () => {
    const elimination = createElimination('江口', '猫', {
      reasons: ['青木 is 犬', '井上 is 金魚'],
    });
    expect(writeSentences([elimination], HEADER)).toBe(
      '青木さんは 犬を、井上さんは 金魚を 飼っているんだったね。だから、江口さんが 飼っているのは のこりの 猫だね。',
    );
  });

  test('the values that satisfy a comparison are named before they are assigned', () => {
    const inference = createInference(
      ['年齢(青木) = 年齢(井上) + 3 #1'],
      ['青木 is 10歳', '井上 is 7歳'],
    );
    expect(writeSentences([inference], HEADER)).toContain(
      'そう なるのは、7歳と 10歳の ときだけだね。',
    );
  });

  test('the answer has the verb of each item', () => {
    const row = ['青木', '犬', '赤', '7歳'].map(findItem);
    expect(createShortFrames(createRenderer(HEADER)).answer([row])).toBe(
      '答えを まとめるよ。青木さんは 7歳で、犬を 飼っていて、赤の 傘を 使っているよ。',
    );
  });
});
