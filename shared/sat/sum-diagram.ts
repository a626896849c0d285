import { FALSE, negateLiteral, TRUE, type Literal } from './literal';
import type { Solver } from './solver';

/** An order-encoded integer. */
export interface OrderedValue {
  /** The possible values, ascending. */
  readonly values: readonly number[];
  /** By index of `values`: whether the integer has that index or a later one. The first is `TRUE`. */
  readonly thresholds: readonly Literal[];
}

/** States that the terms from some index on sum to at most `maxSum`, which is a sum that they can have. */
interface DiagramNode {
  readonly literal: Literal;
  readonly maxSum: number;
}

const FALSE_NODE: DiagramNode = { literal: FALSE, maxSum: -Infinity };

/**
 * Encodes upper bounds on a sum as a reduced, monotone decision diagram, in which unit propagation
 * removes every value that exceeds a bound. All bounds share its nodes.
 */
export class SumDiagram {
  /** By index: the least sum of the terms from that index on. */
  private readonly minSums = [0];
  /** By index: the node for the greatest such sum, which is true. */
  private readonly trueNodes: DiagramNode[] = [{ literal: TRUE, maxSum: 0 }];
  /** By index and bound. Bounds that admit the same sums have one node. */
  private readonly nodes: Map<number, DiagramNode>[];

  constructor(
    private readonly solver: Solver,
    private readonly terms: readonly OrderedValue[],
  ) {
    const { minSums, trueNodes } = this;
    for (const { values } of terms.toReversed()) {
      minSums.unshift(minSums[0] + values[0]);
      trueNodes.unshift({ literal: TRUE, maxSum: trueNodes[0].maxSum + values[values.length - 1] });
    }
    this.nodes = terms.map(() => new Map<number, DiagramNode>());
  }

  /** Returns the literal that states that the sum is at most `bound`. */
  encodeAtMost(bound: number): Literal {
    return this.getNode(0, bound).literal;
  }

  private getNode(index: number, bound: number): DiagramNode {
    if (bound < this.minSums[index]) return FALSE_NODE;
    if (bound >= this.trueNodes[index].maxSum) return this.trueNodes[index];
    const nodesByBound = this.nodes[index];
    const cachedNode = nodesByBound.get(bound);
    if (cachedNode) return cachedNode;

    const { values, thresholds } = this.terms[index];
    const children: Literal[] = [];
    let maxSum = -Infinity;
    for (const value of values) {
      const child = this.getNode(index + 1, bound - value);
      children.push(child.literal);
      maxSum = Math.max(maxSum, value + child.maxSum);
    }
    const node = nodesByBound.get(maxSum) ?? { literal: this.select(thresholds, children), maxSum };
    nodesByBound.set(bound, node).set(maxSum, node);
    return node;
  }

  /** Returns the one of `children` at the last true threshold. Each child implies those before it. */
  private select(thresholds: readonly Literal[], children: readonly Literal[]): Literal {
    const { solver } = this;
    const changeIndex = children.findIndex((child) => child !== children[0]);
    if (changeIndex < 0) return children[0];
    if (children[0] === TRUE && children[changeIndex] === FALSE)
      return negateLiteral(thresholds[changeIndex]);
    const gate = solver.addVariable();
    children.forEach((child, i) => {
      if (child !== children[i - 1])
        solver.addTernaryClause(negateLiteral(gate), negateLiteral(thresholds[i]), child);
      if (child !== children.at(i + 1))
        solver.addTernaryClause(gate, thresholds.at(i + 1) ?? FALSE, negateLiteral(child));
    });
    return gate;
  }
}
