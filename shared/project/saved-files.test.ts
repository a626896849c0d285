import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { importContent } from '#tests/support/import-content';
import { formatParseError } from '#tests/support/parse-errors';
import { Profile } from '#tests/support/profile';
import { unwrap } from '../core/result';
import { DEFINITIONS } from '../kinds/registry';
import { CATALOGS } from '../messages/catalogs';
import { describeError } from '../messages/errors';
import { parseTypedExpression } from '../kinds/numbers/partial-expression/parse';
import { extractCodes, formatHandIn, parseHandIn } from '../play/hand-in';
import { serializeProjectFile } from './archive';
import { setSourceTitle, createSourceFromText, getEditorText } from './puzzle-source';
import { PUZZLE_SEPARATOR } from './puzzle-texts';

const TITLE = 'Week 1, café';

/** Each file's rows below its title, as cells. */
const ROWS = {
  logic: [
    ['category Name:', 'Zoë', 'Bo'],
    ['ordered Pay:', '100', '200'],
    ['clue', 'Zoë, he says, earns least.'],
    ['', 'Zoë is 100'],
  ],
  blocks: [[...'aaé'], [...'cdé'], [...'cdd'], ['a=3', 'é=4'], ['c=5', 'd=1,200*']],
  numbers: [
    ['numbers:', '25', '50', '100'],
    ['target:', '1,000'],
  ],
  keen: [['3:a_3aab_,a3a4a5a6']],
};

const PLAIN_TEXTS = {
  logic:
    'category Name: Zoë, Bo\nordered Pay: 100, 200\nclue "Zoë, he says, earns least."\n  Zoë is 100\n',
  blocks: 'a a é\nc d é\nc d d\na=3 é=4 c=5 d=1200*\n',
  numbers: 'numbers: 25 50 100\ntarget: 1000\n',
  keen: '3:a_3aab_,a3a4a5a6\n',
};

const importPuzzles = (name, content) =>
  unwrap(importContent(name, content)).sources.map((source) =>
    unwrap(DEFINITIONS[source.kind].format.parse(getEditorText(source))),
  );

function formatCsv(rows, options) {
  const paddedRows = rows.map((row) => Array.from({ length: 5 }, (_, i) => row[i] ?? ''));
  return `${Papa.unparse(paddedRows, options)}\r\n`;
}

describe('a spreadsheet', () => {
  const DECLARATIONS = 'category Name: Ana, Bo\ncategory Pet: cat, dog\n';
  const DECLARATION_ROWS = [
    ['category Name:', 'Ana', 'Bo'],
    ['category Pet:', 'cat', 'dog'],
  ];

  test.each([
    [['clue', 'Ana has\nthe cat.'], 'clue "Ana has the cat."'],
    [['clue draft', 'Ana has the cat.'], 'clue draft "Ana has the cat."'],
    [['clue confirmed', 'Ana has the cat.'], 'clue confirmed "Ana has the cat."'],
    [['ｃｌｕｅ', 'Ana has the cat.'], 'clue "Ana has the cat."'],
    [['intro:', 'Two pets.\n\nTwo owners.'], 'intro: Two pets. Two owners.'],
    [['category Town:', 'St. Ives', 'Leeds'], 'category Town: "St. Ives", Leeds'],
  ])('reads the row %j as %j', (row, line) => {
    expect(importPuzzles('a.csv', formatCsv([...DECLARATION_ROWS, row]))).toEqual(
      importPuzzles('a.logic', DECLARATIONS + line),
    );
  });

  test.each([
    ['numbers:,25,50,#N/A,7\ntarget:,82,,,', '1:16', '#N/A'],
    ['target:\t82\r\nnumbers:\t25\t#DIV/0!\r\n', '2:13', '#DIV/0!'],
    [`${DECLARATIONS}clue\n"#NAME?"`, '4:2', '#NAME?'],
    ['+;3;A1;A2\n+;#REF!;B1;B2', '2:3', '#REF!'],
  ])('is refused if a cell holds a formula’s error, as in %j', (text, location, value) => {
    expect(formatParseError(importContent('a.csv', text))).toContain(
      `${location}: This cell holds the spreadsheet error “${value}”.`,
    );
  });

  test('may have a comment that mentions such an error', () => {
    const [puzzle] = importPuzzles('a.csv', 'numbers:,1,2, # not #N/A\ntarget:,3,,');
    expect(puzzle.numbers).toEqual([1n, 2n]);
  });
});

describe.each(Object.keys(PLAIN_TEXTS))('a .%s file', (extension) => {
  const body = PLAIN_TEXTS[extension];
  const plainText = `title: ${TITLE}\n${body}`;
  const [expectedPuzzle] = importPuzzles(`a.${extension}`, plainText);
  const lines = plainText.split('\n').map((line) => [line]);
  const cells = [['title:', TITLE], [], ...ROWS[extension]];

  test.each([
    ['from Notepad', Buffer.from(`\ufeff${plainText.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['with a plain title above it', `${TITLE}\n\n${body}`],
    ['with curly quotes', plainText.replace(/"(.*)"/, '“$1”')],
    ['in one column of a CSV', Papa.unparse(lines)],
    ['in one column of a wide CSV', formatCsv(lines)],
    ['in cells, with commas', formatCsv(cells)],
    ['in cells, with semicolons', `sep=;\r\n${formatCsv(cells, { delimiter: ';' })}`],
    ['in cells, with tabs', formatCsv(cells, { delimiter: '\t' })],
    ['in cells that are all quoted', formatCsv(cells, { quotes: true })],
    ['in cells with spare spaces', formatCsv(cells.map((row) => row.map((cell) => ` ${cell} `)))],
    ['in cells below a plain title', formatCsv([[TITLE], [], ...ROWS[extension]])],
    ['in cells after an empty column', formatCsv(cells.map((row) => ['', ...row]))],
  ])('reads the same %s, under any name', (_, content) => {
    expect(expectedPuzzle.title).toBe(TITLE);
    expect(importPuzzles(`a.${extension}`, content)).toEqual([expectedPuzzle]);
    expect(importPuzzles('a.csv', content)).toEqual([expectedPuzzle]);
  });

  test('keeps a comma that was typed at the end of its title', () => {
    expect(importPuzzles(`a.${extension}`, `title: Ready, set,\n${body}`)[0].title).toBe(
      'Ready, set,',
    );
  });

  test('can be renamed when its title had no field', () => {
    const { kind, text } = setSourceTitle(
      unwrap(importContent('-', `${TITLE}\n${body}`)).sources[0],
      'New',
    );
    expect(unwrap(DEFINITIONS[kind].format.parse(text))).toEqual({
      ...expectedPuzzle,
      title: 'New',
    });
  });

  test.each([PUZZLE_SEPARATOR, `${PUZZLE_SEPARATOR},,`, '# — Next puzzle —'])(
    'is split at %s',
    (line) => {
      expect(importPuzzles(`a.${extension}`, `${body}${line}\n${body}${line}\n`)).toHaveLength(2);
    },
  );
});

test('a cell of 1,500 in a list is never two numbers', () => {
  const text = formatCsv([
    ['numbers:', '25', '50', '1,500'],
    ['target:', '3'],
  ]);
  expect(() => importPuzzles('a.csv', text)).toThrow('ambiguousComma');
});

test.each(['-', 'a.logic', 'a.keen', 'a.hitotsu'])('an empty %s is reported as empty', (name) => {
  for (const text of ['', '\ufeff \r\n', ',,\n,,'])
    expect(formatParseError(importContent(name, text))).toBe('1:1: The input is empty.');
});

test.each([
  ['Windows-1252', Buffer.from('\r\r\ntitle: café', 'latin1'), '3:11'],
  ['UTF-16 with no mark', Buffer.from('title: a', 'utf16le'), '1:2'],
  ['ISO-2022-JP', 'title: \x1b$B@ZId\x1b(B', '1:8'],
])('%s is rejected for its encoding', (_, content, location) => {
  expect(formatParseError(importContent('a.numbers', content))).toContain(
    `${location}: The file’s encoding`,
  );
});

function serializeProject({ name, sources }) {
  const profile = new Profile();
  profile.addProject(name, sources);
  return serializeProjectFile(profile.library, [...profile.library.projects.values()][0]);
}

describe('any text', () => {
  const anyText = fc.string({ unit: 'binary' });
  const fragments = fc.oneof(anyText, fc.constantFrom(...'\n\r\t",;:#={}[]()09'));
  const projectText = serializeProject({
    name: 'P',
    sources: [createSourceFromText('numbers', PLAIN_TEXTS.numbers)],
  });
  const validTexts = [
    ...Object.values(PLAIN_TEXTS),
    ...Object.values(ROWS).map((rows) => formatCsv(rows)),
    projectText,
    formatHandIn('Bo', []),
    '(1 + 2) × 1,000 = 3',
  ];
  const mutatedTexts = fc
    .tuple(
      fc.constantFrom(...validTexts),
      fc.array(fc.tuple(fc.nat(), fc.nat(4), fragments), { maxLength: 3 }),
    )
    .map(([text, edits]) =>
      edits.reduce((currentText, [offset, length, fragment]) => {
        const start = offset % (currentText.length + 1);
        return currentText.slice(0, start) + fragment + currentText.slice(start + length);
      }, text),
    );
  const names = fc.constantFrom(
    '-',
    'a.hitotsu',
    ...Object.keys(PLAIN_TEXTS).map((extension) => `a.${extension}`),
  );

  test('is parsed, or rejected with a message, by every parser', () => {
    fc.assert(
      fc.property(names, fc.oneof(anyText, mutatedTexts, mutatedTexts), (name, text) => {
        const parseResults = Object.values(DEFINITIONS).map(({ format }) => format.parse(text));
        for (const { error } of [
          importContent(name, text),
          parseTypedExpression(text),
          ...parseResults,
        ])
          for (const { errors } of error ? Object.values(CATALOGS) : [])
            expect(describeError(error, errors)).not.toContain('undefined');
        for (const { code } of extractCodes(text)) parseHandIn(code);
      }),
      { numRuns: 1000 },
    );
  });

  test('survives in a project, as a name or a draft', () => {
    fc.assert(
      fc.property(anyText, mutatedTexts, (name, text) => {
        const contents = { name, sources: [createSourceFromText('deduction', text)] };
        const { archive, sources } = unwrap(importContent('a.hitotsu', serializeProject(contents)));
        expect([...archive.library.projects.values()]).toMatchObject([{ name }]);
        expect(sources).toMatchObject(contents.sources);
      }),
    );
  });
});
