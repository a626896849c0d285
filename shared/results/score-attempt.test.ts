import { describe, expect, test } from 'vitest';
import { createPencilMove, createValueMove } from '../kinds/blocks/play';
import { finish } from '../core/task';
import { DEFINITIONS } from '../kinds/registry';
import { createJoinMove, createTypeMove } from '../kinds/numbers/play';
import { replayEvents } from '../play/game-state';
import { scoreAttempt } from './score-attempt';

const SOLUTION = Array.from('1342312424134231', Number);
const TEXTS = {
  blocks: 'abbb\naccd\naedd\nfffg\na=6 b=9 c=3 d=8 e=4 f=9 g=1',
  numbers: 'numbers: 2 3 5 7\ntarget: 210',
  deduction: 'category A: a, b\ncategory B: x, y\nclue\n  a is x',
};

/** Converts a typed move to its stored form, and leaves any other part of an event unchanged. */
const serializePart = (kind, part) =>
  part.type ? DEFINITIONS[kind].rules.serializeMove(part) : part;

/** Events are timed in seconds. */
const scoreGame = (kind, ...events) =>
  finish(
    scoreAttempt({
      kind,
      text: TEXTS[kind],
      events: events.map(([seconds, ...rest]) => [
        1000 * seconds,
        ...rest.map((part) => serializePart(kind, part)),
      ]),
    }),
  );

const createValueEvent = (seconds, cell, value = SOLUTION[cell]) => [
  seconds,
  'move',
  createValueMove(cell, value),
];

function expectScore(events, expectedEntries, counts = {}) {
  const result = scoreGame('blocks', ...events);
  expect(
    result.entries.map(({ entryClass, ms, isCorrected, untimed }) =>
      [entryClass, ms / 1000, isCorrected && 'corrected', untimed].filter(Boolean).join(' '),
    ),
  ).toEqual(expectedEntries);
  expect(result).toMatchObject({ solved: false, mistakes: 0, hints: 0, ...counts });
}

describe('a block puzzle', () => {
  test('an entry is timed from the one before, whatever is pencilled between', () => {
    const events = [
      createValueEvent(3, 9),
      createValueEvent(10, 5),
      [11, 'move', createPencilMove(6, 3)],
      createValueEvent(14, 6),
    ];
    expectScore(events, ['P1 3', 'P6 7', 'P2 4']);
  });

  test('a wrong entry is not counted, and is not a premise of any pattern', () => {
    expectScore([createValueEvent(5, 5, 2), createValueEvent(9, 6)], ['P6 9'], {
      mistakes: 1,
      errorClasses: ['P6'],
    });
  });

  test('a corrected entry is classified at its first try', () => {
    const events = [createValueEvent(5, 6, 3), createValueEvent(9, 5), createValueEvent(12, 6)];
    expectScore(events, ['P6 9', 'P6 3 corrected'], { mistakes: 1, errorClasses: ['P6'] });
  });

  test('neither a wrong value nor a repeated entry restarts the clock', () => {
    expectScore([createValueEvent(20, 9, 3), createValueEvent(23, 9)], ['P1 23 corrected'], {
      mistakes: 1,
    });
    expectScore(
      [
        createValueEvent(2, 9),
        createValueEvent(20, 9, 0),
        createValueEvent(21, 9),
        createValueEvent(22, 15),
      ],
      ['P1 2', 'P1 20'],
    );
  });

  test('time spent on pencil marks is added to the later entry in their cell', () => {
    const createPencilEvent = (seconds, cell) => [
      seconds,
      'move',
      createPencilMove(cell, SOLUTION[cell]),
    ];
    expectScore(
      [
        createPencilEvent(20, 9),
        createPencilEvent(50, 15),
        createValueEvent(51, 9),
        createValueEvent(52, 15),
      ],
      ['P1 51', 'P1 31'],
    );
  });

  test.each([
    ['overwritten', () => []],
    ['erased', (seconds) => [createValueEvent(seconds, 9, 0)]],
    ['undone', (seconds) => [[seconds, 'back', 1]]],
  ])('wrong values that are %s within the slip timeout all count, if several', (_, retract) => {
    const wrongEvents = [1, 2, 3].flatMap((value) => [
      createValueEvent(value, 9, value),
      ...retract(value + 0.5),
    ]);
    expectScore([...wrongEvents, createValueEvent(4, 9)], ['P1 4 corrected'], { mistakes: 3 });
  });

  test('each wrong value tried in a cell is a mistake', () => {
    expectScore(
      [createValueEvent(5, 9, 1), createValueEvent(10, 9, 2), createValueEvent(15, 9, 2)],
      [],
      { mistakes: 2 },
    );
    expectScore(
      [createValueEvent(5, 9, 1), createValueEvent(6, 9, 2), createValueEvent(7, 9, 3)],
      [],
      { mistakes: 3 },
    );
  });

  test.each([
    ['erased', [4, 'move', createValueMove(5, 0)]],
    ['undone', [4, 'back', 1]],
  ])('a value that is %s is not a premise, and is classified once', (_, erasure) => {
    expectScore(
      [createValueEvent(3, 5), erasure, createValueEvent(8, 6), createValueEvent(9, 5)],
      ['P6 3', 'P6 5'],
    );
  });

  test.each([
    ['overwritten', []],
    ['erased', [createValueEvent(20.5, 9, 0)]],
    ['undone', [[20.5, 'back', 1]]],
  ])('a slip that is %s is no mistake, but its entry is not right first time', (_, correction) => {
    const events = [createValueEvent(20, 9, 3), ...correction, createValueEvent(21, 9)];
    expectScore(events, ['P1 21 corrected'], { errorClasses: ['P1'] });
    expectScore([[1, 'hint', 3], ...events], ['P1 21 corrected hint'], { hints: 1 });
  });

  test('it is no slip if it is corrected late, or if another cell is', () => {
    expectScore([createValueEvent(20, 9, 3), createValueEvent(23, 9)], ['P1 23 corrected'], {
      mistakes: 1,
    });
    expectScore(
      [createValueEvent(5, 0, 2), createValueEvent(20, 9, 3), createValueEvent(21, 0, 0)],
      [],
      { mistakes: 2 },
    );
  });

  test('the stages of a hint count once, and only the next entry goes untimed', () => {
    const events = [
      [1, 'hint', 1],
      [2, 'hint', 2],
      [3, 'pause'],
      createValueEvent(4, 9),
      createValueEvent(6, 15),
    ];
    expectScore([...events, [7, 'hint', 1]], ['P1 4 hint', 'P1 2'], { hints: 2 });
  });

  test('a hint aids the entry that it gives, even after another entry', () => {
    const { entries } = scoreGame(
      'blocks',
      [1, 'hint', 3],
      createValueEvent(2, 0),
      createValueEvent(3, 15),
      createValueEvent(4, 9),
    );
    expect(entries.map(({ cell, untimed }) => [cell, untimed])).toEqual([
      [0, 'hint'],
      [15, undefined],
      [9, 'hint'],
    ]);
  });

  test('hint, pause, hint is one hint, as on the pupil’s screen', () => {
    const events = [
      [1, 'hint', 1],
      [2, 'pause'],
      [3, 'hint', 1],
    ];
    expect([scoreGame('blocks', ...events).hints, replayEvents(events).hintCount]).toEqual([1, 1]);
  });

  test('a long time with activity in it is no absence', () => {
    expectScore([createValueEvent(100, 9, 1), createValueEvent(200, 9)], ['P1 200 corrected'], {
      mistakes: 1,
    });
  });

  test('an entry after a pause or a long absence goes untimed', () => {
    const events = [
      [1, 'pause'],
      createValueEvent(4, 9),
      createValueEvent(6, 15),
      createValueEvent(206, 0),
    ];
    expectScore(events, ['P1 4 pause', 'P1 2', 'P4 200 pause']);
  });

  test('the moves determine whether it is solved, and a solved event does not', () => {
    const events = SOLUTION.map((_, cell) => createValueEvent(cell + 1, cell));
    expect(scoreGame('blocks', ...events, createValueEvent(30, 0, 2))).toMatchObject({
      solved: true,
      ms: 16_000,
      mistakes: 0,
    });
    expect(scoreGame('blocks', ...events.slice(1), [17, 'solved']).solved).toBe(false);
  });

  test('time that runs backwards, or a move off the board, is not a game', () => {
    expect(scoreGame('blocks', createValueEvent(5, 0), createValueEvent(4, 1))).toBeNull();
    expect(scoreGame('blocks', createValueEvent(5, 16, 1))).toBeNull();
  });
});

test('tapping through × to ○ is no mistake, but a × that stays is', () => {
  const events = [
    [5, 'move', ['x', 0, 2]],
    [5.3, 'move', ['o', 0, 2]],
    [8, 'move', ['x', 1, 3]],
    [15, 'move', ['o', 1, 3]],
  ];
  expect(scoreGame('deduction', ...events)).toMatchObject({
    solved: true,
    mistakes: 1,
    entries: [],
  });
});

test('an unsolvable position is one mistake however many moves follow, and each wrong answer typed is another', () => {
  const joins = [
    [5, 'move', createJoinMove(0, '+', 1)],
    [10, 'move', createJoinMove(1, '+', 2)],
  ];
  expect(scoreGame('numbers', ...joins).mistakes).toBe(1);
  const typeEvents = ['2+3', '2+5', '7*5*3*2'].map((text, i) => [
    20 + 10 * i,
    'move',
    createTypeMove(text),
  ]);
  expect(scoreGame('numbers', ...joins, ...typeEvents)).toMatchObject({
    solved: true,
    mistakes: 3,
  });
});

test('a game whose target is among its numbers is solved from the start', () => {
  const attempt = { kind: 'numbers', text: 'numbers: 2 3\ntarget: 3', events: [[0, 'solved']] };
  expect(finish(scoreAttempt(attempt)).solved).toBe(true);
});
