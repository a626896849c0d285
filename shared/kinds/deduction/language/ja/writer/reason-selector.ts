// Decides which reasons of an inference a Japanese sentence states, and which modify a name.
import { getReferences } from '../../../references';
import { listResults, type Fact, type Inference } from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { isMatchRow } from '../../explanation/statement-row';
import type { ClauseBuilder } from './clause-builder';
import type { ClauseHistory } from './clause-history';

/** Makes the claim of `inference` a reason, if a clue number would not show how it gives the results. */
function quoteClaim(inference: Inference): Inference {
  const { by, claim, reasons, results } = inference;
  const statement = claim?.statement;
  const isObscure =
    statement?.type === 'between' ||
    statement?.type === 'count' ||
    (statement?.type === 'distance' && (statement.relation !== '=' || results.length > 1));
  return by && claim && isObscure
    ? { ...inference, by: undefined, reasons: [...reasons, { ...claim, citations: [by] }] }
    : inference;
}

/** Makes the subject of the result the topic of a distance, whose terms are symmetric. */
function orderDistance(inference: Inference): Inference {
  const { reasons, results } = inference;
  const reason = reasons.at(-1);
  if (reason?.statement.type !== 'distance') return inference;
  const [first, second] = reason.statement.items;
  const statement = { ...reason.statement, items: [second, first] as const };
  return getReferences(results[0].statement)[0] === second
    ? { ...inference, reasons: reasons.with(-1, { ...reason, statement }) }
    : inference;
}

export class ReasonSelector {
  constructor(
    private readonly builder: ClauseBuilder,
    private readonly history: ClauseHistory,
  ) {}

  /** Returns `inference` with the reasons that its sentence needs after those before it. */
  selectReasons(inference: Inference, context: Context): Inference {
    return orderDistance(
      quoteClaim(this.restatePrevious(this.omitStatedReasons(inference, context), context)),
    );
  }

  /** Returns the reasons that read best as modifiers of names in the result: 8さいのAさんは犬を飼っていない. */
  listEmbeddedLinks({ reasons, results, by }: Inference): Fact[] {
    const { builder } = this;
    const [result] = results;
    const { row, citation } = builder.buildClause(result);
    const hasOwnSubject = (link: Fact): boolean =>
      reasons.every(
        (other) =>
          other === link ||
          !getReferences(other.statement).includes(getReferences(link.statement)[0]),
      );
    // The source of a link would be taken for that of a result which has none.
    const hasOwnSource = (link: Fact): boolean =>
      builder.cite(link) === '' || by !== undefined || citation !== '';
    const links = reasons.filter(
      (link) =>
        hasOwnSubject(link) &&
        hasOwnSource(link) &&
        results.some((fact) => builder.embedLinks([link], fact)),
    );
    // A × with no source and no cause would read as a new fact.
    const isExplained = links.length < reasons.length || by || citation !== '' || isMatchRow(row);
    // A link that is the only reason must not hide an inference of its own.
    const isHidden =
      links.length === reasons.length &&
      !by &&
      links.some((link) => !['', citation].includes(builder.cite(link)));
    return isExplained && !isHidden ? links : [];
  }

  /** Returns `inference` without a reason that the sentence before has stated. */
  private omitStatedReasons(inference: Inference, { previous }: Context): Inference {
    const { builder, history } = this;
    const getKey = ({ statement }: Fact): string => JSON.stringify(statement);
    const previousKeys =
      previous?.type === 'inference' && inference.by && inference.isContinued
        ? previous.reasons.map(getKey)
        : [];
    // A comparison that has just been concluded is no row, so `history` does not know it.
    const comparisonKeys =
      previous?.type === 'inference'
        ? previous.results.filter(({ statement }) => statement.type === 'rank').map(getKey)
        : [];
    if (inference.reasons.some((fact) => comparisonKeys.includes(getKey(fact))))
      return {
        ...inference,
        reasons: inference.reasons.filter((fact) => !comparisonKeys.includes(getKey(fact))),
        isCorollary: true,
      };
    // The step before may have ended in the only reason that is no modifier in the result.
    const causes = inference.reasons.filter(
      (fact) => !builder.embedLinks([fact], inference.results[0]),
    );
    const isContinuation =
      !previous &&
      inference.by !== undefined &&
      causes.length === 1 &&
      history.repeatsLastRow(builder.buildClause(causes[0]));
    const statedKeys = isContinuation ? causes.map(getKey) : previousKeys;
    const reasons = inference.reasons.filter(
      (fact) =>
        !history.hasJustStated(builder.buildClause(fact)) && !statedKeys.includes(getKey(fact)),
    );
    return reasons.length < inference.reasons.length && inference.by
      ? { ...inference, reasons, isContinued: true }
      : inference;
  }

  /**
   * Returns `inference` with the result of the sentence before among its reasons, if the others would
   * seem to be the whole cause: they only name its subject, or they give a speaker a role.
   */
  private restatePrevious(inference: Inference, { previous }: Context): Inference {
    const { builder } = this;
    const { reasons, isContinued, results } = inference;
    const facts = listResults(previous);
    if (!isContinued || reasons.length === 0 || facts.length !== 1 || builder.isChild)
      return inference;
    const fact = { ...facts[0], citations: [], steps: [] };
    if (fact.verdict || fact.statement.type !== 'is') return inference;
    const isLink = (reason: Fact): boolean =>
      builder.embedLinks([reason], fact) !== undefined && !builder.embedLinks([reason], results[0]);
    return results[0].verdict || reasons.every(isLink)
      ? { ...inference, reasons: [...reasons, fact], isContinued: false }
      : inference;
  }
}
