import type { Narration, Rating, UnplayableReason } from '../core/explanation';
import type { Language } from '../core/language';
import type { PuzzleText } from '../core/play';
import { err, ok, type Result } from '../core/result';
import { collectValues, type Task } from '../core/task';
import { ENGINES } from '../kinds/engines';
import { hasFalseWording } from '../kinds/jobs';
import { DEFINITIONS, type Kind, type Puzzles, type Solutions } from '../kinds/registry';
import { PLAYER_MESSAGES } from '../messages/player';
import type { SerializedPuzzle } from '../play/game-rules';
import { solveSerialized } from '../play/solve-serialized';
import { getStepLanguage } from '../play/step-language';

export interface PreparationRequest<K extends Kind = Kind> extends SerializedPuzzle<K> {
  readonly language: Language;
  readonly includesSteps: boolean;
  /** Only the answer key has the short solution, which is most of the work for a deduction puzzle. */
  readonly omitsSummary?: boolean;
}

/** All that printing a puzzle needs from its solver, so that the typesetter needs none. */
export interface PreparedPuzzle<K extends Kind = Kind>
  extends PuzzleText, Partial<Pick<Rating, 'grade' | 'effort'>> {
  readonly kind: K;
  /** Without its author's data. */
  readonly puzzle: Puzzles[K];
  readonly solution: Solutions[K];
  /** The short solution, if the kind has one. */
  readonly summary?: string;
  /** Empty unless the request has `includesSteps`. */
  readonly steps: readonly Narration[];
}

/** Solves, grades and explains a puzzle. One whose words contradict its logic is `unfinished`. */
export function* preparePuzzle<K extends Kind>({
  kind,
  text,
  language,
  includesSteps,
  omitsSummary,
}: PreparationRequest<K>): Task<Result<PreparedPuzzle<K>, UnplayableReason>> {
  const solveResult = yield* solveSerialized({ kind, text });
  if (!solveResult.ok) return solveResult;
  if (yield* hasFalseWording(kind, solveResult.value.puzzle)) return err('unfinished');
  const { solution } = solveResult.value;
  const { rules } = DEFINITIONS[kind];
  const engine = ENGINES[kind];
  // Disabled cards are removed first, so that the steps number the cards as the worksheet does.
  const puzzle = rules.stripAuthorData(solveResult.value.puzzle);
  const state = { puzzle, solution, position: rules.createPosition(puzzle) };
  const stepMessages = PLAYER_MESSAGES[getStepLanguage(kind, puzzle, language)];
  const { grade, effort } = (yield* engine.ratePuzzle(puzzle)) ?? {};
  const includesSummary = !omitsSummary && engine.summarizeSteps !== undefined;
  const explanation = includesSteps || includesSummary ? yield* engine.explain(state) : undefined;
  const hintSteps =
    explanation && includesSteps
      ? yield* collectValues(engine.describeSteps(state, explanation.steps, stepMessages))
      : [];
  return ok({
    kind,
    puzzle,
    solution,
    grade,
    effort,
    ...rules.getPuzzleText(puzzle, PLAYER_MESSAGES[language]),
    summary:
      explanation && includesSummary
        ? engine.summarizeSteps?.(state, explanation.steps, stepMessages)
        : undefined,
    steps: hintSteps.map((step) => ({
      rule: step.rule,
      supposed: step.supposed,
      heading: step.heading,
      text: step.text,
    })),
  });
}
