// Checks that an explanation shows each link of an argument, and no idle one.
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { explainPosition } from '../../../../play/hint-jobs';

const ROWS = `category Name: Ana, Bo, Cy, Di
ordered Row: 1, 2, 3, 4 (is "sits in row {}", who "the person in row {}", more "sits {} behind")`;

const PETS = `${ROWS}\ncategory Pet: cat, dog, eel, fox (is "keeps the {}", who "the {} keeper")`;

function explainClues(clues, header = PETS, language = 'en') {
  const text = [header, ...clues.split('; ').map((clue) => `clue\n  ${clue}`)].join('\n');
  const query = { kind: 'deduction', text, moves: [], language };
  const { steps, hintSteps, summary, grade } = unwrap(finish(explainPosition(query)));
  return { steps, grade, summary, stepText: hintSteps.map((step) => step.text).join(' ') };
}

describe('an either-or', () => {
  const clues =
    'fox is not 3; Row(dog) = Row(Bo) - 2; either 4 is Di or 4 is eel; Ana is not eel; either Bo is fox or eel is 2';

  test('each case is carried to the conclusion', () => {
    expect(explainClues(clues).stepText).toContain(
      'In the first case, Bo does not keep the eel. The same is true in the second case, because Bo does not sit in row 2 (step 1).',
    );
  });

  test('so it is in Japanese', () => {
    expect(explainClues(clues, PETS, 'ja').stepText).toMatch(
      /前者なら、.*後者でも同じことが言える/,
    );
  });
});

describe('a conditional with a comparison', () => {
  const { stepText } = explainClues(
    'Row(Bo) < Row(Di); Bo is not 3; if Row(Bo) < Row(Di) then Ana is 1; if Cy is 3 then Row(Di) < Row(Bo)',
    ROWS,
  );

  test('its condition is stated before it is applied', () => {
    expect(stepText).toMatch(/so Bo sits [^.]* Di\. By clue 3, then, Ana sits in row 1\./);
  });

  test('a false comparison is stated as its opposite', () => {
    expect(stepText).toMatch(/so Di sits somewhere behind Bo\. [^.]*Cy does not sit in row 3\./);
  });

  test('a × from its cases is argued by a supposition', () => {
    expect(
      explainClues(
        'Row(Ana) < Row(Cy); Cy is not 4; if Row(Bo) < Row(Cy) then Di is 1; if Bo is 4 then Row(Bo) < Row(Ana)',
        ROWS,
      ).stepText,
    ).toMatch(/Suppose that Bo sits in row 4\. .* so Bo would sit somewhere behind Ana\./);
  });
});

test('one long supposition replaces several that lead nowhere', () => {
  const { steps, grade } = explainClues(
    'Row(Ana) = Row(dog) + 2; distance(Row, Cy, fox) = 1; Row(cat) = Row(dog) + 2; either Bo is 2 or dog is 1',
  );
  expect(grade).toBe('expert');
  expect(steps.filter(({ reason }) => reason.type === 'suppose')).toHaveLength(1);
});

test('a × is not derived just before a clue that gives it too', () => {
  const { stepText } = explainClues(
    'Row(dog) = Row(Cy) + 1; between(Row, Bo, fox, cat); Row(Di) = Row(fox) + 1; Bo is not {1, 4}',
  );
  expect(stepText.split('. ')[0]).toMatch(/clue 2.* either row 2 or row 3$/);
});

describe('a liar puzzle', () => {
  const { stepText, summary } = explainClues(
    'Ana is truthful iff Bo is lying; Bo is truthful iff guilty is {Ana, Di}; Cy is truthful iff Cy is not guilty; Di is truthful iff Bo is lying',
    `sought: guilty
category Name: Ana, Bo, Cy, Di
category Verdict: guilty, innocent, innocent, innocent
  item guilty (is "took the cake", who "the culprit")
category Witness: truthful, truthful, truthful, lying
  item truthful (is "is telling the truth")
  item lying (is "is lying")`,
  );

  test.each([
    ['steps', stepText],
    ['short solution', summary],
  ])('the %s say whom the false statement clears, and then who is left', (_, text) => {
    expect(text).toMatch(
      /is false, so neither Ana nor Di took the cake\. .*Cy .* Bo took the cake/,
    );
  });
});

test('the short solution argues a hard step that comes before its key', () => {
  const { summary } = explainClues(
    'Ana is not {cat, fox}; {Di, fox} are {1, 2}; either 3 is Bo or 3 is cat; Bo is not {1, 4}; Row(Cy) > Row(dog)',
  );
  expect(summary).toMatch(
    /^The person in row 1 is either Ana or Di .*, but the fox keeper .* The key is clue 3/,
  );
});
