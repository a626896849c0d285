import {
  isBinaryNode,
  getNode,
  replaceNode,
  type PartialExpression,
  type NodePath,
} from '#shared/kinds/numbers/partial-expression/partial-expression';
import {
  replaceOperator,
  wrapInOperation,
  findFirstPlaceholder,
  removeNode,
  swapNodes,
} from '#shared/kinds/numbers/partial-expression/edit';
import type { Operator } from '#shared/kinds/numbers/value';

/** Identifies the value or the operator of a node. */
export interface NodeTarget {
  readonly path: NodePath;
  readonly part: 'value' | 'sign';
}

/** What can be dropped on a node: a number, an operator or another node. */
export type DragItem = bigint | Operator | NodeTarget;

/** The expression in the builder, with its undo history. It is not persisted. */
export class BuilderState {
  tree = $state.raw<PartialExpression>(null);
  /** The insertion point for the next clicked tile. */
  cursor = $state.raw<NodeTarget>({ path: '', part: 'value' });
  private undoStack = $state.raw<readonly PartialExpression[]>([]);
  private redoStack: readonly PartialExpression[] = [];

  readonly canUndo: boolean = $derived(this.undoStack.length > 0);

  setTree(tree: PartialExpression, preferredPath: NodePath = ''): void {
    if (tree !== this.tree) {
      this.undoStack = [...this.undoStack, this.tree];
      this.redoStack = [];
    }
    this.applyTree(tree, preferredPath);
  }

  undo(): void {
    [this.undoStack, this.redoStack] = this.stepHistory(this.undoStack, this.redoStack);
  }

  redo(): void {
    [this.redoStack, this.undoStack] = this.stepHistory(this.redoStack, this.undoStack);
  }

  drop(item: DragItem, { path, part }: NodeTarget): void {
    const { tree } = this;
    if (typeof item === 'bigint') this.setTree(replaceNode(tree, path, item));
    else if (typeof item === 'object') this.setTree(swapNodes(tree, item.path, path));
    else
      this.setTree((part === 'sign' ? replaceOperator : wrapInOperation)(tree, path, item), path);
  }

  /** A number never overwrites an operation: it is joined to it by `defaultOperator`. */
  insertAtCursor(item: bigint | Operator, defaultOperator: Operator): void {
    const { path } = this.cursor;
    if (typeof item !== 'bigint' || !this.isCursorOnOperation) return this.drop(item, this.cursor);
    const extendedTree = wrapInOperation(this.tree, path, defaultOperator);
    if (extendedTree === this.tree) return;
    this.setTree(replaceNode(extendedTree, `${path}r`, item));
    this.cursor = { path, part: 'sign' };
  }

  get isCursorOnOperation(): boolean {
    return isBinaryNode(getNode(this.tree, this.cursor.path) ?? null);
  }

  swapOperands(): void {
    const { cursor } = this;
    this.setTree(swapNodes(this.tree, `${cursor.path}l`, `${cursor.path}r`));
    this.cursor = cursor;
  }

  remove(path: NodePath): void {
    this.setTree(removeNode(this.tree, path), path);
  }

  private stepHistory(
    sourceStack: readonly PartialExpression[],
    targetStack: readonly PartialExpression[],
  ): (readonly PartialExpression[])[] {
    if (sourceStack.length === 0) return [sourceStack, targetStack];
    const previousTree = this.tree;
    this.applyTree(sourceStack[sourceStack.length - 1], '');
    return [sourceStack.slice(0, -1), [...targetStack, previousTree]];
  }

  private applyTree(tree: PartialExpression, preferredPath: NodePath): void {
    this.tree = tree;
    const preferredNode = getNode(tree, preferredPath);
    const placeholderPath =
      preferredNode === undefined ? undefined : findFirstPlaceholder(preferredNode, preferredPath);
    this.cursor = { path: placeholderPath ?? findFirstPlaceholder(tree) ?? '', part: 'value' };
  }
}
