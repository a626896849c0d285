import { expect, test } from 'vitest';
import { illustrateText } from './illustrate';

const LABELS = [
  { name: 'cat', picture: 'A' },
  { name: 'cherry', picture: 'B' },
  { name: 'ice', picture: 'C' },
  { name: 'ice cream' },
  { name: 'orange', picture: 'D' },
  { name: 'Orange', picture: 'E' },
  { name: '水', picture: 'F' },
  { name: '水色', picture: 'G' },
  { name: 'かき', picture: 'H' },
  { name: '犬《いぬ》', picture: 'I' },
  { name: 'C++', picture: 'J' },
];

test.each([
  ['Cat’s owner likes cats and cherries.', '[A]Cat’s owner likes [A]cats and [B]cherries.'],
  ['Catherine scattered rice.', 'Catherine scattered rice.'],
  ['Bo has ice cream, not ice.', 'Bo has ice cream, not [C]ice.'],
  ['The orange one knows C++.', 'The orange one knows [J]C++.'],
  ['水色の子は水曜日に水をのむ。', '[G]水色の子は水曜日に[F]水をのむ。'],
  ['くまはかきを食べ、かきごおりは食べない。', 'くまは[H]かきを食べ、かきごおりは食べない。'],
  ['大《おお》きな犬《いぬ》と水', '大(おお)きな[I]犬(いぬ)と[F]水'],
])('illustrates “%s”', (text, expected) => {
  const parts = illustrateText(text, LABELS).map(
    ({ picture, text: baseText, reading }) =>
      (picture ? `[${picture}]` : '') + baseText + (reading ? `(${reading})` : ''),
  );
  expect(parts.join('')).toBe(expected);
});
