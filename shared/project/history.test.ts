import { expect, test } from 'vitest';
import { finish } from '../core/task';
import { addProject, addPuzzles, movePuzzle } from './ordering';
import { deleteItems, listBinnedItems, listDeletedItems, setBinned } from './bin';
import { createSourceFromText } from './puzzle-source';
import {
  pruneHistory,
  canStepHistory,
  recordChange,
  createHistory,
  findEditedPuzzleId,
  stepHistory,
} from './history';
import { EMPTY_LIBRARY, listProjectPuzzles } from './library';

const createSource = (title) =>
  createSourceFromText('numbers', `title: ${title}\nnumbers: 1\ntarget: 1`);
const { library } = finish(
  recordChange(
    createHistory(EMPTY_LIBRARY),
    finish(addProject(EMPTY_LIBRARY, { name: 'P', sources: [...'abc'].map(createSource) })),
    { scope: null },
  ),
);
const [projectId] = library.projects.keys();
const [puzzleIdA, puzzleIdB, puzzleIdC] = library.puzzles.keys();
const initialHistory = createHistory(library);

const joinTitles = (history) =>
  listProjectPuzzles(history.library, projectId)
    .map(({ title }) => title)
    .join('');
const recordLibraryChange = (history, change, openItemId) =>
  finish(recordChange(history, change, { scope: null, openItemId }));
const recordTitleEdit = (history, id, title, fieldEdit) =>
  finish(recordChange(history, { puzzles: [{ id, title }] }, { scope: id, fieldEdit }));

test('puzzles are inserted before the given sibling, or at the end', () => {
  expect(
    joinTitles(
      recordLibraryChange(initialHistory, movePuzzle(library, puzzleIdC, projectId, puzzleIdA)),
    ),
  ).toBe('cab');
  expect(
    joinTitles(recordLibraryChange(initialHistory, movePuzzle(library, puzzleIdA, projectId))),
  ).toBe('bca');
  expect(
    joinTitles(
      recordLibraryChange(
        initialHistory,
        finish(addPuzzles(library, projectId, [...'xy'].map(createSource), puzzleIdB)),
      ),
    ),
  ).toBe('axybc');
});

test('undo skips edits to puzzles that are not open', () => {
  const editedHistory = recordTitleEdit(
    recordTitleEdit(initialHistory, puzzleIdA, 'A'),
    puzzleIdB,
    'B',
  );
  const historyAfterUndo = finish(stepHistory(editedHistory, 'undo', puzzleIdA));
  expect(joinTitles(historyAfterUndo)).toBe('aBc');
  expect(
    [puzzleIdA, puzzleIdB, null].map((openPuzzleId) =>
      canStepHistory(historyAfterUndo, 'undo', openPuzzleId),
    ),
  ).toEqual([false, true, true]);
  expect(joinTitles(finish(stepHistory(historyAfterUndo, 'redo', puzzleIdA)))).toBe('ABc');
});

test('undoing a move leaves a later edit in place', () => {
  const historyAfterMove = recordLibraryChange(
    initialHistory,
    movePuzzle(library, puzzleIdC, projectId, puzzleIdA),
    puzzleIdB,
  );
  expect(
    joinTitles(
      finish(stepHistory(recordTitleEdit(historyAfterMove, puzzleIdC, 'C'), 'undo', puzzleIdB)),
    ),
  ).toBe('abC');
});

test('with no puzzle open, a rename is undone before the creation that preceded it', () => {
  const historyAfterRename = recordTitleEdit(
    recordLibraryChange(
      initialHistory,
      finish(addPuzzles(library, projectId, [createSource('x')])),
    ),
    puzzleIdA,
    'A',
  );
  expect(findEditedPuzzleId(historyAfterRename, 'undo')).toBe(puzzleIdA);
  const historyAfterUndo = finish(stepHistory(historyAfterRename, 'undo', null));
  expect(joinTitles(historyAfterUndo)).toBe('abcx');
  expect(findEditedPuzzleId(historyAfterUndo, 'undo')).toBeUndefined();
  expect(joinTitles(finish(stepHistory(historyAfterUndo, 'redo', null)))).toBe('Abcx');
});

test('rapid edits coalesce into one step, and a pause starts another', () => {
  const historyAfterTyping = [0, 500, 1200, 5000].reduce(
    (history, time, i) => recordTitleEdit(history, puzzleIdA, `${i}`, { field: 'title', time }),
    initialHistory,
  );
  const historyAfterOneUndo = finish(stepHistory(historyAfterTyping, 'undo', puzzleIdA));
  expect(
    [
      historyAfterTyping,
      historyAfterOneUndo,
      finish(stepHistory(historyAfterOneUndo, 'undo', puzzleIdA)),
    ].map(joinTitles),
  ).toEqual(['3bc', '2bc', 'abc']);
});

test('a new edit clears the redo stack', () => {
  const historyAfterUndo = finish(
    stepHistory(recordTitleEdit(initialHistory, puzzleIdA, 'A'), 'undo', puzzleIdA),
  );
  expect(canStepHistory(recordTitleEdit(historyAfterUndo, puzzleIdA, 'Z'), 'redo', puzzleIdA)).toBe(
    false,
  );
});

test('undoing a creation bins the puzzle with its content', () => {
  const historyAfterUndo = finish(
    stepHistory(
      recordLibraryChange(
        initialHistory,
        finish(addPuzzles(library, projectId, [createSource('x')])),
      ),
      'undo',
      null,
    ),
  );
  expect(joinTitles(historyAfterUndo)).toBe('abc');
  expect(listBinnedItems(historyAfterUndo.library)).toMatchObject([{ title: 'x' }]);
  expect(joinTitles(finish(stepHistory(historyAfterUndo, 'redo', null)))).toBe('abcx');
});

test('the bin is in the order of the library, whatever the order of the stored records', () => {
  const { library } = initialHistory;
  const puzzles = new Map(
    [...library.puzzles].reverse().map(([id, puzzle]) => [id, { ...puzzle, binned: true }]),
  );
  expect(listBinnedItems({ ...library, puzzles }).map(({ title }) => title)).toEqual([...'abc']);
});

test('undo does not partially recreate a permanently deleted item', () => {
  const historyAfterBinning = recordLibraryChange(recordTitleEdit(initialHistory, puzzleIdB, 'B'), {
    puzzles: [{ id: puzzleIdA, binned: true }],
  });
  const historyAfterDeletion = pruneHistory(
    historyAfterBinning,
    deleteItems(historyAfterBinning.library, new Set([puzzleIdA])),
  );
  expect(
    finish(stepHistory(historyAfterDeletion, 'undo', null)).library.puzzles.has(puzzleIdA),
  ).toBe(false);
  expect(joinTitles(finish(stepHistory(historyAfterDeletion, 'undo', puzzleIdB)))).toBe('bc');
  expect(deleteItems(library, new Set([projectId])).puzzles.size).toBe(0);
});

test('with a puzzle open, undo excludes a move made with another puzzle open', () => {
  const historyAfterMove = recordLibraryChange(
    initialHistory,
    movePuzzle(library, puzzleIdC, projectId, puzzleIdA),
    puzzleIdB,
  );
  expect(
    [puzzleIdA, puzzleIdB, null].map((openPuzzleId) =>
      canStepHistory(historyAfterMove, 'undo', openPuzzleId),
    ),
  ).toEqual([false, true, true]);
});

test('undoing the creation of a project bins it whole, and it is restored whole', () => {
  const copyProjectChange = finish(
    addProject(library, {
      name: 'Copy',
      sources: listProjectPuzzles(library, projectId),
    }),
  );
  const historyAfterUndo = finish(
    stepHistory(recordLibraryChange(initialHistory, copyProjectChange), 'undo', null),
  );
  const binnedItems = listBinnedItems(historyAfterUndo.library);
  expect(binnedItems).toMatchObject([{ name: 'Copy' }]);
  expect(listDeletedItems(historyAfterUndo.library, new Set([binnedItems[0].id]))).toHaveLength(4);
  for (const restoredHistory of [
    recordLibraryChange(historyAfterUndo, setBinned(binnedItems, false)),
    finish(stepHistory(historyAfterUndo, 'redo', null)),
  ]) {
    expect(listProjectPuzzles(restoredHistory.library, binnedItems[0].id)).toHaveLength(3);
    expect(listBinnedItems(restoredHistory.library)).toEqual([]);
  }
});
