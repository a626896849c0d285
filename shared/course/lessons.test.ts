import { describe, expect, test } from 'vitest';
import { GRADES } from '../core/explanation';
import { LANGUAGES } from '../core/language';
import { DEFINITIONS, KINDS } from '../kinds/registry';
import { PLAYER_MESSAGES } from '../messages/player';
import { BASICS, describeLesson, findLesson, listChapters, listLessons } from './lessons';

describe.each(KINDS)('the %s course', (kind) => {
  test('has the basics and then one lesson for each teachable rule', () => {
    const rules = listLessons(kind).map(({ rule }) => rule);
    expect(rules).toEqual([BASICS, ...DEFINITIONS[kind].teachableRules.map(({ id }) => id)]);
    expect(new Set(rules).size).toBe(rules.length);
  });

  test('has one chapter for each of its grades, easiest first', () => {
    const grades = listChapters(kind).map(({ grade }) => grade);
    expect(grades).toEqual(
      [...GRADES, 'search' as const].filter((grade) => grades.includes(grade)),
    );
  });

  test.each(LANGUAGES)('has a distinct, plain name and a summary for each lesson in %s', (code) => {
    const texts = listLessons(kind).map((lesson) => describeLesson(lesson, PLAYER_MESSAGES[code]));
    expect(new Set(texts.map(({ name }) => name)).size).toBe(texts.length);
    for (const { name, summary } of texts) {
      expect(`${name} ${summary}`).not.toMatch(/P\d|undefined/);
      expect(summary).toMatch(/[.。]$/);
    }
  });

  test('introduces terms in lessons that exist, and in the same ones in both languages', () => {
    const [englishRules, japaneseRules] = LANGUAGES.map((code) =>
      Object.keys(PLAYER_MESSAGES[code].lesson.introductions[kind] ?? {}),
    );
    expect(japaneseRules).toEqual(englishRules);
    expect(englishRules.filter((rule) => !findLesson(kind, rule))).toEqual([]);
  });
});
