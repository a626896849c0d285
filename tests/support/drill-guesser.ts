// A player who answers a drill at random, but with a move of the form that it asks for.
import { range } from '#shared/core/lists';
import type { StoredMove } from '#shared/core/play';
import { createRandom, pickRandom, type Random } from '#shared/core/random';
import { finish } from '#shared/core/task';
import { getDrillPosition, type Drill } from '#shared/course/drill';
import { generateDrills } from '#shared/course/drill-generation';
import { createDrillGuide, judgeDrillAnswer } from '#shared/course/drill-jobs';
import type { Lesson } from '#shared/course/lessons';
import { createPositionGrid } from '#shared/kinds/blocks/position-grid';
import { listValues } from '#shared/kinds/blocks/masks';
import { getPossibleOperators } from '#shared/kinds/blocks/play';
import {
  addImpliedCrosses,
  getCellIndex,
  hasCell,
  listItemIds,
} from '#shared/kinds/deduction/cells';
import { createJoinMove, numbersRules } from '#shared/kinds/numbers/play';
import { OPERATORS } from '#shared/kinds/numbers/value';
import {
  deserializePuzzle,
  getFinalPosition,
  parseMoves,
  type SerializedPuzzle,
} from '#shared/play/game-rules';

const GUESSES_PER_DRILL = 10;

const listPairs = (length: number): [number, number][] =>
  range(length).flatMap((a) => range(length).map((b): [number, number] => [a, b]));

/** Returns valid joins from the position after `setup`, until one tile is left or none is valid. */
export function createRandomJoins(
  { text }: SerializedPuzzle,
  setup: readonly StoredMove[],
  random: Random,
): StoredMove[] {
  const puzzle = deserializePuzzle({ kind: 'numbers', text });
  const joins: StoredMove[] = [];
  for (;;) {
    const moves = parseMoves('numbers', [...setup, ...joins]) ?? [];
    const position = getFinalPosition('numbers', puzzle, moves) ?? [];
    const validMoves = listPairs(position.length)
      .flatMap(([left, right]) =>
        OPERATORS.map((operator) => createJoinMove(left, operator, right)),
      )
      .filter((move) => numbersRules.applyMove(puzzle, position, move));
    if (validMoves.length === 0) return joins;
    joins.push(numbersRules.serializeMove(pickRandom(validMoves, random)));
  }
}

function listBlockGuesses(drill: Drill<'blocks'>, answerType: string): StoredMove[] {
  const puzzle = deserializePuzzle(drill);
  const position = getDrillPosition(drill);
  if (!position) return [];
  if (answerType === 'operator')
    return puzzle.blocks.flatMap((block, index) =>
      getPossibleOperators(block).map((operator) => ['operator', index, operator]),
    );
  const grid = createPositionGrid(puzzle, position);
  return grid.values.flatMap((value, cell) =>
    value === 0 ? listValues(grid.candidates[cell]).map((other) => [answerType, cell, other]) : [],
  );
}

function listDeductionGuesses(drill: Drill<'deduction'>, holds: boolean): StoredMove[] {
  const { categories } = deserializePuzzle(drill);
  const marks = addImpliedCrosses(getDrillPosition(drill)?.marks ?? new Map(), categories);
  return listPairs(listItemIds(categories).length)
    .filter(([a, b]) => a < b && hasCell(categories, [a, b]) && !marks.has(getCellIndex(a, b)))
    .map((items) => [holds ? 'o' : 'x', ...items]);
}

/** Returns a function that draws a random answer to `drill`. */
function createGuesser(drill: Drill, random: Random): () => StoredMove[] {
  if (drill.kind === 'numbers') return () => createRandomJoins(drill, drill.setup, random);
  const [answer] = finish(createDrillGuide({ drill, language: 'en' })).steps.flatMap(
    ({ moves }) => moves,
  );
  const guesses =
    drill.kind === 'blocks'
      ? listBlockGuesses({ ...drill, kind: 'blocks' }, answer.type)
      : listDeductionGuesses({ ...drill, kind: 'deduction' }, 'holds' in answer && !!answer.holds);
  return () => [pickRandom(guesses, random)];
}

/**
 * Returns the fraction that is correct, of those random answers to `drillCount` drills of `lesson`
 * that are correct or false. No other verdict changes a score.
 */
export function measureGuessRate(lesson: Lesson, drillCount: number, seed: number): number {
  const random = createRandom(seed);
  const drills = finish(
    generateDrills({ ...lesson, seed, count: drillCount, language: 'en', includesChildren: true }),
  );
  const verdicts = drills.flatMap((drill) => {
    const drawAnswer = createGuesser(drill, random);
    return range(GUESSES_PER_DRILL).map(() => {
      const moves = parseMoves(drill.kind, drawAnswer());
      if (!moves) throw new Error(`A guess in a drill of "${drill.rule}" does not parse.`);
      return finish(judgeDrillAnswer({ drill, moves, language: 'en' })).verdict;
    });
  });
  const countVerdicts = (verdict: string): number =>
    verdicts.filter((other) => other === verdict).length;
  return countVerdicts('correct') / (countVerdicts('correct') + countVerdicts('false'));
}
