import { expect, test } from 'vitest';
import { range } from '../../core/lists';
import { loadTheme } from '../../kinds/deduction/themes/built-in';
import { en as liarThemes } from '../../kinds/deduction/themes/liars/en';
import { assignTitles } from './titles';

const createPuzzles = (count, puzzle) => range(count).map(() => ({ kind: 'deduction', puzzle }));

test.each(['en', 'ja'])(
  'repeats of a built-in title take the other titles of its story in %s',
  (language) => {
    const [{ titles, question }] = loadTheme('picnic', language).mysteries;
    const puzzle = { title: titles[1], question, readingLevel: 'child' };
    const [assignedTitles] = assignTitles([createPuzzles(titles.length + 1, puzzle)], language);
    expect(assignedTitles[0]).toBe(titles[1]);
    expect(assignedTitles.toSorted()).toEqual(['', ...titles].toSorted());
  },
);

test('a Japanese title for older readers has no spaces', () => {
  const [{ titles, question }] = loadTheme('picnic', 'ja').mysteries;
  const removeSpaces = (text) => text.replaceAll(' ', '');
  const puzzle = { title: removeSpaces(titles[0]), question: removeSpaces(question) };
  expect(assignTitles([createPuzzles(2, puzzle)], 'ja')).toEqual([
    titles.slice(0, 2).map(removeSpaces),
  ]);
});

test('a chapter with few titles for its puzzles prints only those of its author', () => {
  const puzzles = [
    ...createPuzzles(3, liarThemes.knights[0]),
    ...createPuzzles(1, { title: 'My own', question: '' }),
  ];
  expect(assignTitles([puzzles], 'en')).toEqual([['', '', '', 'My own']]);
});

test('an author’s repeated title is numbered, even if a theme has it too', () => {
  const [title] = loadTheme('hotel', 'en').mysteries[0].titles;
  const chapters = range(2).map(() => createPuzzles(1, { title, question: 'Who has the zebra?' }));
  expect(assignTitles(chapters, 'en')).toEqual([[title], [`${title}, Part 2`]]);
});

test('an author’s titles that differ only in a final number are all printed', () => {
  const titles = ['Day 1', 'Day 2', 'Day 3'];
  const puzzles = titles.map((title) => ({ kind: 'blocks', puzzle: { title } }));
  expect(assignTitles([puzzles], 'en')).toEqual([titles]);
});
