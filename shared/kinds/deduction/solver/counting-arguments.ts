// Facts that the grids imply, but that clause learning needs exponential time to derive. They cost
// more than most puzzles take, so they wait until a search restarts.
import { sum, uniqueBy } from '../../../core/lists';
import { getOperands } from '../comparisons';
import {
  createItemSet,
  createUnion,
  getListedItems,
  type Id,
  type IndividualSet,
  type Statement,
} from '../model';
import { getHolderCount } from '../multiplicity';
import { CliqueEncoder } from './clique-encoder';
import type { Encoding } from './encoding';

/** Clause learning can try every order of fewer individuals than this. */
const MIN_COUNTED_SIZE = 4;

/** Each constraint slows propagation, so many of them wait for a longer search. */
const CONFLICTS_PER_CONSTRAINT = 30;

/** From `min` to `max` items of `category` belong to members of `set`. */
interface CountConstraint {
  readonly key: string;
  readonly set: IndividualSet;
  readonly category: number;
  readonly min: number;
  readonly max: number;
}

/** Returns the sets that `statement` quantifies over. */
function listSets(statement: Statement): IndividualSet[] {
  if ('parts' in statement) return statement.parts.flatMap(listSets);
  switch (statement.type) {
    case 'not':
      return listSets(statement.part);
    case 'count':
      return listSets(statement.of);
    case 'is':
      return [statement.subject, ...(statement.target.type === 'trait' ? [] : [statement.target])];
    case 'compare':
      return getOperands(statement).map(({ of }) => of);
    default:
      return [];
  }
}

/** The holders of items of one category are different, and an attribute's are any number. */
function getHolderBounds(
  { puzzle, size }: Encoding,
  ids: readonly Id[],
): Pick<CountConstraint, 'min' | 'max'> {
  const holderCounts = puzzle.categories.map((category) =>
    category.items
      .filter(({ id }) => ids.includes(id))
      .map((item) => getHolderCount(category, item)),
  );
  return {
    min: Math.max(...holderCounts.map((counts) => sum(counts.map((count) => count ?? 0)))),
    max: sum(holderCounts.flat().map((count) => count ?? size)),
  };
}

export class CountingArguments {
  /** The keys of the rows that have a cardinality constraint. */
  private readonly countedKeys = new Set<string>();
  private readonly cliques: IndividualSet[] = [];
  private readonly cliqueEncoder: CliqueEncoder;

  constructor(private readonly encoding: Encoding) {
    this.cliqueEncoder = new CliqueEncoder(encoding);
  }

  /** Constrains how many holders each large set has, in each category that numbers the individuals. */
  constrainCounts(conflictCount: number): void {
    const { encoding, countedKeys } = this;
    const constraints = this.listConstraints().filter(({ key }) => !countedKeys.has(key));
    if (conflictCount < CONFLICTS_PER_CONSTRAINT * constraints.length) return;
    for (const { key, set, category, min, max } of constraints) {
      countedKeys.add(key);
      encoding.gates.constrainCount(encoding.encodeSet(set, category), min, max);
    }
  }

  private listConstraints(): CountConstraint[] {
    const { encoding, cliques } = this;
    const { assertions, puzzle, anchor } = encoding;
    cliques.push(...this.cliqueEncoder.encodeCliques());
    const sets = [...assertions.flatMap(({ statement }) => listSets(statement)), ...cliques];
    const constraints = sets.flatMap((set) => {
      const ids = getListedItems(set.type === 'except' ? set.without : set, puzzle.groups) ?? [];
      const { min, max } = getHolderBounds(encoding, ids);
      if (min < MIN_COUNTED_SIZE) return [];
      return [anchor, ...encoding.listIndexedCategories(ids)].map((category) => ({
        key: `${category} ${[...new Set(ids)].sort().join()}`,
        set: createUnion(ids.map(createItemSet)),
        category,
        min,
        max,
      }));
    });
    return uniqueBy(constraints, ({ key }) => key);
  }
}
