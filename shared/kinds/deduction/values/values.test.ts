import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { enumeratePermutations } from '#tests/support/permutations';
import { formatParseError } from '#tests/support/parse-errors';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { PLAYER_MESSAGES } from '../../../messages/player';
import { addRow } from '../declarations';
import { explainDeduction, solveDeduction } from '../check';
import { deductionFormat } from '../format';
import { migrateV1Deduction } from '../format/migrate';
import { SentenceRenderer } from '../language/renderer/sentence-renderer';
import { getAxis } from './axis';

const createText = (items, statements = '', keyword = 'ordered') =>
  `category P: Ann, Bo, Cy\n${keyword} V: ${items}\nclue\n${statements}\n`;

/** Returns each solution as the items of Ann, Bo and Cy. */
function listSolutions(text) {
  const puzzle = parseDeductionPuzzle(text);
  const { count, solutions } = finish(solveDeduction(puzzle, 6));
  const names = solutions.map(([, itemIndices]) =>
    itemIndices.map((item) => puzzle.categories[1].items[item].name),
  );
  return { count, first: names.at(0)?.join(' | ') };
}

describe('values', () => {
  test.each([
    ['1.5, 2.5, 4.5', [1.5, 2.5, 4.5]],
    ['½, 1½, 2⅓', [0.5, 1.5, 7 / 3]],
    ['1/4, 1/2, 1 3/4', [0.25, 0.5, 1.75]],
    ['8,500, 9,000, 1,250,000', [8500, 9000, 1250000]],
    ['100,200,300', [100, 200, 300]],
    ['100、200、300', [100, 200, 300]],
    ['-3, 0, +2', [-3, 0, 2]],
    ['$4.50, $1,200, -$3', [4.5, 1200, -3]],
    ['"£7", "£9", £20', [7, 9, 20]],
    ['50p, £1.00, £1.50', [0.5, 1, 1.5]],
    ['$2, 75¢, 5 dollars', [2, 0.75, 5]],
    ['1 kg, 1500 g, 2 kg', [1000, 1500, 2000]],
    ['30 minutes, 1 hour, 2 hours', [30, 60, 120]],
    ['80センチ, 1メートル, 120センチ', [80, 100, 120]],
    ['３００円、1,200円、500円', [300, 1200, 500]],
    ['20%, 5%, 12.5%', [20, 5, 12.5]],
    ['10 kg, 2kg, 4 kg', [10, 2, 4]],
    ['1 foot, 2 feet, 4 feet', [1, 2, 4]],
    ['1 day, 3 days, 9 days', [1, 3, 9]],
    ['120 ft., 150 ft., 1,000 ft.', [120, 150, 1000]],
    ['Room 4, Room 6, Room 10', [4, 6, 10]],
    ['B-12, B-14, B-20', [12, 14, 20]],
    ['$4 million, $4.5 million, $7 million', [4, 4.5, 7]],
    ['1st, 2nd, 11th', [1, 2, 11]],
    ['first, third, fourth', [1, 3, 4]],
    ['two, four, five', [2, 4, 5]],
    ['1位, 2位, 5位', [1, 2, 5]],
    ['一階, 三階, 十二階', [1, 3, 12]],
    ['9:30, 9:00, 14:15', [570, 540, 855]],
    ['11:30, 12:00, 1:00', [690, 720, 780]],
    ['9:00, 12:00, 5:00', [540, 720, 1020]],
    ['10:00, 9:00, 9:30', [600, 540, 570]],
    ['4月8日, 10月1日, 3月20日', [98, 274, 444]],
    ['May 10, May 4, May 7', [130, 124, 127]],
    ['9:30am, noon, 1 p.m.', [570, 720, 780]],
    ['11 pm, 12 am, 1 am', [1380, 1440, 1500]],
    ['9時30分, 10時半, 午後1時', [570, 630, 780]],
    ['April 30, 4 May, May 6th', [120, 124, 126]],
    ['5月4日, 5月6日, 6月1日', [124, 126, 152]],
    ['Feb 28, Feb 29, Mar 1', [59, 60, 61]],
    ['Dec 30, Dec 31, Jan 2', [364, 365, 367]],
    ['Saturday, Sunday, Monday', [6, 7, 8]],
    ['Mon, Tues, Fri', [1, 2, 5]],
    ['月曜日, 水曜日, 日曜日', [1, 3, 7]],
    ['November, Jan, April', [11, 13, 16]],
    ['11月, 12月, 2月', [11, 12, 14]],
    ['small, medium, large', [1, 2, 3]],
    ['Sun, Moon, Star', [1, 2, 3]],
    ['金, 銀, 銅', [1, 2, 3]],
  ])('%s are %j', (items, expected) => {
    const puzzle = parseDeductionPuzzle(createText(items));
    expect(getAxis(puzzle.categories[1])).toMatchObject({ values: expected });
    expect(getAxis(puzzle.categories[1]).outlier).toBeUndefined();
    expect(parseDeductionPuzzle(deductionFormat.print(puzzle))).toEqual(puzzle);
  });

  test.each([
    ['$5, $6, $8', 'V(Ann) = V(Bo) + 2', '$8 | $6 | $5'],
    ['$5, $6, $8', 'V(Ann) = V(Bo) + $2', '$8 | $6 | $5'],
    ['$5, $6, $8', '$2 + V(Bo) = V(Ann)', '$8 | $6 | $5'],
    ['1.5, 2.5, 4.5', 'V(Ann) = V(Bo) + 2', '4.5 | 2.5 | 1.5'],
    ['7歳, 8歳, 10歳', 'V(Ann) = V(Bo) + 2歳', '10歳 | 8歳 | 7歳'],
    ['$20, $5, $10', 'V(Ann) > V(Bo)\nV(Bo) > V(Cy)', '$20 | $10 | $5'],
    ['2kg, 4kg, 6kg', 'V(Ann) = V(Bo) + 2 kg\nV(Cy) > V(Bo)', '4kg | 2kg | 6kg'],
    ['1.50, 2.00, 2.50', 'V(Ann) = V(Bo) + 0.50\nCy is 2.50', '2.00 | 1.50 | 2.50'],
    ['0.1, 0.3, 0.7', 'V(Ann) = V(Bo) + 0.1 + 0.1', '0.3 | 0.1 | 0.7'],
    ['⅓, ½, 1', 'V(Ann) = V(Bo) + 2/3', '1 | ⅓ | ½'],
    ['9:00, 9:30, 10:00', 'V(Ann) = V(Bo) + 30\nCy is 10:00', '9:30 | 9:00 | 10:00'],
    ['9:00, 9:30, 10:00', 'V(Ann) = V(Bo) + 1 hour', '10:00 | 9:00 | 9:30'],
    ['9時, 9時30分, 10時30分', 'V(Ann) = V(Bo) + 1時間半', '10時30分 | 9時 | 9時30分'],
    ['11:30, 12:00, 1:00', 'V(Ann) > 12:45\nV(Bo) < 12:00', '1:00 | 11:30 | 12:00'],
    ['Jan, Feb, May', '2 < V(Ann)\nFebruary = V(Bo)', 'May | Feb | Jan'],
    ['May 4, May 6, May 11', 'V(Ann) = V(Bo) + 1 week', 'May 11 | May 4 | May 6'],
    ['May 4, May 6, May 11', 'May 6 is Ann and Bo is V.May 11', 'May 6 | May 11 | May 4'],
    [
      '8,500, 9,000, 10,000',
      'distance(V, 8,500, Ann) = 1,500\nBo is not {9,000, 10,000}',
      '10,000 | 8,500 | 9,000',
    ],
    ['$4.50, $5.25, $6', '$4.50 is Cy\nV(Ann) = V(Bo) - $0.75', '$5.25 | $6 | $4.50'],
    [
      'Group 1, Group 2, Group 4',
      'Group 1 is Cy\nV(Ann) = V(Bo) + 2',
      'Group 4 | Group 2 | Group 1',
    ],
  ])('with %s, %j has one solution', (items, statements, expected) => {
    const text = createText(items, statements);
    expect(listSolutions(text)).toEqual({ count: 1, first: expected });
    expect(parseDeductionPuzzle(deductionFormat.print(parseDeductionPuzzle(text)))).toEqual(
      parseDeductionPuzzle(text),
    );
    expect(unwrap(finish(explainDeduction(parseDeductionPuzzle(text))))).toHaveProperty('steps');
  });

  test.each([
    ['10, 2O, 30', 'V(Ann) = V(Bo) + 10', '4:1: “2O” is not clearly a value'],
    ['1 kg, 3 lb, 2 kg', 'distance(V, Ann, Bo) = 1', '“3 lb” is not clearly a value'],
    ['Monday, Tuesday, Thrusday', 'V(Ann) = V(Bo) + 1', '“Thrusday” is not clearly a value'],
    ['$20, $5, 10', 'V(Ann) > V(Bo)', '“10” is not clearly a value'],
    ['5/6, 5/7, 5/8', 'V(Ann) = V(Bo) + 1', '“5/6” is not clearly a value'],
    ['"1,5", "1,75", "1,9"', 'V(Ann) = V(Bo) + 1', '“1,5” is not clearly a value'],
    ['$5, $6, $8', 'V(Ann) = V(Bo) + £2', '“£2” is not an amount of “V”'],
    ['$4 million, $6 million, $7 million', 'V(Ann) = V(Bo) + $2', '“$2” is not an amount'],
    ['9:00, 9:30, 10:00', 'V(Ann) = V(Bo) + 1 day', '“1 day” is not an amount'],
    ['1, 2, 3', 'V(Ann) = V(Bo) + 0.12345678', 'at most 6 decimal places'],
    ['100p, £1, £2', '', '“100p” and “£1” have the same value'],
    ['1.5, 1.50, 2', '', '“1.5” and “1.50” have the same value'],
    ['10 20, 30, 40', '', 'commas between names'],
  ])('with %s, %j is rejected', (items, statements, expected) => {
    expect(formatParseError(deductionFormat.parse(createText(items, statements)))).toContain(
      expected,
    );
  });

  test('items in rising order need no common unit to be compared', () => {
    expect(listSolutions(createText('ground, 1st, 2nd', 'V(Ann) > V(Bo)')).count).toBe(3);
  });

  test('a ranked category counts its items as listed', () => {
    const text = createText('$20, $5, $10', 'V(Ann) = V(Bo) + 2', 'ranked');
    expect(listSolutions(text)).toEqual({ count: 1, first: '$10 | $20 | $5' });
  });

  test('a fractional step wraps round a circle', () => {
    const text = createText('0.5, 1, 1.5', 'V(Ann) = V(Bo) + 0.5\nBo is 1.5', 'circular');
    expect(listSolutions(text)).toEqual({ count: 1, first: '0.5 | 1.5 | 1' });
  });

  test('decimal sums agree with the same sums in whole cents', () => {
    const centCounts = fc.uniqueArray(fc.integer({ min: 1, max: 30 }), {
      minLength: 3,
      maxLength: 3,
    });
    const formatCents = (cents) => `$${(cents / 100).toFixed(2)}`;
    fc.assert(
      fc.property(centCounts, fc.nat(30), (cents, gap) => {
        const statement = `V(Ann) + V(Bo) <= 2 * V(Cy) + ${formatCents(gap)} - 0.1`;
        const expected = enumeratePermutations(cents).filter(
          ([a, b, c]) => a + b <= 2 * c + gap - 10,
        );
        const text = createText(cents.map(formatCents).join(', '), statement);
        expect(listSolutions(text).count).toBe(expected.length);
      }),
    );
  });

  test.each([
    ['$1.50, $2.00, $2.50', '$3.00'],
    ['8,500, 9,000, 9,500', '10,000'],
    ['1st, 2nd, 3rd', '4th'],
    ['10:30am, 11:00am, 11:30am', '12:00pm'],
    ['May 17th, May 24th, May 31st', 'June 7th'],
    ['5月5日, 5月6日, 5月7日', '5月8日'],
    ['Fri, Sat, Sun', 'Mon'],
    ['small, medium, large', 'V 4'],
  ])('a row added after %s is %s', (items, expected) => {
    expect(addRow(parseDeductionPuzzle(createText(items))).categories[1].items[3].name).toBe(
      expected,
    );
  });

  test.each([
    ['$4.50, $5.00, $6.00', '0.5', 'exactly $0.50 higher', '$0.50大きい'],
    ['1 day, 2 days, 4 days', '1', 'exactly one day longer', '1 day大きい'],
    ['7歳, 8歳, 10歳', '2', 'exactly 2歳 higher', '2歳大きい'],
    ['Room 4, Room 6, Room 7', '2', 'exactly two higher', '2大きい'],
    ['9:00, 9:30, 10:30', '90', 'exactly 1 hour 30 minutes later', '1時間30分後'],
    ['Mon, Tue, Thu', '2', 'exactly two days later', '2日後'],
    ['1st, 2nd, 4th', '2', 'exactly two places later', '2つ後'],
  ])(
    'with %s, a gap of %s is said with its unit',
    (items, gap, expectedEnglish, expectedJapanese) => {
      const puzzle = parseDeductionPuzzle(createText(items, `V(Ann) = V(Bo) + ${gap}`));
      const renderCard = (language) =>
        new SentenceRenderer(puzzle, PLAYER_MESSAGES[language].sentences).renderCard(
          puzzle.cards[0],
        );
      expect(renderCard('en')).toContain(expectedEnglish);
      expect(renderCard('ja')).toContain(expectedJapanese);
    },
  );
});

test.each([
  [
    '$4 million, $5 million, $6 million (more "won {} more than", unit "dollar|dollars")',
    'V(Ann) = V(Bo) + 1',
    'en',
    'Ann won exactly $1 million more than Bo.',
  ],
  [
    '50p, £1, £2 (more "paid {} more than")',
    'V(Ann) = V(Bo) + 50p',
    'en',
    'Ann paid exactly £0.50 more than Bo.',
  ],
  ['50p, £1, £2 (is "paid {}")', 'Ann is 50p', 'en', 'Ann paid 50p.'],
  ['£4.50, £5, £6 (is "paid £{}")', 'Ann is £5', 'en', 'Ann paid £5.'],
  ['Room 1, Room 2, Room 3 (is "is in room {}")', 'Ann is Room 2', 'en', 'Ann is in Room 2.'],
  ['4万円, 5万円, 6万円 (is "{}円を払った")', 'Ann is 5万円', 'ja', 'Annは5万円を払った。'],
])('the unit of %s replaces the one in its phrases', (items, statement, language, expected) => {
  const puzzle = parseDeductionPuzzle(createText(items, statement));
  expect(
    new SentenceRenderer(puzzle, PLAYER_MESSAGES[language].sentences).renderCard(puzzle.cards[0]),
  ).toBe(expected);
});

describe('version 1 text', () => {
  test.each([
    ['$5, $6, $8', 'ordered', 'ranked'],
    ['"9:30", "9:00", "10:00"', 'ORDERED', 'ranked'],
    ['10, 2O, 30', 'ordered', 'ranked'],
    ['Mon, Wed, Thu', 'circular', 'ranked circular'],
    ['1st, 2nd, 3rd', 'ordered', 'ordered'],
    ['small, medium, large', 'ordered', 'ordered'],
  ])('%s keep their positions', (items, keyword, expected) => {
    const statements = 'V(Ann) = V(Bo) + 1\nV(Cy) = 1';
    const migratedText = migrateV1Deduction(createText(items, statements, keyword));
    expect(migratedText).toBe(createText(items, statements, expected));
    const [cy, bo, ann] = items.replaceAll('"', '').split(', ');
    expect(listSolutions(migratedText)).toEqual({ count: 1, first: `${ann} | ${bo} | ${cy}` });
  });

  test('a comment that touched a name is still a comment', () => {
    const puzzle = parseDeductionPuzzle(
      migrateV1Deduction('Puzzle #3\ncategory A: Go, C#\ncategory B: "#1", x\nclue\n#1 is Go'),
    );
    expect(puzzle).toMatchObject({ title: 'Puzzle #3', cards: [{ claims: [] }] });
    expect(puzzle.categories[0].items[1].name).toBe('C');
  });

  test.each(['Ranked', 'Attribute'])('a title that starts with “%s” is still the title', (word) => {
    const text = `${word} players: a story\n${createText('1, 2, 3')}`;
    expect(parseDeductionPuzzle(migrateV1Deduction(text)).title).toBe(`${word} players: a story`);
  });
});
