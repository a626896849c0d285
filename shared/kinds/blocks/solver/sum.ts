import { mapPacked } from '../../../core/lists';
import { getGeometry } from '../geometry';
import { MAX_VALUE, MIN_VALUE, VALUE_SUM } from '../masks';
import { MAX_SIZE } from '../model';
import type { LinearEquation } from './band-equations';
import { candidates, MAX_SHORT_COUNT, type Variable } from './domains';
import type { Constraint } from './propagator';
import { partitionIntoSegments, Segment } from './segment';
import { getVariable, propagateShortSum, type Term } from './short-sums';

/** Up to this length, requiring distinct values in a line seldom tightens a loose bound. */
const MAX_SHORT_LENGTH = 7;

/** No sum reaches this, so a larger total can be replaced by it, to keep all arithmetic in 32 bits. */
const UNREACHABLE_TOTAL = 2 ** 20;

/** A linear equation, with domain consistency for up to three unfixed variables and bounds for more. */
export class SumConstraint implements Constraint {
  readonly variables: readonly Variable[];
  readonly maxExactCount = MAX_SHORT_COUNT;
  private readonly terms: Term[];
  private readonly total: number;
  /** A slack from which no candidate can be removed. */
  private readonly looseSlack: number;
  /** Computed lazily: most equations of an easy puzzle never have four unfixed variables. */
  private segments: Segment[] | undefined = undefined;

  constructor(
    private readonly equation: LinearEquation,
    private readonly size: number,
  ) {
    const { added, subtracted, total } = equation;
    this.variables = added.concat(subtracted);
    this.terms = mapPacked(this.variables, (variable, i) =>
      i < added.length ? variable : ~variable,
    );
    this.total = Math.min(Math.max(total, -UNREACHABLE_TOTAL), UNREACHABLE_TOTAL) | 0;
    this.looseSlack =
      (this.variables.some((variable) => variable >= size * size) ? MAX_SIZE : size) - 1;
  }

  propagate(unfixedCount: number): boolean {
    if (unfixedCount <= MAX_SHORT_COUNT) return propagateShortSum(this.terms, this.total);
    const { terms, total } = this;
    let minSum = 0;
    let maxSum = 0;
    for (let i = 0; i < terms.length; i++) {
      const mask = candidates[getVariable(terms[i])];
      // Subtracting this turns the range [min, max] into [−max, −min].
      const negation = (MIN_VALUE[mask] + MAX_VALUE[mask]) & (terms[i] >> 31);
      minSum += MIN_VALUE[mask] - negation;
      maxSum += MAX_VALUE[mask] - negation;
    }
    const slack = Math.min(total - minSum, maxSum - total);
    if (slack >= this.looseSlack && terms.length <= MAX_SHORT_LENGTH) return true;
    return slack >= 0 && this.propagateBounds();
  }

  /** Each variable that is not a cell is a segment of its own. */
  private createSegments(variables: readonly Variable[], sign: number): Segment[] {
    const cellCount = this.size ** 2;
    const cells = variables.filter((variable) => variable < cellCount);
    const segments = partitionIntoSegments(cells, sign, getGeometry(this.size));
    for (const variable of variables)
      if (variable >= cellCount) segments.push(new Segment([variable], sign, []));
    return segments;
  }

  private propagateBounds(): boolean {
    this.segments ??= [
      ...this.createSegments(this.equation.added, 1),
      ...this.createSegments(this.equation.subtracted, -1),
    ];
    const { segments } = this;
    // The distances from the minimum sum up to `total`, and from `total` up to the maximum sum.
    let lowerSlack = this.total;
    let upperSlack = -this.total | 0;
    for (let i = 0; i < segments.length; i++) {
      const segment = segments[i];
      if (!segment.computeBounds(candidates)) return false;
      const minSum = segment.fixedSum + VALUE_SUM[segment.lowSet];
      const maxSum = segment.fixedSum + VALUE_SUM[segment.highSet];
      lowerSlack -= segment.sign > 0 ? minSum : -maxSum;
      upperSlack += segment.sign > 0 ? maxSum : -minSum;
    }
    const slack = Math.min(lowerSlack, upperSlack);
    if (slack < 0) return false;
    if (slack >= this.looseSlack) return true;
    for (let i = 0; i < segments.length; i++) {
      const segment = segments[i];
      if (VALUE_SUM[segment.highSet] - VALUE_SUM[segment.lowSet] <= slack) continue;
      const isConsistent =
        segment.sign > 0
          ? segment.propagateBounds(lowerSlack, upperSlack)
          : segment.propagateBounds(upperSlack, lowerSlack);
      if (!isConsistent) return false;
    }
    return true;
  }
}
