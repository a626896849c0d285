import { range } from '../../../core/lists';
import { pickRandom, toShuffled, type Random } from '../../../core/random';
import { fromOffsetComparison } from '../comparisons';
import {
  createItemSet,
  createUnion,
  type Assignment,
  type Declarations,
  type Id,
  type Membership,
  type Statement,
} from '../model';
import { isOneToOne } from '../multiplicity';
import { getAxis } from '../values/axis';
import { sumExactly } from '../values/exact';
import type { ClueType } from './options';
import { SharedClueSampler } from './shared-clue-sampler';

type SampleClue = () => Statement | undefined;

/** A clue lists items in a fixed order, so that the order reveals nothing about the solution. */
const sortAscending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);

const createMembership = (subject: Id, targets: readonly Id[], negated = false): Membership => ({
  type: 'is',
  subject: createItemSet(subject),
  negated,
  target: createUnion(sortAscending(targets).map(createItemSet)),
});

const createItemList = (ids: readonly Id[]): Membership['subject'] =>
  createUnion(sortAscending(ids).map(createItemSet));

/** Returns a key that is equal for statements that a player would see as the same type of clue. */
export const getClueShape = (statement: Statement): string =>
  statement.type === 'is' ? `${statement.negated} ${statement.target.type}` : statement.type;

/** Samples statements that are true of `solution`, and of random traits and rankings. */
export class ClueSampler {
  private readonly individuals: readonly number[];
  private readonly oneToOneCategories: readonly number[];
  /** Absent if every category is one-to-one. */
  private readonly sharedSampler: SharedClueSampler | undefined;
  /** The indices of the ordered, non-circular categories whose holders another category names. */
  private readonly orderedCategories: readonly number[];
  /** By trait or scale: a permutation of the individuals. Its first half have the trait. */
  private readonly hiddenOrders: ReadonlyMap<Id, readonly number[]>;

  /** A sampler that is listed twice has twice the probability. */
  private readonly samplersByType: Readonly<Record<ClueType, readonly SampleClue[]>> = {
    identity: [
      () => this.samplePairing(),
      () => this.samplePairing(),
      () => this.sampleExclusion(),
      () => this.sampleAllDifferent(),
    ],
    fact: [() => this.sampleTraitClue()],
    order: [
      () => this.sampleRankClue(),
      () => this.sampleComparison(false),
      () => this.sampleComparison(false),
    ],
    distance: [
      () => this.sampleComparison(true),
      () => this.sampleComparison(true),
      () => this.sampleDistance(),
      () => this.sampleBetween(),
    ],
    choice: [
      () => this.sampleEitherItem(),
      () => this.sampleEitherItem(),
      () => this.sampleEitherPairing(),
      () => this.sampleMatching(),
    ],
  };

  constructor(
    private readonly declarations: Declarations,
    private readonly solution: Assignment,
    private readonly random: Random,
  ) {
    const { categories, traits, scales } = declarations;
    this.individuals = range(solution[0].length);
    const indices = range(categories.length);
    this.oneToOneCategories = indices.filter((index) => isOneToOne(categories[index]));
    this.sharedSampler = categories.every(isOneToOne)
      ? undefined
      : new SharedClueSampler(categories, solution, random);
    this.orderedCategories = indices.filter(
      (index) =>
        categories[index].arrangement === 'ordered' &&
        this.oneToOneCategories.some((other) => other !== index),
    );
    this.hiddenOrders = new Map(
      [...traits, ...scales].map(({ id }) => [id, this.shuffleIndividuals()]),
    );
  }

  /**
   * Returns a clue of one of `types`, or `undefined` if the chosen form does not suit the puzzle.
   */
  sampleClue(types: readonly ClueType[]): Statement | undefined {
    const type = pickRandom(types, this.random);
    const sharedSampler =
      type === 'identity' || type === 'choice' ? this.pickSharedSampler() : undefined;
    if (!sharedSampler) return pickRandom(this.samplersByType[type], this.random)();
    return type === 'identity' ? sharedSampler.sampleIdentity() : sharedSampler.sampleCount();
  }

  /** Returns the sampler for shared items, in proportion to the categories that have them. */
  private pickSharedSampler(): SharedClueSampler | undefined {
    const { sharedSampler, solution, oneToOneCategories } = this;
    return sharedSampler && this.random(solution.length - 1) >= oneToOneCategories.length - 1
      ? sharedSampler
      : undefined;
  }

  /** Returns a plain “is” statement or, with `negated`, an “is not” one. */
  samplePlainClue(negated: boolean): Statement | undefined {
    const sharedSampler = this.pickSharedSampler();
    if (sharedSampler)
      return negated ? sharedSampler.sampleExclusion() : sharedSampler.samplePairing();
    return negated ? this.sampleExclusion() : this.samplePairing();
  }

  listPairings(): Statement[] {
    const categories = range(this.solution.length);
    return this.individuals.flatMap((individual) =>
      this.oneToOneCategories.flatMap((categoryA) =>
        categories
          .filter((category) => category > categoryA || !this.oneToOneCategories.includes(category))
          .map((categoryB) =>
            createMembership(this.getItemId(individual, categoryA), [
              this.getItemId(individual, categoryB),
            ]),
          ),
      ),
    );
  }

  sampleTraitClue(): Statement | undefined {
    if (this.declarations.traits.length === 0) return undefined;
    const { id } = pickRandom(this.declarations.traits, this.random);
    const order = this.hiddenOrders.get(id) ?? [];
    const negated = this.random(2) === 0;
    const matchingIndividuals = negated
      ? order.slice(order.length >> 1)
      : order.slice(0, order.length >> 1);
    const subjectIds = toShuffled(matchingIndividuals, this.random)
      .slice(0, 1 + this.random(3))
      .map((individual) => this.pickItem(individual));
    return {
      type: 'is',
      subject: createItemList(subjectIds),
      negated,
      target: { type: 'trait', id },
    };
  }

  /** Compares individuals that are adjacent on the scale, since such clues form chains. */
  sampleRankClue(): Statement | undefined {
    if (this.declarations.scales.length === 0) return undefined;
    const { id: scale } = pickRandom(this.declarations.scales, this.random);
    const rank = this.random(this.individuals.length - 1);
    const [low, high] = (this.hiddenOrders.get(scale) ?? [])
      .slice(rank, rank + 2)
      .map((individual) => createItemSet(this.pickItem(individual)));
    return this.random(2) === 0
      ? { type: 'rank', scale, left: low, relation: '<', right: high }
      : { type: 'rank', scale, left: high, relation: '>', right: low };
  }

  private getItemId(individual: number, category: number): Id {
    return this.declarations.categories[category].items[this.solution[category][individual]].id;
  }

  private shuffleCategories(excludedCategory = -1): number[] {
    return toShuffled(
      this.oneToOneCategories.filter((category) => category !== excludedCategory),
      this.random,
    );
  }

  private pickItem(individual: number, excludedCategory?: number): Id {
    return this.getItemId(individual, this.shuffleCategories(excludedCategory)[0]);
  }

  private shuffleIndividuals(): number[] {
    return toShuffled(this.individuals, this.random);
  }

  private samplePairing(): Statement {
    const [individual] = this.shuffleIndividuals();
    const [categoryA, categoryB] = sortAscending(this.shuffleCategories().slice(0, 2));
    return createMembership(this.getItemId(individual, categoryA), [
      this.getItemId(individual, categoryB),
    ]);
  }

  private sampleExclusion(): Statement {
    const [individual, ...otherIndividuals] = this.shuffleIndividuals();
    const [categoryA, categoryB] = sortAscending(this.shuffleCategories().slice(0, 2));
    const excludedIndividuals = otherIndividuals.slice(
      0,
      otherIndividuals.length > 2 ? 1 + this.random(2) : 1,
    );
    return createMembership(
      this.getItemId(individual, categoryA),
      excludedIndividuals.map((otherIndividual) => this.getItemId(otherIndividual, categoryB)),
      true,
    );
  }

  private sampleAllDifferent(): Statement | undefined {
    const individuals = this.shuffleIndividuals();
    const categories = this.shuffleCategories();
    const length = Math.min(3 + this.random(2), individuals.length, categories.length);
    const items = createItemList(
      range(length).map((i) => this.getItemId(individuals[i], categories[i])),
    );
    return length < 3 ? undefined : { type: 'different', items };
  }

  private sampleEitherItem(): Statement {
    const [individual, otherIndividual] = this.shuffleIndividuals();
    const [subjectCategory, ...otherCategories] = this.shuffleCategories();
    const subject = this.getItemId(individual, subjectCategory);
    const trueCategory = pickRandom(otherCategories, this.random);
    const falseCategory = pickRandom(otherCategories, this.random);
    const [first, second] = sortAscending([
      this.getItemId(individual, trueCategory),
      this.getItemId(otherIndividual, falseCategory),
    ]);
    return trueCategory === falseCategory
      ? createMembership(subject, [first, second])
      : {
          type: 'either',
          parts: [createMembership(subject, [first]), createMembership(subject, [second])],
        };
  }

  private sampleEitherPairing(): Statement {
    const [individual, otherIndividual, thirdIndividual = individual] = this.shuffleIndividuals();
    const [trueStatement, falseStatement] = [
      [individual, individual],
      [otherIndividual, pickRandom([individual, thirdIndividual], this.random)],
    ].map(([subject, target]) => {
      const [categoryA, categoryB] = sortAscending(this.shuffleCategories().slice(0, 2));
      return createMembership(this.getItemId(subject, categoryA), [
        this.getItemId(target, categoryB),
      ]);
    });
    return {
      type: 'either',
      parts:
        this.random(2) === 0 ? [trueStatement, falseStatement] : [falseStatement, trueStatement],
    };
  }

  private sampleMatching(): Statement {
    const categories = this.shuffleCategories();
    const splitIndex = 1 + this.random(categories.length - 1);
    const individuals = this.shuffleIndividuals().slice(0, 2);
    const [left, right] = [categories.slice(0, splitIndex), categories.slice(splitIndex)]
      .sort((a, b) => Math.min(...a) - Math.min(...b))
      .map((side) =>
        createItemList(
          individuals.map((individual) =>
            this.getItemId(individual, pickRandom(side, this.random)),
          ),
        ),
      );
    return { type: 'are', left, right };
  }

  /**
   * Samples `count` individuals, as items of other categories, with their values in an ordered one.
   */
  private sampleOrderedValues(
    count: number,
  ): { category: Id; items: Id[]; values: number[] } | undefined {
    if (this.orderedCategories.length === 0 || count > this.individuals.length) return undefined;
    const categoryIndex = pickRandom(this.orderedCategories, this.random);
    const category = this.declarations.categories[categoryIndex];
    const individuals = this.shuffleIndividuals().slice(0, count);
    const values = individuals.map(
      (individual) => getAxis(category).values[this.solution[categoryIndex][individual]],
    );
    if (new Set(values).size < count) return undefined;
    return {
      category: category.id,
      items: individuals.map((individual) => this.pickItem(individual, categoryIndex)),
      values,
    };
  }

  private sampleComparison(isExact: boolean): Statement | undefined {
    const sample = this.sampleOrderedValues(2);
    if (!sample) return undefined;
    const [left, right] = sample.items.map(createItemSet);
    const [leftValue, rightValue] = sample.values;
    const relation = isExact ? '=' : leftValue < rightValue ? '<' : '>';
    return fromOffsetComparison({
      category: sample.category,
      left,
      relation,
      right,
      gap: isExact ? sumExactly([leftValue, -rightValue]) : 0,
    });
  }

  private sampleDistance(): Statement | undefined {
    const sample = this.sampleOrderedValues(2);
    if (!sample) return undefined;
    const { category, items, values } = sample;
    return {
      type: 'distance',
      category,
      items,
      relation: '=',
      amount: Math.abs(sumExactly([values[0], -values[1]])),
    };
  }

  private sampleBetween(): Statement | undefined {
    const sample = this.sampleOrderedValues(3);
    if (!sample) return undefined;
    const { category, items, values } = sample;
    const [low, middle, high] = sortAscending(values).map((value) => items[values.indexOf(value)]);
    return { type: 'between', category, items: sortAscending([low, high]).toSpliced(1, 0, middle) };
  }
}
