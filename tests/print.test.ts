import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runCli } from './support/cli';
import { readPdfPages } from './support/pdf';

const directory = mkdtempSync(join(tmpdir(), 'hitotsu-print-'));
afterAll(() => rmSync(directory, { recursive: true }));

test('print names a broken puzzle, and typesets the others with embedded font subsets', async () => {
  const path = join(directory, 'sheet.pdf');
  const { status, stderr } = runCli(
    `print examples/picnic-ja.logic - examples/ticket.numbers --language ja --paper letter --answers --out ${path}`,
    'numbers: 1 2\ntarget: 9',
  );
  expect([status, stderr]).toEqual([2, '-:1:1: The puzzle is left out: it has no solution.\n']);
  const bytes = readFileSync(path);
  const pages = await readPdfPages(bytes);
  expect([pages[0].width, pages[0].height]).toEqual([612, 792]);
  expect(pages[0].text.replaceAll(' ', '')).toMatch(/名前.*どうぶつのピクニック/);
  expect(pages.at(-1).text).toContain('= 10');
  expect(bytes.toString('latin1')).toMatch(/\/BaseFont ?\/[A-Z]{6}\+BIZUDPGothic/);
  expect(bytes.length).toBeLessThan(300_000);
});

test('print writes nothing if a font lacks a character', () => {
  const path = join(directory, 'missing.pdf');
  const { status, stderr } = runCli(`print - --out ${path}`, 'title: 한\nnumbers: 1 2\ntarget: 3');
  expect([status, existsSync(path)]).toEqual([2, false]);
  expect(stderr).toContain('No font has the character “한”');
});

test.each([
  ['--out examples/ticket.numbers', '--out must name a .pdf file.'],
  ['--out x.pdf --per-page 5', 'The choices are 1, 2, 4, 6, 12.'],
  ['--out x.pdf --paper a3', 'The choices are A4, Letter.'],
])('print refuses %s', (options, message) => {
  const { status, stderr } = runCli(`print examples/ticket.numbers ${options}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
