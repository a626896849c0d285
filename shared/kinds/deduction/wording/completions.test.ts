import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result';
import { deductionFormat } from '../format';
import { listNameCompletions } from './completions';

const PUZZLE = unwrap(
  deductionFormat.parse(`category Name: Ana, Anastasia, Bo, すずき
category Pet: cat, "old owl", ant, カナリア
category Town: 山田, はなまき, Oslo, Łódź
trait sporty`),
);

/** In `input`, a bar marks the caret. */
test.each([
  ['A|', ['Ana', 'Anastasia', 'Ant']],
  ['Bo saw an|', ['Bo saw Ana', 'Bo saw Anastasia', 'Bo saw ant']],
  ['The old o| is Bo', ['The old owl is Bo']],
  ['Bo is spo|.', ['Bo is sporty.']],
  ['in łó|', ['in Łódź']],
  ['ねこは山|', ['ねこは山田']],
  ['すずきはかな|', ['すずきはカナリア']],
  ['Ana|', []],
  ['Bo has a|', []],
  ['Bo has a ca|rt', []],
  ['Bo has a pla|', []],
  ['Bo has |', []],
  ['すずきは|', []],
])('%s completes to %j', (input, expected) => {
  const text = input.replace('|', '');
  const completedTexts = listNameCompletions(PUZZLE, text, input.indexOf('|')).map(
    ({ name, start, end }) => text.slice(0, start) + name + text.slice(end),
  );
  expect(completedTexts).toEqual(expected);
});
