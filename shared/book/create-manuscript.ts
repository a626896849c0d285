import type { Explanation, RuleStep } from '../core/explanation';
import type { Language } from '../core/language';
import { groupBy } from '../core/lists';
import type { HintStep } from '../core/play';
import { unwrap } from '../core/result';
import { collectValues, runWithBudget, type Task } from '../core/task';
import { getDrillPosition } from '../course/drill';
import { generateDrills } from '../course/drill-generation';
import { createDrillGuide } from '../course/drill-jobs';
import { KIND_BOOKS } from '../kinds/books';
import type { KindPosition } from '../kinds/contract';
import { ENGINES } from '../kinds/engines';
import {
  DEFINITIONS,
  type Kind,
  type KindTypesFor,
  type Moves,
  type Positions,
  type Puzzles,
  type Steps,
} from '../kinds/registry';
import { PLAYER_MESSAGES } from '../messages/player';
import type { SerializedPuzzle } from '../play/game-rules';
import { solveSerialized } from '../play/solve-serialized';
import { getStepLanguage } from '../play/step-language';
import { hasFurigana, stripReadings } from '../text/furigana';
import type { Demonstration, Manuscript, ManuscriptPuzzle, Technique } from './manuscript';
import type { BookSettings } from './plan';

export interface ManuscriptRequest extends Pick<BookSettings, 'language' | 'techniques' | 'hints'> {
  /** In the order of the book. Each must be playable. */
  readonly puzzles: readonly SerializedPuzzle[];
}

/** A puzzle whose explanation needs more yields than this gets no hint, and delays no other. */
const EXPLANATION_BUDGET = 50_000;

/** The seed of a lesson's worked example, so that the book and the course show the same one. */
const DRILL_SEED = 0;

function* solvePuzzle<K extends Kind>(
  serializedPuzzle: SerializedPuzzle<K>,
  language: Language,
): Task<ManuscriptPuzzle<K>> {
  const { kind } = serializedPuzzle;
  const { rules } = DEFINITIONS[kind];
  const solved = unwrap(yield* solveSerialized(serializedPuzzle));
  const puzzle = rules.stripAuthorData(solved.puzzle);
  const { story, clues, pictureLabels } = rules.getPuzzleText(puzzle, PLAYER_MESSAGES[language]);
  const { solution } = solved;
  return {
    kind,
    puzzle,
    solution,
    story,
    clues,
    pictureLabels,
    reveal: ENGINES[kind].getReveal?.(puzzle, solution),
  };
}

const getInitialState = <K extends Kind>({
  kind,
  puzzle,
  solution,
}: ManuscriptPuzzle<K>): KindPosition<KindTypesFor<K>> => ({
  puzzle,
  solution,
  position: DEFINITIONS[kind].rules.createPosition(puzzle),
});

const listPictureIds = <K extends Kind>({ kind, puzzle }: ManuscriptPuzzle<K>): string[] =>
  DEFINITIONS[kind].listPictures?.(puzzle) ?? [];

const explainPuzzle = <K extends Kind>(solved: ManuscriptPuzzle<K>): Task<Explanation<Steps[K]>> =>
  ENGINES[solved.kind].explain(getInitialState(solved));

function describeSteps<K extends Kind>(
  solved: ManuscriptPuzzle<K>,
  steps: readonly Steps[K][],
  language: Language,
  isUnnumbered = false,
): Task<HintStep<Moves[K]>[]> {
  const messages = PLAYER_MESSAGES[getStepLanguage(solved.kind, solved.puzzle, language)];
  return collectValues(
    ENGINES[solved.kind].describeSteps(getInitialState(solved), steps, messages, { isUnnumbered }),
  );
}

/** Returns `text` without the furigana that it has for pupils, unless the puzzle's own text has some. */
function matchFurigana({ story, clues }: ManuscriptPuzzle, text: string): string {
  return [...story, ...clues].some(hasFurigana) ? text : stripReadings(text);
}

/** Returns the index of the first step of the hardest rule that `steps` use outside a hypothesis. */
function findHardestStep(kind: Kind, steps: readonly RuleStep[]): number {
  const ruleIds = DEFINITIONS[kind].teachableRules.map(({ id }) => id);
  const ranks = steps.map(({ rule, supposed }) => (supposed ? -1 : ruleIds.indexOf(rule)));
  return ranks.indexOf(Math.max(...ranks));
}

function* createHint<K extends Kind>(
  solved: ManuscriptPuzzle<K>,
  explanation: Explanation<Steps[K]>,
  language: Language,
): Task<ManuscriptPuzzle['hint']> {
  const { steps } = explanation;
  const index =
    KIND_BOOKS[solved.kind].findKeyStep?.(explanation) ?? findHardestStep(solved.kind, steps);
  const stepsToKey = steps.slice(0, Math.max(index, 0) + 1);
  const step = (yield* describeSteps(solved, stepsToKey, language, true)).at(-1);
  return (
    step && { heading: step.pupilHeading ?? step.heading, text: matchFurigana(solved, step.text) }
  );
}

function createDemonstration<K extends Kind>(
  solved: ManuscriptPuzzle<K>,
  before: Positions[K],
  steps: readonly HintStep<Moves[K]>[],
): Demonstration<K> {
  const { rules } = DEFINITIONS[solved.kind];
  const after = steps
    .flatMap(({ moves }) => moves)
    .reduce((position, move) => rules.applyMove(solved.puzzle, position, move) ?? position, before);
  return {
    ...solved,
    before,
    after,
    highlighted: [],
    steps: steps.map(({ text }) => matchFurigana(solved, text)),
  };
}

function* createExample<K extends Kind>(
  kind: K,
  puzzles: readonly Puzzles[K][],
  language: Language,
): Task<Demonstration<K>> {
  const text = KIND_BOOKS[kind].text[language].getExample(puzzles);
  const solved = yield* solvePuzzle({ kind, text }, language);
  const state = getInitialState(solved);
  const { steps } = yield* explainPuzzle(solved);
  return createDemonstration(solved, state.position, yield* describeSteps(solved, steps, language));
}

function* createTechnique(
  kind: Kind,
  rule: string,
  puzzleIndex: number,
  language: Language,
): Task<Technique> {
  const messages = PLAYER_MESSAGES[language];
  const [drill] = yield* generateDrills({ kind, rule, language, seed: DRILL_SEED, count: 1 });
  const { steps } = yield* createDrillGuide({ drill, language });
  const solved = yield* solvePuzzle(drill, language);
  const before = getDrillPosition(drill) ?? getInitialState(solved).position;
  const tips = steps.filter(({ isGeneral }) => isGeneral).map(({ text }) => text);
  const { name, summary } = DEFINITIONS[kind].describeRule(rule, messages);
  return {
    ...createDemonstration(
      solved,
      before,
      steps.filter(({ isGeneral }) => !isGeneral),
    ),
    highlighted: steps[0].elements,
    name: stripReadings(name),
    paragraphs: [summary, messages.lesson.introductions[kind]?.[rule] ?? [], tips]
      .flat()
      .map(stripReadings),
    puzzleIndex,
  };
}

/** Returns the simplest teachable rule, on which the others build, and then those that `steps` use. */
function listUsedRules<K extends Kind>(kind: K, steps: readonly Steps[K][]): string[] {
  const usedRules = new Set(
    KIND_BOOKS[kind].listTechniques?.(steps) ?? steps.map(({ rule }) => rule),
  );
  return DEFINITIONS[kind].teachableRules
    .map(({ id }) => id)
    .filter((id, index) => index === 0 || usedRules.has(id));
}

export function* createManuscript(request: ManuscriptRequest): Task<Manuscript> {
  const { language } = request;
  const puzzles: ManuscriptPuzzle[] = [];
  const techniques = new Map<string, Technique>();
  for (const [index, serializedPuzzle] of request.puzzles.entries()) {
    const { kind } = serializedPuzzle;
    const solved = yield* solvePuzzle(serializedPuzzle, language);
    const explanation =
      request.hints || request.techniques
        ? yield* runWithBudget(EXPLANATION_BUDGET, explainPuzzle(solved))
        : undefined;
    const hint =
      explanation && request.hints ? yield* createHint(solved, explanation, language) : undefined;
    puzzles.push({ ...solved, hint });
    if (!explanation || !request.techniques) continue;
    for (const rule of listUsedRules(kind, explanation.steps)) {
      const key = `${kind} ${rule}`;
      if (!techniques.has(key))
        techniques.set(key, yield* createTechnique(kind, rule, index, language));
    }
  }

  const examples: Demonstration[] = [];
  for (const [kind, group] of groupBy(puzzles, (solved) => solved.kind)) {
    const kindPuzzles = group.map(({ puzzle }) => puzzle);
    examples.push(yield* createExample(kind, kindPuzzles, language));
  }
  const pictureIds = [...new Set([...puzzles, ...techniques.values()].flatMap(listPictureIds))];
  return { puzzles, examples, techniques: [...techniques.values()], pictureIds };
}
