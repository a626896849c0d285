import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readCaseText } from '#tests/support/cases';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { explainPosition } from '../../../../play/hint-jobs';
import { deductionFormat } from '../../format';
import { readProse } from '../prose/read-prose';
import { splitProse } from '../prose/split-prose';
import { decapitalize, formatNumbers } from './writer/clause';

const DECLARATIONS = `category Name: Ana, Bo, Cy, Di
category Pet: cat, dog, eel, fox (is "keeps the {}", who "the {} keeper")
ordered Row: 1, 2, 3, 4 (is "sits in row {}", who "the person in row {}", more "sits {} behind")`;

const SHIFT_DECLARATIONS = `category Name: Ana, Bo, Cy
ordered Start: "6 a.m.", "7 a.m.", "8 a.m." (is "starts at {}")`;

const PROSE_TEXTS = readCaseText('prose/fresh.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).text);

function explainText(text) {
  const query = { kind: 'deduction', text, moves: [], language: 'en' };
  const { hintSteps, summary } = unwrap(finish(explainPosition(query)));
  return { stepText: hintSteps.map((step) => step.text).join(' '), summary };
}

const explainClues = (clues, header = DECLARATIONS) =>
  explainText([header, ...clues.split('; ').map((clue) => `clue\n  ${clue}`)].join('\n'));

const explainExample = (name) => explainText(readFileSync(`examples/${name}.logic`, 'utf8'));

/** Explains the pasted puzzle whose first line is `title`. */
function explainProse(title) {
  const draft = unwrap(splitProse(PROSE_TEXTS.find((text) => text.startsWith(title))));
  return explainText(deductionFormat.print(unwrap(finish(readProse(draft))).puzzle));
}

test.each([
  ['This pupil is not Ana.', 'this pupil is not Ana.'],
  ['Thea is not Ana.', 'Thea is not Ana.'],
])('decapitalize turns “%s” into “%s”', (sentence, expected) => {
  expect(decapitalize(sentence)).toBe(expected);
});

test.each([
  [[2], 'clue 2'],
  [[1, 2, 3], 'clues 1, 2 and 3'],
  [[1, 2, 3, 5], 'clues 1, 2, 3 and 5'],
  [[2, 3, 4, 5], 'clues 2 to 5'],
])('formatNumbers formats %j as “%s”', (numbers, expected) => {
  expect(formatNumbers('clue', numbers)).toBe(expected);
});

describe('premises', () => {
  test('an option that a clue gives to another individual is stated as that match', () => {
    const { stepText } = explainClues(
      'Ana is cat; Ana is 3; Row(dog) = Row(Bo) + 1; Cy is not dog; Bo is not eel',
    );
    expect(stepText).toContain('Ana sits in row 3 (clue 2), so Bo does not.');
  });

  test('a name that the step before has linked to a term of the clue is glossed', () => {
    expect(explainProse('Under the Hammer').stepText).toMatch(/Cosgrove \([^)]*organ\) \w+ \$700/);
  });

  test('a denial that continues the sentence before cites only its own clue', () => {
    expect(explainProse('Grant Awards').stepText).toMatch(
      /\$30,000 either \(clue 6\), so by clue 1/,
    );
  });

  test('a copied match names the item through which it is copied', () => {
    expect(explainExample('zebra').stepText).toContain(
      'The skipper at berth 2, who has the navy boat, keeps the pony, but Santi',
    );
  });

  test('a comparison does not offer a term the value of another item of its category', () => {
    const { stepText } = explainClues(
      'cat is 3; distance(Row, cat, dog) != 1; Ana is dog; Bo is 2; Cy is cat; Bo is eel',
    );
    expect(stepText).toContain('so by clue 2 Ana (the dog keeper) sits in row 1.');
  });

  test('a statement that refutes itself names whom it is about', () => {
    const header = 'category Kid: Ana, Bo, Cy\ncategory Role: honest, honest, lying (is "is {}")';
    const { stepText } = explainClues(
      'Ana is honest iff Bo is honest; Cy is honest iff Ana is lying',
      header,
    );
    expect(stepText).toContain('If Ana were the only one lying, Bo would be telling the truth');
  });

  test('a case that two truthful speakers would need cites the count that excludes it', () => {
    const header = `category Kid: Ana, Bo, Cy, Di
category Role: honest, lying, lying, lying (is "is {}")`;
    const { stepText } = explainClues(
      'Ana is honest iff Bo is honest; Cy is honest iff Di is lying; Bo is honest iff Di is honest',
      header,
    );
    expect(stepText).toMatch(/Exactly one \w+ is honest, so either way Bo is lying/);
  });

  test('a step does not rule out an option that the next step lists', () => {
    expect(explainProse('Bridge Inspections').stepText).toMatch(
      /so Norbury is not inspected in week 2 or 3\. Norbury is inspected in either week 4 or week 5/,
    );
  });

  test('a speaker is truthful because the only liar is known', () => {
    const header = `category Kid: Ana, Bo, Cy
category Role: honest, honest, lying (is "is {}")
category Pet: cat, dog, eel (is "keeps the {}")`;
    const { stepText } = explainClues(
      'Ana is lying; Ana is honest iff Bo is not cat; Bo is honest iff Cy is dog',
      header,
    );
    expect(stepText).toMatch(/(only one \w+|Ana is the only one who) is lying.*, so Bo is honest/i);
  });
});

describe('eliminations', () => {
  test('a row with no name lists the options that others have', () => {
    expect(explainExample('flats').stepText).toContain(
      'The tenant on floor 1 is not the nurse, the teacher or the vet either',
    );
  });

  test('a denial that follows one of the same subject starts with “nor”', () => {
    expect(explainExample('voyage').summary).toContain(
      'Nor did Cleo sail the Dolphin, the Osprey or the Zephyr (clues 1 to 4)',
    );
  });

  test('the option that a match leaves is said with its holder', () => {
    const { stepText } = explainClues(
      'Ana is {cat, dog}; Bo is {cat, dog}; Ana is 1; cat is 2; Cy is 3; eel is 4',
    );
    expect(stepText).toContain('But Bo keeps the cat, which leaves the dog for Ana.');
  });

  test('a hypothesis that empties a row names the options that clues rule out', () => {
    const { stepText } = explainClues(
      'Cy is not 3; between(Row, Ana, cat, Di); distance(Row, eel, Ana) = 1; either dog is 4 or Ana is fox; between(Row, Cy, cat, dog)',
    );
    expect(stepText).toContain('row 3 would be Cy, but that is ruled out (clue 1).');
  });

  test('two free options and a comparison give one arrangement', () => {
    const { stepText } = explainClues(
      'cat is 1; Row(Ana) < Row(dog); Ana is not cat; Bo is 4; Bo is not dog; Cy is not cat; Bo is not eel',
    );
    expect(stepText).toContain(
      'That leaves rows 2 and 3 for Ana and Cy, in some order. Only one arrangement fits clue 2: Ana sits in row 2',
    );
  });
});

describe('hypotheses and comparisons', () => {
  const BETWEEN_CLUES =
    'Row(Bo) = Row(dog) + 1; between(Row, Ana, Di, fox); Ana is not cat; distance(Row, Ana, eel) = 2';

  test('the middle term of a “between” is argued without the outer terms', () => {
    expect(explainClues(BETWEEN_CLUES).stepText).toMatch(
      /By clue 2, Di is between two others, and so must sit in either row 2 or row 3/,
    );
  });

  test('a hypothesis calls its individual by name, once that is known', () => {
    expect(explainClues(BETWEEN_CLUES).stepText).toContain('Suppose that Ana sits in row 2.');
  });

  test('a conflict does not restate the × that it contradicts', () => {
    const { stepText } = explainClues(
      'Row(Bo) = Row(fox) + 1; fox is not 2; distance(Row, dog, Ana) = 2; Ana is not 1; Row(Di) = Row(cat) + 1',
    );
    expect(stepText).toMatch(/would [^.]+\. But that is ruled out \((step|clue) \d+\)/);
  });

  test('a comparison that continues the step before refers to it', () => {
    const { stepText } = explainClues(
      'Row(cat) = Row(Cy) + 1; Ana is not {cat, eel}; 2 is {Ana, Cy}; different {Di, 1, dog}; Di is 4; Cy is not {dog, eel}',
    );
    expect(stepText).toMatch(/Cy, who [^.]+ \(clue 1\), must therefore sit in either row 2/);
  });

  test('an item that ends with a full stop also ends its sentence', () => {
    const { stepText, summary } = explainClues(
      'Start(Ana) < Start(Bo); Start(Bo) < Start(Cy)',
      SHIFT_DECLARATIONS,
    );
    expect(`${stepText} ${summary}`).not.toContain('..');
    expect(summary).toMatch(/8 a\.m\.$/);
  });

  test('a sentence that is extended keeps the full stop of its last item', () => {
    const { stepText } = explainClues(
      'Ana is "6 a.m."; Start(Bo) = Start(Ana) + 60; cat is "7 a.m."; Ana is dog',
      `${SHIFT_DECLARATIONS}\ncategory Pet: cat, dog, eel`,
    );
    expect(stepText).toContain('Bo starts at 7 a.m., and therefore has the cat');
  });

  test('the name of an item keeps its own full stops', () => {
    const { summary } = explainClues(
      'Ana is "Wait..What"; Bo is Dawn',
      'category Name: Ana, Bo, Cy\ncategory Song: Dawn, Dusk, "Wait..What"',
    );
    expect(summary).toContain('Wait..What');
  });

  test('an elided verb includes its particle', () => {
    const { stepText } = explainClues(
      'Row(Bo) = Row(Ana) + 3; Cy is 2; Ana is cat; Bo is dog; Cy is eel',
      DECLARATIONS.replace('sits in row {}', 'is booked in at desk {}'),
    );
    expect(stepText).toMatch(/is booked in at desk \d and \w+ at desk \d/);
  });

  test('a conflict with a compound clue concludes one part from the other', () => {
    const [nameLine, petLine, rowLine] = DECLARATIONS.split('\n');
    const { stepText } = explainClues(
      '2 is not {cat, fox}; distance(Row, Ana, Di) = 1; between(Row, cat, eel, dog); 3 is not fox; between(Row, Di, Cy, cat); either 3 is Ana or 3 is dog',
      [nameLine, rowLine, petLine].join('\n'),
    );
    expect(stepText).toMatch(
      /the dog keeper would not sit in row 3\. .*clue 6.* Ana would sit in row 3/,
    );
  });

  test('a conflict between two supposed matches states both', () => {
    const { stepText } = explainClues(
      'Row(cat) = Row(fox) - 1; distance(Row, Bo, cat) = 2; between(Row, cat, Di, dog); 4 is not fox; either Cy is 3 or 3 is eel; Cy is not 4',
    );
    expect(stepText).toMatch(/Di would keep the eel.* Di would sit in row 3,? and the eel keeper/);
  });

  test('a long description of the middle term does not follow “with”', () => {
    const { stepText } = explainClues(
      'Row(Bo) > Row(fox); between(Row, Bo, cat, eel); Row(Di) = Row(cat) - 1; Ana is not {3, 4}; Di is not eel',
      DECLARATIONS.replace('the {} keeper', 'the person with the {}'),
    );
    expect(stepText).toContain(', to leave room for the person with the cat in between.');
  });

  test('a sentence says once the noun that its names own', () => {
    const { stepText } = explainClues(
      'Ana is not 1; Bo is not 1; Berth(Ana) < Berth(Bo)',
      'category Name: Ana, Bo, Cy (who "{}’s boat", thing "boat|boats")\nordered Berth: 1, 2, 3',
    );
    expect(stepText).toContain(
      'Only one arrangement fits clue 3: Ana’s boat is at berth 2 and Bo’s',
    );
  });

  test('a sentence says once the noun of a label', () => {
    const { stepText } = explainClues(
      'Ana is not {red, blue}; Bo is not red',
      'category Name: Ana, Bo, Cy\ncategory Door: blue, green, red',
    );
    expect(stepText).toContain('not have the red door (clue 2), and so must have the blue one.');
  });

  test('a gloss says the noun of its name once', () => {
    expect(explainProse('The Pickle Shelves').stepText).toContain(
      'Cyrus’s jar (the one with the plums)',
    );
  });
});

describe('a solution with many hypotheses', () => {
  const { stepText, summary } = explainClues(
    'Di is not {cat, fox}; either cat is 4 or Bo is 4; Row(Ana) = Row(eel) + 1; distance(Row, Cy, fox) = 1; Row(Cy) = Row(Ana) - 1',
  );

  test('consecutive hypotheses have different openings', () => {
    const openings = stepText.match(
      /(Suppose|Now suppose|Next, assume|time, suppose) that|What if/g,
    );
    expect(new Set(openings.slice(0, 5)).size).toBe(5);
  });

  test('the option that denials leave is stated before a clue is applied to it', () => {
    expect(stepText).toMatch(/Di does not sit in row 2 or 4 \(steps 4 and 8\), [^.]* row 3\./);
  });

  test('a supposed match is not restated two sentences later', () => {
    expect(stepText).toContain('Meanwhile, by clue 5, Ana would sit in row 4.');
  });

  test('a copied match is derived before an elimination uses it', () => {
    expect(stepText).toContain('The fox keeper sits in row 2, so Ana would keep the fox.');
  });

  test('an exclusion that is copied through an earlier supposed match names that match', () => {
    expect(stepText).toMatch(/Bo would sit in row 4, and so could not keep the fox \(step \d+\)/);
  });

  test('the short solution announces no key, and lists what the later hypotheses prove', () => {
    expect(summary).toMatch(
      /\. Suppose that .* Trial and error shows that .* Further testing shows/,
    );
    expect(summary).not.toContain('more steps');
  });
});

describe('the short solution', () => {
  test('it does not rule out again the option that the key has ruled out', () => {
    const { summary } = explainClues(
      'Ana is not {1, 3}; Row(fox) > Row(eel); Bo is not {1, 2}; Row(Bo) = Row(cat) + 1; Cy is dog; Row(dog) < Row(Ana); Di is not {3, 4}',
    );
    expect(summary).toContain('not sit in row 3. Nor does the cat keeper sit in row 1 (');
  });

  const CLUES =
    'Ana is cat; cat is not 1; Ana is not 3; Row(dog) = Row(Ana) + 2; Bo is not {1, 4}; Cy is not dog; Bo is eel';

  test('it has a route, the key step, one sentence for the rest, and the answer', () => {
    expect(explainClues(CLUES).summary.split(/(?<=\.) /)).toEqual([
      'Ana keeps the cat (clue 1), Bo the eel (clue 7) and Cy the fox (clue 6), which leaves the dog for Di.',
      'The key is to combine clues 1, 2 and 4.',
      'Ana does not sit in row 1 (clues 1 and 2), so by clue 4 Di (the dog keeper) sits in row 4 and Ana in row 2.',
      'Clue 5 settles the rest.',
      'In full: Ana, cat, row 2; Bo, eel, row 3; Cy, fox, row 1; Di, dog, row 4.',
    ]);
  });

  test('a child is told the first deduction, and no match by clue numbers alone', () => {
    const { summary } = explainClues(CLUES, `reading: child\n${DECLARATIONS}`);
    expect(summary).toMatch(/must keep the fox\. Use clues .* to fill in the rest\. Here is the/);
  });

  test('it names the one supposition that it leaves out', () => {
    expect(explainText(readCaseText('logic/height-supposition.logic')).summary).toMatch(
      /One more supposition, that .+, also fails, and the rest follows\./,
    );
  });
});
