// The statements that can replace a card: its own parts, or weaker statements about its items.
import { range } from '../../../core/lists';
import { toShuffled, type Random } from '../../../core/random';
import { ClueSampler } from '../generator/clue-sampler';
import { isSuitable } from '../language/renderer/reading-level';
import {
  createItemSet,
  getListedItems,
  type Assignment,
  type Declarations,
  type DeductionPuzzle,
  type Statement,
} from '../model';
import { isOneToOne } from '../multiplicity';
import { getConjuncts } from '../references';

const SAMPLE_COUNT = 200;

/** Returns statements whose conjunction is `statement`, with one for each entry of a list in it. */
export function splitStatement(statement: Statement): Statement[] {
  if (statement.type === 'and') return getConjuncts(statement);
  if (statement.type !== 'is') return [statement];
  const { subject, negated, target } = statement;
  if (subject.type === 'union')
    return subject.parts.map((part) => ({ ...statement, subject: part }));
  return negated && target.type === 'union'
    ? target.parts.map((part) => ({ ...statement, target: part }))
    : [statement];
}

/** Returns each true statement that an item of a one-to-one category does not go with another. */
function listExclusions({ categories }: Declarations, solution: Assignment): Statement[] {
  const indices = range(categories.length);
  const categoryPairs = indices
    .filter((first) => isOneToOne(categories[first]))
    .flatMap((first) =>
      indices
        .filter((second) => second > first || !isOneToOne(categories[second]))
        .map((second) => [first, second]),
    );
  return categoryPairs.flatMap(([first, second]) =>
    solution[first].flatMap((subjectIndex, individual) =>
      categories[second].items
        .filter((_, index) => index !== solution[second][individual])
        .map(({ id }): Statement => ({
          type: 'is',
          subject: createItemSet(categories[first].items[subjectIndex].id),
          negated: true,
          target: createItemSet(id),
        })),
    ),
  );
}

/** Whether `statement` is a comparison, or offers a choice of two items. */
const isComparisonOrChoice = (statement: Statement): boolean =>
  statement.type === 'compare' ||
  (statement.type === 'is' &&
    !statement.negated &&
    statement.target.type !== 'trait' &&
    getListedItems(statement.target, [])?.length === 2);

/** Returns short statements that are true of `solution` and give no ○, in random order. */
export function listWeakStatements(
  puzzle: DeductionPuzzle,
  solution: Assignment,
  random: Random,
): Statement[] {
  // The sampler would invent values for traits and scales, which could contradict the cards.
  const sampler = new ClueSampler({ ...puzzle, traits: [], scales: [] }, solution, random);
  const canSample = puzzle.categories.filter(isOneToOne).length > 1 && solution[0].length > 2;
  const samples = range(canSample ? SAMPLE_COUNT : 0)
    .flatMap(() => sampler.sampleClue(['order', 'choice']) ?? [])
    .filter(isComparisonOrChoice)
    .filter((statement) => isSuitable(statement, puzzle.readingLevel ?? 'adult'));
  return toShuffled([...listExclusions(puzzle, solution), ...samples], random);
}
