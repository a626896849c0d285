import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { PLAYER_MESSAGES } from '../../../messages/player';
import { serializeForPlay, deserializePuzzle } from '../../../play/game-rules';
import { validatePuzzles } from '../../../print/validate-puzzles';
import { createSourceFromPuzzle } from '../../../project/puzzle-source';
import { addRow, updateDeclaration } from '../declarations';
import { addCard, BLANK_CARD, setCard, setClaims, updateClaim } from '../edit';
import { deductionFormat } from '../format';
import { createItemSet, listDeclarations } from '../model';
import { deductionRules } from '../game-rules';
import { removeDeclarations } from '../remove-declarations';
import { renameDeclarations } from '../rename-declarations';
import { createTextAmender } from './amend-text';
import { confirmCardText, discardCardText } from './edit';
import { reconcileWording } from './reconcile';
import { isUnfinished } from './status';
import { typeCardText } from './type-text';

const loadExample = (name) => parseDeductionPuzzle(readFileSync(`examples/${name}.logic`, 'utf8'));
const findId = (puzzle, name) =>
  listDeclarations(puzzle).findLast((declaration) => declaration.name === name).id;

/** Applies `edit` as the studio does: reconciled, stored as text and read back. */
const applyEdit = (puzzle, edit) =>
  parseDeductionPuzzle(deductionFormat.print(reconcileWording(puzzle, edit(puzzle))));
const setCardText = (puzzle, index, text) =>
  setCard(puzzle, index, typeCardText(puzzle, text, puzzle.cards[index]));
const applyRename = (puzzle, from, to) =>
  applyEdit(puzzle, () => renameDeclarations(puzzle, new Map([[findId(puzzle, from), to]])));
const changeSubject = (puzzle, index, name) =>
  applyEdit(puzzle, () => {
    const { statement } = puzzle.cards[index].claims[0];
    const subject = createItemSet(findId(puzzle, name));
    return updateClaim(puzzle, index, 0, { statement: { ...statement, subject } });
  });
const listPrintedClues = (puzzle) =>
  deductionRules.getPuzzleText(
    deserializePuzzle(serializeForPlay('deduction', puzzle)),
    PLAYER_MESSAGES.en,
  ).clues;
const getVerdict = (puzzle) =>
  [...validatePuzzles([createSourceFromPuzzle('deduction', puzzle)])].findLast(Boolean)
    .validations[0][1].verdict;

const PETS_TEXT = `title: R
intro: A family has three pets. Will you find them?
category Child: A, Will, May
category Pet: cat, dog, fish
ordered Age: 7, 8, 9
clue "Cat hair makes A sneeze, so A keeps no cats."
 A is not cat
clue "Will is 7."
 Will is 7
clue "May is 9 and has the fish."
 May is 9
 May is fish
`;

describe('a derived text', () => {
  test.each([
    ['picnic', 'Cat', 'Cat has the orange.'],
    ['picnic-ja', 'くま', 'くまさんは ももを 食べているよ。'],
  ])('of %s follows its statement, in its own language', (name, subject, expected) => {
    const editedPuzzle = changeSubject(loadExample(name), 0, subject);
    expect(listPrintedClues(editedPuzzle)[0]).toBe(expected);
    expect(editedPuzzle.cards[0].heldText).toBeUndefined();
  });

  test('follows a renamed number, and a generated introduction follows its categories', () => {
    const puzzle = parseDeductionPuzzle(`intro: No two of them have the same bill.
category Name: Ana, Celia
ordered Bill: 5, 7 (is "paid £{}")
clue "Celia paid £7."
  Celia is 7`);
    const editedPuzzle = applyRename(applyRename(puzzle, '7', '9'), 'Bill', 'Tab');
    expect(editedPuzzle.cards[0].text).toBe('Celia paid £9.');
    expect(editedPuzzle.intro).toBe('No two of them have the same tab.');
    expect(isUnfinished(editedPuzzle)).toBe(false);
  });

  test('of a decoy follows its subject, and goes with it', () => {
    const puzzle = parseDeductionPuzzle(`${PETS_TEXT}clue "May overslept this morning."`);
    expect(applyRename(puzzle, 'May', 'Jo').cards[3].text).toBe('Jo overslept this morning.');
    expect(removeDeclarations(puzzle, [findId(puzzle, 'May')]).puzzle.cards).toHaveLength(3);
  });
});

describe('an author’s text', () => {
  const editedPuzzle = changeSubject(parseDeductionPuzzle(PETS_TEXT), 1, 'A');

  test('is held when its statement changes, and is in no handout', () => {
    expect(editedPuzzle.cards[1]).toMatchObject({
      text: 'A is 7 years old.',
      heldText: 'Will is 7.',
    });
    expect(serializeForPlay('deduction', editedPuzzle).text).not.toContain('Will is 7.');
  });

  test('can be edited, confirmed or discarded', () => {
    const retypedPuzzle = applyEdit(editedPuzzle, (puzzle) =>
      setCardText(puzzle, 1, 'Only 7, if.'),
    );
    expect(getVerdict(retypedPuzzle)).toBe('unfinished');
    const confirmedPuzzle = applyEdit(retypedPuzzle, (puzzle) => confirmCardText(puzzle, 1));
    expect(listPrintedClues(confirmedPuzzle)[1]).toBe('Only 7, if.');
    const discardedTextPuzzle = applyEdit(editedPuzzle, (puzzle) => discardCardText(puzzle, 1));
    expect(discardedTextPuzzle.cards[1]).not.toHaveProperty('heldText');
  });

  test('is held when a deleted row takes some of its statements', () => {
    const baseball = loadExample('baseball');
    const row = baseball.categories.map(({ items }) => items[8].id);
    const { cards } = applyEdit(baseball, () => removeDeclarations(baseball, row).puzzle);
    expect(cards[12]).toMatchObject({
      text: 'Novak is shorter than Brandt.',
      heldText: baseball.cards[12].text,
    });
    expect(cards[15].heldText).toBe('Quill drove the three outfielders home last night.');
    expect(cards[7]).toEqual(expect.objectContaining({ text: baseball.cards[7].text }));
  });

  test.each([
    ['$2, $3, $5', 'Ana paid the most.', 'Ana is $5', '$2', '$7', true],
    ['$2, $3, $5', 'Ana paid $5.', 'Ana is $5', '$2', '$7', false],
    [
      'Monday, Tuesday, Wednesday',
      'Ana has gone home by the time that Bo turns up.',
      'V(Ana) < V(Bo)',
      'Monday',
      'Friday',
      true,
    ],
  ])(
    'with %s, “%s” is held only if a new value can change it',
    (items, text, statement, from, to, isHeld) => {
      const puzzle = parseDeductionPuzzle(
        `category P: Ana, Bo, Cy\nordered V: ${items}\nclue "${text}"\n${statement}`,
      );
      expect(applyRename(puzzle, from, to).cards[0].heldText).toBe(isHeld ? text : undefined);
    },
  );

  test('that counts the rows is confirmed when one is added', () => {
    expect(applyEdit(parseDeductionPuzzle(PETS_TEXT), addRow).unconfirmedFields).toEqual(['intro']);
  });

  test('outlasts a first phrase, and a changed one only if it is still read as its statements', () => {
    const setPhrase = (puzzle, is) =>
      applyEdit(puzzle, () =>
        updateDeclaration(puzzle, findId(puzzle, 'Pet'), { wording: { is } }),
      );
    const listHeldTexts = ({ cards }) => cards.flatMap(({ heldText }) => heldText ?? []);
    const unreadText = 'Guess whose pet purrs? Not hers, says A.';
    const puzzle = parseDeductionPuzzle(PETS_TEXT.replace(/Cat hair.*cats\./, unreadText));
    const puzzleWithPhrase = setPhrase(puzzle, 'keeps the {}');
    expect(listHeldTexts(puzzleWithPhrase)).toEqual([]);
    expect(listHeldTexts(setPhrase(puzzleWithPhrase, 'owns the {}'))).toEqual([unreadText]);
  });
});

describe('a card with no statement', () => {
  const puzzleWithBlankCard = applyEdit(loadExample('picnic'), (puzzle) =>
    addCard(puzzle, BLANK_CARD),
  );
  const puzzleWithText = applyEdit(puzzleWithBlankCard, (puzzle) =>
    setCardText(puzzle, 4, 'Pig is hungry.'),
  );

  test('keeps the puzzle from readers until it is made a decoy', () => {
    expect(getVerdict(puzzleWithText)).toBe('unfinished');
    expect(serializeForPlay('deduction', puzzleWithText).text).not.toContain('hungry');
    const puzzleWithDecoy = applyEdit(puzzleWithText, (puzzle) => confirmCardText(puzzle, 4));
    expect(getVerdict(puzzleWithDecoy)).toBe('playable');
    expect(deductionFormat.print(puzzleWithDecoy)).toMatch(/\nclue "Pig is hungry."\n$/);
  });

  test('holds its text when it is given a statement', () => {
    const puzzleWithStatement = applyEdit(puzzleWithText, (puzzle) =>
      setClaims(puzzle, 4, puzzle.cards[0].claims),
    );
    expect(puzzleWithStatement.cards[4]).toMatchObject({
      text: 'Duck has the orange.',
      heldText: 'Pig is hungry.',
    });
  });
});

describe('renaming', () => {
  /** Renames in a puzzle whose one card has `text`, and returns the author's words and their state. */
  function renameInCard(declarations, text, statement, from, to) {
    const [card] = applyRename(
      parseDeductionPuzzle(`${declarations}\nclue "${text}"\n${statement}`),
      from,
      to,
    ).cards;
    return card.heldText ? `held: ${card.heldText}` : card.text;
  }
  const ENGLISH_DECLARATIONS =
    'category C: A, Will, April, Ana\ncategory P: cat, dog, cherry, "old owl"\ncategory M: March, April, 7, 8';
  const JAPANESE_DECLARATIONS = 'category 人: 一, 花, 林, 小林\ncategory 色: 赤, 青, 白, ねこ';

  test.each([
    ['Will has a dog.', 'Will is dog', 'Will', 'Tom', 'Tom has a dog.'],
    ['Ana’s banana is for Ana’s dog.', 'Ana is dog', 'Ana', 'Jo', 'Jo’s banana is for Jo’s dog.'],
    [
      'Will you guess that Ana has a dog?',
      'Ana is dog',
      'Will',
      'Tom',
      'held: Will you guess that Ana has a dog?',
    ],
    [
      'Ana, a friend of Will, has a dog.',
      'Ana is dog',
      'Will',
      'Tom',
      'Ana, a friend of Tom, has a dog.',
    ],
    ['Will paid for Will’s dog.', 'Will is dog', 'Will', 'Tom', 'Tom paid for Tom’s dog.'],
    ['Will he walk his dog?', 'Will is dog', 'Will', 'Tom', 'held: Will he walk his dog?'],
    ['Ana has a dog.', 'Ana is dog', 'A', 'Ken', 'Ana has a dog.'],
    ['Ana can catch the cat.', 'Ana is cat', 'cat', 'hen', 'Ana can catch the hen.'],
    ['Ana keeps no cats.', 'Ana is not cat', 'cat', 'hen', 'held: Ana keeps no cats.'],
    ['Ana has a cat.', 'Ana is cat', 'cat', 'owl', 'held: Ana has a cat.'],
    ['Ana’s dog eats cherries.', 'Ana is dog', 'cherry', 'plum', 'held: Ana’s dog eats cherries.'],
    ['Ana’s pet purrs.', 'Ana is cat', 'cat', 'hen', 'held: Ana’s pet purrs.'],
    ['Ana is 7.', 'Ana is 7', '7', '9', 'held: Ana is 7.'],
    ['April has the dog.', 'C.April is dog', 'April', 'June', 'April has the dog.'],
    ['Ana was born in April.', 'Ana is M.April', 'April', 'June', 'Ana was born in June.'],
    [
      'April was born in April.',
      'C.April is M.April',
      'April',
      'June',
      'held: April was born in April.',
    ],
  ])('in “%s” (%s), %s to %s', (text, statement, from, to, expected) => {
    expect(renameInCard(ENGLISH_DECLARATIONS, text, statement, from, to)).toBe(expected);
  });

  test.each([
    ['小林は林と違って赤だ。', '小林 is 赤 and 林 is not 赤', '林', '森', '小林は森と違って赤だ。'],
    ['林は林間学校で赤を選んだ。', '林 is 赤', '林', '佐藤', 'held: 佐藤は林間学校で赤を選んだ。'],
    ['一は赤が一番好きだ。', '一 is 赤', '一', '健', 'held: 健は赤が一番好きだ。'],
    ['花屋の花は青。', '花 is 青', '花', '舞', 'held: 花屋の舞は青。'],
    ['花は林さんの友だちで、青だ。', '花 is 青', '林', '森', '花は森さんの友だちで、青だ。'],
    ['林《はやし》は赤。', '林 is 赤', '林', '森', 'held: 林《はやし》は赤。'],
    ['花はねこがすき。', '花 is ねこ', 'ねこ', 'いぬ', '花はいぬがすき。'],
  ])('in “%s” (%s), %s to %s', (text, statement, from, to, expected) => {
    expect(renameInCard(JAPANESE_DECLARATIONS, text, statement, from, to)).toBe(expected);
  });

  test.each(['A', 'Will'])('leaves a story that may mention %s for its author', (name) => {
    const renamedPuzzle = applyRename(parseDeductionPuzzle(PETS_TEXT), name, 'Ken');
    expect(renamedPuzzle).toMatchObject({
      intro: parseDeductionPuzzle(PETS_TEXT).intro,
      unconfirmedFields: ['intro'],
    });
    expect(getVerdict(renamedPuzzle)).toBe('unfinished');
  });

  test.each([
    ['They live on Will Street.', 'Will'],
    ['No wolves live here.', 'wolf'],
    ['No mice live here.', 'mouse'],
  ])('asks about “%s”', (intro, name) => {
    const puzzle = parseDeductionPuzzle(
      `intro: ${intro}\ncategory C: Ana, Will\ncategory P: wolf, mouse`,
    );
    expect(applyRename(puzzle, name, 'Tom')).toMatchObject({ intro, unconfirmedFields: ['intro'] });
  });

  test.each([
    ['あきら、ゆみ、けんの3人です。', 'あきら、さき、けんの3人です。', []],
    ['ゆみとけんが来ました。', 'さきとけんが来ました。', []],
    ['ゆみと矢があります。', 'ゆみと矢があります。', ['intro']],
  ])('renames in “%s” only an item that is listed with another', (intro, expected, fields) => {
    const puzzle = parseDeductionPuzzle(
      `intro: ${intro}\ncategory 名前: あきら, ゆみ, けん\ncategory 色: 赤, 青, 白`,
    );
    const { intro: renamedIntro, unconfirmedFields = [] } = applyRename(puzzle, 'ゆみ', 'さき');
    expect([renamedIntro, unconfirmedFields]).toEqual([expected, fields]);
  });

  test.each([
    ['They grew rose, tulip and lily.', 'They grew iris, tulip and lily.', []],
    ['They grew tulip, lily, and rose.', 'They grew tulip, lily, and iris.', []],
    ['The sun rose, and they woke.', 'The sun rose, and they woke.', ['intro']],
  ])('renames in “%s” only a common noun that is listed', (intro, expected, fields) => {
    const puzzle = parseDeductionPuzzle(
      `intro: ${intro}\ncategory Name: Ana, Bo, Cy\ncategory Flower: rose, tulip, lily`,
    );
    const { intro: renamedIntro, unconfirmedFields = [] } = applyRename(puzzle, 'rose', 'iris');
    expect([renamedIntro, unconfirmedFields]).toEqual([expected, fields]);
  });

  test('changes a story that certainly mentions the item', () => {
    const renamedPuzzle = applyRename(
      { ...parseDeductionPuzzle(PETS_TEXT), intro: 'May visits Will.' },
      'Will',
      'Tom',
    );
    expect(renamedPuzzle.intro).toBe('May visits Tom.');
    expect(isUnfinished(renamedPuzzle)).toBe(false);
  });
});

describe('typing in the text', () => {
  /** Returns the text after each of `edits`, with the amendments that the editor would add. */
  function typeEdits(initialText, edits) {
    const amendText = createTextAmender();
    return edits.reduce((text, edit) => {
      const editedText = edit(text);
      return amendText(parseDeductionPuzzle(text), editedText)
        .toSorted((a, b) => b.from - a.from)
        .reduce(
          (result, { from, to, insert }) => result.slice(0, from) + insert + result.slice(to),
          editedText,
        );
    }, initialText);
  }

  test('holds the text above a changed statement, and keeps the layout', () => {
    const initialText = PETS_TEXT.replace('7."', '7."   # note');
    expect(
      typeEdits(initialText, [(text) => text.replace(' Will is 7\n', ' Will is 8\n')]),
    ).toContain('clue "Will is 8 years old." was "Will is 7."   # note\n Will is 8\n');
  });

  test('leaves a new card alone while its statements are typed', () => {
    const lines = ['clue "A, 8, has no dog."\n', 'A is 8\n', 'A is not dog\n'];
    const edits = lines.map((line) => (text) => text + line);
    expect(typeEdits(PETS_TEXT, edits)).toBe(PETS_TEXT + lines.join(''));
  });

  test('marks a story whose name is gone', () => {
    const amendedText = typeEdits(PETS_TEXT, [
      (text) => text.replace('Will,', 'Tom,').replace(' Will is', ' Tom is'),
    ]);
    expect(parseDeductionPuzzle(amendedText).unconfirmedFields).toEqual(['intro']);
  });
});
