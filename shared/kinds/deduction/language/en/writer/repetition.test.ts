import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../../../core/result';
import { finish } from '../../../../../core/task';
import { explainPosition } from '../../../../../play/hint-jobs';
import { deductionFormat } from '../../../format';
import { Lexicon } from '../../lexicon';
import { sentences } from '../sentences';
import { omitRepeatedCitations } from './clause';
import { createNounElider } from './noun-elision';
import { markRepeatedOptions } from './repeated-options';

const DECLARATIONS = `category Name: Ana, Bo, Cy, Di
category Pet: cat, dog, eel, fox (is "keeps the {}", who "the {} keeper")
ordered Row: 1, 2, 3, 4 (is "sits in row {}", who "the person in row {}", more "sits {} behind")`;

function explainSteps(clues, header = DECLARATIONS) {
  const text = [header, ...clues.split('; ').map((clue) => `clue\n  ${clue}`)].join('\n');
  const query = { kind: 'deduction', text, moves: [], language: 'en' };
  return unwrap(finish(explainPosition(query))).hintSteps.map((step) => step.text);
}

describe('createNounElider', () => {
  const puzzle = deductionFormat.parse(`category Skipper: Ana, Bo, Cy
category Sail: blue, green, red (is "has the {} sail")
category Scarecrow: chef, king, Viking (is "made the {} scarecrow")`);
  const elideNouns = createNounElider(new Lexicon(unwrap(puzzle), sentences));

  test.each([
    ['Ana has the red sail, not the blue sail', 'Ana has the red sail, not the blue one'],
    [
      'Ana made the Viking scarecrow, not the king scarecrow',
      'Ana made the Viking scarecrow, not the king',
    ],
  ])('shortens “%s” to “%s”', (text, expected) => {
    expect(elideNouns(text)).toBe(expected);
  });

  test.each([
    'Ana does not have the red sail, so Bo has the red sail',
    'Ana has the red sail, which leaves the blue sail for the one from Cork',
    'Ana made the chef scarecrow and Bo the king scarecrow',
    'the Tern’s skipper had a crew of 3 and the Comet’s skipper a crew of 4',
  ])('does not change “%s”', (text) => {
    expect(elideNouns(text)).toBe(text);
  });
});

describe('markRepeatedOptions', () => {
  const row = { item: 0, negated: false, options: [1, 2] };
  const cause = { subject: 'Ana', predicate: 'sits in either row 1 or row 3', row };
  const results = [[{ ...cause, subject: 'Bo' }]];

  test('replaces the predicate of the cause with an auxiliary', () => {
    expect(markRepeatedOptions(results, cause, undefined)[0][0].predicate).toBe('does too');
  });

  test('adds “as well” to the predicate of the previous sentence', () => {
    expect(markRepeatedOptions(results, undefined, cause)[0][0].predicate).toBe(
      'sits in either row 1 or row 3 as well',
    );
  });

  test('does not change a predicate that is repeated for the same subject', () => {
    expect(markRepeatedOptions(results, undefined, results[0][0])).toBe(results);
  });
});

test('omitRepeatedCitations keeps only the last of equal adjacent citations', () => {
  const clauses = [' (step 1)', ' (step 1)', ' (clue 2)'].map((citation) => ({ citation }));
  expect(omitRepeatedCitations(clauses).map(({ citation }) => citation)).toEqual([
    '',
    ' (step 1)',
    ' (clue 2)',
  ]);
});

test('the first sentence of a step has its own predicate instead of “Nor does”', () => {
  const steps = explainSteps(
    'Row(Ana) = Row(eel) + 1; Row(Bo) = Row(Cy) + 1; Row(cat) < Row(fox); distance(Row, Cy, fox) = 2; 1 is not Di',
  );
  expect(steps).toContain(
    'With Ana (step 1) and Di (clue 5) also ruled out, Cy must sit in row 1.',
  );
});

test('an attribute of an identified person follows “whose”', () => {
  const steps = explainSteps(
    'Row(eel) = Row(polo) + 1; Ana is dog; Row(dog) < Row(fox); cat is judo; Di is 3; Row(Bo) = Row(Cy) + 2; golf is 1; Cy is not {cat, eel}',
    `${DECLARATIONS}\ncategory Sport: chess, golf, judo, polo (is "has {} as their sport")`,
  );
  expect(steps.join(' ')).toMatch(/is Di \(clue 5\), whose sport is therefore chess/);
});

test('three names that have just been listed become “all three”', () => {
  const steps = explainSteps(
    'Bo is not milk; fox is {Cy, Di}; Ana is not milk; count({cat, dog, eel} is milk) = 1; Di is not milk; eel is {Ana, Di}; Cy is not dog',
    `${DECLARATIONS.split('\nordered')[0]}\nattribute Drink: tea, milk (is "drinks {}")`,
  );
  expect(steps.join(' ')).toContain('All three drink tea');
});
