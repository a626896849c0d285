import { normalizeIdentifier } from '../../text/names';
import {
  listDeclarations,
  type Category,
  type DeductionPuzzle,
  type Id,
  type Item,
  type Named,
} from './model';
import { getNextItemName } from './values/axis';

/** Allocates ids and names that a puzzle does not use yet. */
export class NameAllocator {
  private readonly usedKeys: Set<string>;
  private nextId: Id;

  constructor(puzzle: DeductionPuzzle) {
    const declarations = listDeclarations(puzzle);
    this.usedKeys = new Set(declarations.map(({ name }) => normalizeIdentifier(name)));
    this.nextId = Math.max(...declarations.map(({ id }) => id)) + 1;
  }

  allocateNumbered(prefix: string, firstNumber = 1): Named {
    const name = `${prefix} ${firstNumber}`;
    if (this.usedKeys.has(normalizeIdentifier(name)))
      return this.allocateNumbered(prefix, firstNumber + 1);
    this.usedKeys.add(normalizeIdentifier(name));
    return this.assignId(name);
  }

  /** Allocates `name` or, if it is in use, `name` and a number. */
  allocateName(name: string): Named {
    return this.usedKeys.has(normalizeIdentifier(name))
      ? this.allocateNumbered(name, 2)
      : this.assignId(name);
  }

  /** Returns the items of `category`, with new ones if it has fewer than `minLength`. */
  extendItems(category: Category, minLength: number): Item[] {
    const items = [...category.items];
    while (items.length < minLength) items.push(this.allocateNextItem(category.name, items));
    return items;
  }

  assignId(name: string): Named {
    const id = this.nextId;
    this.nextId++;
    return { id, name };
  }

  /** Continues the sequence of values of `items` if they have one, and otherwise numbers the item. */
  private allocateNextItem(categoryName: string, items: readonly Item[]): Named {
    const nextName = getNextItemName({ items });
    if (
      nextName === undefined ||
      items.some((item) => normalizeIdentifier(item.name) === normalizeIdentifier(nextName))
    )
      return this.allocateNumbered(categoryName, items.length + 1);
    return this.assignId(nextName);
  }
}
