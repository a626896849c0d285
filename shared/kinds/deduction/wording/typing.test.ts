import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { finish } from '../../../core/task';
import { serializeForPlay } from '../../../play/game-rules';
import { preparePuzzle } from '../../../print/prepare-puzzle';
import { validatePuzzles } from '../../../print/validate-puzzles';
import { createSourceFromPuzzle } from '../../../project/puzzle-source';
import { addCard, BLANK_CARD, setCard, setClaims } from '../edit';
import { solveDeduction } from '../check';
import { deductionFormat } from '../format';
import { StatementPrinter } from '../format/statement-printer';
import { getActiveClaims } from '../model';
import { setCellName } from '../paste';
import { createTextAmender } from './amend-text';
import { applyOrderSense, applyReading, readDraftCards } from './apply-reading';
import { getCardReader } from './card-reader';
import { checkWording } from './check-wording';
import { confirmCardText, discardCardText, findConfirmableCards } from './edit';
import { learnCardPhrases } from './learn-wording';
import { findMismatches } from './mismatch';
import { pasteCards } from './paste-cards';
import { reconcileWording } from './reconcile';
import { getAuthorText, isUnfinished } from './status';
import { typeCardText } from './type-text';

const DECLARATIONS = `category Child: Ana, Bo, Cy
category Pet: cat, dog, fish
ordered Seat: 1, 2, 3
`;
const UNREAD_TEXT = 'Ana has the cat only if not or.';

const createPuzzle = (cardLines = '') => parseDeductionPuzzle(DECLARATIONS + cardLines);
const parseClaims = (lines) => createPuzzle(`clue\n${lines}`).cards[0].claims;

/** Returns `editedPuzzle` as the studio has it after the edit, and so also after a restart. */
const storeEdit = (puzzle, editedPuzzle) =>
  parseDeductionPuzzle(
    deductionFormat.print(readDraftCards(puzzle, reconcileWording(puzzle, editedPuzzle))),
  );

/** Replaces the words of card `index` by `text`, one character at a time, in one run. */
function retypeCard(initialPuzzle, index, text) {
  const baseline = initialPuzzle.cards[index];
  let puzzle = initialPuzzle;
  for (let length = 1; length <= text.length; length++) {
    const card = typeCardText(puzzle, text.slice(0, length), baseline, puzzle.cards[index]);
    puzzle = storeEdit(puzzle, setCard(puzzle, index, card));
    expect(getAuthorText(puzzle.cards[index])).toBe(text.slice(0, length));
  }
  return puzzle;
}

const typeCards = (texts, initialPuzzle = createPuzzle()) =>
  texts.reduce(
    (puzzle, text) => retypeCard(addCard(puzzle, BLANK_CARD), puzzle.cards.length, text),
    initialPuzzle,
  );

const pickClaims = (puzzle, lines) => storeEdit(puzzle, setClaims(puzzle, 0, parseClaims(lines)));
const confirmCard = (puzzle) => storeEdit(puzzle, confirmCardText(puzzle, 0));

/** Returns the statements that count, card by card. */
function listStatements(puzzle) {
  const printer = new StatementPrinter(puzzle);
  return puzzle.cards.map((card) =>
    getActiveClaims(puzzle, card)
      .map(
        ({ statement, assumed }) => (assumed ? 'assume ' : '') + printer.printStatement(statement),
      )
      .join('; '),
  );
}

describe('typing a card', () => {
  test('gives it the statements of its words, even if another card begins with them', () => {
    const puzzle = typeCards([
      'Ana has the cat',
      'Ana has the cat or the dog.',
      'Boはdogではない。',
    ]);
    expect(listStatements(puzzle)).toEqual(['Ana is cat', 'Ana is {cat, dog}', 'Bo is not dog']);
    expect(isUnfinished(puzzle)).toBe(false);
  });

  test('changes statements that were read from its earlier words', () => {
    const puzzle = retypeCard(typeCards(['Ana has the cat.']), 0, 'Bo has the dog.');
    expect(listStatements(puzzle)).toEqual(['Bo is dog']);
  });

  test('counts no statement under unread words, until the earlier ones are confirmed', () => {
    const puzzle = retypeCard(typeCards(['Bo has the dog.']), 0, UNREAD_TEXT);
    expect(listStatements(puzzle)).toEqual(['']);
    expect(isUnfinished(puzzle)).toBe(true);
    expect(listStatements(confirmCard(puzzle))).toEqual(['Bo is dog']);
    expect(isUnfinished(confirmCard(puzzle))).toBe(false);
  });

  test('offers the statements of a complete sentence for confirmation, and not those of a prefix', () => {
    const puzzle = createPuzzle();
    const countKeptClaims = (previousText) => {
      const previousCard = typeCardText(puzzle, previousText, BLANK_CARD);
      expect(previousCard.claims).toHaveLength(1);
      return typeCardText(puzzle, UNREAD_TEXT, BLANK_CARD, previousCard).claims.length;
    };
    expect(['Ana has the cat', 'Ana has the cat.'].map(countKeptClaims)).toEqual([0, 1]);
  });

  test('makes a decoy of unread words, without their earlier statements', () => {
    const puzzle = retypeCard(typeCards(['Bo has the dog.']), 0, UNREAD_TEXT);
    const { cards } = storeEdit(puzzle, confirmCardText(setClaims(puzzle, 0, []), 0));
    expect(cards).toEqual([{ text: UNREAD_TEXT, enabled: true, claims: [] }]);
  });

  test('keeps an assumption off through a change that is read the same', () => {
    const puzzle = typeCards(['Neither Ana nor the dog owner is in seat 1.']);
    const [statedClaim, assumedClaim] = puzzle.cards[0].claims;
    expect(assumedClaim.assumed).toBe(true);
    const strictPuzzle = storeEdit(puzzle, setClaims(puzzle, 0, [statedClaim]));
    const retypedPuzzle = retypeCard(
      strictPuzzle,
      0,
      'Neither Ana nor the dog owner sits in seat 1.',
    );
    expect(retypedPuzzle.cards[0].claims).toEqual([statedClaim]);
    expect(isUnfinished(retypedPuzzle)).toBe(false);
  });

  test('teaches the puzzle its phrases, and changes no text by that', () => {
    const texts = ['Ana has the cat.', 'Bo keeps the dog.'];
    const puzzle = learnCardPhrases(typeCards(texts));
    expect(puzzle.categories[1].wording.is).toBe('keeps the {}');
    expect(puzzle.cards.map(({ text }) => text)).toEqual(texts);
    expect(learnCardPhrases(puzzle)).toBe(puzzle);
  });

  test('reads a draft once its names exist', () => {
    const puzzle = typeCards(['Zed has the cat.']);
    expect(isUnfinished(puzzle)).toBe(true);
    const renamedPuzzle = storeEdit(puzzle, setCellName(puzzle, 0, 3, 'Zed'));
    expect(listStatements(renamedPuzzle)).toEqual(['Zed is cat']);
    expect(isUnfinished(renamedPuzzle)).toBe(false);
  });
});

describe('statements that the author has corrected', () => {
  const createCorrectedPuzzle = () =>
    confirmCard(pickClaims(typeCards(['Ana keeps the cat.']), 'Ana is dog'));

  test('outlast a change of words that are read the same, with no question', () => {
    const puzzle = retypeCard(createCorrectedPuzzle(), 0, 'Ana owns the cat.');
    expect(listStatements(puzzle)).toEqual(['Ana is dog']);
    expect(finish(checkWording(puzzle)).mismatches).toEqual([]);
  });

  test('outlast other words, also in a later run, until their reading is chosen', () => {
    const unreadPuzzle = retypeCard(createCorrectedPuzzle(), 0, UNREAD_TEXT);
    const puzzle = retypeCard(unreadPuzzle, 0, 'Ana has the fish.');
    expect(isUnfinished(puzzle)).toBe(true);
    expect(listStatements(confirmCard(puzzle))).toEqual(['Ana is dog']);
    const [reading] = getCardReader(puzzle).listReadings('Ana has the fish.');
    expect(listStatements(storeEdit(puzzle, applyReading(puzzle, 0, reading)))).toEqual([
      'Ana is fish',
    ]);
  });

  test('hold the words, which return when the statements are changed back', () => {
    const puzzle = pickClaims(typeCards(['Ana keeps the cat.']), 'Bo is cat');
    expect(puzzle.cards[0].heldText).toBe('Ana keeps the cat.');
    expect(findConfirmableCards(puzzle)).toEqual([]);
    const [card] = pickClaims(puzzle, 'cat is Ana').cards;
    expect(card.text).toBe('Ana keeps the cat.');
    expect(card).not.toHaveProperty('heldText');
  });
});

describe('the sense of a comparison word', () => {
  const TEXTS = ['Ana sits above Bo.', 'Cy sits below Bo.', 'Ana has the cat.'];
  const solveSeats = (puzzle) => finish(solveDeduction(puzzle)).solutions[0][2];

  test('is chosen once, and reversed once, for every card', () => {
    const puzzle = typeCards(TEXTS);
    const readings = getCardReader(puzzle).listReadings(TEXTS[0]);
    expect(readings).toHaveLength(2);
    expect(listStatements(puzzle)).toEqual(['', '', 'Ana is cat']);

    const reading = readings.find(({ senses }) => senses[0].direction === 'more');
    const chosenPuzzle = storeEdit(puzzle, applyReading(puzzle, 0, reading));
    expect(isUnfinished(chosenPuzzle)).toBe(false);
    expect(solveSeats(chosenPuzzle)).toEqual([2, 1, 0]);

    const sense = { ...reading.senses[0], direction: 'less' };
    const reversedPuzzle = storeEdit(chosenPuzzle, applyOrderSense(chosenPuzzle, sense));
    expect(reversedPuzzle.cards.map(({ text }) => text)).toEqual(TEXTS);
    expect(solveSeats(reversedPuzzle)).toEqual([0, 1, 2]);
  });
});

describe('an imported card whose words say something else', () => {
  const TEXT = `category Child: Ana, Bo\ncategory Pet: cat, dog\nclue "Ana has the dog."\nAna is cat\n`;

  /** Returns whether `puzzle` is printed, after checking that it is handed out on the same terms. */
  function isDistributed(puzzle) {
    const chunks = [...validatePuzzles([createSourceFromPuzzle('deduction', puzzle)])];
    const [[, { verdict }]] = chunks.findLast(Boolean).validations;
    const { ok } = finish(
      preparePuzzle({ ...serializeForPlay('deduction', puzzle), language: 'en' }),
    );
    expect(verdict).toBe(ok ? 'playable' : 'unfinished');
    return ok;
  }

  test('is reported, and reaches no reader until it is repaired or confirmed', () => {
    const puzzle = parseDeductionPuzzle(TEXT);
    expect(finish(solveDeduction(puzzle)).verdict).toBe('unique');
    expect(finish(checkWording(puzzle)).mismatches).toEqual([0]);
    expect(isDistributed(puzzle)).toBe(false);
    const [reading] = getCardReader(puzzle).listReadings(puzzle.cards[0].text);
    const repairedPuzzles = [
      applyReading(puzzle, 0, reading),
      discardCardText(puzzle, 0),
      confirmCardText(puzzle, 0),
    ].map((editedPuzzle) => storeEdit(puzzle, editedPuzzle));
    expect(repairedPuzzles.flatMap(listStatements)).toEqual([
      'Ana is dog',
      'Ana is cat',
      'Ana is cat',
    ]);
    expect(repairedPuzzles.map(isDistributed)).toEqual([true, true, true]);
  });

  test('is not one whose statements are only written differently', () => {
    expect(isDistributed(parseDeductionPuzzle(TEXT.replace('Ana is cat', 'Bo is not dog')))).toBe(
      true,
    );
  });

  test('loses its confirmation when its words are changed under Text', () => {
    const confirmedText = TEXT.replace('clue', 'clue confirmed');
    const typedText = confirmedText.replace('Ana has', 'Ana really has');
    const [{ from, to, insert }] = createTextAmender()(
      parseDeductionPuzzle(confirmedText),
      typedText,
    );
    expect(typedText.slice(0, from) + insert + typedText.slice(to)).toBe(
      typedText.replace(' confirmed', ''),
    );
    expect(to).toBeLessThan(typedText.indexOf('really'));
  });
});

describe('pasting into a card', () => {
  const puzzle = createPuzzle('clue "Cy is in seat 1."\nCy is 1\nclue draft');

  test.each([
    'Ana has the cat.\nBo has the dog.\n',
    'Ana has the cat\r\n\r\nBo has the dog',
    '1. Ana has\n   the cat.\n2. Bo has the dog.',
    '(1) Ana has the cat. (2) Bo has the dog.',
    '• Ana has the cat.\n• Bo has the dog.',
  ])('makes two cards of %j', (pastedText) => {
    const paste = pasteCards(puzzle, 1, pastedText, true);
    expect(listStatements(paste.puzzle)).toEqual(['Cy is 1', 'Ana is cat', 'Bo is dog']);
    expect(paste.lastIndex).toBe(2);
  });

  test('keeps words that are not selected', () => {
    const paste = pasteCards(puzzle, 0, 'Ana has the cat.\nBo has the dog.', false);
    expect(listStatements(paste.puzzle)).toEqual(['Cy is 1', 'Ana is cat', 'Bo is dog', '']);
  });

  test.each(['Ana has the cat.', '3 is the seat of Ana.', ''])('leaves %j to the field', (text) => {
    expect(pasteCards(puzzle, 1, text, true)).toBeUndefined();
  });
});

test.each(readdirSync('examples').filter((name) => name.endsWith('.logic')))(
  'no card of the example %s is read as other statements',
  (name) => {
    expect(
      finish(findMismatches(parseDeductionPuzzle(readFileSync(`examples/${name}`, 'utf8')))),
    ).toEqual([]);
  },
);
