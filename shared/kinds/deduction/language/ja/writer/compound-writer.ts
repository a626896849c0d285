// Words in Japanese an inference in which one part of a two-part clue decides the other.
import type { Statement } from '../../../model';
import type { Citation } from '../../../reasoning/step';
import { getReferences } from '../../../references';
import type { Fact, Inference } from '../../explanation/argument';
import { createFact } from '../../explanation/facts';
import { findRow, isMatchRow } from '../../explanation/statement-row';
import type { Lexicon } from '../../lexicon';
import { toAttributive } from '../inflection';
import { getCardText, listQuotations } from '../register';
import { nameClue, type Clause } from './clause';
import { SentenceWriter } from './writing-tools';

interface DecidingPart {
  readonly statement: Statement;
  readonly isTrue: boolean;
  /** The condition of which `statement` is the consequence, unless the parts are alternatives. */
  readonly condition?: Statement;
}

/**
 * Returns the part of the claim of `inference` that its reasons decide, if its one result is about
 * the other part. Parts that have an item in common read as one choice, and need no such step.
 */
export function findDecidingPart(
  { claim, results }: Inference,
  lexicon: Lexicon,
): DecidingPart | undefined {
  const statement = claim?.statement;
  const result = results.length === 1 ? findRow(results[0].statement, lexicon) : undefined;
  if (!result || (statement?.type !== 'either' && statement?.type !== 'if')) return undefined;
  const { type, parts } = statement;
  const items = parts.flatMap(getReferences);
  const areSeparate =
    new Set(items).size === items.length &&
    parts.every((part) => isMatchRow(findRow(part, lexicon)));
  const [first, second] = parts.map(
    (part) =>
      getReferences(part).filter((id) => [result.item, ...result.options].includes(id)).length,
  );
  if (!areSeparate || first === second) return undefined;
  if (type === 'either')
    return {
      statement: parts[first > second ? 1 : 0],
      isTrue: result.negated,
    };
  return first > second && result.negated
    ? { statement: parts[1], isTrue: false, condition: parts[0] }
    : undefined;
}

export class CompoundWriter extends SentenceWriter {
  /**
   * Gives the truth value of `part`, in the card `by`, and then what the other part yields.
   *
   * @param links The reasons that are said as modifiers of names in the result.
   * @param opening The words that replace any other connective, or else ''.
   */
  writeParts(
    inference: Inference,
    by: Citation,
    part: DecidingPart,
    links: readonly Fact[],
    opening: string,
  ): string {
    const { builder, history, resultWriter } = this;
    const reasons = builder.buildClauses(inference.reasons.filter((fact) => !links.includes(fact)));
    const premises = part.condition
      ? opening + this.refuteCondition(reasons, by, part.condition, part.statement)
      : this.decideAlternatives(reasons, by, part, opening);
    history.recordClause();
    return premises + resultWriter.writeLinkedResults(links, inference.results, 'required');
  }

  private refuteCondition(
    reasons: readonly Clause[],
    by: Citation,
    condition: Statement,
    consequence: Statement,
  ): string {
    const { builder, style, joiner } = this;
    const { spell } = builder;
    const premises = joiner.state(reasons);
    const supposition = joiner.subordinate([createFact(condition)]).replace(/だ$/, '');
    const demand = joiner.join(
      [builder.buildClause({ ...createFact(consequence), citations: [by] })],
      (predicate) => style.endSentence(spell`${toAttributive(predicate)} はずである`),
    );
    return `${premises}もし、${supposition}なら、${demand}。${style.toCause(spell`そうでは ない`)}、`;
  }

  private decideAlternatives(
    reasons: readonly Clause[],
    by: Citation,
    { statement, isTrue }: DecidingPart,
    opening: string,
  ): string {
    const { builder, style, joiner } = this;
    const { spell } = builder;
    const causes =
      opening + joiner.writeCauses(reasons) || style.connectives.pick('これで、', 'すると、');
    const row = findRow(statement, builder.lexicon);
    const isRepeated = reasons.some(
      (reason) =>
        reason.row?.item === row?.item && reason.row?.options.join() === row?.options.join(),
    );
    const quotations = listQuotations(builder.lexicon.declarations, by.card);
    const index = this.findQuotationIndex(quotations, statement);
    const halves = index === 0 ? ['前半', '後半'] : ['後半', '前半'];
    // In a card with several sentences, 前半 would denote the first sentence.
    const hasSeveralSentences = /。[^」]/.test(getCardText(builder.lexicon.declarations, by.card));
    const [part, other] =
      index === undefined || !isRepeated || hasSeveralSentences
        ? [index === undefined ? spell` 一方` : quotations[index], spell`もう 一方`]
        : halves;
    const verdict = spell`${causes}${nameClue(by)}の${part}は ${isTrue ? '正しい' : 'まちがいだ'}と わかる`;
    return `${style.finishSentence(verdict)}${style.toCause(spell`${other}は ${isTrue ? 'まちがいである' : '正しい'}`)}、`;
  }

  /** Returns the index of `part` in two `quotations`, if only one names its subject. */
  private findQuotationIndex(quotations: readonly string[], part: Statement): number | undefined {
    const subject = this.builder.lexicon.getName(getReferences(part)[0]);
    const matches = quotations.filter((quotation) => quotation.includes(subject));
    return quotations.length === 2 && matches.length === 1
      ? quotations.indexOf(matches[0])
      : undefined;
  }
}
