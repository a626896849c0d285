import type { Language } from '#shared/core/language';
import { ok } from '#shared/core/result';
import { DEFINITIONS, type Kind, type Puzzles } from '#shared/kinds/registry';
import { CATALOGS } from '#shared/messages/catalogs';
import { serializeForPlay } from '#shared/play/game-rules';
import { explainPosition } from '#shared/play/hint-jobs';
import { getStepLanguage } from '#shared/play/step-language';
import { runWithProgress } from './terminal/progress';
import { runOnFiles, type CommandResult, type OutputOptions } from './puzzles';
import { drawBoard } from './terminal/board';

export interface ExplainOptions extends OutputOptions {
  readonly language?: Language;
}

/** Renders the board as text lines, for each kind whose steps refer to a board. */
const BOARD_RENDERERS: { readonly [K in Kind]?: (puzzle: Puzzles[K]) => readonly string[] } = {
  blocks: drawBoard,
};

function explainPuzzle<K extends Kind>(
  kind: K,
  puzzle: Puzzles[K],
  { language = getStepLanguage(kind, puzzle, 'en'), json }: ExplainOptions,
): CommandResult {
  const { requiresUniqueSolution } = DEFINITIONS[kind];
  const { reasoning } = CATALOGS[language];
  const explanation = runWithProgress(
    explainPosition({
      ...serializeForPlay(kind, puzzle),
      moves: [],
      language,
      isLanguageFixed: true,
    }),
  );
  if (!explanation.ok) {
    return ok({
      fields: { verdict: explanation.error, grade: null, guesses: 0, steps: [] },
      lines: [reasoning.unexplained[explanation.error]],
    });
  }
  const { grade, hardest, effort, guesses, hintSteps, summary } = explanation.value;
  const verdict = requiresUniqueSolution ? 'unique' : 'solvable';
  const boardLines = json ? undefined : BOARD_RENDERERS[kind]?.(puzzle);
  const stepNumberWidth = String(hintSteps.length).length;
  const steps = hintSteps.map(({ rule, text, supposed }) => ({ rule, text, supposed }));
  return ok({
    fields: { verdict, grade, hardest, effort, guesses, summary, steps },
    lines: [
      ...(boardLines ?? []),
      `${reasoning.grades[grade]}: ${reasoning.summary(hintSteps.length, guesses, effort)}`,
      ...hintSteps.map(
        ({ heading, text, supposed }, i) =>
          `${String(i + 1).padStart(stepNumberWidth)}. ${supposed ? '│ ' : ''}[${heading}] ${text}`,
      ),
      ...(summary ? [`${reasoning.shortSolution}: ${summary}`] : []),
    ],
  });
}

export const runExplain = (files: readonly string[], options: ExplainOptions): Promise<void> =>
  runOnFiles(files, (kind, puzzle) => explainPuzzle(kind, puzzle, options), options);
