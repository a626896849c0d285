import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { formatAsciiExpression, OPERATORS_BY_SYMBOL } from '#shared/kinds/numbers/expression';
import { DEFAULT_RULES } from '#shared/kinds/numbers/rules';
import { BIN, runCli, runCliJson } from './support/cli';
import { getClassKey, parseTree } from './support/numbers';

test('rules are switched from the command line', () => {
  const isSolvable = (options) =>
    runCliJson(`numbers 3 3 8 8 --rules 24 ${options}`.trim())[0].solvable;
  expect(['', '--fractions no', '--ops +-*', '--order kept'].map(isSolvable)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(runCliJson('numbers 2 3 --target 1 --ops / --use all')).toMatchObject([
    { solvable: false, best: null },
  ]);
});

test('--all sorts a short list, and prints its count first', () => {
  const command = 'numbers 1 3 7 10 25 50 --target 765 --all';
  const [heading, ...lines] = runCli(command).stdout.trimEnd().split('\n').slice(2);
  expect(heading).toBe('Distinct solutions: 12');
  expect(lines).toEqual(
    runCliJson(command)[0].distinct.map((text) => `  ${formatAsciiExpression(text)} = 765`),
  );
});

test('--all streams each solution of a long search once, and prints the count last', () => {
  const command = 'numbers 2 3 5 7 11 13 17 19 23 --target 1000003 --all';
  const [heading, ...lines] = runCli(command).stdout.trimEnd().split('\n').slice(2);
  const [{ distinct }] = runCliJson(command);
  const getKey = (text) => getClassKey(parseTree(text, DEFAULT_RULES.countdown));
  const toAscii = (line) =>
    line.replace(/ =.*/, '').replace(/[−×÷]/g, (symbol) => OPERATORS_BY_SYMBOL.get(symbol));
  expect(heading).toMatch(/^Solutions as they are found/);
  expect(lines.pop()).toBe(`Distinct solutions: ${distinct.length}`);
  expect(lines.map(toAscii).map(getKey).sort()).toEqual(distinct.map(getKey).sort());
});

test('--all prints solutions during the search, and exits when its pipe is closed', async () => {
  const args = 'numbers 101 203 307 409 503 601 701 809 907 997 --target 500 --all'.split(' ');
  const child = spawn(process.execPath, [BIN, ...args]);
  let output = '';
  for await (const data of child.stdout) {
    output += data;
    if (output.split('= 500').length > 10) break;
  }
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('census counts, and lists hands by difficulty', () => {
  expect(runCliJson('census --rules ticket')).toMatchObject([{ selections: 715, solvable: 552 }]);
  const hands = runCliJson('census --rules 24 --list');
  expect([hands.length, hands[0].grade, hands.at(-1).best]).toEqual([1820, 'easy', null]);
});

test('generated games are checked and explained at their grade', () => {
  const { stdout } = runCli('generate numbers --grade hard --unique --count 3 --seed 1');
  expect(runCliJson('check -', stdout)).toMatchObject(
    Array(3).fill({ verdict: 'unique', grade: 'hard' }),
  );
  expect(runCliJson('explain -', stdout)).toMatchObject(
    Array(3).fill({ grade: 'hard', guesses: 0 }),
  );
  expect(runCli('generate numbers --needs fraction')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('only if fractions and ÷ are allowed'),
  });
});

test('fewer tiles than the rules draw are rejected', () => {
  expect(runCli('generate numbers --rules 24 --tiles 1-3')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('4 numbers cannot be drawn from 3 tiles.'),
  });
});
