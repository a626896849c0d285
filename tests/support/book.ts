import { normalizeChapter } from '#shared/book/chapters';
import { generateChapter } from '#shared/book/generate-chapter';
import { createOutline } from '#shared/book/outline';
import { collectBatch } from '#shared/core/batch';
import { finish } from '#shared/core/task';
import { KIND_JOBS } from '#shared/kinds/jobs';
import { validatePuzzles } from '#shared/print/validate-puzzles';
import { createSourceFromPuzzle } from '#shared/project/puzzle-source';

/** Returns the final validation of each of `sources`. */
export function validateSources(sources) {
  const validations = [];
  for (const chunk of validatePuzzles(sources))
    for (const [index, validation] of chunk?.validations ?? []) validations[index] = validation;
  return validations;
}

export function outlineSources(plan, sources) {
  const validations = validateSources(sources);
  return createOutline(
    plan,
    sources.map((source, index) => ({ source, validation: validations[index] })),
  );
}

export const createTestChapter = (kind, size, grade, count, options = {}) =>
  normalizeChapter({
    ...{ id: `${kind} ${size} ${grade}`, title: '', kind, size, grade, count, options },
    ...{ filledWith: '', generated: [], kept: [] },
  });

export const generateOnThisThread = async (kind, request) =>
  finish(collectBatch(KIND_JOBS[kind].runTrials, request));

export async function generateSources(chapter, { language = 'en' } = {}) {
  const used = { keys: new Set(), titles: new Set() };
  const batch = await generateChapter(
    generateOnThisThread,
    { ...chapter, language, seed: 1 },
    used,
  );
  return batch.puzzles.map(({ puzzle }) => createSourceFromPuzzle(chapter.kind, puzzle));
}
