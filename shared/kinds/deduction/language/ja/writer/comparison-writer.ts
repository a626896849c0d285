// Words in Japanese the inferences from a comparison that need more than “because”.
import type { Id } from '../../../model';
import { isRelational } from '../../../reasoning/step';
import { getReferences } from '../../../references';
import { mergeSources, type Fact, type Inference } from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { createFact } from '../../explanation/facts';
import { findRow, isMatchRow } from '../../explanation/statement-row';
import { nameClue, type Clause } from './clause';
import { toStatement } from './value-phrases';
import { SentenceWriter } from './writing-tools';

export class ComparisonWriter extends SentenceWriter {
  /** Returns the values that `inference` gives, if its comparison fixes those of several terms at once. */
  listFixedValues({ reasons, claim, by, results }: Inference): Id[] {
    const { lexicon } = this.builder;
    const statement = (by ? claim : reasons.at(-1))?.statement;
    const references = statement && isRelational(statement) ? getReferences(statement) : [];
    const values = results.flatMap((fact) => {
      const row = findRow(fact.statement, lexicon);
      const isTerm = isMatchRow(row) && references.includes(lexicon.getCategory(row.options[0]).id);
      return isTerm ? row.options : [];
    });
    return values.length > 1 && values.length === results.length ? values : [];
  }

  /**
   * Says that the comparison of `inference` allows only the values of its results.
   *
   * @param links The reasons that are said as modifiers of names in the results.
   */
  writeOnlyCase({ reasons, by, results }: Inference, links: readonly Fact[]): string {
    const { builder, style, joiner, resultWriter } = this;
    const clauses = builder.buildClauses(reasons.filter((fact) => !links.includes(fact)));
    const premises = by
      ? `${joiner.writeCauses(clauses)}${nameClue(by)}に合う`
      : `${joiner.state(clauses)}そうなる`;
    const values = resultWriter.joinValues(
      results.map((fact) => resultWriter.buildLinkedClause(links, fact)),
    );
    const { citations, steps } = mergeSources(links);
    return style.finishSentence(
      `${premises}のは、${values ?? ''}という組み合わせだけである`,
      builder.cite({ citations: citations.filter(({ card }) => card !== by?.card), steps }),
    );
  }

  /** Returns `cause`, which states `reason`, with the terms that `results` are about as its subjects. */
  focusOnResults(cause: Clause, { statement }: Fact, results: readonly Fact[]): Clause {
    const { owner, item, predicate } = cause;
    const subjects = results.map((fact) => getReferences(fact.statement)[0]);
    if (owner === undefined || item === undefined) return cause;
    // One topic cannot be followed by 一方が…、もう一方が….
    if (statement.type === 'distance' && new Set(subjects).size === 2) {
      const other = this.builder.lexicon.describeIndividual(
        statement.items.find((id) => id !== item) ?? item,
      );
      return predicate.startsWith(`${other}と`)
        ? {
            ...cause,
            owner: `${owner}と${other}`,
            predicate: predicate.slice(other.length + 1).replace(/^、/, ''),
          }
        : cause;
    }
    // Without its measure, a value would read as an individual who stands in a row.
    const ends =
      statement.type === 'between' &&
      cause.attribute === '' &&
      /^(.+の間)である$/.exec(predicate)?.[1];
    return ends && !subjects.includes(item)
      ? { attribute: '', predicate: `${ends}に${owner}が入る`, citation: cause.citation }
      : cause;
  }

  /** Returns the sentence that tells a child which values satisfy the comparison of `inference`, or else ''. */
  describeFixedValues(inference: Inference): string {
    const labels = this.listFixedValues(inference)
      .toSorted((a, b) => a - b)
      .map((value) => this.builder.lexicon.describeItem(value));
    return labels.length > 0 ? `そう なるのは、${labels.join('と ')}の ときだけだね。` : '';
  }

  /** Says that no value is at the distance in `inference` from the one that it rules out, if that is its argument. */
  writeMissingPartner(
    { reasons, by, isContinued, results }: Inference,
    { previous }: Context,
  ): string | undefined {
    const { builder, style, joiner, resultWriter } = this;
    const statement = reasons.at(-1)?.statement;
    const { row, category } = builder.buildClause(results[0]);
    const clauses = builder.buildClauses(reasons);
    const isMissing =
      statement?.type === 'distance' &&
      statement.relation === '=' &&
      statement.category === category &&
      clauses.length === 1 &&
      results.length === 1;
    const hasPremises = by !== undefined || isContinued === true || previous?.type === 'facts';
    if (hasPremises || !isMissing || !row?.negated) return undefined;
    const partner = statement.items.find((item) => item !== row.item) ?? row.item;
    const premise = joiner.state(clauses);
    const supposition = joiner.subordinate([createFact(toStatement({ ...row, negated: false }))]);
    const lack = style.finishSentence(
      `もし、${supposition}とすると、${builder.describeLack(partner, statement.category)}`,
    );
    return premise + lack + resultWriter.writeConclusion(results);
  }
}
