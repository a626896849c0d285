import { existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, runCliJson } from './support/cli';

const BASEBALL_PATH = 'tests/cases/logic/baseball.logic';

test('check gives spare clues, assumptions and conflicts', () => {
  expect(runCliJson(`check ${BASEBALL_PATH} tests/cases/logic/height-cycle.logic`)).toMatchObject([
    { verdict: 'unique', redundant: [5, 6, 7, 16], conflict: [], count_without_assumptions: 201 },
    { verdict: 'none', redundant: [], conflict: [1, 2, 4, 5] },
  ]);
});

test('deal gives hands of clue numbers, or the reason why not', () => {
  const [{ hands }] = runCliJson(`deal ${BASEBALL_PATH} --hands 5 --seed 1`);
  expect(hands.flat().sort((a, b) => a - b)).toEqual(Array.from({ length: 16 }, (_, i) => i + 1));
  expect(runCli(`deal ${BASEBALL_PATH} --hands 13`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No even deal'),
  });
});

test('deal prints the clue numbers that explain cites, and its JSON has those of the file', () => {
  const text = [
    'category Child: Ana, Bo',
    'category Pet: cat, dog',
    'clue off "Spare."',
    'clue "Ana has the cat."',
    'Ana is cat',
  ].join('\n');
  expect(runCli('deal - --hands 1', text).stdout).toContain('  1. Ana has the cat.');
  expect(runCli('explain -', text).stdout).toMatch(/clue 1/i);
  expect(runCliJson('deal - --hands 1', text)).toMatchObject([{ hands: [[2]] }]);
});

test('a card whose text is read as other statements is neither dealt nor exported', () => {
  const text =
    'category Child: Ana, Bo\ncategory Pet: cat, dog\nclue "Ana has the dog."\nAna is cat';
  const outputPath = join(tmpdir(), `hitotsu-mismatch-${process.pid}.html`);
  for (const command of ['deal - --hands 1', `export - --out ${outputPath}`])
    expect(runCli(command, text)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('clue confirmed'),
    });
  expect(existsSync(outputPath)).toBe(false);
});

test('a generated puzzle is explained at its grade', () => {
  const { stdout } = runCli('generate logic --size 3x4 --grade hard --language ja --seed 1');
  expect(stdout).toContain('(is ');
  expect(runCliJson('explain -', stdout)).toMatchObject([{ grade: 'hard', guesses: 0 }]);
  expect(
    runCliJson('solve -', runCli(`generate logic --from ${BASEBALL_PATH}`).stdout)[0].verdict,
  ).toBe('unique');
});

test('the default grade is easy for categories that allow no medium puzzle', () => {
  const source = 'category A: a1, a2, a3\ncategory B: b1, b2, b3\ncategory C: c1, c2, c3';
  const { stdout } = runCli('generate logic --from - --seed 1', source);
  expect(runCliJson('explain -', stdout)).toMatchObject([{ grade: 'easy' }]);
  expect(runCli('generate logic --from - --grade medium', source).stderr).toContain('a scale');
});

test('a puzzle generated from a file loses the facts in its story', () => {
  const source = `intro: Three friends have a pet each. Ana has the cat. It is raining.
category Child: Ana, Bo, Cy
category Pet: cat, dog, fish`;
  expect(runCli('generate logic --from - --seed 1', source).stdout).toContain(
    'intro: Three friends have a pet each. It is raining.\n',
  );
});

test('explain ends with the short solution, which is a field of its JSON', () => {
  const [{ summary }] = runCliJson(`explain ${BASEBALL_PATH}`);
  expect(summary).toMatch(/The key is .* (To sum up, Brandt plays |In full: Brandt, )centre/);
  expect(runCli(`explain ${BASEBALL_PATH}`).stdout.trimEnd().split('\n').at(-1)).toBe(
    `Short solution: ${summary}`,
  );
});

test('explain and deal use the language of the clues, unless --language is given', () => {
  const path = 'examples/school-ja.logic';
  expect(runCli(`explain ${path}`).stdout).toContain('解き方のまとめ: ');
  expect(runCli(`explain ${path} --language en`).stdout).toContain('Short solution: ');
  const deal = (options) => runCli(`deal ${path} --hands 2 --seed 1 ${options}`.trim()).stdout;
  const defaultDeal = deal('');
  expect(defaultDeal).toBe(deal('--language ja'));
  expect(defaultDeal).not.toBe(deal('--language en'));
});

test('traits and scales appear only when they are asked for', () => {
  const isHiddenUsed = (options) =>
    /^(trait|scale) /m.test(runCli(`generate logic --size 5x5 --seed 1 ${options}`).stdout);
  expect(['--phrases', '--hidden', '--clues identity,fact,order'].map(isHiddenUsed)).toEqual([
    false,
    true,
    true,
  ]);
});

test('a theme is written out, edited and given back, alone or in a project', () => {
  const theme = runCli('theme cafe --language ja').stdout.replace('ひだまり', 'あさがお');
  const puzzles = [theme, readFileSync('examples/zebra.logic', 'utf8')].map((text) => ({
    kind: 'deduction',
    text,
  }));
  const project = JSON.stringify({ format: 'hitotsu-project', version: 2, name: 'P', puzzles });
  for (const input of [theme, project])
    expect(runCli('generate logic --size 3x4 --theme -', input).stdout).toMatch(
      /^intro: .*あさがお.*4人/m,
    );
  expect(runCliJson('solve -', project)).toMatchObject([{ verdict: 'unique' }]);
  expect(runCli('solve -', theme)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('This is a theme'),
  });
});

test.each([
  ['', 'Give --size'],
  [' --size 4', 'such as 4x5'],
  [' --size 9x4', '2 to 8 categories'],
  [' --from examples/ticket.numbers', 'takes a deduction puzzle'],
  [' --size 3x4 --theme scool', 'a theme file, or one of picnic'],
  [' --size 3x4 --theme examples/zebra.logic', 'use --from'],
  [' --size 3x4 --theme hotel --level child', 'written for older readers'],
])('generate logic%s is rejected', (options, message) => {
  expect(runCli(`generate logic${options}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a solution lists repeated items and attributes beside categories', () => {
  const text = `category Kid: Ana, Bo, Cy
category Team: red, red, blue
attribute Score: 1..5
clue
  Score(Ana) = Score(Bo) + 4
  same(Score, Ana, Cy)
  blue is 1`;
  expect(runCliJson('solve -', text)[0].solution).toEqual([
    { Kid: 'Ana', Team: 'red', Score: '5' },
    { Kid: 'Bo', Team: 'blue', Score: '1' },
    { Kid: 'Cy', Team: 'red', Score: '5' },
  ]);
  expect(runCli('convert - --to svg', text).stdout).toContain('>×2<');
});

test('generate --rule chooses the settings that the rule needs, or says what is missing', () => {
  expect(runCliJson('generate logic --rule chain --seed 1')).toMatchObject([
    { grade: 'medium', text: expect.stringMatching(/^scale /m) },
  ]);
  expect(runCliJson('generate logic --rule filled --size 3x5 --seed 1')).toMatchObject([
    { grade: 'easy' },
  ]);
  expect(runCli('generate logic --rule carryOver --size 2x5')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('three categories'),
  });
});
