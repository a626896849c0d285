import type { Task } from '../../../core/task';
import {
  isAdditive,
  isInverse,
  isOperation,
  getLeafValues,
  serializeExpression,
  type Expression,
} from '../expression';
import type { NumbersPuzzle } from '../model';
import { getDomain } from '../rules';
import { toCanonicalForm } from '../canonical-form';
import { fromInteger, applyInDomain, type Operator } from '../value';

/** Limits the list, since a sum of ten numbers has billions of rearrangements. */
const MAX_REARRANGEMENTS = 500;

export interface RearrangementRequest {
  readonly puzzle: NumbersPuzzle;
  readonly solution: Expression;
}

export interface Rearrangements {
  /** ASCII expressions with `exact` bracketing. */
  readonly texts: readonly string[];
  readonly complete: boolean;
}

/** A term of a sum or a factor of a product. */
interface Term {
  readonly node: Expression;
  readonly key: string;
  readonly inverted: boolean;
}

const getTermsKey = (terms: readonly Term[]): string =>
  terms
    .map(({ key, inverted }) => (inverted ? '~' : '') + key)
    .sort()
    .join(' ');

function flattenTerms(node: Expression, isSum: boolean, inverted = false): Term[] {
  if (!isOperation(node) || isAdditive(node.operator) !== isSum)
    return [{ node, key: toCanonicalForm(node).key, inverted }];
  return [
    ...flattenTerms(node.left, isSum, inverted),
    ...flattenTerms(node.right, isSum, inverted !== isInverse(node.operator)),
  ];
}

class Rearranger {
  complete = true;
  private readonly treesByKey = new Map<string, Expression[]>();

  constructor(private readonly puzzle: NumbersPuzzle) {}

  *enumerateRearrangements(node: Expression): Task<Expression[]> {
    if (!isOperation(node)) return [node];
    const isSum = isAdditive(node.operator);
    return yield* this.getTreesForTerms(flattenTerms(node, isSum), isSum);
  }

  private *getTreesForTerms(terms: readonly Term[], isSum: boolean): Task<Expression[]> {
    // There is no unary minus or reciprocal, so a chain needs a term that is not inverted.
    if (terms.every(({ inverted }) => inverted)) return [];
    if (terms.length === 1) return yield* this.enumerateRearrangements(terms[0].node);
    const cacheKey = `${isSum} ${getTermsKey(terms)}`;
    const trees = this.treesByKey.get(cacheKey) ?? (yield* this.buildTrees(terms, isSum));
    this.treesByKey.set(cacheKey, trees);
    return trees;
  }

  private *buildTrees(terms: readonly Term[], isSum: boolean): Task<Expression[]> {
    const trees: Expression[] = [];
    const seenLeftKeys = new Set<string>();
    const operators = this.puzzle.rules.operators.filter(
      (candidate) => isAdditive(candidate) === isSum,
    );
    for (let mask = (1 << terms.length) - 2; mask > 0; mask--) {
      const [leftTerms, rightTerms] = [1, 0].map((side) =>
        terms.filter((_, i) => ((mask >> (terms.length - 1 - i)) & 1) === side),
      );
      const leftKey = getTermsKey(leftTerms);
      if (seenLeftKeys.has(leftKey)) continue;
      seenLeftKeys.add(leftKey);
      const leftTrees = yield* this.getTreesForTerms(leftTerms, isSum);
      for (const operator of leftTrees.length > 0 ? operators : []) {
        const signedRightTerms = rightTerms.map((term) => ({
          ...term,
          inverted: term.inverted !== isInverse(operator),
        }));
        const rightTrees = yield* this.getTreesForTerms(signedRightTerms, isSum);
        if (!this.appendCombinations(operator, leftTrees, rightTrees, trees)) return trees;
      }
      yield;
    }
    return trees;
  }

  /** Appends each legal combination to `trees`. Returns `false` if the limit is exceeded. */
  private appendCombinations(
    operator: Operator,
    leftTrees: readonly Expression[],
    rightTrees: readonly Expression[],
    trees: Expression[],
  ): boolean {
    const domain = getDomain(this.puzzle.rules);
    for (const left of leftTrees) {
      for (const right of rightTrees) {
        const value = applyInDomain(operator, left.value, right.value, domain);
        if (value === undefined) return true;
        const tree = { value, operator, left, right };
        if (!this.isInOrder(tree)) continue;
        if (trees.length === MAX_REARRANGEMENTS) {
          this.complete = false;
          return false;
        }
        trees.push(tree);
      }
    }
    return true;
  }

  private isInOrder(tree: Expression): boolean {
    const { rules, numbers } = this.puzzle;
    if (!rules.inOrder) return true;
    const leaves = getLeafValues(tree);
    const matchedCount = numbers.reduce(
      (leafIndex, number) => leafIndex + Number(fromInteger(number) === leaves[leafIndex]),
      0,
    );
    return matchedCount === leaves.length;
  }
}

/** Returns the legal trees that have the same canonical form as `solution`. */
export function* findRearrangements({
  puzzle,
  solution,
}: RearrangementRequest): Task<Rearrangements> {
  const rearranger = new Rearranger(puzzle);
  const trees = yield* rearranger.enumerateRearrangements(solution);
  return {
    texts: trees.map((tree) => serializeExpression(tree, 'exact')),
    complete: rearranger.complete,
  };
}
