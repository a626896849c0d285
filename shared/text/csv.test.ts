import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { formatCsv } from './csv';

test('it has a byte-order mark, and quotes what needs quoting', () => {
  expect(formatCsv([['山田, "花子"', 'a\nb', undefined, -1.5]])).toBe(
    '\ufeff"山田, ""花子""","a\nb",,-1.5\r\n',
  );
});

const roundTripCell = (cell) => Papa.parse(formatCsv([['a', cell]]), { delimiter: ',' }).data[0][1];

test.each([
  '3-12',
  '３－１２',
  '3/12',
  '1-2-3',
  '3:12',
  '3月12日',
  'May 3',
  '007',
  '1e5',
  '(3)',
  '1.10',
])('the name %s does not become a date or another number', (name) =>
  expect(roundTripCell(name)).toBe(`'${name}`),
);

test.each(['12', '3A', '3年2組', 'May', 'Mark 3', '001-puzzle.svg'])('%s is unchanged', (name) =>
  expect(roundTripCell(name)).toBe(name),
);

test.each(['=1+1', '+1', '-1', '@A1', '＝1', '＋1', ' =1', '\u3000=1', '\t1', '\r1', '=1\n+1'])(
  '%j does not run as a formula',
  (cell) => {
    const { data } = Papa.parse(formatCsv([['a', cell]]), { newline: '\r\n', delimiter: ',' });
    expect(data[0]).toEqual(['a', `'${cell}`]);
  },
);
