import { expect, test } from 'vitest';
import { runCli } from './support/cli';

const PUZZLE_TEXT = 'numbers: 1 2\ntarget: 3\n';

test('a broken second puzzle is reported at its line in the file, and the others are solved', () => {
  const input = [PUZZLE_TEXT, PUZZLE_TEXT.replace('target', 'traget'), PUZZLE_TEXT].join(
    '# --- next puzzle ---\n',
  );
  const { status, stdout, stderr } = runCli('solve -', input);
  expect(stderr).toMatch(/^-:5:1: .*“target”.*\n$/);
  expect(stdout.match(/^-#\d/gm)).toEqual(['-#1', '-#3']);
  expect(status).toBe(2);
});

test('zeroed bytes are reported as damage, at their line', () => {
  expect(runCli('solve -', `${PUZZLE_TEXT}\0\0\0\0`).stderr).toMatch(/^-:3:1: .* zero bytes/);
});

test('an invalid Keen ID is reported at its line, and the others are solved', () => {
  const id = '3:a_3aab_,a3a4a5a6\n';
  const { status, stdout, stderr } = runCli('solve -', `${id}3:a_3aab_,a3a4\n${id}`);
  expect(stderr).toMatch(/^-:2:1: .*\n$/);
  expect(stdout.match(/^-#\d/gm)).toEqual(['-#1', '-#3']);
  expect(status).toBe(2);
});

test('an error in the only puzzle of a project has that puzzle’s number', () => {
  const puzzles = [{ kind: 'numbers', text: PUZZLE_TEXT.replace('3', 'x') }];
  const project = JSON.stringify({ format: 'hitotsu-project', version: 2, name: 'P', puzzles });
  expect(runCli('solve -', project).stderr).toMatch(/^-#1:2:9: /);
});
