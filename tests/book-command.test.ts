import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runCli, runCliJson } from './support/cli';
import { readPdfPages } from './support/pdf';

const TIMEOUT_MS = 60_000;

const directory = mkdtempSync(join(tmpdir(), 'hitotsu-book-'));
afterAll(() => rmSync(directory, { recursive: true }));

function writeInput(name, text) {
  writeFileSync(join(directory, name), text);
  return join(directory, name);
}

const diagonalPath = writeInput(
  'row.logic',
  'category Owner: Ana, Bo, Cy, Di\ncategory Pet: cat, dog, eel, fox\nclue\n  Ana is cat\nclue\n  Bo is dog\nclue\n  Cy is eel\n',
);

test('check and export report an answer on the diagonal', () => {
  const reports = runCliJson(`check ${diagonalPath} examples/picnic.logic`);
  expect(reports.map(({ diagonal }) => diagonal)).toEqual([true, false]);
  expect(runCli(`check ${diagonalPath}`).stdout).toContain('on the table’s diagonal');
  expect(runCli(`export ${diagonalPath} --out ${join(directory, 'page.html')}`)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/row\.logic:1:1: The answer lies on the table’s diagonal/),
  });
});

test(
  'book names each problem, and typesets the other puzzles',
  { timeout: TIMEOUT_MS },
  async () => {
    const outputPath = join(directory, 'problems.pdf');
    const inputPaths = [
      'tests/e2e/slow.blocks',
      diagonalPath,
      'examples/seven-sums.blocks',
      writeInput('copy.blocks', readFileSync('examples/seven-sums.blocks')),
      writeInput('open.blocks', 'aa\nbb\na=3 b=3'),
    ];
    const { status, stderr } = runCli(
      `book ${inputPaths.join(' ')} --out ${outputPath} --timeout 1`,
    );
    const pages = await readPdfPages(readFileSync(outputPath));
    expect(status).toBe(2);
    expect(stderr.trim().split('\n')).toEqual(
      [
        /slow\.blocks:1:1: .*still unchecked/,
        /row\.logic:1:1: .*diagonal/,
        /copy\.blocks:1:1: .*repeats examples\/seven-sums\.blocks/,
        /open\.blocks:1:1: .*several solutions/,
        new RegExp(`has ${pages.length} pages, and KDP’s minimum is 24`),
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(pages[0].text).toMatch(/^problems 2 /);
  },
);

test(
  'book follows the plan of a project, unless an option overrides it',
  { timeout: TIMEOUT_MS },
  async () => {
    const outputPath = join(directory, 'plan.pdf');
    const { status } = runCli(
      `book tests/fixtures/book-2.hitotsu --out ${outputPath} --title Mine`,
    );
    const pages = await readPdfPages(readFileSync(outputPath));
    expect([status, Math.round(pages[0].width), pages[0].text]).toEqual([
      0,
      420,
      'Mine 5 Number Blocks Ana Reyes',
    ]);
    expect(pages[2].text).toContain('Hints');
  },
);

test('book writes nothing if no puzzle is sound', () => {
  const outputPath = join(directory, 'none.pdf');
  const { status, stderr } = runCli(`book - --out ${outputPath}`, 'aa\nbb\na=3 b=3');
  expect([status, existsSync(outputPath)]).toEqual([2, false]);
  expect(stderr).toContain('No PDF was written');
});

test(
  'book reports only the write error if --out cannot be written',
  { timeout: TIMEOUT_MS },
  () => {
    const outputPath = join(directory, 'missing', 'book.pdf');
    const { status, stderr } = runCli(`book examples/seven-sums.blocks --out ${outputPath}`);
    expect(status).toBe(2);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining('Cannot write')]);
  },
);

test('book refuses more than 1,000 pages', { timeout: TIMEOUT_MS }, () => {
  const puzzles = Array.from(
    { length: 2000 },
    (_, index) => `numbers: 1 ${index + 1}\ntarget: ${index + 2}`,
  );
  const { status, stderr } = runCli(
    `book - --out ${join(directory, 'long.pdf')} --style large-print --trim a5`,
    puzzles.join('\n# --- next puzzle ---\n'),
  );
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^error: .* at most 1000 can be typeset/),
  ]);
});

test('a book of several projects is titled after its PDF', { timeout: TIMEOUT_MS }, async () => {
  const outputPath = join(directory, 'Collected.pdf');
  runCli(`book tests/fixtures/project-2.hitotsu tests/fixtures/book-2.hitotsu --out ${outputPath}`);
  const [titlePage] = await readPdfPages(readFileSync(outputPath));
  expect(titlePage.text).toMatch(/^Collected /);
});
