import { expect, test } from 'vitest';
import { readCaseText } from './support/cases';
import { runCli, runCliJson } from './support/cli';

test('solves each kind, one JSON line a puzzle, in the order given', () => {
  const [baseball, numbers, blocks] = runCliJson(
    'solve examples/baseball-ja.logic examples/countdown.numbers examples/seven-sums.blocks',
  );
  const { solution } = JSON.parse(readCaseText('logic/answers.json'))['baseball-ja.logic'];
  expect(baseball).toMatchObject({ verdict: 'unique', count: 1, solution, ms: expect.any(Number) });
  expect(numbers).toMatchObject({
    solvable: true,
    best: '(50 + 1) * (25 - 10)',
    nearest: 0,
    fewest: 4,
  });
  expect(blocks.solution.map((row) => row.join(''))).toEqual(['1342', '3124', '2413', '4231']);
});

test('--limit and --no-assume change the count', () => {
  expect(runCliJson('solve examples/baseball.logic --no-assume')).toMatchObject([
    { verdict: 'multiple', count: 2 },
  ]);
  expect(runCliJson('solve examples/baseball.logic --no-assume --limit 1000')).toMatchObject([
    { count: 201 },
  ]);
});

test('numbers takes the options of solve', () => {
  expect(
    runCliJson('numbers 1 3 7 10 25 50 --target 765 --all --map --strategy algebraic'),
  ).toMatchObject([
    { distinct: { length: 12 }, reachable: { length: 896 }, solutions: 49, expressions: 245_644 },
  ]);
  expect(runCliJson('numbers 3 4 7 8 --target 10 --rules ticket')).toMatchObject([
    { best: '8 * (3 - 7 / 4)' },
  ]);
});

test('integers above 2^53 are strings', () => {
  expect(runCliJson('numbers 66 88 11 97 --target 100000000000000820778')).toMatchObject([
    { solvable: false, nearest: '99999999999994623642', fewest: null },
  ]);
});

test('prints human-readable output, and a verdict of none exits with status 0', () => {
  expect(runCli('solve -', 'ab\ncc\na=1 b=2 c=3')).toEqual({
    status: 0,
    stdout: `Exactly one solution:
┌───┬───┐
│1  │2  │
│ 1 │ 2 │
├───┴───┤
│3      │
│ 2   1 │
└───────┘
`,
    stderr: '',
  });
  expect(runCli('solve -', 'ab\ncc\na=1 b=1 c=3')).toMatchObject({
    status: 0,
    stdout: 'No solution.\n',
  });
});

test('a name such as __proto__ is only a name', () => {
  const { stdout } = runCli('solve - --json', 'category __proto__: a\ncategory B: x');
  expect(stdout).toContain('"solution":[{"__proto__":"a","B":"x"}]');
});

test('a directory is rejected with a pattern for its files', () => {
  expect(runCli('solve examples')).toMatchObject({
    status: 2,
    stderr: 'examples:1:1: This is a directory. Name the files in it, as in examples/*.logic.\n',
  });
});

test('bad input is named on standard error, and the other files are still solved', () => {
  const { status, stdout, stderr } = runCli(
    'solve - missing.logic examples/zebra.logic',
    'aa\nbb\na=3',
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(
    /^-:2:1: Block “b” has no clue.*\nmissing.logic:1:1: Cannot read the file: no such file/,
  );
  expect(stdout).toContain('Exactly one solution');
});

test.each([
  ['solve', 'missing required argument'],
  ['solve examples/zebra.logic --limit 0', 'whole number from 1'],
  ['numbers 1 x --target 3', 'Expected a whole number, but found “x”'],
  ['numbers 1 2 --target 3 --rules ticket --strategy brute', 'takes a plain Countdown game'],
])('“%s” ends with status 2', (args, message) => {
  expect(runCli(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
