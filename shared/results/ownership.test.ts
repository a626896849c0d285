import { describe, expect, test } from 'vitest';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import { DEFINITIONS } from '../kinds/registry';
import { locatePuzzles } from './locate-puzzles';
import { createOwnerResolver, createPuzzleQuery } from './ownership';
import { getPuzzleKey } from './puzzle-key';

const getKey = (kind, text) => getPuzzleKey(kind, unwrap(DEFINITIONS[kind].format.parse(text)));
const createText = (target) => `numbers: 2 3 5\ntarget: ${target}`;

test.each([
  [
    'blocks',
    'ab\ncc\na=1 b=2 c=3',
    'title: Renamed\n# note\nx y\nz z\nx=1 y=2 z=3\nsquare: 12 / 21',
    'ab\ncc\na=2 b=1 c=3',
  ],
  ['numbers', createText(10), `title: Ten\n${createText(10)}`, createText(11)],
  [
    'deduction',
    'category A: a, b\ncategory B: x, y\nclue "One"\n  a is x',
    'category A: "a", "b"\ncategory B: x, y\nclue "Reworded"\n  "a" is x',
    'category A: a, b\ncategory B: x, y\nclue "One"\n  a is y',
  ],
])(
  'a %s puzzle’s key ignores spelling and wording, but not content',
  (kind, text, respelledText, differentText) => {
    expect(getKey(kind, respelledText)).toBe(getKey(kind, text));
    expect(getKey(kind, differentText)).not.toBe(getKey(kind, text));
  },
);

describe('the owner of a record in the project "here"', () => {
  const indexById = (records) => new Map(records.map((record) => [record.id, record]));
  const createPuzzle = (projectId, target, binned = false) => ({
    id: `${projectId} ${target}`,
    projectId,
    binned,
    kind: 'numbers',
    text: createText(target),
  });
  const library = {
    projects: indexById([
      { id: 'there', aliases: [] },
      { id: 'here', aliases: ['here-at-home'] },
      { id: 'old', aliases: [], binned: true },
    ]),
    puzzles: indexById([
      ...[1, 2, 3].map((target) => createPuzzle('there', target)),
      createPuzzle('here', 1),
      createPuzzle('here', 2, true),
      createPuzzle('old', 4),
    ]),
  };

  test.each([
    ['here', 'its puzzle is in both', 1, {}],
    ['here', 'its puzzle is binned here', 2, {}],
    ['there', 'its puzzle is only there', 3, {}],
    ['there', 'its handout names no project', 3, { handout: {} }],
    [undefined, 'its puzzle is only in a binned project', 4, {}],
    [undefined, 'no project has its puzzle', 5, {}],
    ['here', 'its handout names an alias', 3, { handout: { projectId: 'here-at-home' } }],
    ['there', 'its handout says so', 1, { handout: { projectId: 'there' } }],
    [
      'here',
      'the teacher assigned it',
      3,
      { handout: { projectId: 'there' }, assignedProjectId: 'here' },
    ],
  ])('is %s if %s', (expected, _, target, fields) => {
    const summary = { puzzle: getKey('numbers', createText(target)), ...fields };
    const locations = finish(locatePuzzles(createPuzzleQuery([summary], library, 'here')));
    expect(createOwnerResolver(library, locations)(summary)).toBe(expected);
  });
});
