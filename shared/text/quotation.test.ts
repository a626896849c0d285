import { expect, test } from 'vitest';
import { PLAYER_MESSAGES } from '../messages/player';

test.each([
  ['en', 'Dina says: “Carlos is lying.”', 'Look at clue 4: “Dina says: ‘Carlos is lying.’”'],
  ['ja', 'ゆい「れんは うそつきだ」', '手がかり4を 見てみよう。「ゆい『れんは うそつきだ』」'],
])('a hint in %s nests the quotation marks of testimony', (language, clueText, expected) => {
  expect(PLAYER_MESSAGES[language].play.deduction.atCard(4, clueText)).toBe(expected);
});
