import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCli, runCliJson } from './support/cli';

const GRID = 'a a b\nc d b\nc d d\n\n';
const SMALL_PUZZLE = `${GRID}a=3 b=4 c=5 d=6\n`;

test('solve counts exactly when a long search is split among the cores, and then exits', () => {
  const blankBoard = `${'aaaaa\n'.repeat(5)}a=?`;
  expect(runCliJson('solve --limit 1000000 -', blankBoard)).toMatchObject([{ count: 161_280 }]);
});

test('check says whether a puzzle is maximal, and what conflicts', () => {
  const reports = runCliJson('check - examples/two-blocks.blocks', SMALL_PUZZLE);
  expect(reports).toMatchObject([
    { verdict: 'unique', maximal: false, conflict: [] },
    { verdict: 'unique', maximal: true, conflict: [] },
  ]);
  expect(runCliJson('check -', `${GRID}a=3 b=4 c=9 d=6`)).toMatchObject([
    {
      verdict: 'none',
      maximal: false,
      conflict: ['c'],
      conflict_minimal: true,
      corrections: ['c=5'],
      corrections_complete: true,
    },
  ]);
  const [{ verdict, split }] = runCliJson('check -', 'aa\nbb\na=3 b=3');
  expect([verdict, runCliJson('solve -', split)[0].verdict]).toEqual(['multiple', 'unique']);
});

test('check says that a conflict may not be minimal if its search exceeds the budget', () => {
  const command = 'check tests/cases/blocks/long-conflict.blocks';
  expect(runCliJson(command)).toMatchObject([{ verdict: 'none', conflict_minimal: false }]);
  expect(runCli(command).stdout).toContain('may not be minimal');
});

test('explain gives a grade and steps, in either language', () => {
  const [{ grade, guesses, steps }] = runCliJson('explain -', SMALL_PUZZLE);
  expect([grade, guesses, steps.length, steps[0].rule]).toEqual(['easy', 0, 9, 'P4']);
  expect(runCli('explain - --language ja', SMALL_PUZZLE).stdout).toMatch(/┘\nやさしい: 9 手/);
  expect(runCliJson('explain -', 'aa\nbb\na=3 b=3')).toMatchObject([
    { verdict: 'multiple', grade: null, steps: [] },
  ]);
});

test('convert goes between the formats, and a title stays text in SVG', () => {
  expect(runCli('convert - --to keen', SMALL_PUZZLE).stdout).toBe('3:a_3aab_,a3a4a5a6\n');
  expect(runCli('convert - --to blocks', '3:a_3aab_,a3a4a5a6').stdout).toBe(SMALL_PUZZLE);
  const svg = runCli('convert - --to svg', `title: <script>&\n${SMALL_PUZZLE}`).stdout;
  expect(svg).toContain('<title>&lt;script&gt;&amp;</title>');
  expect([...svg.matchAll(/>(\d+)<\/text>/g)].map(([, clue]) => clue)).toEqual([
    '3',
    '4',
    '5',
    '6',
  ]);
});

test.each([
  ['a=? b=4 c=5 d=6', 'Keen needs a clue in every block'],
  ['a=536870912* b=4 c=5 d=6', 'Keen takes clues up to 536,870,911'],
])('convert gives the reason why Keen cannot hold %j', (clues, reason) => {
  expect(runCli('convert - --to keen', `${GRID}${clues}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});

test('a mixed board is drawn with a + on its sums', () => {
  expect(runCli('solve -', `${GRID}a=2* b=4 c=5 d=6`).stdout).toMatch(/│2× +│4\+ +│/);
});

test('check splits no locked block', () => {
  const puzzleText = 'aaa\nbbb\ncde\na=6 b=6 c=1 d=2 e=3\nlocked: a';
  expect(runCliJson('check -', puzzleText)[0].split).toMatch(/^a a a\n/);
  expect(runCliJson('check -', `${puzzleText} b`)).toMatchObject([
    { verdict: 'multiple', split: null },
  ]);
});

test('generate writes one file a puzzle, without its answer, and overwrites nothing', () => {
  const directory = mkdtempSync(join(tmpdir(), 'hitotsu-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  writeFileSync(join(directory, '5-1.blocks'), 'mine');
  const command = 'generate blocks --size 5 --grade medium --ops +-*/ --count 2 --seed 5';
  for (const isRerun of [false, true]) {
    expect(runCli(`${command} --out ${directory}`).status, `again: ${isRerun}`).toBe(0);
    expect(readdirSync(directory)).toEqual(['5-1.blocks', '5-2.blocks', '5-3.blocks']);
  }
  const [existingText, ...generatedTexts] = readdirSync(directory).map((name) =>
    readFileSync(join(directory, name), 'utf8'),
  );
  expect(existingText).toBe('mine');
  const stdoutText = runCli(command).stdout;
  expect(stdoutText).toBe(generatedTexts.join('\n# --- next puzzle ---\n'));
  expect(generatedTexts[0]).not.toContain('square');
  expect(runCliJson('explain -', stdoutText).map(({ grade }) => grade)).toEqual([
    'medium',
    'medium',
  ]);
});

test.each([
  ['--size 13', 'from 2 to 12'],
  ['--size 4 --maximal --grade easy', 'cannot be used with'],
  ['--count 1', "required option '--size <n>'"],
  ['--rule swordfish', 'The choices are P1, P2'],
  ['--rule fish --size 5', 'Choose a size of 6 or more'],
  ['--rule pair --grade easy', 'cannot be used with'],
  ['--size 4 --ops %', 'some of + - * /'],
  ['--size 4 --patterns P1,P6', 'The choices are P1'],
  ['--size 4 --patterns P3,P5', 'cannot fill a first cell'],
  ['--size 4 --out package.json', 'a file has that name'],
  ['--size 4 --out package.json/x', 'Cannot write to the folder'],
])('generate blocks %s is rejected', (options, message) => {
  expect(runCli(`generate blocks ${options}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('check offers hidden operators for a generated board that has lost its operators line', () => {
  const { stdout } = runCli('generate blocks --size 5 --grade easy --hide-operators --seed 1');
  expect(runCliJson('solve -', stdout)).toMatchObject([{ verdict: 'unique' }]);
  const bareText = stdout.replace('operators: hidden', '');
  expect(runCliJson('check -', bareText)).toMatchObject([
    { verdict: 'none', with_hidden_operators: 'unique' },
  ]);
  expect(runCli('check -', bareText).stdout).toContain('Add the line “operators: hidden”');
});

test('generate --rule chooses a size, and the explanation uses the rule', () => {
  const { stdout } = runCli('generate blocks --rule operator --seed 1');
  const [{ verdict, grade, steps }] = runCliJson('explain -', stdout);
  expect([verdict, grade]).toEqual(['unique', 'easy']);
  expect(steps.map(({ rule }) => rule)).toContain('operator');
});
