// Clues with testimony or shared items: how they are read, and how their claims are written.
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { deductionFormat } from '../../format';
import { StatementPrinter } from '../../format/statement-printer';
import { SentenceRenderer } from '../renderer/sentence-renderer';
import { SENTENCE_MESSAGES } from '../sentences';
import { matchesReading } from '../../wording/card-reader';
import { ClueParser } from './clue-parser';
import { confirmLinks } from './link-checker';
import { listCandidates } from './reading';

const DECLARATIONS = {
  liars: `category Kid: Ana, Bo, Cy
attribute Role: honest, liar
category Pet: cat, dog, fish
ordered Age: 7, 8, 9`,
  teams: `category Kid: Ana, Bo, Cy, Di
category Team: red, red, blue, blue
category Pet: cat, dog, fish, newt
attribute Score: 1..5
attribute Size: tall, short`,
  spies: `category Kid: Ana, Bo, Cy
category Role: knight, knave, spy`,
  japanese: `category 名前: アナ, ボブ, ケン
attribute 役: 正直者, うそつき
category 真相: 犯人, 無実, 無実
category 組: 赤, 赤, 白`,
};

const parsePuzzle = (name, statement) =>
  unwrap(deductionFormat.parse(DECLARATIONS[name] + (statement ? `\nclue\n  ${statement}` : '')));

/** Returns the readings of `clue` or, in brackets, its unread words. */
function describeClue(puzzle, parser, clue) {
  const result = parser.parse(clue);
  if (!result.ok)
    return `[${result.error.spans.map(({ start, end }) => clue.slice(start, end)).join()}]`;
  const printer = new StatementPrinter(puzzle);
  return result.value
    .map(({ claims }) =>
      claims.map(({ statement }) => printer.printStatement(statement)).join('; '),
    )
    .join(' | ');
}

describe.each([
  [
    'liars',
    [
      ['Ana says, "Bo is lying."', 'Ana is honest iff Bo is liar'],
      ['"I don’t have the dog," said Cy.', 'Cy is honest iff Cy is not dog'],
      ['Bo says that he is not lying.', 'Bo is honest iff Bo is not liar'],
      ['According to Cy, Ana tells the truth.', 'Cy is honest iff Ana is honest'],
      ['Ana says to Bo: “You are a liar.”', 'Ana is honest iff Bo is liar'],
      ['The cat owner: “Cy is younger than me.”', 'cat is honest iff Age(Cy) < Age(cat)'],
      ['Ana: “At least one of us is lying.”', 'Ana is honest iff count(everyone is liar) >= 1'],
      ['Bo says: “Ana and I are of different kinds.”', 'Bo is honest iff not same(Role, Ana, Bo)'],
      ['Bo says: “Ana said that she is 7.”', 'Bo is honest iff (Ana is honest iff Ana is 7)'],
      [
        'Ana says: “Bo is a liar. My pet is the cat.”',
        'Ana is honest iff Bo is liar; Ana is honest iff Ana is cat | Ana is honest iff Bo is liar and Ana is cat',
      ],
      ['Exactly two of them are lying.', 'count(everyone is liar) = 2'],
      ['One of these statements is true.', '[statements]'],
      ['Only Ana is lying.', 'Ana is liar; everyone except Ana is not liar'],
      ['The liars are older than Bo.', 'Age(liar) > Age(Bo)'],
      ['Ana says: “We both lie.”', '[We]'],
      ['Ana says: “One of us is a liar.”', '[One of us]'],
      ['Ana says Bo has the cat, but Bo is lying.', '[says]'],
      ['Ana says: “I am probably 7.”', '[probably]'],
      ['Ana’s brother says: “Bo is 7.”', '[says]'],
      ['Ana grumbled, “Bo is 7.”', '[grumbled]'],
    ],
  ],
  [
    'teams',
    [
      ['Ana and the cat owner are on different teams.', 'not same(Team, Ana, cat)'],
      ['Ana is Bo’s teammate.', 'same(Team, Ana, Bo)'],
      ['Ana is not on the cat owner’s team.', 'not same(Team, Ana, cat)'],
      ['Ana has the cat owner’s score.', '[Ana has the cat owner’s score.]'],
      ['Ana and Bo have the same score.', 'same(Score, Ana, Bo)'],
      ['Everyone on the red team is tall.', 'red is tall'],
      ['Everyone who is tall is on the red team.', 'tall is red'],
      ['Either Ana or Bo is on the red team.', 'Ana is red or Bo is red'],
      ['Two of them scored 5.', 'count(everyone is 5) = 2'],
      ['Ana scored more than 3.', 'Ana is {4, 5}'],
      ['Ana and Bo tied.', 'same(Score, Ana, Bo)'],
      ['Ana tied with Bo.', 'same(Score, Ana, Bo)'],
      ['Ana scored the same as Bo.', 'same(Score, Ana, Bo)'],
      ['No one scored higher than Cy.', 'Score(Cy) >= Score(everyone except Cy)'],
      ['Neither Ana nor Di is on Cy’s team.', 'not same(Team, Ana, Cy); not same(Team, Di, Cy)'],
      ['Ana and Di are not both on Cy’s team.', '[Ana and Di are not both on Cy’s team.]'],
      [
        'Someone on the red team does not have the cat.',
        ['Ana', 'Bo', 'Cy', 'Di']
          .map((name) => `${name} is red and ${name} is not cat`)
          .join(' or '),
      ],
      [
        'Ana has the highest score.',
        'Score(Ana) > Score(everyone except Ana) | Score(Ana) >= Score(everyone except Ana)',
      ],
      [
        'Ana has the lowest score.',
        'Score(Ana) < Score(everyone except Ana) | Score(Ana) <= Score(everyone except Ana)',
      ],
      ['Ana has the second highest score.', '[second highest]'],
      ['The cat owner is Ana’s teammate.', 'same(Team, cat, Ana); cat is not Ana'],
      ['Ana and Bo are in different leagues.', '[different leagues]'],
    ],
  ],
  ['spies', [['Cy says: “I am the spy.”', 'Cy is spy or (Cy is knight iff Cy is spy)']]],
  [
    'japanese',
    [
      ['アナ「私は犯人ではありません。」', 'アナ is 正直者 iff アナ is not 犯人'],
      ['ケン：ボブはうそをついているよ。', 'ケン is 正直者 iff ボブ is うそつき'],
      ['アナは、ボブが犯人だと言っている。', 'アナ is 正直者 iff ボブ is 犯人'],
      ['アナ「私はやっていません」', 'アナ is 正直者 iff アナ is not 犯人'],
      ['1人だけうそをついている。', 'count(everyone is うそつき) = 1'],
      ['本当のことを言っているのは1人だけです。', 'count(everyone is 正直者) = 1'],
      [
        'アナとボブとケンは役が同じだ。',
        'same(役, アナ, ボブ); same(役, アナ, ケン); same(役, ボブ, ケン)',
      ],
      ['アナと同じ組の人は犯人だ。', 'same(組, 犯人, アナ); 犯人 is not アナ'],
      ['犯人はアナと同じ組の人だ。', 'same(組, 犯人, アナ); 犯人 is not アナ'],
      ['犯人はアナと同じ組だ。', 'same(組, 犯人, アナ)'],
      ['アナとボブは同じ組です。', 'same(組, アナ, ボブ)'],
      ['アナとボブは組がちがいます。', 'not same(組, アナ, ボブ)'],
    ],
  ],
])('among %s', (name, rows) => {
  const puzzle = parsePuzzle(name);
  const parser = new ClueParser(puzzle);
  test.each(rows)('%s', (clue, expected) => {
    expect(describeClue(puzzle, parser, clue)).toBe(expected);
  });
});

test.each([
  ['liars', 'One of these statements is true.', 'count(everyone is honest) = 1'],
  ['liars', 'At least two of the three statements are false.', 'count(everyone is liar) >= 2'],
  ['japanese', '発言のうち、正しいのは1つだけだ。', 'count(everyone is 正直者) = 1'],
])('among %s, %s counts speakers once it is confirmed', (name, clue, expected) => {
  const puzzle = parsePuzzle(name);
  const result = new ClueParser(puzzle).parse(clue);
  expect(result.ok).toBe(false);
  const confirmedPuzzle = confirmLinks(puzzle, listCandidates(result)[0].unknownLinks);
  expect(describeClue(puzzle, new ClueParser(confirmedPuzzle), clue)).toBe(expected);
});

test('one holder of a shared item may be any or every one', () => {
  const result = new ClueParser(parsePuzzle('liars')).parse('A liar is older than Bo.');
  expect(unwrap(result).map(({ claims }) => claims[0].statement.type)).toEqual(['compare', 'or']);
});

test('the mentions of a speech and of its speaker are at their offsets in the clue', () => {
  const clue = 'Ana says: “I am 7, and Bo has the cat.”';
  const [{ mentions }] = unwrap(new ClueParser(parsePuzzle('liars')).parse(clue));
  expect(mentions.map(({ start, end }) => clue.slice(start, end))).toEqual([
    'Ana',
    'I am',
    '7',
    'Bo',
    'cat',
  ]);
});

test('a claim about shared items does not match its converse', () => {
  const puzzle = parsePuzzle('teams', 'tall is red');
  const [reading] = unwrap(new ClueParser(puzzle).parse('Everyone on the red team is tall.'));
  expect(matchesReading(puzzle.cards[0].claims, reading, puzzle)).toBe(false);
});

test.each([
  ['liars', 'Ana is honest iff {Ana, Bo} is liar', 'Ana says: “Bo and I are both liars.”'],
  ['liars', 'Bo is honest iff Bo is not cat', 'Bo says: “I do not have the cat.”'],
  ['liars', 'Bo is honest iff Age(Cy) > Age(Bo)', 'Bo says: “Cy is older than me.”'],
  [
    'liars',
    'Cy is honest iff count(everyone is liar) = 2',
    'Cy says: “Exactly two of us are liars.”',
  ],
  ['teams', 'red is tall', 'Everyone on the red team is tall.'],
  ['teams', 'not red is tall', 'It is not true that everyone on the red team is tall.'],
  ['teams', 'not same(Team, Ana, Bo)', 'Ana and Bo are on different teams.'],
  ['teams', 'Ana is red or Bo is red', 'At least one of Ana and Bo is on the red team.'],
  ['japanese', 'アナ is 正直者 iff {アナ, ボブ} is うそつき', 'アナ「ボブも私もうそつきだ。」'],
  ['japanese', 'same(組, アナ, ボブ)', 'アナとボブは、同じ組だ。'],
])('among %s, %s is written as %s', (name, statement, expected) => {
  const puzzle = parsePuzzle(name, statement);
  const renderer = new SentenceRenderer(
    puzzle,
    SENTENCE_MESSAGES[name === 'japanese' ? 'ja' : 'en'],
  );
  expect(renderer.renderCard(puzzle.cards[0])).toBe(expected);
});
