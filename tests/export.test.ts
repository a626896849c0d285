import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { unwrap } from '#shared/core/result';
import { parseHandout } from '#shared/play/handout';
import { runCli } from './support/cli';

const directory = mkdtempSync(join(tmpdir(), 'hitotsu-'));
afterAll(() => rmSync(directory, { recursive: true }));

test('export writes one small page that holds the puzzles and not their answers', () => {
  const outputPath = join(directory, 'class.html');
  const files = 'examples/seven-sums.blocks examples/baseball-ja.logic examples/ticket.numbers';
  expect(runCli(`export ${files} --out ${outputPath} --no-hints`).status).toBe(0);
  const page = readFileSync(outputPath, 'utf8');
  expect(Buffer.byteLength(page)).toBeLessThan(480_000);
  const { title, hints, puzzles } = unwrap(
    parseHandout(/name="handout" content="(.+?)"/.exec(page)[1]),
  );
  expect([title, hints, puzzles.map(({ kind }) => kind)]).toEqual([
    'class',
    false,
    ['blocks', 'deduction', 'numbers'],
  ]);
  expect(puzzles[0].text).not.toContain('square');
});

test.each([
  ['broken.html', 'aa\nbb\na=3 b=3', 'several solutions'],
  ['puzzle.blocks', 'ab\ncd\na=1 b=2 c=2 d=1', 'must name an .html file'],
  ['missing/page.html', 'ab\ncd\na=1 b=2 c=2 d=1', 'no such file or directory'],
])('export refuses to write %s', (name, input, reason) => {
  const { status, stderr } = runCli(`export - --out ${join(directory, name)}`, input);
  expect([status, existsSync(join(directory, name))]).toEqual([2, false]);
  expect(stderr).toContain(reason);
});

test('export names a puzzle that exceeds --timeout, and writes the others', () => {
  const outputPath = join(directory, 'partial.html');
  const files = 'tests/e2e/slow.blocks examples/ticket.numbers';
  const { status, stderr } = runCli(`export ${files} --out ${outputPath} --timeout 1`);
  expect(status).toBe(2);
  expect(stderr).toMatch(/slow\.blocks:1:1: The puzzle is left out: .*--timeout of 1 s/);
  const [, code] = /name="handout" content="(.+?)"/.exec(readFileSync(outputPath, 'utf8'));
  expect(unwrap(parseHandout(code)).puzzles.map(({ kind }) => kind)).toEqual(['numbers']);
});
