import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCaseText } from '#tests/support/cases';
import { anyDeductionPuzzles } from '#tests/support/deduction';
import { formatParseError } from '#tests/support/parse-errors';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { normalizeIdentifier } from '../../text/names';
import { deductionFormat } from './format';
import { highlightLine } from './format/highlight';
import { migrateV1Deduction } from './format/migrate';

const { print } = deductionFormat;
const HEADER =
  'category Name: Ana, Bo, "Mary Ann"\nordered Age: 1, 2, 3\ntrait keen\nscale height\nclue\n';
const parseStatement = (text, header = HEADER) =>
  parseDeductionPuzzle(header + text).cards[0].claims[0].statement;

test.each([
  ['Age(Ana) ≤ Age(Bo) − 1', 'Age(Ana) <= Age(Bo) - 1'],
  ['ＡＧＥ（ana）≠２', 'Age(Ana) != 2'],
  ['Age(Ana)-Age(Bo)≥-1', 'Age(Ana) - Age(Bo) >= -1'],
  ['4−Age(Ana)=7-2*Age(Bo)', '4 - Age(Ana) = 7 - 2 * Age(Bo)'],
  ['Age(Ana)*2-1=3', '2 * Age(Ana) - 1 = 3'],
  ['3 -1 = Age(Ana)', '3 - 1 = Age(Ana)'],
  ['{“Mary Ann”、「Bo」} IS NOT 1 # why', '{"Mary Ann", Bo} is not Age.1'],
  ['not Ana is 1 and Bo is 2 or Bo is 3', '((not (Ana is 1)) and Bo is 2) or Bo is 3'],
  ['if Ana is 1 then Bo is 2 iff Bo is 3', 'if (Ana is 1) then (Bo is 2 iff Bo is 3)'],
])('parses “%s” as “%s”', (inputText, canonicalText) => {
  expect(parseStatement(inputText)).toEqual(parseStatement(canonicalText));
});

test('keeps titles and card texts as typed', () => {
  const puzzle = parseDeductionPuzzle(
    `TITLE： Ｎo. #1\nintro: a # b\n${HEADER}clue 「Say "１" # twice」\nclue "a ""b"" ”c"`,
  );
  expect(puzzle).toMatchObject({ title: 'Ｎo. #1', intro: 'a # b' });
  expect(puzzle.cards.map(({ text }) => text)).toEqual(['', 'Say "１" # twice', 'a "b" ”c']);
});

test('composed and decomposed accents are one name', () => {
  const header = 'category A: Zoe\u0308, well-read\ncategory B: -1, 1.5\nclue\n';
  expect(parseStatement('ZOË is 1.5', header)).toMatchObject({
    subject: { id: 1 },
    target: { id: 5 },
  });
});

test.each([
  ['Distance', 'distance(Distance, Ana, Bo) = 1', 'distance'],
  ['Distance', 'Distance(Ana) = Distance(Bo) + 1', 'compare'],
  ['Count', 'count(everyone is keen) = 1', 'count'],
  ['Count', 'Count(Ana) = 1', 'compare'],
  ['Between', 'between(Between, Ana, Bo, "Mary Ann")', 'between'],
])('with a category %s, “%s” is a %s statement', (name, text, expectedType) => {
  expect(parseStatement(text, HEADER.replace('Age', name)).type).toBe(expectedType);
});

test('declared names win over built-in ones', () => {
  const header = 'category Group: scale, at\nordered Distance: 1, 2\nscale count\nclue\n';
  const getStatementType = (text) => parseStatement(text, header).type;
  expect(
    ['distance(at) = 1', 'count(at) < count(1)', 'scale is 1', 'Group.at is 2'].map(
      getStatementType,
    ),
  ).toEqual(['compare', 'rank', 'is', 'is']);
});

test.each([
  ['Anna is 1', '6:1: Unknown name “Anna”. Did you mean “Ana”?'],
  ['Ana is  kean', '6:9: Unknown name “kean”. Did you mean “keen”?'],
  ['hieght(Ana) < height(Bo)', 'Did you mean “height”?'],
  ['asume Ana is 1', 'Did you mean “assume”?'],
  ['Mary Ann is 1', '6:1: Put a name with a space or punctuation in quotes, as in "Mary Ann"'],
  [
    "category Pet: Mr. O'Neil, b, c",
    `6:15: Put a name with a space or punctuation in quotes, as in "Mr. O'Neil"`,
  ],
  ['category Skill: Go, C++, Rust', 'in quotes, as in "C++"'],
  [`Mr. O'Neil is Ana\ncategory Pet: "Mr. O'Neil", b, c`, `in quotes, as in "Mr. O'Neil"`],
  ['clue ‘open', '6:6: This quotation has no closing ’'],
  ['Ana is', '6:7: Expected a name, but the line ends.'],
  ['Ana is 1 2', '6:10: Expected the end of the line, but found “2”.'],
  ['(Ana is 1', 'Expected “)”, but the line ends.'],
  ['clue “open"', '6:6: This quotation has no closing ”'],
  ['clue Ana is 1', '6:6: Put a card’s text in quotes'],
  ['keen is Ana', '“keen” is a trait'],
  ['Name(Ana) < Name(Bo)', '“Name” has no values.'],
  ['height(Ana) = height(Bo)', '“height” is a ranking without values.'],
  ['{Ana, Bo} are {1}', 'these have 2 and 1 items'],
  ['either Ana is 1 or Ana is 2 or Ana is 3', '6:29: “either” takes one “or”.'],
  ['Age(everyone) + Age(Ana) = Age(Bo)', 'each must be of a single item'],
  ['category Pet: cat, dog', '6:10: “Pet” has 2 items, but “Name” has 3.'],
  ['attribute Pet: cat, dog, CAT', '6:26: The name “CAT” is already in use.'],
  ['circular Seat: 1, 2, 4', '“Seat” are not evenly spaced'],
  ['ordered Pay: 900,1,000', 'is ambiguous'],
  ['category Tool: Go, C, C#', '6:24: “#” starts a comment, which would cut “C#” short'],
  ['category Room: #1, #2, #3', '6:16: “#” starts a comment, which would cut “#1” short'],
  ['category Room: "#1", "#2", "#3"\n#1 is Ana', '7:1: “#” starts a comment'],
  ['category Tool: Go, C, "C#"\nAna is C#', '7:9: “#” starts a comment'],
  ['ordered Pay: 1, 10, 10²', '6:21: Expected a whole number, but found “10²”.'],
  ['group ana: Bo', 'The name “ana” is already in use.'],
  [
    'ordered Rank: 1, 2, 3\nAna is 1',
    '7:8: “1” is in more than one category. Write “Age.1” or “Rank.1”.',
  ],
  [`${'('.repeat(1000)}Ana is 1`, 'nested at most 40 deep'],
  [`${'not '.repeat(1000)}Ana is 1`, 'nested at most 40 deep'],
  [`Ana${' except Bo'.repeat(1000)} is 1`, 'nested at most 40 deep'],
])('reports the location and the cause (%#)', (text, message) => {
  expect(formatParseError(deductionFormat.parse(HEADER + text))).toContain(message);
});

test.each([
  ['(', ')'],
  ['not ', ''],
  ['if Bo is 2 then ', ''],
  ['exactly 1 of (', ')'],
])('accepts “%s” nested 40 deep, and not 41', (opening, closing) => {
  const parseNested = (depth) =>
    deductionFormat.parse(`${HEADER}${opening.repeat(depth)}Ana is 1${closing.repeat(depth)}`);
  expect(formatParseError(parseNested(40))).toBe('no problem');
  expect(formatParseError(parseNested(41))).toContain('nested at most 40 deep');
});

test('a comment that cuts no name may touch its text', () => {
  const { cards } = parseDeductionPuzzle(`${HEADER}#1 hard clue\nAna is 1#why`);
  expect(cards[0].claims[0].comments).toEqual({ above: ['1 hard clue'], beside: 'why' });
});

test('suggests the keyword that a stray line was meant to be', () => {
  expect(formatParseError(deductionFormat.parse('catagory A: x'))).toMatch(
    /^1:1: .* Did you mean “category”\?$/,
  );
});

test('a statement above the declarations is not taken for a title', () => {
  expect(formatParseError(deductionFormat.parse(`Ana is 1\n${HEADER}`))).toContain(
    '1:1: This line is not',
  );
  expect(parseDeductionPuzzle(`Who is the thief?\n${HEADER}`).title).toBe('Who is the thief?');
});

test.each(['100,200,300', '100;200;300;', '\t100\t200\t300', '100, 200, 300 # 1,500'])(
  'the items %j are three',
  (items) => {
    expect(
      parseDeductionPuzzle(`${HEADER}ordered Pay: ${items}`).categories[2].items,
    ).toMatchObject(['100', '200', '300'].map((name) => ({ name })));
  },
);

test('printing keeps comments, switches and all the rest', () => {
  const text = `# top
title: T
question: Who?
assumptions: off

# about A
category A: x, y  # beside
category B: u, v

# about the card
clue off "Text"
  # about the line
  assume x is u  # also

# end
`;
  expect(print(parseDeductionPuzzle(text))).toBe(text);
});

test.each(Object.keys(JSON.parse(readCaseText('logic/answers.json'))))(
  '%s survives printing',
  (name) => {
    const puzzle = parseDeductionPuzzle(readCaseText(`logic/${name}`));
    expect(parseDeductionPuzzle(print(puzzle))).toEqual(puzzle);
  },
);

test('any statement survives printing', () => {
  fc.assert(
    fc.property(anyDeductionPuzzles, ({ text }) => {
      expect(parseDeductionPuzzle(print(parseDeductionPuzzle(text)))).toEqual(
        parseDeductionPuzzle(text),
      );
    }),
    { numRuns: 300 },
  );
});

test('any names and card texts survive printing', () => {
  const edgeCaseNames = [
    'is',
    'not',
    'clue',
    'off',
    'title',
    'count',
    'distance',
    'at',
    'of',
    'everyone',
    'assume',
    '-',
    '-x',
    '1',
    '-1',
    '1.5',
    '5-a-side',
    '"',
    '#',
    'a b',
    '「',
    '、',
    ')',
    '__proto__',
    'group',
    'least',
  ];
  const lineArbitrary = fc
    .string({ unit: 'grapheme', maxLength: 4 })
    .filter((text) => !/[\r\n\u2028\u2029]/.test(text));
  const nameArbitrary = fc.oneof(
    { arbitrary: fc.constantFrom(...edgeCaseNames), weight: 4 },
    lineArbitrary.map((text) => text.normalize('NFKC').trim()).filter(normalizeIdentifier),
  );
  const namesArbitrary = fc.uniqueArray(nameArbitrary, {
    selector: normalizeIdentifier,
    minLength: 7,
    maxLength: 7,
  });
  fc.assert(
    fc.property(namesArbitrary, lineArbitrary, (sampledNames, cardText) => {
      const [firstCategory, secondCategory, sharedItem, firstItem, secondItem, trait, scale] =
        sampledNames.map((text) => `"${text.replaceAll('"', '""')}"`);
      const puzzle = parseDeductionPuzzle(
        `category ${firstCategory}: ${sharedItem}, ${firstItem}\nranked circular ${secondCategory}: ${sharedItem}, ${secondItem}\ntrait ${trait}\nscale ${scale}\nclue
        ${firstCategory}.${sharedItem} is ${secondCategory}.${sharedItem}\n${firstItem} is not ${trait}\nnot ${secondItem} is ${firstItem}\nassume ${secondItem} is ${trait}
        ${scale}(${firstItem}) < ${scale}(${secondItem})\n${secondCategory}(${firstItem}) = ${secondCategory}(${secondItem}) - 1\ndifferent ${firstItem}`,
      );
      const expected = { ...puzzle, cards: [{ ...puzzle.cards[0], text: cardText }] };
      expect(deductionFormat.parse(print(expected)), print(expected)).toEqual({
        ok: true,
        value: expected,
      });
    }),
    { numRuns: 1500 },
  );
});

test('an item has phrases of its own, and a puzzle a reading level', () => {
  const text = `reading: child

category Name: Ana, Bo (person "pupil|pupils")
category Club: cello, Bo (is "plays the {} | is learning the {}")
  # A comment above.
  item cello (who "the cellist")  # A comment beside.
  item Club.Bo (is "sings", not "does not sing")
`;
  const puzzle = parseDeductionPuzzle(text);
  expect(puzzle.readingLevel).toBe('child');
  expect(puzzle.categories[1].items[0].wording).toEqual({ who: 'the cellist' });
  expect(deductionFormat.print(puzzle)).toBe(text);
});

test.each([
  ['item oboe (who "the oboist")', 'unknownName'],
  ['item cello (more "is louder than")', 'unknownPhrase'],
  ['item cello (who "a")\nitem cello (is "b")', 'repeatedName'],
  ['reading: infant', 'unknownChoice'],
])('“%s” is refused', (line, code) => {
  const text = `category Name: Ana, Bo\ncategory Club: cello, harp\n${line}`;
  expect(deductionFormat.parse(text)).toMatchObject({ ok: false, error: { code } });
});

test('“item” remains usable as a title and as a name', () => {
  const text =
    'Item hunt (easy)\ncategory Name: Ana, Bo\ncategory Find: item, key\nclue\nitem is Bo';
  expect(parseDeductionPuzzle(text).title).toBe('Item hunt (easy)');
});

test('a line is coloured by its tokens', () => {
  const describeSpans = (line) =>
    highlightLine(line).map(({ from, to, role }) => `${role} ${line.slice(from, to).trim()}`);
  expect(describeSpans('clue "a # b" # c')).toEqual([
    'keyword clue',
    'text "a # b"',
    'comment # c',
  ]);
  expect(describeSpans('"is" is not 3')).toEqual(['keyword is', 'keyword not', 'number 3']);
  expect(describeSpans('clue "open')).toEqual(['text "open']);
});

test.each([
  ['category Team: red, blue, RED', 'category Team: red, red, blue'],
  ['attribute Role: honest, liar', 'attribute Role: honest, liar'],
  ['ＡＴＴＲＩＢＵＴＥ Score：１．．５', 'attribute Score: 1..5'],
  ['attribute Score: -1, 0, 1, 2', 'attribute Score: -1..2'],
  ['attribute Score: 3..1, 10', 'attribute Score: 3, 2, 1, 10'],
  ['ordered attribute Size: small, large', 'ordered attribute Size: small, large'],
  ['ranked circular attribute Wind: n, e, s, w', 'ranked circular attribute Wind: n, e, s, w'],
  ['ordered attribute: 1..3', 'ordered attribute: 1, 2, 3'],
])('prints the declaration “%s” as “%s”', (line, expectedLine) => {
  const names = 'category Kid: Ana, Bo, Cy';
  expect(print(parseDeductionPuzzle(`${names}\n${line}`))).toBe(`${names}\n${expectedLine}\n`);
});

test('the names come first, even below an attribute', () => {
  const { categories } = parseDeductionPuzzle(
    'attribute Role: honest, liar\ncategory Kid: Ana, Bo, Cy',
  );
  expect(categories.map(({ name }) => name)).toEqual(['Kid', 'Role']);
});

test.each([
  ['attribute Score: 1..1000000', 'at most 30'],
  ['category Team: red, red', '“Team” has 2'],
  [
    'category Team: red, red, blue\nclue\nbetween(Age, Ana, red, Bo)',
    'Several individuals can have “red”',
  ],
  ['attribute Role: a, b\nclue\nAge(a) + Age(Bo) = Age(Ana)', 'Several individuals can have “a”'],
  ['attribute Role: a, b\nclue\n{a, Ana} are {b, Bo}', 'Several individuals can have “a”'],
  ['clue\nsame(height, Ana, Bo)', '“height”'],
])('refuses “%s”', (text, message) => {
  expect(formatParseError(deductionFormat.parse(HEADER + text))).toContain(message);
});

test.each(['„“', '‘’', '『』'])('%s are quotation marks', ([opener, closer]) => {
  const text = `category Name: "Mr. O’Neil", "Bo B", Cy
category Pet: cat, dog, "big hen" (is "has the {}", not "lacks the {}")
clue "The twins’ uncle isn’t Bo B."
  "Mr. O’Neil" is not "big hen" or Pet."big hen" is "Bo B" # why
clue off "It’s off."
  {"Bo B", Cy} is not cat`;
  expect(parseDeductionPuzzle(text.replace(/"(.*?)"/g, `${opener}$1${closer}`))).toEqual(
    parseDeductionPuzzle(text),
  );
});

test('a version 1 name keeps the characters that are now quotation marks', () => {
  const text = `title: 『本』\ncategory 本: 『雪国』、映画『門』、‘80s\ncategory N: a, b, c\nclue "『雪国』は a"\n『雪国』 is a # 『x』`;
  const puzzle = parseDeductionPuzzle(migrateV1Deduction(text));
  expect(puzzle.categories[0].items.map(({ name }) => name)).toEqual([
    '『雪国』',
    '映画『門』',
    "'80s",
  ]);
  expect(puzzle).toMatchObject({
    title: '『本』',
    cards: [{ text: '『雪国』は a', claims: [{ comments: { beside: '『x』' } }] }],
  });
  expect(parseDeductionPuzzle(print(puzzle))).toEqual(puzzle);
});
