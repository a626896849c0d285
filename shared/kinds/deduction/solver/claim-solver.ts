import { countSolutions } from '../../../core/kind';
import type { Task } from '../../../core/task';
import { getActiveClaims, type Assignment, type Claim, type DeductionPuzzle } from '../model';
import { negateLiteral, type Literal } from '../../../sat/literal';
import { assertStatement, createEncoding } from './encode';
import { enumerateModels } from './enumerate';
import type { Encoding } from './encoding';

/**
 * Solves a puzzle under any subset of its claims, with a selector literal for each claim. Learnt
 * clauses and unsatisfiable cores carry over from one query to the next.
 */
export class ClaimSolver {
  readonly encoding: Encoding;
  /** The indices of the enabled cards. */
  readonly cards: readonly number[];
  private readonly selectors = new Map<Claim, Literal>();
  private readonly blockingLiterals = new Map<Assignment, Literal>();
  private readonly unsatCores: (readonly Literal[])[] = [];

  constructor(readonly puzzle: DeductionPuzzle) {
    this.encoding = createEncoding(puzzle);
    this.cards = puzzle.cards.flatMap(({ enabled }, card) => (enabled ? card : []));
  }

  getClaims(cards: readonly number[]): Claim[] {
    return cards.flatMap((card) => getActiveClaims(this.puzzle, this.puzzle.cards[card]));
  }

  /** Returns the selector literals of `claims`. Each claim is encoded on first use. */
  *getSelectors(claims: readonly Claim[]): Task<Literal[]> {
    const { solver } = this.encoding;
    const literals: Literal[] = [];
    for (const claim of claims) {
      let selector = this.selectors.get(claim);
      if (selector === undefined) {
        selector = solver.addVariable();
        this.selectors.set(claim, selector);
        assertStatement(this.encoding, claim.statement, selector);
        yield;
      }
      literals.push(selector);
    }
    return literals;
  }

  /** Returns whether `claims` are satisfiable, by `assignment` if it is given. */
  *isSatisfiable(claims: readonly Claim[], assignment?: Assignment): Task<boolean> {
    const assignmentLiterals = assignment ? this.encoding.toLiterals(assignment) : [];
    return yield* this.solve([...assignmentLiterals, ...(yield* this.getSelectors(claims))]);
  }

  /** Returns whether `cards` have no solution other than `assignment`. */
  isUniqueSolution(cards: readonly number[], assignment: Assignment): Task<boolean> {
    return this.isUniqueUnderClaims(this.getClaims(cards), assignment);
  }

  /** Returns whether `claims` have no solution other than `assignment`. */
  *isUniqueUnderClaims(claims: readonly Claim[], assignment: Assignment): Task<boolean> {
    const { encoding } = this;
    const blockingLiteral =
      this.blockingLiterals.get(assignment) ??
      encoding.gates.createOr(encoding.toLiterals(assignment).map(negateLiteral));
    this.blockingLiterals.set(assignment, blockingLiteral);
    yield;
    return !(yield* this.solve([blockingLiteral, ...(yield* this.getSelectors(claims))]));
  }

  /** Returns the number of solutions of `claims`, up to `limit`. */
  *countSolutions(claims: readonly Claim[], limit: number): Task<number> {
    return (yield* countSolutions(
      enumerateModels(this.encoding, yield* this.getSelectors(claims)),
      limit,
    )).count;
  }

  /** Returns whether `assumptions` are satisfiable, with no search if they contain a known core. */
  private *solve(assumptions: readonly Literal[]): Task<boolean> {
    const { solver } = this.encoding;
    const assumptionSet = new Set(assumptions);
    if (this.unsatCores.some((core) => core.every((literal) => assumptionSet.has(literal))))
      return false;
    if (yield* solver.solve(assumptions)) return true;
    this.unsatCores.unshift(solver.getUnsatCore());
    return false;
  }
}
