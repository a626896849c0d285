import { range } from '../../../core/lists';
import { MAX_SIZE } from '../model';
import { VALUE_COUNT, VALUE_SUM, type Mask } from '../masks';
import { candidates, MAX_VARIABLES, unfixedCounts, type Variable } from './domains';
import type { Encoding } from './propagator';

/** A constraint of k variables adds `INITIAL_WEIGHT` ÷ k² to the initial weight of each. */
const INITIAL_WEIGHT = 20;

/** The score factor for each candidate count. It favors small domains, sublinearly. */
const DOMAIN_SIZE_FACTORS = Float32Array.from(range(MAX_SIZE + 1), (count) => count ** -0.7);

/** What a constraint adds to the degree of its variables, by how many of them are unfixed. */
const DEGREE_TERMS = Float32Array.from(range(MAX_VARIABLES), (count) =>
  count < 2 ? 0 : (2 / count) ** 2,
);

/** What the row and the column add to the degree of a variable. */
const BASE_DEGREE = 0.4;

/** The number of domain reductions per variable at which impact saturates at 1, as for a conflict. */
const FULL_IMPACT = 1.25;

/** A variable's score is proportional to e to the power of this times its advantage. */
const ADVANTAGE_SCALE = 6;

/** Each mean starts from a prior that counts as this many samples. */
const PRIOR_COUNT = 2;

/** What a search has learned. The level of a node is its number of unfixed variables. */
export interface BranchingStatistics<List = Float32Array> {
  /** By variable: its share of the conflicts. */
  readonly weights: List;
  /** By variable: the mean amount by which a branch's impact exceeds the mean at its level. */
  readonly advantages: List;
  readonly countsByVariable: List;
  /** By level, because impact grows with depth, whichever variable is split. */
  readonly meanImpacts: List;
  readonly countsByLevel: List;
}

const getImpactFactor = (advantage: number): number => Math.exp(ADVANTAGE_SCALE * advantage);

/** Returns the degree of a variable in the constraints at `indices`. */
function getDegree(indices: readonly number[]): number {
  let degree = BASE_DEGREE;
  for (let i = 0; i < indices.length; i++) degree += DEGREE_TERMS[unfixedCounts[indices[i]]];
  return degree;
}

/** Returns a copy of `values`, or else `length` times `initialValue`. */
function copyOrFill(
  values: Float32Array | undefined,
  length: number,
  initialValue: number,
): number[] {
  // The fraction makes V8 store doubles from the start, so that the hot loops see one array type.
  const copy = [0.5];
  for (let i = 0; i < length; i++) copy[i] = values?.[i] ?? initialValue;
  return copy;
}

/**
 * Variable ordering that combines dom/wdeg with impact-based search. It prefers variables in nearly
 * solved equations, in frequent conflicts, and whose branches caused many domain reductions.
 */
export class BranchingHeuristic {
  /** The level of the node that `chooseVariable` saw last. */
  level = 0;
  private readonly statistics: BranchingStatistics<number[]>;
  /** By variable: the score factor for its advantage. */
  private readonly impactFactors: number[];
  private weylState = 0;

  constructor(
    private readonly encoding: Encoding,
    source?: BranchingStatistics,
  ) {
    const { size, variableCount, constraints } = encoding;
    const lineWeight = (2 * INITIAL_WEIGHT) / size ** 2;
    this.statistics = {
      weights: copyOrFill(source?.weights, variableCount, 1 + lineWeight),
      advantages: copyOrFill(source?.advantages, variableCount, 0),
      countsByVariable: copyOrFill(source?.countsByVariable, variableCount, PRIOR_COUNT),
      meanImpacts: copyOrFill(source?.meanImpacts, variableCount + 1, 0.5),
      countsByLevel: copyOrFill(source?.countsByLevel, variableCount + 1, PRIOR_COUNT),
    };
    this.impactFactors = copyOrFill(source?.advantages.map(getImpactFactor), variableCount, 1);
    if (source) return;
    for (const { variables } of constraints)
      this.addWeight(variables, INITIAL_WEIGHT / variables.length);
  }

  /** Returns a copy in typed arrays, which cross to another thread far faster. */
  exportStatistics(): BranchingStatistics {
    const { weights, advantages, countsByVariable, meanImpacts, countsByLevel } = this.statistics;
    return {
      weights: new Float32Array(weights),
      advantages: new Float32Array(advantages),
      countsByVariable: new Float32Array(countsByVariable),
      meanImpacts: new Float32Array(meanImpacts),
      countsByLevel: new Float32Array(countsByLevel),
    };
  }

  addWeight(variables: readonly Variable[], amount = 1): void {
    const { weights } = this.statistics;
    for (let i = 0; i < variables.length; i++) weights[variables[i]] += amount / variables.length;
  }

  /** Records that a branch on `variable`, from a node of `level`, caused `reductionCount` reductions. */
  recordImpact(variable: Variable, level: number, reductionCount: number): void {
    const { advantages, countsByVariable, meanImpacts, countsByLevel } = this.statistics;
    const impact = Math.min(reductionCount / (FULL_IMPACT * advantages.length), 1);
    const advantage = impact - meanImpacts[level];
    countsByLevel[level]++;
    meanImpacts[level] += advantage / countsByLevel[level];
    countsByVariable[variable]++;
    advantages[variable] += (advantage - advantages[variable]) / countsByVariable[variable];
    this.impactFactors[variable] = getImpactFactor(advantages[variable]);
  }

  /** Returns the unfixed variable with the highest score, or −1 if every variable is fixed. */
  chooseVariable(): Variable {
    const { impactFactors } = this;
    const { weights } = this.statistics;
    const { constraintIndices } = this.encoding;
    let level = 0;
    let bestVariable = -1;
    let bestScore = 0;
    for (let variable = 0; variable < weights.length; variable++) {
      const candidateCount = VALUE_COUNT[candidates[variable]];
      if (candidateCount === 1) continue;
      level++;
      const score =
        weights[variable] *
        impactFactors[variable] *
        getDegree(constraintIndices[variable]) *
        DOMAIN_SIZE_FACTORS[candidateCount];
      if (score > bestScore) {
        bestScore = score;
        bestVariable = variable;
      }
    }
    this.level = level;
    return bestVariable;
  }

  /**
   * Splits `mask` at its mean, and returns the half that contains `preferredValue`, or else a
   * pseudorandom half. Always taking the lower half would lead a large sum to a conflict that is
   * detected only deep in the tree.
   */
  chooseHalf(mask: Mask, preferredValue = 0): Mask {
    const lowerHalf = mask & ((2 << Math.floor(VALUE_SUM[mask] / VALUE_COUNT[mask])) - 1);
    if (mask & (1 << preferredValue))
      return lowerHalf & (1 << preferredValue) ? lowerHalf : mask & ~lowerHalf;
    this.weylState = (this.weylState + 0x9e3779b9) | 0;
    return this.weylState < 0 ? lowerHalf : mask & ~lowerHalf;
  }
}
