import { flatMap } from '../flat-map';
import {
  createItemSet,
  getListedItems,
  type Id,
  type IndividualSet,
  type Membership,
} from '../model';
import { TRUE } from '../../../sat/literal';
import { createAnd, createOr, fromLiteral, negateFormula, type Formula } from './formula';
import type { ItemIndex } from './item-table';
import type { LiteralIndex } from './literal-index';

/** An item that is a member of a set if `guard` is true. */
interface GuardedItem {
  readonly item: ItemIndex;
  readonly guard: Formula;
}

/** Compiles membership in sets of individuals, and quantification over them. */
export class SetCompiler {
  readonly referencedItems = new Set<ItemIndex>();

  constructor(protected readonly literalIndex: LiteralIndex) {}

  private resolveItem(id: Id): ItemIndex {
    const item = this.literalIndex.getItem(id);
    this.referencedItems.add(item);
    return item;
  }

  protected resolveList(set: IndividualSet): ItemIndex[] | undefined {
    return getListedItems(set, this.literalIndex.declarations.groups)?.map((id) =>
      this.resolveItem(id),
    );
  }

  /** Whether `set` is a list of items that each stand for one individual. */
  private listsIndividuals(set: IndividualSet): boolean {
    return this.resolveList(set)?.every((item) => !this.literalIndex.isShared(item)) ?? false;
  }

  /** Returns the category of all `items`, or `undefined` if they are not in exactly one. */
  protected findCommonCategory(items: readonly ItemIndex[]): number | undefined {
    const categories = new Set(items.map((item) => this.literalIndex.getCategory(item)));
    return categories.size === 1 ? [...categories][0] : undefined;
  }

  protected compileIsMember(item: ItemIndex, set: IndividualSet): Formula {
    const { literalIndex } = this;
    if (set.type === 'except')
      return createAnd([
        this.compileIsMember(item, set.base),
        negateFormula(this.compileIsMember(item, set.without), literalIndex),
      ]);
    const listedItems = this.resolveList(set);
    if (!listedItems)
      return set.type === 'union'
        ? createOr(set.parts.map((part) => this.compileIsMember(item, part)))
        : fromLiteral(TRUE);
    const category = this.findCommonCategory(listedItems);
    if (
      listedItems.length === 1 ||
      category === undefined ||
      category === literalIndex.getCategory(item)
    ) {
      return createOr(
        [...new Set(listedItems)].map((listedItem) =>
          fromLiteral(literalIndex.getPairLiteral(item, listedItem)),
        ),
      );
    }
    const candidates = literalIndex.getMask(listedItems);
    return {
      type: 'slots',
      slots: [{ item, category }],
      filter: (_, mask) => mask & candidates,
    };
  }

  protected compileMembership(membership: Membership): Formula {
    const { subject, negated, target } = membership;
    // A denial is symmetric, and is simpler to evaluate for listed individuals.
    const isReversed =
      negated &&
      target.type !== 'trait' &&
      !!this.resolveList(subject) &&
      !this.listsIndividuals(subject) &&
      this.listsIndividuals(target);
    if (isReversed)
      return this.compileMembership({ ...membership, subject: target, target: subject });
    return this.compileForAll([subject], ([item]) => this.compileTarget(item, membership));
  }

  protected compileTarget(item: ItemIndex, { negated, target }: Membership): Formula {
    const { literalIndex } = this;
    const formula =
      target.type === 'trait'
        ? fromLiteral(
            literalIndex.getTraitLiteral(
              literalIndex.declarations.traits.findIndex(({ id }) => id === target.id),
              item,
            ),
          )
        : this.compileIsMember(item, target);
    return negated ? negateFormula(formula, literalIndex) : formula;
  }

  protected compileAllDifferent(list: IndividualSet): Formula {
    const sets = (getListedItems(list, this.literalIndex.declarations.groups) ?? []).map(
      createItemSet,
    );
    return createAnd(
      flatMap(sets, (subject, i) =>
        sets
          .slice(0, i)
          .map((target) => this.compileMembership({ type: 'is', subject, negated: true, target })),
      ),
    );
  }

  /** Returns items that cover all members of `set`. `everyone` may be a single category's items. */
  private expandSet(set: IndividualSet, everyone: readonly ItemIndex[]): GuardedItem[] {
    if (set.type === 'union') return flatMap(set.parts, (part) => this.expandSet(part, everyone));
    if (set.type !== 'except')
      return flatMap(this.resolveList(set) ?? everyone, (item) => this.expandItem(item, everyone));
    return this.expandSet(set.base, everyone).map(({ item, guard }) => ({
      item,
      guard: createAnd([
        guard,
        negateFormula(this.compileIsMember(item, set.without), this.literalIndex),
      ]),
    }));
  }

  private expandItem(item: ItemIndex, everyone: readonly ItemIndex[]): GuardedItem[] {
    const { literalIndex } = this;
    return literalIndex.isShared(item)
      ? everyone.map((holder) => ({
          item: holder,
          guard: fromLiteral(literalIndex.getPairLiteral(holder, item)),
        }))
      : [{ item, guard: fromLiteral(TRUE) }];
  }

  /** Returns the conjunction of `compileBody` over the Cartesian product of `sets`. */
  protected compileForAll(
    sets: readonly IndividualSet[],
    compileBody: (items: readonly ItemIndex[]) => Formula,
  ): Formula {
    const { literalIndex } = this;
    // Expanding to every item gives more direct inferences, but is quadratic for two such sets.
    const unlistedCount = sets.filter((set) => !this.listsIndividuals(set)).length;
    const everyone = unlistedCount > 1 ? literalIndex.listItems(0) : literalIndex.individualItems;
    const tuples = sets.reduce<GuardedItem[][]>(
      (prefixes, set) => {
        const guardedItems = this.expandSet(set, everyone);
        for (const { item } of guardedItems) this.referencedItems.add(item);
        return flatMap(prefixes, (tuple) =>
          guardedItems.map((guardedItem) => [...tuple, guardedItem]),
        );
      },
      [[]],
    );
    return createAnd(
      tuples.map((tuple) =>
        createOr([
          ...tuple.map(({ guard }) => negateFormula(guard, literalIndex)),
          compileBody(tuple.map(({ item }) => item)),
        ]),
      ),
    );
  }
}
