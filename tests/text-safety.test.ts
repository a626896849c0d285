import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BIN, runCli, runCliJson } from './support/cli';

const PUZZLE = `title: ../x\x1b[2J
category __proto__: constructor, "<script>", toString
category constructor: "=1+1", "../x", "a\x1b[2J"
clue "<script>\x1b[2J"
  __proto__.constructor is "=1+1"
clue
  "<script>" is "../x"
`;

function createTemporaryDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'hitotsu-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return directory;
}

test('names stay text in JSON and SVG', () => {
  expect(runCliJson('solve -', PUZZLE)[0].solution.map(Object.entries)[1]).toEqual([
    ['__proto__', '<script>'],
    ['constructor', '../x'],
  ]);
  const svg = runCli('convert - --to svg', PUZZLE).stdout;
  expect(svg).toContain('&lt;script&gt;');
  expect(svg).not.toContain('<script>');
});

describe('control characters', () => {
  /** C0, DEL, C1, and a bidirectional override, isolate and mark. */
  const CONTROL_CHARACTERS = '\x1b\x07\x7f\x9b\u202e\u2066\u200f';
  const ESCAPED_CONTROL_CHARACTERS = String.raw`\u001b\u0007\u007f\u009b\u202e\u2066\u200f`;
  const NAME = `a${CONTROL_CHARACTERS}z`;
  const DEDUCTION_PUZZLE = `title: ${NAME}
category Name: Ana, Bo, "${NAME}"
category Pet: cat, dog, hen
clue "${NAME}"
  "${NAME}" is cat
clue
  Bo is dog
`;
  const BLOCK_PUZZLE = `title: ${NAME}\nab\ncc\na=1 b=2 c=3`;
  const DOCUMENT_COMMANDS = [
    ['generate logic --from - --seed 1 --grade easy', DEDUCTION_PUZZLE],
    ['convert - --to blocks', BLOCK_PUZZLE],
  ];

  function expectEscaped(output) {
    expect(output).toContain(ESCAPED_CONTROL_CHARACTERS);
    expect(
      Array.from(CONTROL_CHARACTERS).filter((character) => output.includes(character)),
    ).toEqual([]);
  }

  /** Runs `command` with a stdout that reports itself as a terminal. */
  function runInTerminal(command, input) {
    const preload = '--import=data:text/javascript,process.stdout.isTTY=true';
    const args = [preload, BIN, ...command.split(' ')];
    return spawnSync(process.execPath, args, { input, encoding: 'utf8' }).stdout;
  }

  test.each(['solve -', 'check -', 'explain -', 'deal - --hands 2'])('%s escapes them', (command) =>
    expectEscaped(runCli(command, DEDUCTION_PUZZLE).stdout),
  );

  test('escaped names keep the columns of a table aligned', () => {
    const rows = runCli('solve -', DEDUCTION_PUZZLE)
      .stdout.split('\n')
      .filter((line) => line.includes('│'));
    expect(rows).toHaveLength(4);
    expect(new Set(rows.map((row) => row.indexOf('│'))).size).toBe(1);
  });

  test.each([
    ['a file name', `solve ${NAME}.logic`],
    ['a parse error', 'solve -', `${DEDUCTION_PUZZLE}clue\n  "x${CONTROL_CHARACTERS}" is cat`],
    ['an unknown command', NAME],
    ['an unknown option', `solve --${NAME} -`],
    ['an invalid option value', `solve --limit ${NAME} -`],
  ])('%s is escaped on stderr', (_, command, input) =>
    expectEscaped(runCli(command, input).stderr),
  );

  test('JSON escapes them and parses to the original text', () => {
    const { stdout } = runCli('solve - --json', DEDUCTION_PUZZLE);
    expectEscaped(stdout);
    expect(JSON.parse(stdout).title).toBe(NAME);
  });

  test.each(DOCUMENT_COMMANDS)('%s escapes them on a terminal', (command, input) =>
    expectEscaped(runInTerminal(command, input)),
  );

  test.each(DOCUMENT_COMMANDS)('%s keeps them when redirected', (command, input) => {
    expect(runCli(command, input).stdout).toContain(`title: ${NAME}\n`);
  });

  test('the path of a generated file is escaped', () => {
    const outputDirectory = join(createTemporaryDirectory(), NAME);
    expectEscaped(runCli(`generate numbers --seed 1 --out ${outputDirectory}`).stdout);
  });
});

test('a title does not affect the output path', () => {
  const directory = createTemporaryDirectory();
  runCli(`generate logic --from - --seed 1 --grade easy --out ${join(directory, 'out')}`, PUZZLE);
  expect(readdirSync(directory, { recursive: true })).toEqual(['out', join('out', '1-1.logic')]);
});
