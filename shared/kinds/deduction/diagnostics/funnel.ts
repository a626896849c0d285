import { range } from '../../../core/lists';
import { mapProgress, type Task } from '../../../core/task';
import { MAX_FUNNEL_COUNT } from '../limits';
import {
  createCard,
  getActiveStatements,
  type Card,
  type Category,
  type DeductionPuzzle,
} from '../model';
import { getReferences } from '../references';
import { encodePuzzle } from '../solver/encode';
import type { Encoding } from '../solver/encoding';
import { createItemGraph, type ItemGraph } from './item-graph';
import { ModelCounter } from './model-counter';

/** The number of assignments that satisfy the cards up to and including `card`. */
export interface FunnelStage {
  /** Absent for the initial stage, before any card. */
  readonly card?: number;
  readonly count: bigint;
  /** If false, `count` is a lower bound: it exceeds the limit, or counting is in progress. */
  readonly isExact: boolean;
}

const computeFactorial = (size: number): bigint =>
  range(size).reduce((product, i) => product * BigInt(i + 1), 1n);

/** Returns the number of ways in which `size` individuals can have the items of `category`. */
const countAssignments = ({ isAttribute, items }: Category, size: number): bigint =>
  isAttribute
    ? BigInt(items.length) ** BigInt(size)
    : items.reduce(
        (total, { count = 1 }) => total / computeFactorial(count),
        computeFactorial(size),
      );

/** Returns the number of ways to assign the items that are not in `graph`. */
function countFreeAssignments({ puzzle, anchor, size }: Encoding, graph: ItemGraph): bigint {
  const factors = puzzle.categories.map((declaration, category) => {
    if (category === anchor || graph.sharedCategories.includes(category)) return 1n;
    const referencedCount = graph.items.filter((item) => item.category === category).length;
    return referencedCount === 0
      ? countAssignments(declaration, size)
      : computeFactorial(size - referencedCount);
  });
  return factors.reduce((product, factor) => product * factor);
}

/** Returns `offset` plus the number of solutions, up to one more than `MAX_FUNNEL_COUNT`. */
function* countPuzzleSolutions(puzzle: DeductionPuzzle, offset: bigint): Task<bigint, bigint> {
  const encoding = yield* encodePuzzle(puzzle);
  const graph = createItemGraph(encoding);
  const limit = Number(MAX_FUNNEL_COUNT);
  const clampCount = (count: number): bigint => BigInt(Math.min(count, limit + 1));
  const weight = Number(countFreeAssignments(encoding, graph));
  const counter = new ModelCounter(encoding, graph, limit);
  return clampCount(
    yield* mapProgress(counter.countModels({ offset: Number(offset), weight }), clampCount),
  );
}

/**
 * Returns a card that holds of exactly the solutions that `card` excludes, or `undefined` if it uses a
 * trait or a scale, with which one solution could satisfy both.
 */
function negateCard(puzzle: DeductionPuzzle, card: Card): Card | undefined {
  const parts = getActiveStatements({ ...puzzle, cards: [card] });
  const ids = parts.flatMap(getReferences);
  return [...puzzle.traits, ...puzzle.scales].some(({ id }) => ids.includes(id))
    ? undefined
    : createCard([{ type: 'not', part: { type: 'and', parts } }]);
}

/** Counts the stage that ends with `card`. Where possible, it counts only what `nextStage` lacks. */
function countStage(
  puzzle: DeductionPuzzle,
  card: number,
  nextStage?: FunnelStage,
): Task<bigint, bigint> {
  const cards = puzzle.cards.slice(0, card + 1);
  const negation =
    nextStage?.card === undefined ? undefined : negateCard(puzzle, puzzle.cards[nextStage.card]);
  return nextStage && negation
    ? countPuzzleSolutions({ ...puzzle, cards: [...cards, negation] }, nextStage.count)
    : countPuzzleSolutions({ ...puzzle, cards }, 0n);
}

/** Counts from the last stage backwards, since small counts are fast and bound the larger ones. */
export function* computeFunnel(puzzle: DeductionPuzzle): Task<FunnelStage[], FunnelStage[]> {
  const enabledCards = puzzle.cards.flatMap(({ enabled }, card) => (enabled ? card : []));
  const size = puzzle.categories[0].items.length;
  const initialStage = {
    count: puzzle.categories
      .slice(1)
      .reduce((product, category) => product * countAssignments(category, size), 1n),
    isExact: true,
  };
  const countedStages: FunnelStage[] = [];
  const buildStages = (lowerBound: bigint): FunnelStage[] => {
    const count =
      countedStages.length > 0 && countedStages[0].count > lowerBound
        ? countedStages[0].count
        : lowerBound;
    const pendingCards = enabledCards.slice(0, enabledCards.length - countedStages.length);
    return [
      initialStage,
      ...pendingCards.map((card) => ({ card, count, isExact: false })),
      ...countedStages,
    ];
  };

  for (const card of enabledCards.toReversed()) {
    const count = yield* mapProgress(countStage(puzzle, card, countedStages.at(0)), buildStages);
    const isExact = count <= MAX_FUNNEL_COUNT;
    countedStages.unshift({ card, count, isExact });
    yield buildStages(0n);
    if (!isExact) break;
  }
  return buildStages(0n);
}
