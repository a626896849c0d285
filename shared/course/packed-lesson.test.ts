import * as v from 'valibot';
import { expect, test } from 'vitest';
import { range } from '../core/lists';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import { createHandout, createHandoutLink, parseHandout } from '../play/handout';
import type { Drill } from './drill';
import { generateDrills, generateRulePuzzles } from './drill-generation';
import {
  getPackedDrill,
  listFirstPassOutcomes,
  PackedLessonSchema,
  type PackedLesson,
} from './packed-lesson';

const REQUEST = { kind: 'blocks', rule: 'P2', seed: 1, language: 'en' } as const;
const drills: Drill[] = finish(generateDrills({ ...REQUEST, count: 3 }));
const puzzles = finish(generateRulePuzzles({ ...REQUEST, count: 1 }));
const lesson: PackedLesson = { kind: 'blocks', rule: 'P2', drills };

function encodeLessons(lessons: PackedLesson[]): string {
  const handout = createHandout({ title: 'Lessons', hints: true, puzzles, lessons });
  return createHandoutLink('example.org', handout)?.split('#')[1] ?? '';
}

test('a handout keeps its lessons', () => {
  expect(unwrap(parseHandout(encodeLessons([lesson])))).toMatchObject({
    puzzles,
    lessons: [lesson],
  });
});

test('a handout with more lessons than puzzles is rejected', () => {
  expect(parseHandout(encodeLessons([lesson, lesson])).ok).toBe(false);
});

test('the drills repeat, and the worked example is never one of them', () => {
  const indices = range(5).map((index) => drills.indexOf(getPackedDrill(lesson, index)));
  expect(indices).toEqual([1, 2, 1, 2, 1]);
});

test.each<[string, PackedLesson]>([
  ['an unknown rule', { ...lesson, rule: 'P9' }],
  ['the drills of another rule', { ...lesson, rule: 'P3' }],
  ['only a worked example', { ...lesson, drills: drills.slice(0, 1) }],
])('a lesson with %s is invalid', (_, invalidLesson) => {
  expect(v.is(PackedLessonSchema, invalidLesson)).toBe(false);
});

test('the outcomes of repeated drills are omitted, and that of the puzzle is kept', () => {
  const lesson = { kind: 'blocks', rule: 'P1', drills: ['example', 'first', 'second'] };
  const results = ['right', 'wrong', 'shown', 'wrong', 'right', 'solved'];
  const outcomes = results.map((result, time) => ({ kind: 'blocks', rule: 'P1', result, time }));
  expect(listFirstPassOutcomes(lesson, outcomes).map(({ time }) => time)).toEqual([0, 1, 2, 5]);
  expect(listFirstPassOutcomes(lesson, outcomes.slice(0, 2))).toHaveLength(2);
});
