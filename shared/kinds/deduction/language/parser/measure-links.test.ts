import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { deductionFormat } from '../../format';
import { readProse } from '../prose/read-prose';
import { splitProse } from '../prose/split-prose';
import { ClueParser } from './clue-parser';
import { confirmLinks } from './link-checker';
import { listCandidates } from './reading';

const JOINED = 'ordered Joined: 2009, 2012, 2015';
const DISTANCE = 'ordered Distance: 1 mile, 2 miles, 3 miles';
const YEAR = 'ordered Year: 1820, 1850, 1880';
const WAKE_TIME = 'ordered "Wake time": 6:00, 6:30, 7:00';
const NIGHTS = 'ordered Nights: 3, 7, 10';
const SCORE = 'ordered Score: 10, 20, 30';
const MOVING_YEAR = 'ordered 入居年: 2016年, 2018年, 2020年';
const LEAVING_TIME = 'ordered 家を出た時刻: 7時, 8時, 9時';

const parseDeclarations = (lines) =>
  unwrap(deductionFormat.parse(`category Name: Ana, Bo, Cy\n${lines}`));

test.each([
  ['Ana is older than Bo.', JOINED, 'older'],
  ['Ana is 3 years younger than Bo.', JOINED, 'younger'],
  ["Ana's flight was longer than Bo's.", 'ordered Gate: 11, 12, 13', 'longer'],
  ["Ana's car is bigger than Bo's.", SCORE, 'bigger'],
  ['Ana ate more than Bo.', SCORE, 'ate'],
  ['Ana has longer hair than Bo.', DISTANCE, 'hair'],
  ['Ana has worked here longer than Bo.', DISTANCE, 'worked'],
  ['Ana has had her job longer than Bo.', DISTANCE, 'job'],
  ["Ana's card took longest to arrive.", NIGHTS, 'arrive'],
  ['Ana bought her clock before Bo.', YEAR, 'bought'],
  ['Ana was the first to board.', WAKE_TIME, 'board'],
  ['Ana arrived at 6:30.', WAKE_TIME, 'arrived'],
  ['Ana played alongside Bo.', 'ordered Shirt: 1, 2, 3', 'played'],
  ['Ana was born before Bo.', 'ordered Month: March, June, July\nordered Age: 8, 9, 10', 'born'],
  ['AnaはBoより年上だ。', MOVING_YEAR, '年上'],
  ['AnaはBoより先に始めた。', MOVING_YEAR, '始めた'],
  ['AnaはBoより食べるのがおそいです。', LEAVING_TIME, '食べる'],
  ['Anaが乗ったとき、Boはもう乗っていました。', LEAVING_TIME, '乗っていました'],
  ['Anaはノートを作りました。', 'category もらったもの: ノート, 皿, 傘', '作りました'],
])('%s is read only once its word is confirmed', (text, lines, expectedWord) => {
  const declarations = parseDeclarations(lines);
  const [{ claims, unknownLinks }] = listCandidates(new ClueParser(declarations).parse(text));
  expect(unknownLinks.map(({ word }) => word)).toContain(expectedWord);
  expect(unknownLinks.every(({ id }) => id === declarations.categories[1].id)).toBe(true);
  const readings = unwrap(new ClueParser(confirmLinks(declarations, unknownLinks)).parse(text));
  expect(readings.map((reading) => reading.claims)).toEqual([claims]);
});

test.each([
  ['Ana joined before Bo.', JOINED],
  ["Ana's clock is older than Bo's.", YEAR],
  ["Ana's journey is longer than Bo's.", DISTANCE],
  ['Ana is longer than Bo.', 'ordered Length: 10 cm, 20 cm, 30 cm'],
  ['Ana stayed longer than Bo.', NIGHTS],
  ['Ana got more than Bo.', SCORE],
  ['Ana took place before Bo.', YEAR],
  ['Ana was loaded before Bo.', 'ordered Order: 1st, 2nd, 3rd'],
  ['AnaはBoより先に入居した。', MOVING_YEAR],
])('%s needs no confirmation', (text, lines) => {
  expect(new ClueParser(parseDeclarations(lines)).parse(text).ok).toBe(true);
});

describe('in a pasted puzzle', () => {
  test.each([
    ['Each friend bought a clock in a different year.', 'Bo has the cat.', 'read'],
    ['Each friend bought a clock. They were made in different years.', 'Bo has the cat.', 'unread'],
    ['Three friends met.', 'Cy bought his clock before Bo.', 'unread'],
    ['Three friends met.', 'Cy may have the cat.', 'unread'],
    ['Three friends met.', 'Cy is 1880 and has the cat. Bo has the dog.', 'read'],
  ])('with “%s” and “%s”, “bought before” is %s', (story, otherClue, status) => {
    const text = `${story}\n\nName: Ana, Bo, Cy\nYear: 1820, 1850, 1880\nPet: cat, dog, rat\n\n1. Ana bought her clock before Bo.\n2. ${otherClue}`;
    expect(unwrap(finish(readProse(unwrap(splitProse(text))))).clues[0].status).toBe(status);
  });
});
