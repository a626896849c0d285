import {
  createItemSet,
  type Card,
  type Declarations,
  type Id,
  type IndividualSet,
  type Statement,
} from '../../model';
import { getConjuncts } from '../../references';
import { findTestimony, type Testimony } from '../../testimony';
import { getLexicon, type Lexicon } from '../lexicon';
import { findPairing } from '../pairings';
import {
  renderCount,
  renderDifferent,
  renderMatching,
  renderMembership,
  renderPairing,
} from './memberships';
import { renderBetween, renderComparison, renderDistance, renderRank } from './orders';
import { PhrasePicker } from './phrase-picker';
import { avoidRepeatedTarget } from './repeated-target';
import { renderSameness } from './sameness';
import type { Clause, SentenceMessages } from './sentence-messages';
import { createIdentityOption, renderPredicate, renderSet } from './sets';
import { SPEAKER_MARKER } from './shared-wording';
import { areExclusive, isIndividual, simplifyStatement, toPairing } from './simplify';
import { moveSpeakerLast } from './testimony';

/**
 * Renders statements as sentences in the language of `messages`, at the puzzle's reading level.
 * Each `variant` below `VARIANT_COUNT` is a style, and 0 is the plain one.
 */
export class SentenceRenderer {
  readonly lexicon: Lexicon;
  private readonly picker: PhrasePicker;
  private readonly clauseCache = new Map<string, string>();

  constructor(
    declarations: Declarations,
    private readonly messages: SentenceMessages,
    private readonly variant = 0,
    speaker?: Id,
  ) {
    this.lexicon = getLexicon(declarations, messages);
    this.picker = new PhrasePicker(this.lexicon, variant, speaker);
  }

  /** Returns the card's `text` or, if it is empty, the sentences of its `claims`. */
  renderCard({ text, claims }: Card): string {
    return text || this.renderParagraph(claims.map(({ statement }) => statement));
  }

  renderSentence(statement: Statement): string {
    return this.renderParagraph([statement]);
  }

  /** Returns `statement` as one clause, with no capital or full stop. */
  renderClause(statement: Statement): string {
    const key = JSON.stringify(statement);
    const clause =
      this.clauseCache.get(key) ?? this.picker.frames.finishClause(this.createClause(statement));
    this.clauseCache.set(key, clause);
    return clause;
  }

  finishSentence(clause: string): string {
    return this.picker.frames.finishSentence(clause);
  }

  /** Returns the sentence that applies `predicate` to the individual of `item`, for a decoy card. */
  renderDecoy(item: Id, predicate: string): string {
    return this.toSentence({ subject: this.lexicon.describeIndividual(item), body: predicate });
  }

  /** Returns `set` as the object of a verb. */
  renderSet(set: IndividualSet): string {
    return renderSet(set, this.picker);
  }

  private toSentence(clause: Clause): string {
    return this.finishSentence(this.picker.frames.finishClause(clause));
  }

  private renderTestimony({ speaker, content }: Testimony): string {
    const { lexicon, messages, variant } = this;
    const speech = new SentenceRenderer(lexicon.declarations, messages, variant, speaker);
    return messages.quoteSpeech(
      this.picker.describeIndividual(speaker),
      speech.toSentence(
        speech.createClause(moveSpeakerLast(simplifyStatement(content, lexicon), speaker)),
      ),
      lexicon,
    );
  }

  /** Returns the sentences of `statements`, with any testimony last. */
  private renderParagraph(statements: readonly Statement[]): string {
    const conjuncts = statements
      .flatMap(getConjuncts)
      .map((part) => findPairing(part, this.lexicon.declarations.categories) ?? part);
    const testimonies = conjuncts.map((part) => findTestimony(part, this.lexicon.declarations));
    const facts = conjuncts.filter((_, index) => !testimonies[index]);
    return this.messages.paragraph([
      ...(facts.length > 0 ? [this.renderFacts(facts)] : []),
      ...testimonies.flatMap((testimony) => (testimony ? this.renderTestimony(testimony) : [])),
    ]);
  }

  private renderFacts(statements: readonly Statement[]): string {
    const { lexicon, messages, picker } = this;
    const conjuncts = avoidRepeatedTarget(
      statements.flatMap((statement) => getConjuncts(simplifyStatement(statement, lexicon))),
      lexicon,
    );
    const [first] = conjuncts;
    if (conjuncts.length === 1 && first.type === 'is') {
      const { subject, target, negated } = first;
      if (
        subject.type === 'item' &&
        target.type === 'item' &&
        [subject, target].every((set) => isIndividual(set, lexicon))
      )
        return this.toSentence(renderPairing(subject.id, target.id, negated, picker));
    }
    const clauses = conjuncts.map((statement) => this.createClause(statement));
    const sentences = lexicon.level === 'child' ? clauses : this.shareSubjects(clauses);
    return messages.paragraph(sentences.map((clause) => this.toSentence(clause)));
  }

  /** Merges each pair of consecutive `clauses` that have the same subject. */
  private shareSubjects(clauses: readonly Clause[]): Clause[] {
    const mergedClauses: Clause[] = [];
    for (const clause of clauses) {
      const previousClause = mergedClauses.at(-1);
      const { frames } = this.picker;
      const mergedClause =
        clause.subject !== undefined &&
        clause.subject !== SPEAKER_MARKER &&
        previousClause?.subject === clause.subject &&
        (frames.shareSubject(previousClause, clause) ??
          frames.shareSubject(clause, previousClause));
      if (mergedClause) mergedClauses[mergedClauses.length - 1] = mergedClause;
      else mergedClauses.push(clause);
    }
    return mergedClauses;
  }

  private createClause(originalStatement: Statement): Clause {
    const { lexicon, picker } = this;
    const { frames } = picker;
    const statement = simplifyStatement(originalStatement, lexicon);
    const createClauses = (parts: readonly Statement[]): Clause[] =>
      parts.map((part) => this.createClause(part));
    switch (statement.type) {
      case 'is':
        return renderMembership(statement, picker);
      case 'different':
        return renderDifferent(statement.items, picker);
      case 'are':
        return renderMatching(statement.left, statement.right, picker);
      case 'count':
        return renderCount(statement, picker);
      case 'rank':
        return renderRank(statement, picker);
      case 'compare':
        return renderComparison(statement, picker);
      case 'distance':
        return renderDistance(statement, picker);
      case 'between':
        return renderBetween(statement, picker);
      case 'same':
        return renderSameness(statement, false, picker);
      case 'some':
        return frames.some(statement.relation, statement.amount, createClauses(statement.parts));
      case 'not': {
        const { part } = statement;
        return part.type === 'same' && !part.items.some((item) => lexicon.isShared(item))
          ? renderSameness(part, true, picker)
          : frames.not(this.createClause(part));
      }
      case 'and': {
        const clauses = this.shareSubjects(createClauses(getConjuncts(statement)));
        return clauses.length === 1 ? clauses[0] : frames.and(clauses);
      }
      case 'or':
      case 'either':
        return this.createDisjunction(statement.parts, statement.type === 'either');
      case 'if':
      case 'iff': {
        const [first, second] = createClauses(statement.parts);
        return frames[statement.type](first, second);
      }
    }
  }

  /** Renders two `parts`, naming once an individual or an item that they share. */
  private createDisjunction(parts: readonly Statement[], isXor: boolean): Clause {
    const { lexicon, picker } = this;
    const { frames } = picker;
    const [firstPairing = [], secondPairing = []]: (Id[] | undefined)[] = parts.map(toPairing);
    const commonItem = firstPairing.find((item) => secondPairing.includes(item));
    const otherItems = [firstPairing, secondPairing].flatMap((pairing) =>
      pairing.filter((item) => item !== commonItem),
    );
    const hasCommonItem =
      commonItem !== undefined &&
      otherItems.length === 2 &&
      ![commonItem, ...otherItems].some((item) => lexicon.isShared(item));
    const isExclusive = hasCommonItem && areExclusive(otherItems, lexicon);
    const clause =
      hasCommonItem &&
      (isExclusive || isXor) &&
      this.createChoice(commonItem, otherItems, isExclusive);
    if (clause) return clause;
    const [first, second] = parts.map((part) => this.createClause(part));
    return frames[isXor ? 'either' : 'or'](first, second);
  }

  /**
   * Says that the individual of `item` is that of exactly one of `otherItems`.
   *
   * @param isExclusive Whether the individuals of `otherItems` differ by their categories alone.
   */
  private createChoice(
    item: Id,
    otherItems: readonly Id[],
    isExclusive: boolean,
  ): Clause | undefined {
    const { lexicon, picker } = this;
    const { frames } = picker;
    const subjects = otherItems.map((other) => picker.describeIndividual(other));
    const predicate = renderPredicate(createItemSet(item), picker).is;
    if (isExclusive) return frames.eitherSubject(subjects, predicate);
    const identities = otherItems.map((other) => createIdentityOption(other, picker));
    const predicates = otherItems.map((other) => picker.pickOption(other));
    // “The pupil in row 1 is either the pupil with the cat or the pupil in red” would be tiresome.
    const isRepetitive = subjects.every((subject) => subject.includes(lexicon.noun.singular));
    const options = otherItems.some((other) => lexicon.isName(other))
      ? identities
      : picker.choose(predicates, undefined, isRepetitive ? predicates : identities);
    return (
      frames.eitherPredicate(picker.describeIndividual(item), options) ??
      frames.eitherOfDistinct(subjects, predicate)
    );
  }
}
