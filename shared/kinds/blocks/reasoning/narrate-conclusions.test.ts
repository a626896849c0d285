import { expect, test } from 'vitest';
import { finish } from '../../../core/task';
import { generateDrills } from '../../../course/drill-generation';
import { createDrillGuide } from '../../../course/drill-jobs';

test('a step of clashing totals ends in its conclusion', () => {
  const language = 'en';
  const [drill] = finish(
    generateDrills({ kind: 'blocks', rule: 'clash', language, seed: 0, count: 1 }),
  );
  const [{ text }] = finish(createDrillGuide({ drill, language })).steps;
  expect(text).toMatch(/R\dC\d (cannot|must) be [^.]+\.$/);
});
