import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatParseError } from '#tests/support/parse-errors';
import { CATALOGS } from '../messages/catalogs';
import { describeError } from '../messages/errors';
import { DEFINITIONS, KINDS } from './registry';

const readExamples = (kind) =>
  readdirSync('examples')
    .filter((name) => name.endsWith(DEFINITIONS[kind].format.extension))
    .map((name) => readFileSync(`examples/${name}`, 'utf8'));

const insertionArbitrary = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 3 }),
  fc.constantFrom(...'\n"#:,=(){}.-?、「'),
);

test.each(KINDS)(
  'mutated %s text is rejected with a message, or round-trips through the printer',
  (kind) => {
    const { parse, print } = DEFINITIONS[kind].format;
    const editsArbitrary = fc.array(fc.tuple(fc.nat(), fc.nat(6), insertionArbitrary), {
      maxLength: 3,
    });
    fc.assert(
      fc.property(fc.constantFrom(...readExamples(kind)), editsArbitrary, (example, edits) => {
        const text = edits.reduce((previousText, [offset, length, insertion]) => {
          const start = offset % previousText.length;
          return previousText.slice(0, start) + insertion + previousText.slice(start + length);
        }, example);
        const result = parse(text);
        if (result.ok) {
          expect(parse(print(result.value))).toEqual(result);
          return;
        }
        expect(result.error.line).toBeLessThanOrEqual(text.split(/[\n\r\u2028\u2029]/).length);
        for (const { errors } of Object.values(CATALOGS)) {
          expect(describeError(result.error, errors)).not.toContain('undefined');
        }
      }),
      { numRuns: 1500 },
    );
  },
);

test.each(KINDS)('%s text over a limit is rejected', (kind) => {
  expect(formatParseError(DEFINITIONS[kind].format.parse(`\n${'1'.repeat(12_001)}`))).toContain(
    '2:1: A line can have',
  );
  expect(formatParseError(DEFINITIONS[kind].format.parse('a'.repeat(200_001)))).toContain(
    'at most 200000 characters',
  );
});

test.each(Object.entries(CATALOGS))(
  'the sample texts in %s parse',
  (_, { deduction, numbers, blocks }) => {
    const [individuals] = deduction.starter.split('\n');
    expect(formatParseError(DEFINITIONS.deduction.format.parse(deduction.starter))).toBe(
      'no problem',
    );
    expect(
      formatParseError(DEFINITIONS.deduction.format.parse(`${individuals}\n${deduction.syntax}`)),
    ).toBe('no problem');
    expect(formatParseError(DEFINITIONS.numbers.format.parse(numbers.syntax))).toBe('no problem');
    expect(formatParseError(DEFINITIONS.blocks.format.parse(blocks.syntax))).toBe('no problem');
  },
);
