// Checks with the solver that each sentence of an explanation follows from what it cites.
import { expect } from 'vitest';
import { finish } from '#shared/core/task';
import { solveDeduction } from '#shared/kinds/deduction/check';
import { listReasons } from '#shared/kinds/deduction/language/explanation/argument';
import { createCard, createItemSet, createUnion } from '#shared/kinds/deduction/model';

const toUnion = (items) => createUnion(items.map(createItemSet));

const createMembership = (items, others) => ({
  type: 'is',
  subject: toUnion(items),
  negated: false,
  target: toUnion(others),
});

const getStatements = (facts) => facts.map(({ statement }) => statement);

/** Whether a statement is one ○, or several that give one shared item to a list of individuals. */
const isMatch = ({ type, negated, subject, target }) =>
  type === 'is' && !negated && ['item', 'union'].includes(subject.type) && target.type === 'item';

/** Returns what `sentence` gives as reasons. */
function getReasons(sentence) {
  const { type, by, reasons } = sentence;
  if (type === 'reading') return reasons.map((fact) => ({ ...fact, citations: [by] }));
  if (type !== 'subset') return listReasons(sentence);
  const statement = createMembership(sentence.items, sentence.candidates);
  return [...listReasons(sentence), { statement, citations: [] }];
}

/** Returns the cases of `sentence` as statements. */
function getCases({ cases, condition }) {
  const parts = cases.map((facts) => ({ type: 'and', parts: getStatements(facts) }));
  if (!condition) return parts;
  const conditions = [condition.statement, { type: 'not', part: condition.statement }];
  return parts.map((part, index) => ({ type: 'and', parts: [conditions[index], part] }));
}

/** A reader who knows only what the text has stated, and the clues that a sentence cites. */
export class ArgumentChecker {
  /** Everything that the text has stated. */
  statements = [];
  /** What the current step has stated, and what the step before it concluded. */
  localStatements = [];
  lastResults = [];
  /** The reasons of the last sentence that has any, which a parallel inference shares. */
  lastReasons = [];
  hypothesis;

  constructor(puzzle, initialStatements = []) {
    this.puzzle = puzzle;
    this.statements = [...initialStatements];
  }

  isContradictory(statements, citations) {
    const cards = citations.map(({ card, isAssumed }) => ({
      ...this.puzzle.cards[card],
      claims: this.puzzle.cards[card].claims.filter(({ assumed }) => isAssumed || !assumed),
    }));
    const puzzle = { ...this.puzzle, cards: [...cards, createCard(statements)] };
    return finish(solveDeduction(puzzle, 1)).verdict === 'none';
  }

  expectEntailed(statements, citations, premises, text) {
    const negation = { type: 'not', part: { type: 'and', parts: statements } };
    expect(this.isContradictory([...premises, negation], citations), text).toBe(true);
  }

  addStatements(statements) {
    this.statements.push(...statements);
    this.localStatements.push(...statements);
  }

  /** Checks that the conclusion of a contrast needs both of its sides. */
  expectRelevantSides({ reasons, opposites, results }, text) {
    const negation = { type: 'not', part: { type: 'and', parts: getStatements(results) } };
    for (const side of [reasons, opposites])
      expect(this.isContradictory([...getStatements(side), negation], []), text).toBe(false);
  }

  /**
   * @param isSelfContained Whether the conclusions must follow from the step's own sentences and the
   *   last step's conclusions. Only earlier ○s, and steps that are cited, may be used unsaid.
   */
  checkStep(sentences, text, isSelfContained) {
    this.localStatements = [...this.lastResults];
    this.lastResults = [];
    for (const sentence of sentences) this.checkSentence(sentence, text, isSelfContained);
  }

  checkSentence(sentence, text, isSelfContained) {
    const { type, by } = sentence;
    const results = getStatements(sentence.results ?? []);
    if (type === 'suppose' || type === 'guess') {
      const statements = getStatements(sentence.reasons);
      this.hypothesis = {
        statements,
        outerCount: this.statements.length,
        isRefuted: false,
        facts: [],
      };
      this.addStatements(statements);
      this.lastResults = statements;
      return;
    }
    if (sentence.isParallel) this.localStatements.push(...this.lastReasons);
    if (getReasons(sentence).length > 0 && !sentence.isCorollary)
      this.lastReasons = getStatements(getReasons(sentence));
    for (const { statement, citations } of getReasons(sentence)) {
      this.expectEntailed([statement], citations, this.statements, text);
      this.addStatements([statement]);
    }
    if (this.hypothesis)
      this.hypothesis.facts.push(...getReasons(sentence).filter(({ isSupposed }) => !isSupposed));
    const citesSteps = sentence.results?.some(({ steps }) => steps.length > 0);
    const premises =
      isSelfContained && !citesSteps
        ? [...this.statements.filter(isMatch), ...this.localStatements]
        : this.statements;
    if (type === 'contrast') this.expectRelevantSides(sentence, text);
    const citations = [
      ...(by ? [by] : []),
      ...(sentence.results ?? []).flatMap((fact) => fact.citations),
    ];
    if (type === 'conflict' || type === 'noCandidate') {
      expect(this.isContradictory(premises, citations), text).toBe(true);
      this.hypothesis.isRefuted = true;
    } else if (type === 'refuted') {
      const { statements, outerCount, isRefuted, facts } = this.hypothesis;
      expect(isRefuted, text).toBe(true);
      this.expectEntailed(results, [], [{ type: 'not', part: statements[0] }], text);
      this.statements.length = outerCount;
      this.hypothesis = undefined;
      // What the text has said under the hypothesis, but not drawn from it, stays said.
      for (const { statement, citations } of facts)
        if (this.isContradictory([...this.statements, { type: 'not', part: statement }], citations))
          this.statements.push(statement);
      this.localStatements = [];
      this.lastResults = [];
    } else if (type === 'cases') {
      const cases = getCases(sentence);
      this.expectEntailed([{ type: 'or', parts: cases }], citations, premises, text);
      for (const part of cases) this.expectEntailed(results, citations, [...premises, part], text);
    } else if (results.length > 0 && type !== 'searched') {
      this.expectEntailed(results, citations, premises, text);
    }
    // A role follows from the truth value of a statement by the card that has it.
    for (const {
      verdict,
      citations: [citation],
    } of sentence.results ?? [])
      if (verdict) this.addStatements(getStatements(this.puzzle.cards[citation.card].claims));
    this.addStatements(results);
    this.lastResults.push(...results);
  }

  /** Checks ○s that only cite their clues. */
  checkRoute({ findings }) {
    for (const { statement, citations } of findings) {
      this.expectEntailed([statement], citations, this.statements, JSON.stringify(statement));
      this.addStatements([statement]);
    }
  }
}
