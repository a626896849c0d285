import { range } from '../../../core/lists';
import { pickRandom, toShuffled, type Random } from '../../../core/random';
import {
  createItemSet,
  createUnion,
  type Assignment,
  type Category,
  type Id,
  type IndividualSet,
  type Membership,
  type Statement,
} from '../model';
import { isOneToOne } from '../multiplicity';

const createList = (ids: readonly Id[]): IndividualSet =>
  createUnion(ids.toSorted((a, b) => a - b).map(createItemSet));

const createMembership = (subject: IndividualSet, item: Id, negated = false): Membership => ({
  type: 'is',
  subject,
  negated,
  target: createItemSet(item),
});

/** Samples statements about the categories with shared items that are true of `solution`. */
export class SharedClueSampler {
  private readonly individuals: readonly number[];
  private readonly sharedCategories: readonly number[];
  private readonly oneToOneCategories: readonly number[];

  constructor(
    private readonly categories: readonly Category[],
    private readonly solution: Assignment,
    private readonly random: Random,
  ) {
    const indices = range(categories.length);
    this.individuals = range(solution[0].length);
    this.sharedCategories = indices.filter((index) => !isOneToOne(categories[index]));
    this.oneToOneCategories = indices.filter((index) => isOneToOne(categories[index]));
  }

  sampleIdentity(): Statement | undefined {
    const samplers = [
      () => this.samplePairing(),
      () => this.sampleExclusion(),
      () => this.sampleSameness(),
      () => this.sampleSameness(),
    ];
    return pickRandom(samplers, this.random)();
  }

  samplePairing(): Statement {
    const category = this.pickSharedCategory();
    const individual = pickRandom(this.individuals, this.random);
    return createMembership(
      createItemSet(this.pickItem(individual)),
      this.getItemId(individual, category),
    );
  }

  sampleExclusion(): Statement | undefined {
    const category = this.pickSharedCategory();
    const individual = pickRandom(this.individuals, this.random);
    const otherItems = this.categories[category].items.toSpliced(
      this.solution[category][individual],
      1,
    );
    if (otherItems.length === 0) return undefined;
    const { id } = pickRandom(otherItems, this.random);
    return createMembership(createItemSet(this.pickItem(individual)), id, true);
  }

  /** Samples how many of a few individuals, or of everyone, have an item. */
  sampleCount(): Statement | undefined {
    const category = this.pickSharedCategory();
    const { items, isAttribute } = this.categories[category];
    const item = this.random(items.length);
    const isEveryone = isAttribute === true && this.random(3) === 0;
    const members = isEveryone ? this.individuals : this.pickIndividuals(2 + this.random(2));
    const amount = members.filter((member) => this.solution[category][member] === item).length;
    const isGiven = !isEveryone && members.length === this.individuals.length;
    if (amount === 0 || amount === members.length || isGiven) return undefined;
    const listCategory = pickRandom(this.oneToOneCategories, this.random);
    const subject: IndividualSet = isEveryone
      ? { type: 'everyone' }
      : createList(members.map((member) => this.getItemId(member, listCategory)));
    return { type: 'count', of: createMembership(subject, items[item].id), relation: '=', amount };
  }

  private sampleSameness(): Statement {
    const category = this.pickSharedCategory();
    const [first, second] = this.pickIndividuals(2);
    const part: Statement = {
      type: 'same',
      category: this.categories[category].id,
      items: [first, second].map((individual) => this.pickItem(individual)).sort((a, b) => a - b),
    };
    const row = this.solution[category];
    return row[first] === row[second] ? part : { type: 'not', part };
  }

  private getItemId(individual: number, category: number): Id {
    return this.categories[category].items[this.solution[category][individual]].id;
  }

  private pickItem(individual: number): Id {
    return this.getItemId(individual, pickRandom(this.oneToOneCategories, this.random));
  }

  private pickSharedCategory(): number {
    return pickRandom(this.sharedCategories, this.random);
  }

  private pickIndividuals(count: number): number[] {
    return toShuffled(this.individuals, this.random).slice(0, count);
  }
}
