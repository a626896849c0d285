import { expect, test } from 'vitest';
import { range } from '../../../core/lists';
import { unwrap } from '../../../core/result';
import { addRow } from '../declarations';
import { setPhrase } from '../edit-phrases';
import { deductionFormat } from '../format';
import { VARIANT_COUNT } from '../language/renderer/phrase-picker';
import { renameDeclarations } from '../rename-declarations';
import { reconcileWording } from './reconcile';
import { TextDeriver } from './text-deriver';

const DECLARATIONS = `category Name: Ana, Bo, Cy
category Instrument: cello, harp, oboe (is "plays the {}")
  item cello (who "the cellist")
ordered Age: 7, 8, 9
ordered Start: 9:00, 9:15, 9:30`;

const parseCard = (text, statement) =>
  unwrap(deductionFormat.parse(`${DECLARATIONS}\nclue "${text}"\n${statement}`));

const applyEdit = (puzzle, editedPuzzle) => reconcileWording(puzzle, editedPuzzle).cards[0];

test.each(['en', 'ja'])('in %s, every wording is derived again in its style', (language) => {
  const blankPuzzle = parseCard('', 'Age(Ana) = Age(harp) + 1');
  const texts = range(VARIANT_COUNT).map((variant) =>
    new TextDeriver(blankPuzzle).deriveCard(blankPuzzle.cards[0], { language, variant }),
  );
  expect(new Set(texts).size).toBeGreaterThan(2);
  for (const text of texts) {
    const puzzle = parseCard(text, 'Age(Ana) = Age(harp) + 1');
    expect(applyEdit(puzzle, parseCard(text, 'Age(Bo) = Age(harp) + 1'))).toMatchObject({
      text: text.replace('Ana', 'Bo'),
    });
  }
});

test('a superlative is derived again when another item becomes the greatest', () => {
  const puzzle = parseCard('Ana is the oldest.', 'Ana is 9');
  expect(applyEdit(puzzle, addRow(puzzle)).text).toBe('Ana is 9 years old.');
});

test('a derived card follows the reading level and an item’s phrases', () => {
  const puzzle = parseCard(
    'Ana is exactly two years older than the cellist.',
    'Age(Ana) = Age(cello) + 2',
  );
  const cello = puzzle.categories[1].items[0].id;
  expect(applyEdit(puzzle, { ...puzzle, readingLevel: 'child' }).text).toBe(
    'Ana is 2 years older than the cellist.',
  );
  expect(applyEdit(puzzle, setPhrase(puzzle, cello, 'who', 'the soloist')).text).toContain(
    'the soloist',
  );
  expect(renameDeclarations(puzzle, new Map([[cello, 'tuba']])).cards[0].text).toContain(
    'the person who plays the tuba',
  );
});

test('a sentence that version 1 derived is held when an edit makes it false', () => {
  const text = 'Ana has the start 9:00 or 9:15 or 9:30.';
  const puzzle = parseCard(text, 'Start(Ana) < 10:00');
  expect(applyEdit(puzzle, addRow(puzzle))).toMatchObject({ heldText: text });
  expect(applyEdit(puzzle, parseCard(text, 'Start(Bo) < 10:00'))).toMatchObject({ heldText: text });
});
