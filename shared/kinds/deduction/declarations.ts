// Edits of a puzzle's categories, groups, traits and scales. Statements refer to them by id.
import { fitItemCounts } from './item-counts';
import type { Category, Declaration, DeductionPuzzle, Group, Id } from './model';
import { isOneToOne } from './multiplicity';
import { NameAllocator } from './name-allocator';

export type DeclarationKind = 'categories' | 'groups' | 'traits' | 'scales';

/** Applies `changes` to the category, group, trait or scale `id`. */
export function updateDeclaration(
  puzzle: DeductionPuzzle,
  id: Id,
  changes: Partial<Category> | Partial<Group>,
): DeductionPuzzle {
  const applyChanges = <T extends Declaration>(list: readonly T[]): T[] =>
    list.map((declaration) =>
      declaration.id === id ? { ...declaration, ...changes } : declaration,
    );
  const { categories, groups, traits, scales } = puzzle;
  return {
    ...puzzle,
    categories: applyChanges(categories),
    groups: applyChanges(groups),
    traits: applyChanges(traits),
    scales: applyChanges(scales),
  };
}

/** Adds a category, group, trait or scale whose name is `prefix` and a number. */
export function addDeclaration(
  puzzle: DeductionPuzzle,
  kind: DeclarationKind,
  prefix: string,
): DeductionPuzzle {
  const allocator = new NameAllocator(puzzle);
  const newDeclaration = allocator.allocateNumbered(prefix, puzzle[kind].length + 1);
  const [{ items }, secondCategory] = puzzle.categories;
  if (kind === 'groups')
    return {
      ...puzzle,
      groups: [...puzzle.groups, { ...newDeclaration, items: [secondCategory.items[0].id] }],
    };
  if (kind !== 'categories') return { ...puzzle, [kind]: [...puzzle[kind], newDeclaration] };
  // The default item names are spreadsheet cell references, such as `C 1`.
  const columnLetter = String.fromCharCode('A'.charCodeAt(0) + puzzle.categories.length);
  const newItems = items.map((_, i) => allocator.allocateNumbered(columnLetter, i + 1));
  return {
    ...puzzle,
    categories: [
      ...puzzle.categories,
      { ...newDeclaration, arrangement: 'category', items: newItems },
    ],
  };
}

/** Adds an individual, with a new item in each one-to-one category and a copy of a repeated one. */
export function addRow(puzzle: DeductionPuzzle): DeductionPuzzle {
  const allocator = new NameAllocator(puzzle);
  const size = puzzle.categories[0].items.length + 1;
  const categories = puzzle.categories.map((category) => {
    if (category.isAttribute) return category;
    // Statements may rely on an item that has a single holder.
    const items = isOneToOne(category)
      ? allocator.extendItems(category, size)
      : fitItemCounts(category.items, size, (index) => (category.items[index].count ? 0 : 1));
    return { ...category, items };
  });
  return { ...puzzle, categories };
}

/** Adds an item to the category at `index`. It takes a holder from a repeated item, if there is one. */
export function addItem(puzzle: DeductionPuzzle, index: number): DeductionPuzzle {
  const category = puzzle.categories[index];
  if (isOneToOne(category)) return addRow(puzzle);
  const items = new NameAllocator(puzzle).extendItems(category, category.items.length + 1);
  return updateDeclaration(puzzle, category.id, {
    items: category.isAttribute ? items : fitItemCounts(items, puzzle.categories[0].items.length),
  });
}
