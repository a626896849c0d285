import { expect, test } from 'vitest';
import { unwrap } from '../../../../../core/result';
import { deductionFormat } from '../../../format';
import { createFact } from '../../explanation/facts';
import { SentenceRenderer } from '../../renderer/sentence-renderer';
import { JapaneseWriter } from '../argument-writer';
import { sentences } from '../sentences';
import { createShortFrames } from '../short-frames';

const PEOPLE = `category 名前: 青木, 井上, たいが (who "{}さん")
category すなあそび: 家, 山, 城 (is "{}を作った", who "{}を作った子")
ordered どんぐり: 1こ, 2こ, 3こ (is "どんぐりを{}ひろった")
ordered 順位: 1位, 2位, 3位`;

const BUSES = `category 乗客: 内海, 加賀, 杉浦 (who "{}さんのバス", thing "バス")
category 行き先: 仙台, 金沢, 松本`;

const BOOKS = `category 会員: 有馬, 神崎, 柴田 (who "{}さんの本", thing "本")
ordered 刊行年: 1960年, 1965年, 1970年`;

const EITHER_TEXT = '「青木さんは1位だ」と「井上さんは山を作った」のどちらか一方だけが正しい。';
const EITHER_CLAIM = 'either 青木 is 1位 or 井上 is 山';
const FIRST_CLUE = { card: 0, isAssumed: false };

const parsePuzzle = (text) => unwrap(deductionFormat.parse(text));
const createRenderer = (text) => new SentenceRenderer(parsePuzzle(text), sentences);

const parseFact = (statement, declarations = PEOPLE) =>
  createFact(parsePuzzle(`${declarations}\nclue\n  ${statement}`).cards[0].claims[0].statement);

const writeSentence = (sentence, text = PEOPLE) =>
  new JapaneseWriter(createRenderer(text), true).write([sentence]);

const writeRoute = (statements) =>
  createShortFrames(createRenderer(PEOPLE)).route(
    statements.map((statement) => ({ ...parseFact(statement), basis: 'clue' })),
    true,
  );

const addEitherClue = (text) => `${PEOPLE}\nclue "${text}"\n  ${EITHER_CLAIM}`;

test('a passenger does not own a bus', () => {
  const reasons = [parseFact('松本 is not {内海, 加賀}', BUSES)];
  const text = writeSentence({ type: 'facts', reasons }, BUSES);
  expect(text).toContain('加賀さんのバスでもない');
});

test('a year keeps its suffix after another year', () => {
  const [reason, result] = ['有馬 is 1960年', '神崎 is 1970年'].map((statement) =>
    parseFact(statement, BOOKS),
  );
  const inference = { type: 'inference', reasons: [reason], results: [result] };
  expect(writeSentence(inference, BOOKS)).toContain('神崎さんの本は1970年刊だ');
});

test('a result that the modifier of its reason states is not repeated', () => {
  const reasons = [parseFact('青木 is 1こ'), parseFact('青木 is 1位')];
  const results = [parseFact('1こ is 1位')];
  expect(writeSentence({ type: 'inference', reasons, results }).match(/1位/g)).toHaveLength(1);
});

test('the counter こ is not followed by と', () => {
  expect(writeRoute(['青木 is 1こ', '井上 is 3こ'])).toContain('3こだとわかる');
});

test('the heading of an activity is not the topic of its products', () => {
  expect(writeRoute(['青木 is 家', '井上 is 山'])).toBe(
    'まず、青木さんは家を、井上さんは山を作ったとわかる。',
  );
});

test('a verb does not modify a name in hiragana, into which it would run', () => {
  const reasons = [parseFact('たいが is 家'), parseFact('たいが is not 1位')];
  expect(writeSentence({ type: 'facts', reasons })).toBe('たいがさんは家を作り、1位ではない。');
});

test.each([
  ['青木 is not 1位', '手がかり1の二つがどちらもまちがいになってしまう。'],
  ['青木 is 1位', '手がかり1に合わない。'],
])(
  'a conflict says that both alternatives are false only if one is denied: %s',
  (reason, expected) => {
    const conflict = { type: 'conflict', reasons: [parseFact(reason)], by: FIRST_CLUE };
    expect(writeSentence(conflict, addEitherClue(EITHER_TEXT))).toContain(expected);
  },
);

test.each([
  [EITHER_TEXT, '手がかり1の前半は'],
  [`${EITHER_TEXT}順位はみなちがう。`, '手がかり1の「青木さんは1位だ」は'],
])('an alternative is quoted if its clue has several sentences: %s', (clueText, expected) => {
  const inference = {
    type: 'inference',
    reasons: [parseFact('青木 is not 1位')],
    results: [parseFact('井上 is 山')],
    by: FIRST_CLUE,
    claim: parseFact(EITHER_CLAIM),
  };
  expect(writeSentence(inference, addEitherClue(clueText))).toContain(expected);
});

test.each([
  ['はると', false],
  ['ことね', false],
  ['たいが', true],
])('残る modifies %s only if the name does not start like a particle', (name, expected) => {
  const declarations = PEOPLE.replace('たいが', name);
  const findings = [
    { ...parseFact('青木 is 1位'), basis: 'clue', citations: [FIRST_CLUE] },
    { ...parseFact(`${name} is 2こ`, declarations), basis: 'remainder' },
  ];
  const text = createShortFrames(createRenderer(declarations)).route(findings, true);
  expect(text.includes(`残る${name}`)).toBe(expected);
});

test('a value that a clue gives is not in the sentence of an elimination', () => {
  const findings = [
    { ...parseFact('青木 is 1位'), basis: 'remainder' },
    { ...parseFact('井上 is 2位'), basis: 'clue', citations: [FIRST_CLUE] },
  ];
  const text = createShortFrames(createRenderer(PEOPLE)).route(findings, false);
  expect(text).toMatch(/^消去法で、青木さん[^。井]+。[^。]*井上さん/);
});

test('ではなく is not followed by the unrelated value of another individual', () => {
  const reasons = [parseFact('青木 is not 1位'), parseFact('井上 is 3位')];
  expect(writeSentence({ type: 'facts', reasons })).toContain('1位ではないし、');
});

test('a second liar under a hypothesis takes も', () => {
  const declarations = `${PEOPLE}\ncategory 発言: 本当, 本当, うそ (is "{}を言っている")`;
  const [hypothesis, result] = ['青木 is うそ', '井上 is うそ'].map((statement) => ({
    ...parseFact(statement, declarations),
    isSupposed: true,
  }));
  const text = new JapaneseWriter(createRenderer(declarations), true).write([
    { type: 'suppose', reasons: [hypothesis] },
    { type: 'facts', reasons: [parseFact('たいが is 1位')] },
    { type: 'inference', reasons: [], results: [{ ...result, citations: [FIRST_CLUE] }] },
  ]);
  expect(text).toContain('井上さんの発言もうそになる');
});

test('a second conflict with the same reasons takes やはり', () => {
  const writer = new JapaneseWriter(createRenderer(PEOPLE), true);
  const conflict = { type: 'conflict', reasons: [parseFact('青木 is 1位')] };
  expect(writer.write([conflict])).not.toContain('やはり');
  expect(writer.write([conflict])).toContain('やはりつじつまが合わない');
});

test('the value of a location is said with its verb', () => {
  const declarations = `${PEOPLE}\ncategory 駅: 上野, 品川, 大宮 (is "{}駅で買った")`;
  const finding = { ...parseFact('青木 is 品川', declarations), basis: 'clue' };
  const text = createShortFrames(createRenderer(declarations)).route([finding], true);
  expect(text).toBe('まず、青木さんが買った駅は品川だとわかる。');
});

test('もの does not stand for the noun of a cleft', () => {
  const declarations = `category 店主: 内海, 加賀, 杉浦 (who "{}さんの店", thing "店")
ordered 階: 1階, 2階, 3階 (is "{}にある")`;
  const reasons = [parseFact('1階 is not {内海, 加賀}', declarations)];
  expect(writeSentence({ type: 'facts', reasons }, declarations)).toContain('加賀さんの店でもない');
});

test('two consecutive findings do not both end in わかる', () => {
  const findings = [
    { ...parseFact('青木 is 1位'), basis: 'clue', citations: [FIRST_CLUE] },
    { ...parseFact('井上 is 山'), basis: 'remainder' },
  ];
  const text = createShortFrames(createRenderer(`intro: 公園で遊びました。\n${PEOPLE}`)).route(
    findings,
    true,
  );
  expect(text).toMatch(/わかります（1）。[^。]+山ということになります。$/);
});

test('an amount has full-width digits if the items have them', () => {
  const declarations = 'category 荷物: 食器, 書籍, 衣類\nordered 重さ: "２kg", "４kg", "６kg"';
  const reasons = [parseFact('重さ(書籍) = 重さ(食器) + 4', declarations)];
  expect(writeSentence({ type: 'facts', reasons }, declarations)).toBe('書籍は食器より４kg重い。');
});
