// Words in English the sentences that draw a conclusion from reasons.
import { isAlias, listReasons, listResults, type Inference } from '../../explanation/argument';
import { removeFullStop, type Context } from '../../explanation/argument-writer';
import { addModal } from '../inflection';
import { describeName, findLabel, isQuantity, joinItems } from '../label-lists';
import { findLastClause, writeCauses } from './causes';
import { isLong, isMatchClause, nameClue, toConsequence, withModal, type Clause } from './clause';
import { measureGroups, type ClauseGroup, type ClauseJoiner } from './clause-joiner';
import { extendSentence } from './extensions';
import { findUnmentionedMiddle, writeMiddle } from './between';
import { chooseOpening } from './openings';
import { writeWithGlosses } from './glosses';
import { writeWithHypothesis, writeWithoutPremise } from './single-premise';
import { statePremises } from './premises';

/** Reasons that would make a sentence longer than this many characters get one of their own. */
const MAX_INFERENCE_LENGTH = 190;

export class InferenceWriter {
  constructor(private readonly joiner: ClauseJoiner) {}

  writeInference(inference: Inference, context: Context): string {
    const { joiner } = this;
    const { reasons, results, isContinued, isParallel } = inference;
    // A short solution goes from a chain of comparisons straight to what it rules out.
    const isChainEnd = results[0].statement.type === 'rank' && reasons.length === 0;
    if (
      joiner.isBrief &&
      isChainEnd &&
      context.next &&
      listReasons(context.next).length === 0 &&
      !joiner.isChild
    )
      return '';
    const aliases = reasons.filter((fact) => isAlias(fact) && !joiner.isChild && !fact.isSupposed);
    const otherReasons = reasons.filter((fact) => !aliases.includes(fact));
    // An alias alone would seem to be the reason for what follows from the sentence before.
    const hasOnlyAliases =
      (isContinued === true || isParallel === true) && otherReasons.length === 0;
    const text = writeWithGlosses(
      joiner,
      aliases,
      [...otherReasons, ...results],
      (glossedAliases) => {
        const statedReasons = reasons.filter(
          (fact) => !hasOnlyAliases && !glossedAliases.includes(fact),
        );
        return this.joinInference({ ...inference, reasons: statedReasons }, context);
      },
    );
    // An echo of the consequent would stop short.
    if (results[0].statement.type === 'if') joiner.setContext();
    const middle = findUnmentionedMiddle(inference, joiner);
    if (!middle) return text;
    joiner.setContext();
    // A description may have a “with” of its own.
    const link = isLong(middle) ? 'to leave room for' : 'with';
    return `${removeFullStop(text, joiner.lexicon)}, ${link} ${middle} in between.`;
  }

  private joinInference(inference: Inference, context: Context): string {
    const { joiner } = this;
    const reasons = joiner.group(inference.reasons);
    const results = joiner.group(inference.results);
    const extension =
      inference.isCorollary && reasons.length === 0 && extendSentence(joiner, results, context);
    if (extension) return extension;
    if (reasons.length === 0 || joiner.isChild) {
      const fit = context.previous?.type === 'subset' ? '' : this.stateOnlyFit(reasons, results);
      const premises = statePremises(joiner, inference.reasons, context.previousText) + fit;
      // “It” is clear only after a sentence that concludes one thing.
      const allowsPronoun =
        inference.isCorollary &&
        !joiner.lexicon.noun.isPerson &&
        listResults(context.previous).length === 1;
      if (!inference.by && !allowsPronoun) joiner.setContext();
      // A child is given one denial at a time.
      const isSplit = joiner.isChild && results.length === 2 && results[1][0].isNegative;
      const conclusion = joiner.joinGroups(isSplit ? [results[0]] : results);
      const text = premises + joiner.finish(chooseOpening(joiner, inference, context) + conclusion);
      return isSplit
        ? `${text} ${joiner.finish(`for the same reason, ${joiner.joinGroups([results[1]])}`)}`
        : text;
    }
    const isTooLong = measureGroups([...reasons, ...results]) > MAX_INFERENCE_LENGTH;
    if (reasons.length > (isTooLong ? 1 : 3)) {
      const conclusion = { ...inference, reasons: [], isContinued: true };
      return (
        joiner.state(reasons) + this.writeInference(conclusion, { ...context, previous: undefined })
      );
    }
    return (
      writeMiddle(inference, joiner) ??
      this.writeDistinction(reasons, results, inference) ??
      writeWithHypothesis(inference, joiner) ??
      writeWithoutPremise(inference, joiner, context) ??
      this.writeNarrowing(reasons, results, inference, context) ??
      writeCauses(joiner, reasons, results, inference, context)
    );
  }

  /** Tells a child that a comparison, the last of `reasons`, allows only the two values of `results`. */
  private stateOnlyFit(reasons: readonly ClauseGroup[], results: readonly ClauseGroup[]): string {
    const values = results
      .flat()
      .flatMap((clause) => (isMatchClause(clause) ? (clause.row?.options ?? []) : []))
      .sort((a, b) => a - b);
    const comparison = reasons.at(-1)?.[0];
    if (!comparison || comparison.row || values.length !== 2) return '';
    const { lexicon } = this.joiner;
    const options = isQuantity(lexicon.describeItem(values[0]))
      ? `the numbers ${values.map((value) => lexicon.getName(value)).join(' and ')}`
      : joinItems(values, lexicon);
    return `Only ${options} fit that clue. `;
  }

  /** Words a × that is copied through a name: “The cat owner is not Ana (clue 1), and so cannot sit in row 2.” */
  private writeDistinction(
    causes: readonly ClauseGroup[],
    results: readonly ClauseGroup[],
    { by }: Pick<Inference, 'by'>,
  ): string | undefined {
    const { joiner } = this;
    const { lexicon } = joiner;
    const [[link, cross, ...otherCauses]] = causes as readonly (readonly (Clause | undefined)[])[];
    const [result, ...otherResults] = results.flat();
    const isDistinction =
      !by &&
      causes.length === 1 &&
      otherCauses.length + otherResults.length === 0 &&
      link?.row &&
      lexicon.isName(link.row.item) &&
      isMatchClause(link) &&
      result.row?.negated &&
      result.subject === lexicon.describeIndividual(result.row.item) &&
      cross?.row?.negated &&
      cross.row.options.join() === `${result.row.item}` &&
      result.row.options.join() === link.row.options.join() &&
      !lexicon.isShared(link.row.options[0]);
    if (!isDistinction) return undefined;
    const copula = cross.isSupposed
      ? addModal(`${joiner.copula} not`, 'would').trimEnd()
      : `${joiner.copula} not`;
    const subject = joiner.shortenSubject(lexicon.describeIndividual(result.row.item));
    const name = describeName(link.row.item, lexicon);
    const citation = cross.citation === link.citation ? '' : link.citation;
    const consequence = toConsequence(joiner.joinPredicates([{ ...result, citation }]));
    return joiner.finish(`${subject} ${copula} ${name}${cross.citation}, ${consequence}`);
  }

  /** Words the options that the × in the sentence before leaves as a consequence of that ×. */
  private writeNarrowing(
    causes: readonly ClauseGroup[],
    results: readonly ClauseGroup[],
    { by, isContinued }: Inference,
    { previous }: Context,
  ): string | undefined {
    const { joiner } = this;
    const { lexicon } = joiner;
    const [list, ...otherCauses] = causes.flat();
    const denial = findLastClause(joiner, previous)?.row;
    const isNarrowing =
      isContinued &&
      otherCauses.length === 0 &&
      list.row?.negated === false &&
      list.row.options.length > 1 &&
      denial?.negated &&
      denial.item === list.row.item;
    if (!isNarrowing || !by || by.isAssumed) return undefined;
    const knownOptions = [...list.row.options, ...denial.options];
    const otherOptions = lexicon
      .getCategory(knownOptions[0])
      .items.flatMap(({ id }) => (knownOptions.includes(id) ? [] : id));
    if (otherOptions.some((option) => !findLabel(option, lexicon))) return undefined;
    const opening =
      otherOptions.length > 0
        ? `with ${joinItems(otherOptions, lexicon)} also ruled out${list.citation},`
        : 'this means that';
    const cause = joiner.joinGroups([[{ ...withModal(list, 'must'), citation: '' }]]);
    const conclusion = `by ${nameClue(by)}, then, ${joiner.joinGroups(results)}`;
    return `${joiner.finish(`${opening} ${cause}`)} ${joiner.finish(conclusion)}`;
  }
}
