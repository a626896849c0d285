import { expect, test } from 'vitest';
import { CATALOGS } from '../messages/catalogs';
import { setSourceTitle, updateSourceText, createSourceFromText } from './puzzle-source';
import { updateGeneratedTitle } from './generated-title';

const BODIES = {
  numbers: 'rules: ticket\nnumbers: 1 1 5 8\ntarget: 10\n',
  blocks: 'aab\ncdb\ncdd\na=3 b=4 c=5 d=6\n',
  deduction: 'category Name: Ana, Bo\ncategory Pet: cat, dog\nclue "Hers purrs."\n  Ana is cat\n',
};

const createSource = (kind, title) =>
  createSourceFromText(kind, `title: ${title}\n${BODIES[kind]}`);

function editSource(source, search, replacement) {
  const editedSource = updateSourceText(source, source.text.replace(search, replacement));
  return updateGeneratedTitle(editedSource, source);
}

test.each([
  ['numbers', '1 1 5 8 → 10 · Expert (2)', ': 1 1 5 8\nt', ': 1 2 3\nt', '1 2 3 → 10 (2)'],
  [
    'numbers',
    '1 1 5 8 → 10 · Expert (2) (copy)',
    'target: 10',
    'target: -3',
    '1 1 5 8 → -3 (2) (copy)',
  ],
  ['numbers', '1 1 5 8 → 10 · Expert (2)', 'ticket', 'countdown', '1 1 5 8 → 10 (2)'],
  [
    'numbers',
    '1 1 5 8 → 10 · Expert (2)',
    'numbers: 1 1 5 8',
    'numbers: 8 5 1 1',
    '8 5 1 1 → 10 · Expert (2)',
  ],
  ['numbers', '9 9 → 81 · Easy (2)', 'ticket', 'ticket # note', '1 1 5 8 → 10 (2)'],
  ['numbers', '1 1 5 8 → 10', 'target: 10', 'target: 7', '1 1 5 8 → 7'],
  ['numbers', 'Make 10: 1 1 5 8', 'numbers: 1 1', 'numbers: 2 2', 'Make 10: 2 2 5 8'],
  ['numbers', 'Make 10: 1 1 5 8', 'target: 10', 'target: 12', '1 1 5 8 → 12'],
  ['numbers', 'Countdown to 10', 'target: 10', 'target: 766', 'Countdown to 766'],
  ['numbers', '10 を作るのコピー', 'target: 10', 'target: 7', '7 を作るのコピー'],
  ['numbers', 'The ticket 1158 (copy)', 'numbers: 1 1', 'numbers: 2 2', 'The ticket 2258 (copy)'],
  ['blocks', 'Easy 3×3 (7)', 'a=3', 'a=2*', '3×3 (7)'],
  ['blocks', 'Easy 3×3 (7)', /aab.*/s, 'aa\nab\na=5 b=1', '2×2 (7)'],
  ['deduction', 'Pets · Easy (1)', 'is cat', 'is not cat', 'Pets (1)'],
])('the %s title %j follows the edit of %j to %j', (kind, title, search, replacement, expected) => {
  const editedSource = editSource(createSource(kind, title), search, replacement);
  expect(editedSource.title).toBe(expected);
  expect(createSourceFromText(kind, editedSource.text).title).toBe(expected);
});

test.each([
  ['numbers', '4 → 24', 'target: 10', 'target: 7'],
  ['numbers', 'Countdown to 2028', 'target: 10', 'target: 7'],
  ['numbers', 'Countdown to 10 Downing Street', 'target: 10', 'target: 7'],
  ['numbers', 'Make 10: 3 ways', 'target: 10', 'target: 7'],
  ['numbers', '1 1 5 8 → 10 · Expert (2)', 'target: 10', 'target: x'],
  ['blocks', 'Easy 3×3 (7)', 'd=6', 'd=6\nlocked: a'],
  ['blocks', 'Hard day (2)', 'a=3', 'a=2*'],
  ['deduction', 'Pets · Easy (1)', 'Hers purrs', 'It purrs'],
  ['deduction', 'Pets · Easy (1)', /Bo/g, 'Cy'],
])('the %s title %j survives the edit of %j to %j', (kind, title, search, replacement) => {
  expect(editSource(createSource(kind, title), search, replacement).title).toBe(title);
});

test('a title is left as the author types it', () => {
  const source = createSource('numbers', '1 1 5 8 → 10 · Expert (2)');
  const renamedSource = setSourceTitle(source, '1 1 5 → 10 · Expert (2)');
  expect(updateGeneratedTitle(renamedSource, source)).toBe(renamedSource);
});

test.each(Object.keys(CATALOGS))('titles generated in %s are recognised', (language) => {
  const { reasoning, numbers } = CATALOGS[language];
  for (const grade of Object.values(reasoning.grades)) {
    const source = createSource('blocks', `${grade} 3×3 (1)`);
    expect(editSource(source, 'a=3', 'a=2*').title).toBe('3×3 (1)');
  }
  for (const preset of ['make-10', '24']) {
    const source = createSource('numbers', `${numbers.presets[preset]}: 1 1 5 8`);
    expect(editSource(source, 'target: 10', 'target: 7').title).toBe('1 1 5 8 → 7');
  }
});
