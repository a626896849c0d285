import { expect, test } from 'vitest';
import { deductionRules } from '../kinds/deduction/game-rules';
import { deserializePuzzle } from '../play/game-rules';
import { findTeamUndo } from './team-undo';

const PUZZLE = deserializePuzzle({
  kind: 'deduction',
  text: 'category Name: Ana, Bo, Cy\ncategory Pet: cat, dog, hen\nscale height',
});

/** Plays `[isOwn, storedMove]` entries, and returns the marks after each possible undo. */
function listMarksAfterUndos(entries) {
  let position = deductionRules.createPosition(PUZZLE);
  let ownMoves = [];
  for (const [isOwn, storedMove] of entries) {
    const move = deductionRules.parseMove(storedMove);
    if (isOwn) ownMoves.push({ move, before: position });
    position = deductionRules.applyMove(PUZZLE, position, move);
  }
  const marksAfterUndos = [];
  let undo = findTeamUndo('deduction', ownMoves, position);
  while (undo) {
    position = deductionRules.applyMove(PUZZLE, position, undo.inverse);
    ownMoves = undo.earlierMoves;
    marksAfterUndos.push([...position.marks.values()]);
    undo = findTeamUndo('deduction', ownMoves, position);
  }
  return marksAfterUndos;
}

test('undo reverses the pupil’s own marks, and keeps a teammate’s later mark', () => {
  expect(
    listMarksAfterUndos([
      [true, ['x', 0, 3]],
      [true, ['o', 0, 3]],
      [false, ['o', 1, 4]],
    ]),
  ).toEqual([[false, true], [true]]);
});

test('undo skips a mark that a teammate has overwritten', () => {
  expect(
    listMarksAfterUndos([
      [true, ['x', 0, 3]],
      [true, ['x', 1, 4]],
      [false, ['o', 1, 4]],
    ]),
  ).toEqual([[true]]);
});

test('undo restores a teammate’s order that the pupil erased', () => {
  expect(
    listMarksAfterUndos([
      [false, ['order', 'o', 1, 0, 0]],
      [true, ['order', 'blank', 1, 0, 0]],
    ]),
  ).toEqual([[false]]);
});
