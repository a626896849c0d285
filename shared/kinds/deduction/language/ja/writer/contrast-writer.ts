// Words in Japanese the sentences that tell two individuals apart.
import { createItemUnion, getListedItems } from '../../../model';
import type { Fact, Inference, SentenceOf } from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { findRow, isMatchRow } from '../../explanation/statement-row';
import type { Lexicon } from '../../lexicon';
import { hasCopula, type Clause } from './clause';
import { followsConditional, followsHypothesis } from './inference-writer';
import { describeKeyTopic } from './key-topic';
import { toStatement } from './value-phrases';
import { SentenceWriter } from './writing-tools';

/** The most clauses between two contrasts of which the second refers to the first. */
const MAX_CLAUSES_BETWEEN = 2;

/** Returns `fact` by the options that it leaves, if it denies several to several: AもBもXでもYでもない is hard to read. */
function toCandidates(fact: Fact, lexicon: Lexicon): Fact {
  const { statement } = fact;
  if (statement.type !== 'is' || !statement.negated || statement.subject.type !== 'union')
    return fact;
  const options = (statement.target.type === 'union' && getListedItems(statement.target, [])) || [];
  const items = options.length > 0 ? lexicon.getCategory(options[0]).items : [];
  const candidates = items.flatMap(({ id }) => (options.includes(id) ? [] : id));
  return candidates.length > 1 && candidates.length <= options.length
    ? { ...fact, statement: { ...statement, negated: false, target: createItemUnion(candidates) } }
    : fact;
}

/**
 * Returns `inference` as a contrast, if it copies a × from a name to an item of that name. As one
 * sentence it would seem circular: 2位のAは犬を飼っていないので、犬の飼い主は2位ではない.
 */
function toContrast(
  { reasons, results, by }: Inference,
  lexicon: Lexicon,
): SentenceOf<'contrast'> | undefined {
  if (by || reasons.length !== 2 || results.length !== 1) return undefined;
  const [link, denial, result] = [...reasons, ...results].map(({ statement }) =>
    findRow(statement, lexicon),
  );
  if (!isMatchRow(link) || !denial?.negated || !result?.negated) return undefined;
  const [alias] = link.options;
  const isCopy =
    lexicon.isName(link.item) &&
    !lexicon.isShared(alias) &&
    denial.item === link.item &&
    [alias, ...denial.options].every((id) => [result.item, ...result.options].includes(id));
  const statement = toStatement({ item: alias, options: [link.item], negated: false });
  return isCopy
    ? {
        type: 'contrast',
        reasons: [{ ...reasons[0], statement }],
        opposites: [reasons[1]],
        results,
      }
    : undefined;
}

export class ContrastWriter extends SentenceWriter {
  /** The first side of the last contrast, and the number of clauses up to its end. */
  private last: { readonly reasons: readonly Fact[]; readonly clauseCount: number } | undefined;

  /** Concludes `results` from the fact that nobody fits both `reasons` and `opposites`. */
  writeContrast(
    { reasons, opposites, results, isKey }: SentenceOf<'contrast'>,
    context: Context,
  ): string {
    const { builder, history } = this;
    const sides = [reasons, opposites].map((side) =>
      builder.buildClauses(side.map((fact) => toCandidates(fact, builder.lexicon))),
    );
    // An announcement must not come between the two sides.
    const isAnnounced = isKey && sides.every((side) => history.omitStated(side).length > 0);
    const key = isAnnounced ? this.announceKey(results[0]) : '';
    const isParallel =
      !isKey &&
      !builder.isChild &&
      context.previous !== undefined &&
      this.repeatsLastReasons(reasons) &&
      sides[1].length === 1;
    // The × that refutes a conditional is not said a third time.
    const isRefutation =
      followsConditional(context) &&
      !builder.isChild &&
      reasons.length === 0 &&
      opposites.length === 1 &&
      opposites[0].citations.length === 0 &&
      findRow(opposites[0].statement, builder.lexicon)?.negated === true;
    if (isRefutation) return key + this.writeRefutation(opposites[0], results);
    const text = isParallel
      ? `同じように、${this.writeAsCause(sides[1], results)}`
      : this.writeSides(sides, results, context);
    this.last = { reasons, clauseCount: history.clauseCount };
    return key + text;
  }

  /** Words `inference` if it copies a × from a name. Of several in a row, only the ×s on the names are stated. */
  writeCopiedDenial(inference: Inference, context: Context): string | undefined {
    const { builder, joiner } = this;
    const contrast = !builder.isChild && toContrast(inference, builder.lexicon);
    if (!contrast) return undefined;
    // The × that the sentence before has stated must not come back with a modifier.
    if (this.history.hasJustStated(builder.buildClause(contrast.opposites[0])))
      return this.writeContrast(contrast, context);
    const hasNeighbor = [context.previous, context.next].some(
      (sentence) => sentence?.type === 'inference' && toContrast(sentence, builder.lexicon),
    );
    if (hasNeighbor) return joiner.state(builder.buildClauses(inference.reasons));
    return this.writeHolder(inference) ?? this.writeContrast(contrast, context);
  }

  /** Returns 犬を飼っているのはAで、2位の人ではない for a copied ×, unless it denies several items. */
  private writeHolder({ reasons, results }: Inference): string | undefined {
    const { builder, style, history, joiner } = this;
    const [link, denial] = reasons.map((fact) => builder.buildClause(fact));
    if (denial.row?.options.length !== 1 || builder.lexicon.isShared(denial.row.options[0]))
      return undefined;
    const other = builder.lexicon.describeIndividual(denial.row.options[0]);
    const holder = joiner.join([builder.invertMatch(link)], (predicate) =>
      style.connect(predicate),
    );
    // The next sentence may add a × to the result, but must name its subject.
    history.recordClause();
    history.previousRow = builder.buildClause(results[0]).row;
    const citation = denial.citation === link.citation ? '' : denial.citation;
    return style.finishSentence(`${holder}、${other}ではない`, citation);
  }

  /** Whether `reasons` are those of the last contrast, which the reader still has in mind. */
  private repeatsLastReasons(reasons: readonly Fact[]): boolean {
    const { last } = this;
    const getKey = (facts: readonly Fact[]): string =>
      JSON.stringify(facts.map(({ statement }) => statement));
    return (
      last !== undefined &&
      reasons.length > 0 &&
      getKey(last.reasons) === getKey(reasons) &&
      this.history.clauseCount - last.clauseCount <= MAX_CLAUSES_BETWEEN
    );
  }

  private writeRefutation(opposite: Fact, results: readonly Fact[]): string {
    const { builder, style, history } = this;
    history.recordClause();
    const cause = style.toCause('それはありえない') + builder.cite(opposite);
    return `しかし、${cause}、${this.resultWriter.writeResults(results)}`;
  }

  private writeAsCause(side: readonly Clause[], results: readonly Fact[]): string {
    const cause = this.resultWriter.shareTopic(side[0], results[0]);
    return this.joiner.writeCauses([cause]) + this.resultWriter.writeResults(results, 'sentence');
  }

  private writeSides(
    sides: readonly (readonly Clause[])[],
    results: readonly Fact[],
    context: Context,
  ): string {
    const { builder, style, history, joiner } = this;
    const endsLastStep = (clause: Clause): boolean =>
      !context.previous && !builder.isChild && history.repeatsLastRow(clause);
    const newSides = sides.filter(
      (side) =>
        side.length > 1 ||
        side.some((clause) => !history.hasJustStated(clause) && !endsLastStep(clause)),
    );
    const [firstSide, secondSide] = newSides.length === 1 ? [[], newSides[0]] : sides;
    const isJoined = !builder.isChild && firstSide.length === 1 && secondSide.length === 1;
    const isAfterCondition = followsConditional(context);
    let conjunction = isAfterCondition ? 'しかし、' : '一方、';
    if (followsHypothesis(context) && firstSide.length === 0) conjunction = 'この場合、';
    if (firstSide.length === 0 && secondSide.length === 1 && !builder.isChild)
      return (
        conjunction +
        this.writeAsCause(
          isAfterCondition ? secondSide.map((clause) => builder.invertMatch(clause)) : secondSide,
          results,
        )
      );
    // A ○ that names the subject of the first side does not oppose it.
    if (builder.isChild)
      conjunction = secondSide[0]?.row?.options[0] === firstSide.at(0)?.item ? '' : 'でも、';
    const citedSide = firstSide.map((clause) =>
      isJoined && clause.citation === secondSide[0].citation ? { ...clause, citation: '' } : clause,
    );
    const opening = isJoined
      ? `${joiner.join(citedSide, (predicate) => `${style.endSentence(predicate)}が`)}、`
      : joiner.state(firstSide) + conjunction;
    const objections = secondSide.map((clause) => (isJoined ? this.omitObject(clause) : clause));
    const premises = opening + joiner.state(objections, isJoined ? 'sentence' : 'required');
    return premises + this.resultWriter.writeConclusion(results);
  }

  /** Says that the key is what `result` settles. */
  private announceKey(result: Fact): string {
    const { builder } = this;
    if (builder.isChild) return 'つぎが だいじな ところだよ。';
    const row = findRow(result.statement, builder.lexicon);
    return row
      ? this.style.finishSentence(
          `決め手は、${describeKeyTopic(row.item, row.options[0], builder)}である`,
        )
      : '';
  }

  /** Returns a denial without the object that the clause before has: Aは犬を飼っているが、Bは飼っていない. */
  private omitObject(clause: Clause): Clause {
    const { builder } = this;
    const { row, predicate } = clause;
    const { previous } = this.history;
    const previousRow = previous?.row;
    const isDenial =
      row?.negated &&
      isMatchRow(previousRow) &&
      previousRow.options.join() === row.options.join() &&
      !hasCopula(previous?.predicate ?? '');
    if (!isDenial || builder.isOrdered(row.options[0])) return clause;
    const object = `${builder.lexicon.describeItem(row.options[0])}を`;
    // A verb in hiragana would run into the topic.
    return predicate.startsWith(object) && /^[^ぁ-ん]/.test(predicate.slice(object.length))
      ? { ...clause, predicate: predicate.slice(object.length) }
      : clause;
  }
}
