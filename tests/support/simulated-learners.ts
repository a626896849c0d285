// Seeded players of every kind, whose games go through the real crediting.
import { range } from '#shared/core/lists';
import type { StoredMove } from '#shared/core/play';
import { createRandom, pickRandom, toShuffled, type Random } from '#shared/core/random';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import { generateRulePuzzles } from '#shared/course/drill-generation';
import type { GameSummary } from '#shared/course/game-summary';
import { getDrillGuessChance } from '#shared/course/guess-chance';
import type { Outcome, OutcomeResult } from '#shared/course/outcomes';
import type { Activity } from '#shared/course/profile';
import { computeProgress } from '#shared/course/progress';
import { summarizeGame } from '#shared/course/summarize-game';
import { DEFINITIONS, type Kind } from '#shared/kinds/registry';
import type { Attempt } from '#shared/play/attempt';
import { serializeEvent, type GameAction } from '#shared/play/events';
import { parseMoves, type SerializedPuzzle } from '#shared/play/game-rules';
import { checkPosition, explainPosition } from '#shared/play/hint-jobs';
import { createRandomJoins } from './drill-guesser';

const DAY_MS = 86_400_000;
const DRILLS_PER_DAY = 10;

/** A guesser has narrowed each entry down to two values. */
const ENTRY_GUESS_CHANCE = 0.5;

export interface LearnerStyle {
  /** Returns the probability of knowing an answer on the day `dayIndex`. */
  readonly getSkill: (dayIndex: number) => number;
  /** The probability of asking for an answer that is not known. Otherwise it is guessed. */
  readonly hintChance: number;
  /** Whether an incorrect entry is undone and tried again. */
  readonly undoes: boolean;
  /** Whether cells are chosen at random, and not in an order in which they follow. */
  readonly shuffles: boolean;
}

const GUESSER: LearnerStyle = { getSkill: () => 0, hintChance: 0, undoes: true, shuffles: false };

export const LEARNER_STYLES = {
  expert: { ...GUESSER, getSkill: () => 0.96 },
  learner: {
    ...GUESSER,
    getSkill: (dayIndex: number) => Math.min(0.92, dayIndex / 10),
    hintChance: 0.3,
  },
  hintLeaner: { ...GUESSER, hintChance: 0.8 },
  randomGuesser: { ...GUESSER, undoes: false, shuffles: true },
  guessAndUndo: GUESSER,
} satisfies Record<string, LearnerStyle>;

export interface SolvedGame extends SerializedPuzzle {
  /** The moves of each step of the explanation. */
  readonly steps: readonly (readonly StoredMove[])[];
}

/** The rules that are drilled: the three simplest, and the one that is easiest to guess. */
export function listDrilledRules(kind: Kind): string[] {
  const ids = DEFINITIONS[kind].teachableRules.map(({ id }) => id);
  return [...ids.slice(0, 3), ids[ids.length - 1]];
}

export function generateGames<K extends Kind>(kind: K, count: number, seed: number): SolvedGame[] {
  const { rules, teachableRules } = DEFINITIONS[kind];
  const easyRules = teachableRules.filter(({ grade }) => grade === 'easy');
  return range(count).map((index) => {
    const rule = easyRules[index % easyRules.length].id;
    const request = { kind, rule, seed: seed + index, count: 1, language: 'en' } as const;
    const [puzzle] = finish(generateRulePuzzles(request));
    const { hintSteps } = unwrap(finish(explainPosition({ ...puzzle, moves: [], language: 'en' })));
    const steps = hintSteps.map(({ moves }) => moves.map((move) => rules.serializeMove(move)));
    return { ...puzzle, steps: steps.filter((moves) => moves.length > 0) };
  });
}

const drawChance = (chance: number, random: Random): boolean => random(10_000) < 10_000 * chance;

const toMoveActions = (moves: readonly StoredMove[]): GameAction[] =>
  moves.map((move) => ({ type: 'move', move }));

/** Returns a move that contradicts `move` of a block puzzle or a cross table. */
function negateMove(move: StoredMove): StoredMove {
  if (move[0] === 'value') return move.with(2, move[2] === 1 ? 2 : 1);
  return move.map((field) => (field === 'o' ? 'x' : field === 'x' ? 'o' : field));
}

/** Returns the actions of a player who guesses the entry that `move` makes. */
function guessMove(move: StoredMove, undoes: boolean, random: Random): GameAction[] {
  const entry: GameAction = { type: 'move', move };
  if (drawChance(ENTRY_GUESS_CHANCE, random)) return [entry];
  const mistake: GameAction = { type: 'move', move: negateMove(move) };
  return undoes ? [mistake, { type: 'back', moveCount: 1 }, entry] : [mistake];
}

/** Joins tiles at random. One who undoes tries again, up to 50 times. */
function guessNumbers(game: SolvedGame, undoes: boolean, random: Random): GameAction[] {
  const actions: GameAction[] = [];
  for (let trialIndex = 0; trialIndex < (undoes ? 50 : 1); trialIndex++) {
    const joins = createRandomJoins(game, [], random);
    actions.push(...toMoveActions(joins));
    const moves = parseMoves(game.kind, joins) ?? [];
    if (unwrap(finish(checkPosition({ ...game, moves }))).solved) break;
    actions.push({ type: 'back', moveCount: joins.length });
  }
  return actions;
}

export function playGame(
  game: SolvedGame,
  style: LearnerStyle,
  dayIndex: number,
  random: Random,
): Attempt {
  const { kind, text } = game;
  const steps = kind === 'numbers' ? [game.steps.flat()] : game.steps;
  const actions = (style.shuffles ? toShuffled(steps, random) : steps).flatMap(
    (step): GameAction[] => {
      if (drawChance(style.getSkill(dayIndex), random)) return toMoveActions(step);
      if (drawChance(style.hintChance, random))
        return [{ type: 'hint', stage: 1 }, ...toMoveActions(step)];
      return kind === 'numbers'
        ? guessNumbers(game, style.undoes, random)
        : step.flatMap((move) => guessMove(move, style.undoes, random));
    },
  );
  if (style.undoes) actions.push({ type: 'solved' });
  const events = actions.map((action, index) =>
    serializeEvent({ ...action, timeMs: 4000 * (index + 1) }),
  );
  return { id: `${kind}-${dayIndex}`, player: '', kind, text, start: dayIndex * DAY_MS, events };
}

/** A guess passes a drill at the rule's assumed chance, which is at least the measured one. */
function answerDrills(
  kind: Kind,
  style: LearnerStyle,
  dayIndex: number,
  random: Random,
): Outcome[] {
  return range(DRILLS_PER_DAY)
    .flatMap(() => {
      const lesson = { kind, rule: pickRandom(listDrilledRules(kind), random) };
      const chooseResults = (): OutcomeResult[] => {
        if (drawChance(style.getSkill(dayIndex), random)) return ['right'];
        if (drawChance(style.hintChance, random)) return ['shown'];
        if (drawChance(getDrillGuessChance(lesson), random)) return ['right'];
        return style.undoes ? ['wrong', 'wrong', 'right'] : ['wrong', 'shown'];
      };
      return chooseResults().map((result) => ({ ...lesson, result }));
    })
    .map((outcome, index) => ({ ...outcome, time: dayIndex * DAY_MS + index }));
}

/** Plays one of `games` and `DRILLS_PER_DAY` drills each day. */
export function simulateLearner(
  games: readonly SolvedGame[],
  style: LearnerStyle,
  seed: number,
): Activity {
  const random = createRandom(seed);
  return {
    outcomes: games.flatMap(({ kind }, dayIndex) => answerDrills(kind, style, dayIndex, random)),
    games: games.map((game, dayIndex): GameSummary => {
      const attempt = playGame(game, style, dayIndex, random);
      const summary = finish(summarizeGame({ attempt, lastPlayed: attempt.start + 1000 }));
      if (!summary) throw new Error(`The simulated game ${attempt.id} is invalid.`);
      return summary;
    }),
  };
}

/** Returns the rules that are mastered at the end of each day of `activity`. */
export const listMasteredByDay = ({ outcomes, games }: Activity): string[][] =>
  range(games.length).map((dayIndex) =>
    computeProgress({
      outcomes: outcomes.filter(({ time }) => time < (dayIndex + 1) * DAY_MS),
      games: games.slice(0, dayIndex + 1),
    }).flatMap(({ lesson, level }) => (level === 'mastered' ? lesson.rule : [])),
  );
