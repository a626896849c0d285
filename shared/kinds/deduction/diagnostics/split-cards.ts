// Raises the number of cards that a puzzle needs, so that each member of a team can hold one.
import type { Language } from '../../../core/language';
import { findMinimalSubset } from '../../../core/minimal-subset';
import { createRandom, toShuffled, type Random } from '../../../core/random';
import { err, ok, type Result } from '../../../core/result';
import { runWithBudget, type Task } from '../../../core/task';
import { solveDeduction } from '../check';
import { SentenceRenderer } from '../language/renderer/sentence-renderer';
import { SENTENCE_MESSAGES } from '../language/sentences';
import {
  createCard,
  getActiveClaims,
  type Assignment,
  type Card,
  type Claim,
  type DeductionPuzzle,
  type Id,
  type Statement,
} from '../model';
import { ratePuzzle } from '../reasoning/explain';
import { collectReferences, getReferences } from '../references';
import { ClaimSolver } from '../solver/claim-solver';
import { findTestimony } from '../testimony';
import { detectPuzzleLanguage } from '../wording/puzzle-language';
import { listWeakStatements, splitStatement } from './weaker-statements';

/** The yields after which the search stops, and reports the count that it has reached. */
const YIELD_BUDGET = 40_000;

/** How many weak statements are considered as the replacement of one card. */
const MAX_CANDIDATE_COUNT = 40;

/** How many edits that leave the count unchanged are applied, to escape from local maxima. */
const MAX_PLATEAU_STEP_COUNT = 20;

export interface SplitRequest {
  readonly puzzle: DeductionPuzzle;
  readonly teamSize: number;
  readonly seed: number;
  /** The language of the new cards, if `puzzle` has no text to detect one from. */
  readonly language: Language;
}

export interface CardSplit {
  /** The replaced cards are disabled, so the author's words remain. */
  readonly puzzle: DeductionPuzzle;
  /** `card` is an index into the request's cards. A redundant card has no `texts`. */
  readonly replacements: readonly { readonly card: number; readonly texts: readonly string[] }[];
}

/** A card in play: `origin` itself, or a part of its replacement. */
interface Piece {
  readonly origin: Card;
  readonly claims: readonly Claim[];
  readonly isNew: boolean;
}

/** Lazily computes the pieces after an edit, or `undefined` if it does not apply. */
type Edit = Task<readonly Piece[] | undefined>;

/** Which weak statements may replace a card. `implied` ones follow from that card alone. */
type Weakening = 'implied' | 'any' | 'exclusions';

const listClaims = (pieces: readonly Piece[]): Claim[] => pieces.flatMap(({ claims }) => claims);

const omitPiece = (pieces: readonly Piece[], piece: Piece): Piece[] =>
  pieces.filter((other) => other !== piece);

/** Hill climbing on the number of required cards. Every step keeps `solution` unique. */
class CardSplitter {
  pieces: readonly Piece[];
  requiredCount = 0;
  private readonly claimSolver: ClaimSolver;
  private readonly weakStatements: readonly Statement[];
  /** `claimSolver` encodes each claim object once, so a statement keeps its claims. */
  private readonly claimsByStatement = new Map<
    Statement,
    Record<'claims' | 'negation', readonly Claim[]>
  >();

  constructor(
    private readonly puzzle: DeductionPuzzle,
    private readonly solution: Assignment,
    private readonly random: Random,
  ) {
    this.claimSolver = new ClaimSolver(puzzle);
    this.weakStatements = listWeakStatements(puzzle, solution, random);
    this.pieces = puzzle.cards
      .map((card) => ({ origin: card, claims: getActiveClaims(puzzle, card), isNew: false }))
      .filter(({ claims }) => claims.length > 0);
  }

  *raiseRequiredCount(targetCount: number): Task<void> {
    this.requiredCount = yield* this.countRequired(this.pieces);
    const allowsGuess = yield* this.requiresGuess(this.pieces);
    let plateauStepCount = 0;
    while (this.requiredCount < targetCount && plateauStepCount < MAX_PLATEAU_STEP_COUNT) {
      const pieces = toShuffled(this.pieces, this.random);
      const splits = pieces.map((piece) => this.splitPiece(piece));
      const listWeakenings = (weakening: Weakening): Edit[] =>
        pieces.map((piece) => this.weakenPiece(piece, weakening));
      const removal = findMinimalSubset(this.pieces, (subset) => this.isUnique(subset));
      const edits = [
        ...splits,
        ...listWeakenings('implied'),
        removal,
        ...listWeakenings('any'),
        ...listWeakenings('exclusions'),
      ];
      if (yield* this.applyFirstEdit(edits, this.requiredCount + 1, allowsGuess)) continue;
      yield* this.applyFirstEdit(listWeakenings('exclusions'), this.requiredCount, allowsGuess);
      plateauStepCount++;
    }
  }

  /** Applies the first of `edits` that leaves `minCount` cards required. Returns whether any does. */
  private *applyFirstEdit(
    edits: readonly Edit[],
    minCount: number,
    allowsGuess: boolean,
  ): Task<boolean> {
    for (const edit of edits) {
      const pieces = yield* edit;
      if (!pieces) continue;
      const requiredCount = yield* this.countRequired(pieces);
      if (requiredCount < minCount) continue;
      if (!allowsGuess && (yield* this.requiresGuess(pieces))) continue;
      this.pieces = pieces;
      this.requiredCount = requiredCount;
      return true;
    }
    return false;
  }

  /** Gives each claim of `piece`, or each entry of its one claim, a card of its own. */
  private *splitPiece(piece: Piece): Edit {
    const statements = piece.claims.map(({ statement }) => statement);
    const parts = statements.length > 1 ? statements : splitStatement(statements[0]);
    yield;
    return parts.length > 1
      ? this.replacePiece(
          piece,
          parts.map((part) => this.createPiece(piece.origin, part)),
        )
      : undefined;
  }

  /** Replaces `piece` by a minimal set of weak statements about its items. */
  private *weakenPiece(piece: Piece, weakening: Weakening): Edit {
    // A plain fact in place of a testimony would give away who is lying.
    if (piece.claims.some(({ statement }) => findTestimony(statement, this.puzzle)))
      return undefined;
    const candidates: Piece[] = [];
    for (const statement of this.listRelatedStatements(piece, weakening)) {
      const counterexample = [...piece.claims, ...this.getClaims(statement).negation];
      if (weakening === 'implied' && (yield* this.claimSolver.isSatisfiable(counterexample)))
        continue;
      candidates.push(this.createPiece(piece.origin, statement));
    }
    const isSufficient = (subset: readonly Piece[]): Task<boolean> =>
      this.isUnique(this.replacePiece(piece, subset));
    if (!(yield* isSufficient(candidates))) return undefined;

    // The deletion filter removes earlier items first, and so keeps the most related ones.
    const replacements = yield* findMinimalSubset(candidates.toReversed(), isSufficient);
    return replacements.length > 0 ? this.replacePiece(piece, replacements) : undefined;
  }

  /** Returns the weak statements that share the most references with `piece`, most first. */
  private listRelatedStatements({ claims }: Piece, weakening: Weakening): Statement[] {
    const ids = new Set<Id>(collectReferences(claims));
    const countShared = (statement: Statement): number =>
      new Set(getReferences(statement).filter((id) => ids.has(id))).size;
    return toShuffled(this.weakStatements, this.random)
      .filter(
        (statement) => weakening !== 'exclusions' || (statement.type === 'is' && statement.negated),
      )
      .map((statement) => ({ statement, sharedCount: countShared(statement) }))
      .filter(({ sharedCount }) => sharedCount > 0)
      .sort((a, b) => b.sharedCount - a.sharedCount)
      .slice(0, MAX_CANDIDATE_COUNT)
      .map(({ statement }) => statement);
  }

  private getClaims(statement: Statement): Record<'claims' | 'negation', readonly Claim[]> {
    const entry = this.claimsByStatement.get(statement) ?? {
      claims: createCard([statement]).claims,
      negation: createCard([{ type: 'not', part: statement }]).claims,
    };
    this.claimsByStatement.set(statement, entry);
    return entry;
  }

  private createPiece(origin: Card, statement: Statement): Piece {
    return { origin, claims: this.getClaims(statement).claims, isNew: true };
  }

  private replacePiece(piece: Piece, replacements: readonly Piece[]): Piece[] {
    return this.pieces.flatMap((other) => (other === piece ? replacements : other));
  }

  private isUnique(pieces: readonly Piece[]): Task<boolean> {
    return this.claimSolver.isUniqueUnderClaims(listClaims(pieces), this.solution);
  }

  private *countRequired(pieces: readonly Piece[]): Task<number> {
    let count = 0;
    for (const piece of pieces) if (!(yield* this.isUnique(omitPiece(pieces, piece)))) count++;
    return count;
  }

  private *requiresGuess(pieces: readonly Piece[]): Task<boolean> {
    const cards = pieces.map(({ claims }) => ({ ...createCard([]), claims }));
    return (yield* ratePuzzle({ ...this.puzzle, cards })).grade === 'search';
  }
}

function createSplit({ puzzle, language }: SplitRequest, pieces: readonly Piece[]): CardSplit {
  const messages = SENTENCE_MESSAGES[detectPuzzleLanguage(puzzle, language)];
  const renderer = new SentenceRenderer(puzzle, messages);
  const newCardsByIndex = puzzle.cards.map((card) => {
    const ownPieces = pieces.filter(({ origin }) => origin === card);
    const isKept = getActiveClaims(puzzle, card).length === 0 || ownPieces.at(0)?.isNew === false;
    if (isKept) return undefined;
    return ownPieces
      .map(({ claims }) => ({ ...createCard([]), claims }))
      .map((newCard) => ({ ...newCard, text: renderer.renderCard(newCard) }));
  });
  const cards = puzzle.cards.flatMap((card, index) => {
    const newCards = newCardsByIndex[index];
    return newCards ? [{ ...card, enabled: false }, ...newCards] : card;
  });
  return {
    puzzle: { ...puzzle, cards },
    replacements: newCardsByIndex.flatMap((newCards, card) =>
      newCards ? { card, texts: newCards.map(({ text }) => text) } : [],
    ),
  };
}

/**
 * Splits or weakens cards until at least `teamSize` are required for uniqueness. The solution does
 * not change. The error is the highest count that was reached, which is 0 if `puzzle` is not unique.
 */
export function* splitCards(request: SplitRequest): Task<Result<CardSplit, number>> {
  const { puzzle, teamSize, seed } = request;
  const { verdict, solutions } = yield* solveDeduction(puzzle);
  if (verdict !== 'unique') return err(0);
  const splitter = new CardSplitter(puzzle, solutions[0], createRandom(seed));
  yield* runWithBudget(YIELD_BUDGET, splitter.raiseRequiredCount(teamSize));
  return splitter.requiredCount < teamSize
    ? err(splitter.requiredCount)
    : ok(createSplit(request, splitter.pieces));
}
