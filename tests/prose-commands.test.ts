import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { runCli, runCliJson } from './support/cli';

const EXAMPLE_PATH = 'examples/bake-sale.txt';

const UNREAD_PROSE = `Name: Ana, Bo, Cy
Shelf: 1, 2, 3

1. Ana is not on shelf 2.
2. Bo is seldom, if ever, on shelf 1.
3. Ana is above Cy.
`;

describe('prose', () => {
  let logicText;
  beforeAll(() => {
    logicText = runCli(`convert ${EXAMPLE_PATH} --to logic`).stdout;
  });

  test.each(['solve --limit 5', 'check', 'explain', 'deal --hands 2 --seed 1'])(
    'is treated as its .logic text by %s',
    (command) => {
      const output = runCli(`${command} -`, readFileSync(EXAMPLE_PATH));
      expect(output).toMatchObject({
        status: 0,
        stderr: '',
        stdout: runCli(`${command} -`, logicText).stdout,
      });
      expect(output.stdout).toContain('The bake sale');
    },
  );
});

test('convert lists the clues that it could not read, with status 0', () => {
  const outputs = runCliJson(
    `convert - ${EXAMPLE_PATH} examples/zebra.logic --to logic`,
    UNREAD_PROSE,
  );
  expect(outputs).toMatchObject([
    {
      file: '-',
      unparsed: [2],
      ambiguous: [3],
      text: expect.stringContaining('clue draft "Ana is above Cy."'),
    },
    { title: 'The bake sale', unparsed: [], ambiguous: [] },
    { unparsed: [], ambiguous: [] },
  ]);
  expect(runCli('convert - --to logic', UNREAD_PROSE)).toMatchObject({
    status: 0,
    stdout: outputs[0].text,
  });
});

test('several converted puzzles are one file of puzzles', () => {
  const { stdout } = runCli(`convert ${EXAMPLE_PATH} tests/cases/prose/ja-school-4.txt --to logic`);
  expect(runCliJson('solve -', stdout)).toMatchObject([
    {
      verdict: 'unique',
      solution: [
        { Seller: 'Ana', Cake: 'ginger', Price: '$3' },
        { Cake: 'lemon' },
        { Price: '$2' },
      ],
    },
    { verdict: 'unique', title: 'かけっこのじゅんばん' },
  ]);
});

test.each(['solve', 'check', 'explain', 'export', 'deal'])(
  '%s names each unread clue, with status 2',
  (command) => {
    const directory = mkdtempSync(join(tmpdir(), 'hitotsu-'));
    onTestFinished(() => rmSync(directory, { recursive: true }));
    const options =
      { export: ` --out ${join(directory, 'page.html')}`, deal: ' --hands 2' }[command] ?? '';
    const { status, stdout, stderr } = runCli(`${command} -${options}`, UNREAD_PROSE);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain('-:5:1: Clue 2 was not read: “Bo is seldom, if ever, on shelf 1.”');
    expect(stderr).toContain('-:6:1: Clue 3 is ambiguous: “Ana is above Cy.”');
  },
);

test('prose that lists no categories is refused as such', () => {
  expect(
    runCli('convert - --to logic', 'Ana has the cat. Bo does not have the dog.'),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No categories were listed.'),
  });
});

test('check reports a card whose words contradict its statements', () => {
  const text =
    'category Name: Ana, Bo\ncategory Pet: cat, dog\nclue "Ana does not have the cat."\nAna is cat';
  expect(runCliJson('check -', text)[0].mismatched).toEqual([
    { clue: 1, text: 'Ana does not have the cat.', reading: ['Ana is not cat'] },
  ]);
  expect(runCli('check -', text)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Clue 1 does not match its statements'),
  });
});

test('explain numbers the clues as in print, without the cards that are switched off', () => {
  const declarations = 'category Owner: Ana, Bo\ncategory Pet: cat, dog\n';
  const activeCard = 'clue\n  Ana is cat\n';
  const { stdout } = runCli('explain -', `${declarations}clue off\n  Bo is dog\n${activeCard}`);
  expect(stdout).toMatch(/clue 1/i);
  expect(stdout).toBe(runCli('explain -', declarations + activeCard).stdout);
});

test.each([
  ['Answer: Ana ginger, Bo lemon, Cy plum', [], 'The solution agrees with the printed answer.'],
  [
    'Answer:\nAna: lemon\nBo: ginger\nCy: plum',
    [
      ['Ana', 'lemon'],
      ['Bo', 'ginger'],
    ],
    'The solution differs from the printed answer, which has Ana – lemon.',
  ],
  ['', null, 'Exactly one solution.'],
])(
  'check compares the solution with the printed answer %j',
  (answer, expectedRows, expectedLine) => {
    const prose = `${readFileSync(EXAMPLE_PATH, 'utf8')}\n${answer}`;
    expect(runCliJson('check -', prose)[0].answer_differences).toEqual(expectedRows);
    expect(runCli('check -', prose).stdout).toContain(expectedLine);
  },
);

test('a puzzle generated from prose has its language, and not its printed answer', () => {
  const prose = `${readFileSync('examples/bake-sale-ja.txt', 'utf8')}\n答え\nあおい：チョコ`;
  const { stdout } = runCli('generate logic --from - --grade easy --seed 1', prose);
  expect(stdout).toMatch(/^clue ".+。"$/m);
  expect(stdout).not.toContain('#');
});
