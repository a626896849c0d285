// Looks for slow inputs: each job on many random puzzles, once each.
import { range } from '#shared/core/lists';
import { pickRandom } from '#shared/core/random';
import { finish, type Task } from '#shared/core/task';
import { checkDeduction, solveDeduction } from '#shared/kinds/deduction/check';
import { dealCards } from '#shared/kinds/deduction/diagnostics/deal';
import { explainPosition } from '#shared/play/hint-jobs';
import { parsePuzzle } from './deduction-cases';
import { random } from './inputs';
import { createSweep, type Benchmark } from './measurement';
import { CLUE_FAMILIES, PlantedSolution } from './planted-clues';

const SIZES = [4, 5, 6, 6, 8, 8, 10, 12];
const MAX_CLUE_COUNT = 120;
const ROUND_COUNT = 50;

/** The texts of a puzzle at the stages of its writing. */
interface Drafts {
  /** Has one solution, unless that takes over `MAX_CLUE_COUNT` clues. */
  readonly finished: string;
  readonly half: string;
  readonly started: string;
  /** `finished` with one clue made false of its solution. */
  readonly mistaken: string;
}

/** Adds one to the first amount in `clues`, or else negates the first clue. */
function plantMistake(clues: readonly string[]): string[] {
  const index = clues.findIndex((clue) => / = \d+$/.test(clue));
  return index < 0
    ? clues.with(0, `not (${clues[0]})`)
    : clues.with(
        index,
        clues[index].replace(/\d+$/, (amount) => `${Number(amount) + 1}`),
      );
}

function drawDrafts(familyName: string): Drafts {
  const { minCategoryCount, declare } = CLUE_FAMILIES[familyName];
  const size = pickRandom(SIZES, random);
  const planted = new PlantedSolution(size, minCategoryCount + random(size > 8 ? 2 : 4));
  const samplers = declare(planted);
  const writePuzzle = (clues: readonly string[]): string =>
    [...planted.declarations, ...clues.map((clue) => `clue\n  ${clue}`)].join('\n');
  const clues: string[] = [];
  do clues.push(...range(1 + (clues.length >> 3)).map(() => pickRandom(samplers, random)()));
  while (
    clues.length < MAX_CLUE_COUNT &&
    finish(solveDeduction(parsePuzzle(writePuzzle(clues)))).verdict === 'multiple'
  );
  return {
    finished: writePuzzle(clues),
    half: writePuzzle(clues.slice(0, clues.length >> 1)),
    started: writePuzzle(clues.slice(0, 2)),
    mistaken: writePuzzle(plantMistake(clues)),
  };
}

const drawAllDrafts = (): Drafts[] =>
  range(ROUND_COUNT).flatMap(() => Object.keys(CLUE_FAMILIES).map(drawDrafts));
const drawEveryStage = (): string[] =>
  drawAllDrafts().flatMap(({ finished, half, started, mistaken }) => [
    finished,
    half,
    started,
    mistaken,
  ]);
const drawFinished = (): string[] => drawAllDrafts().map(({ finished }) => finished);

const explainText = (text: string): Task<unknown> =>
  explainPosition({ kind: 'deduction', text, moves: [], language: 'en' });
const dealText = (text: string): Task<unknown> =>
  dealCards({ puzzle: parsePuzzle(text), teams: [{ playerCount: 4, seed: 1 }] });

export const DEDUCTION_SWEEP_BENCHMARKS: Benchmark[] = [
  createSweep('Deduction: sweep, solve drafts', drawEveryStage, (text) =>
    solveDeduction(parsePuzzle(text)),
  ),
  createSweep('Deduction: sweep, check drafts', drawEveryStage, (text) =>
    checkDeduction(parsePuzzle(text)),
  ),
  createSweep('Deduction: sweep, explain', drawFinished, explainText),
  createSweep('Deduction: sweep, deal four hands', drawFinished, dealText),
];
