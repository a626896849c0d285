import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../../../core/result';
import { deductionFormat } from '../../../format';
import { createFact } from '../../explanation/facts';
import { SentenceRenderer } from '../../renderer/sentence-renderer';
import { sentences } from '../sentences';
import { ClauseBuilder } from './clause-builder';

const DECLARATIONS = `category 名前: 青木, 井上, 上田 (who "{}さん")
category 料理: カレー, 天丼, そば (is "{}を頼んだ")
ordered 値段: 600円, 700円, 800円 (is "{}を払った", more "より{}高い料理を頼んだ")
ordered 曜日: 月曜日, 火曜日, 水曜日
ordered 日数: 3日間, 5日間, 7日間
ordered 出発: 7時, 8時, 9時
category 演目: 芝浜, 初天神, 寿限無 (is "演目が{}である", who "{}")
category おもちゃ: ボール, ラッパ, つみき (is "{}であそんでいる")
category はちまき: 赤, 青, 白`;

/** Returns the topic and the predicate of each clause for `statements`, which are in the deduction format. */
function writeClauses(statements, transformClause = (clause) => clause) {
  const clues = statements.map((statement) => `\nclue\n  ${statement}`).join('');
  const puzzle = unwrap(deductionFormat.parse(DECLARATIONS + clues));
  const builder = new ClauseBuilder(new SentenceRenderer(puzzle, sentences), true);
  return builder
    .buildClauses(puzzle.cards.map(({ claims }) => createFact(claims[0].statement)))
    .map((clause) => transformClause(clause, builder))
    .map(({ owner, attribute, predicate }) => `${owner}${attribute}は${predicate}`);
}

describe('a clause', () => {
  test.each([
    ['値段(天丼) > 値段(カレー)', '天丼はカレーより高い'],
    ['値段(青木) = 値段(天丼) + 100', '青木さんの料理は天丼より100円高い'],
    ['カレー is 600円', 'カレーは600円である'],
    ['青木 is not 600円', '青木さんの料理は600円ではない'],
  ])(
    'gives a price to a thing, and not to the person who has it: %s',
    (statement, expectedText) => {
      expect(writeClauses([statement])).toEqual([expectedText]);
    },
  );

  test('does not give a person a heading such as 曜日', () => {
    expect(writeClauses(['曜日(青木) < 曜日(井上)'])).toEqual(['青木さんは井上さんより前である']);
  });

  test('has no bare time as the modifier of a name', () => {
    expect(writeClauses(['青木 is 7時', '青木 is not カレー'])).toEqual([
      '青木さんの出発時刻は7時である',
      '青木さんはカレーを頼んでいない',
    ]);
  });

  test('has each link as a modifier of its term in a range', () => {
    expect(
      writeClauses(['青木 is カレー', '井上 is そば', 'between(出発, カレー, 上田, そば)']),
    ).toEqual(['上田さんの出発時刻はカレーを頼んだ青木さんと、そばを頼んだ井上さんの間である']);
  });

  test('has the common words of a list once', () => {
    expect(
      writeClauses(['count({7時, 8時, 9時} is カレー) = 1'], ({ predicate }) => ({
        owner: '',
        attribute: '',
        predicate,
      }))[0],
    ).toContain('7時、8時、9時の人');
  });

  test('has a difference of periods in 日', () => {
    expect(writeClauses(['日数(青木) = 日数(井上) + 2'])).toEqual([
      '青木さんの日数は井上さんより2日長い',
    ]);
  });

  test('does not equate a title with a name', () => {
    expect(
      writeClauses(['青木 is 芝浜'], (clause, builder) => builder.invertMatch(clause)),
    ).toEqual(['青木さんの演目は芝浜である']);
  });

  test('has an attribute that begins with は as a part of its topic', () => {
    expect(writeClauses(['青木 is 赤'])).toEqual(['青木さんのはちまきは赤である']);
  });

  test('has no は…が… if the individual becomes the topic', () => {
    expect(
      writeClauses(['青木 is 赤'], (clause, builder) => builder.demoteAttribute(clause)),
    ).toEqual(['青木さんは赤のはちまきの人である']);
  });

  test('has no chain of の around a name', () => {
    expect(writeClauses(['青木 is 赤', '青木 is not 芝浜'])).toEqual([
      '青木さんのはちまきは赤である',
      '青木さんの演目は芝浜ではない',
    ]);
  });

  test('has no cleft that drops the particle で', () => {
    expect(
      writeClauses(['青木 is ボール'], (clause, builder) => builder.toValueClause(clause)),
    ).toEqual(['青木さんのおもちゃはボールである']);
  });
});
