// Words in Japanese the sentences that draw a conclusion from reasons.

import type { Citation } from '../../../reasoning/step';
import { getReferences } from '../../../references';
import {
  isCorollary as followsCorollary,
  mergeSources,
  type Fact,
  type Inference,
  type SentenceOf,
} from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { findRow, isMatchRow } from '../../explanation/statement-row';
import { removeCopula } from '../inflection';
import type { Clause } from './clause';
import { ComparisonWriter } from './comparison-writer';
import { CompoundWriter, findDecidingPart } from './compound-writer';
import { ReasonSelector } from './reason-selector';
import { VERDICT } from './value-phrases';
import { SentenceWriter } from './writing-tools';

export const followsHypothesis = ({ previous }: Context): boolean => previous?.type === 'suppose';

/** Whether the sentence before ends in a conditional, to whose consequence the next one objects. */
export function followsConditional({ previous }: Context): boolean {
  const facts = previous && ('results' in previous ? previous.results : previous.reasons);
  return facts?.at(-1)?.statement.type === 'if';
}

const endsInComparison = ({ reasons }: Inference): boolean =>
  reasons.at(-1)?.statement.type === 'compare';

/** Returns `results` with `by` as their source. One about another individual has its own sentence, and so its own citation. */
const citeResults = (results: readonly Fact[], by: Citation): Fact[] =>
  results.map((fact, index) => {
    const next = results.at(index + 1);
    const isLast = !next || getReferences(next.statement)[0] !== getReferences(fact.statement)[0];
    return isLast ? { ...fact, citations: [by], steps: [] } : fact;
  });

export class InferenceWriter extends SentenceWriter {
  private readonly comparisonWriter = new ComparisonWriter(this.tools);
  private readonly compoundWriter = new CompoundWriter(this.tools);
  private readonly reasonSelector = new ReasonSelector(this.builder, this.history);

  writeInference(plannedInference: Inference, context: Context): string {
    const inference = this.reasonSelector.selectReasons(plannedInference, context);
    const { builder, style, comparisonWriter } = this;
    const { reasons, by, results } = inference;
    const isFirstConsequence = followsHypothesis(context);
    const opening = isFirstConsequence ? builder.spell`この 場合、` : '';
    if (!builder.isChild && comparisonWriter.listFixedValues(inference).length > 0)
      return (
        opening +
        comparisonWriter.writeOnlyCase(
          inference,
          by ? this.reasonSelector.listEmbeddedLinks(inference) : [],
        )
      );
    const part = findDecidingPart(inference, builder.lexicon);
    const links = by && reasons.length > 0 ? this.reasonSelector.listEmbeddedLinks(inference) : [];
    if (by && part) return this.compoundWriter.writeParts(inference, by, part, links, opening);
    if (inference.isParallel && !by && this.continuesDenial(results[0]))
      return this.resultWriter.writeResults(results, 'start');
    if (reasons.length === 0)
      return (
        (isFirstConsequence
          ? style.connectives.pick('すると、')
          : this.openContinuation(inference, context)) +
        (by ? builder.nameSource(by) : '') +
        this.resultWriter.writeResults(results)
      );
    if (builder.isChild) return opening + this.writeForChild(inference);
    const text = comparisonWriter.writeMissingPartner(inference, context);
    return text ? opening + text : this.writeWithReasons(inference, context, opening);
  }

  /** @param opening The words that replace any other connective, or else ''. */
  private writeWithReasons(inference: Inference, context: Context, opening: string): string {
    const { previous } = context;
    const { builder, style, joiner, resultWriter } = this;
    const { by, isContinued, results } = inference;
    const links = this.reasonSelector.listEmbeddedLinks(inference);
    const reasons = builder.buildClauses(inference.reasons.filter((fact) => !links.includes(fact)));
    const addition = this.openAddition(inference, reasons.at(0));
    const citedResults = by ? citeResults(results, by) : results;
    const cause = reasons.at(-1);
    if (!cause) {
      const isCited = builder.cite(mergeSources(citedResults)) !== '' && !inference.isCorollary;
      const isSecond =
        previous?.type === 'inference' && previous.isCorollary && previous.reasons.length > 0;
      const citedOpening = followsConditional(context) ? 'しかし、' : addition;
      const connective = isCited
        ? citedOpening
        : isSecond
          ? style.connectives.pick('また、', 'そして、')
          : style.connectives.openCorollary();
      return (
        (opening || connective) + resultWriter.writeLinkedResults(links, citedResults, 'start')
      );
    }
    if (reasons.length === 1 && links.length === 0 && this.isStatedByModifier(inference))
      return (opening || addition) + joiner.state(reasons);
    // One sentence cannot have both ので and なら.
    if (results[0].statement.type === 'if')
      return (
        (opening || addition) +
        joiner.state(builder.buildClauses(inference.reasons)) +
        'ここで、' +
        resultWriter.writeResults(citedResults)
      );
    const lastOfTwo =
      isContinued && !by && reasons.length === 1 && this.writeLastOfTwo(cause, results[0]);
    if (lastOfTwo) return opening + lastOfTwo;
    const isSameSource = cause.citation === builder.cite(citedResults[citedResults.length - 1]);
    const citedCause = this.comparisonWriter.focusOnResults(
      isSameSource ? { ...cause, citation: '' } : cause,
      inference.reasons[inference.reasons.length - 1],
      results,
    );
    // この場合 must not cover a cause that holds in any case.
    const isGeneral = inference.reasons.every((fact) => !fact.isSupposed);
    // A role that only the hypothesis gives would read as a fact.
    const isSupposedRole =
      !isContinued &&
      !isGeneral &&
      VERDICT.test(
        removeCopula(builder.toValueClause(builder.buildClause(results[0])).predicate),
      ) &&
      cause.speech === undefined;
    const connective = opening || addition || (isSupposedRole ? builder.spell`この とき、` : '');
    const [before, after] = isGeneral && opening ? ['', opening] : [connective, ''];
    const causes =
      before +
      joiner.writeCauses(
        reasons.with(-1, resultWriter.shareTopic(citedCause, results[0])),
        inference.isAddition ? 'start' : 'required',
      ) +
      after;
    if (links.length > 0)
      return causes + resultWriter.writeLinkedResults(links, citedResults, 'sentence');
    // 手がかり2より must not follow a citation, nor lack a subject after it, which would make it a comparison.
    const hasOwnSubject = !getReferences(results[0].statement).some((id) => id === cause.item);
    return by && cause.citation === '' && hasOwnSubject
      ? causes + builder.nameSource(by) + resultWriter.writeResults(results, 'sentence')
      : causes + resultWriter.writeResults(citedResults, 'sentence', endsInComparison(inference));
  }

  /** Whether the only result of `inference` just pairs the items of two ○s on one name: 猫のAは3階だ says it too. */
  private isStatedByModifier({ by, reasons, results }: Inference): boolean {
    const { lexicon } = this.builder;
    const facts = [...reasons, ...results];
    const items = new Set(facts.flatMap(({ statement }) => getReferences(statement)));
    return (
      !by &&
      reasons.length === 2 &&
      results.length === 1 &&
      items.size === 3 &&
      facts.every(({ statement }) => isMatchRow(findRow(statement, lexicon))) &&
      !getReferences(results[0].statement).some((item) => lexicon.isName(item))
    );
  }

  /** Whether `fact` denies one more option in the row that the clause before has denied some. */
  private continuesDenial(fact: Fact): boolean {
    const { previous } = this.history;
    const { row, item, category } = this.builder.buildClause(fact);
    return (
      !!row?.negated &&
      !!previous?.row?.negated &&
      previous.item === item &&
      previous.category === category
    );
  }

  /** States `reasons`. One that only narrows the row of the clause before does not repeat its topic. */
  writeFacts({ reasons }: SentenceOf<'facts'>): string {
    const { builder, history, joiner } = this;
    const clauses = builder.buildClauses(reasons);
    const [{ row, item, category }] = clauses;
    const { previous } = history;
    const isSameRow = previous?.row && previous.item === item && previous.category === category;
    if (!row || row.negated || builder.isChild) return joiner.state(clauses);
    if (isSameRow) return `つまり、${joiner.state(clauses, 'start')}`;
    const isNarrowed =
      row.options.length > 1 && previous?.row?.negated && previous.row.options.includes(row.item);
    return (isNarrowed ? 'これで、' : '') + joiner.state(clauses);
  }

  /** Says who the individual of the sentence before is. */
  writeIdentity({ results }: SentenceOf<'identity'>): string {
    const { builder, style, history, joiner } = this;
    const clause = builder.buildClause(results[0]);
    const isTopic = clause.row?.options[0] === history.previous?.item;
    return `${style.connectives.openCorollary()}${isTopic ? joiner.state([builder.invertMatch(clause)]) : this.resultWriter.writeResults(results)}`;
  }

  /** Concludes `result`, if `choice` has its option and one other, which the sentence before rules out. */
  private writeLastOfTwo(choice: Clause, result: Fact): string | undefined {
    const { builder, style, history, joiner } = this;
    const { row } = builder.buildClause(result);
    const options = choice.row?.negated === false ? choice.row.options : [];
    if (
      !isMatchRow(row) ||
      choice.row?.item !== row.item ||
      options.length !== 2 ||
      !options.includes(row.options[0])
    )
      return undefined;
    const remainder = (): string => this.resultWriter.writeRemainder(row.item, row.options[0]);
    if (history.previous?.row?.negated) return joiner.writeCauses([choice]) + remainder();
    const [other] = options.filter((option) => option !== row.options[0]);
    const holder = history.previous?.row?.options.includes(other)
      ? history.previous.owner
      : undefined;
    const premise = joiner.join([choice], (predicate) => `${style.endSentence(predicate)}が`);
    const objection = holder ? `${holder}と重なる` : 'すでにうまっている';
    return `${premise}、${builder.getLabel(row.item, other)}は${objection}ので、${remainder()}`;
  }

  /** Returns the words before `reason`, if it is a premise of `inference` together with the sentence before. */
  private openAddition(
    { by, isContinued, isAddition, reasons }: Inference,
    reason: Clause | undefined,
  ): string {
    const { previous } = this.history;
    if (!isContinued || isAddition) return '';
    const isSameRow = previous?.item === reason?.item && previous?.category === reason?.category;
    if (!by) {
      if (reasons.every(({ statement }) => statement.type === 'is')) return '';
      return reason?.row && isSameRow ? 'つまり、' : reason?.row ? 'また、' : 'さらに、';
    }
    if (!reason) return this.style.connectives.openConsequence();
    return !previous || isSameRow ? '' : 'また、';
  }

  /** Returns the words that tie `inference`, which has no reasons, to the sentence before. */
  private openContinuation(
    { by, isContinued, isParallel, isAnalogous, isCorollary, claim, results }: Inference,
    { previous }: Context,
  ): string {
    const { connectives } = this.style;
    if (isParallel) return by || isAnalogous ? '同じように、' : '同じ理由で、';
    const usesCandidate =
      previous?.type === 'elimination' &&
      claim !== undefined &&
      getReferences(claim.statement).includes(previous.candidate);
    if (by && (isContinued || usesCandidate)) return connectives.openContinuation();
    // A second consequence of a hypothesis would read as a new fact.
    if (by) return results[0].isSupposed ? 'また、' : '';
    // A verdict follows from the hypothesis too, and not only from the sentence before.
    if (results[0].verdict && results[0].isSupposed) return this.builder.spell`この とき、`;
    // A second corollary follows from the sentence before the first.
    const isSibling =
      isCorollary &&
      followsCorollary(previous) &&
      !getReferences(results[0].statement).some((id) => id === this.history.previous?.item);
    if (isSibling && !this.builder.isChild) return connectives.pick('また、', 'そして、');
    return isCorollary || (previous && 'results' in previous)
      ? connectives.openCorollary()
      : connectives.openConclusion();
  }

  /** Returns `reasons` as sentences, and then the results of `inference`. */
  private writeForChild(inference: Inference): string {
    const { builder, style, history, joiner } = this;
    const { by, results } = inference;
    const [result] = results;
    const isQuotation = !by && results.length === 1 && result.statement.type !== 'is';
    if (isQuotation && builder.embedLinks(inference.reasons, result))
      return this.resultWriter.writeLinkedResults(inference.reasons, results, 'required');
    // Aも 2こだったね would read as a second child with that value.
    const lastOption = history.previous?.row?.options[0];
    const reasons = history
      .omitStated(builder.buildClauses(inference.reasons))
      .map((clause) =>
        isMatchRow(clause.row) &&
        clause.row.options[0] === lastOption &&
        builder.lexicon.isName(clause.row.item)
          ? builder.invertMatch(clause)
          : clause,
      );
    const premises = joiner.state(reasons);
    if (by)
      return `${premises}${style.connectives.openContinuation()}${builder.nameSource(by)}${this.resultWriter.writeResults(results)}`;
    const conclusion = this.resultWriter.writeResults(
      results,
      'required',
      endsInComparison(inference),
    );
    return `${premises}${this.comparisonWriter.describeFixedValues(inference)}だから、${conclusion}`;
  }
}
