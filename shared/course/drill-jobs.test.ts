import { expect, test } from 'vitest';
import { finish } from '../core/task';
import { KINDS } from '../kinds/registry';
import { deserializePuzzle } from '../play/game-rules';
import { PLAYER_MESSAGES } from '../messages/player';
import { generateDrills, generateRulePuzzles } from './drill-generation';
import { createDrillGuide, judgeDrillAnswer } from './drill-jobs';
import { getPuzzleSeed, listLessons } from './lessons';

test('instructions are in the pupil’s language, and a worked answer in the puzzle’s', () => {
  const [drill] = finish(
    generateDrills({ kind: 'deduction', rule: 'lastOne', seed: 1, count: 1, language: 'en' }),
  );
  const { prompt, steps } = finish(createDrillGuide({ drill, language: 'ja' }));
  expect(prompt).toContain('表に ○ を1つつけましょう');
  expect(finish(judgeDrillAnswer({ drill, moves: [], language: 'ja' })).text).toBe(
    PLAYER_MESSAGES.ja.deductionDrills.incomplete,
  );
  expect(steps[0].text).toMatch(/^[A-Z].*\.$/);
});

test('a set has no game twice with its numbers reordered', () => {
  const puzzles = finish(
    generateRulePuzzles({ kind: 'numbers', rule: 'sum', seed: 1, count: 30, language: 'en' }),
  ).map(deserializePuzzle);
  const games = puzzles.map(({ numbers, target }) => `${numbers.toSorted().join()} → ${target}`);
  expect(new Set(games).size).toBe(30);
});

test.each(KINDS)('the first %s lessons each have a puzzle of their own', (kind) => {
  const lessons = listLessons(kind).slice(1, 5);
  for (const courseSeed of [0, 1, 1_000_000]) {
    const texts = lessons.map((lesson) => {
      const seed = getPuzzleSeed(lesson, courseSeed);
      const request = { ...lesson, seed, count: 1, language: 'en', includesChildren: true };
      return finish(generateRulePuzzles(request))[0].text;
    });
    expect(new Set(texts).size).toBe(lessons.length);
  }
});
