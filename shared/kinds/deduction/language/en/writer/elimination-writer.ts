// Words in English the sentences for a row that has one option left.
import type { Elimination, Fact } from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { listRowOptions } from '../../explanation/statement-row';
import type { Lexicon } from '../../lexicon';
import { finishSentence } from '../frames';
import { decapitalize, toConsequence, withModal, type Clause } from './clause';
import type { ClauseJoiner } from './clause-joiner';
import { denyNames, joinAddition, joinEcho, ruleOut } from './exclusions';
import { isExtensible } from './extensions';
import type { InferenceWriter } from './inference-writer';
import { statePremises } from './premises';
import { describeName, findLabel, isQuantity } from '../label-lists';

/** The ○ that an elimination concludes. */
interface Remainder {
  readonly clause: Clause;
  /** The option that is left, if it reads as a thing or is a name. */
  readonly label: string | undefined;
  readonly leaves: string;
}

export class EliminationWriter {
  private readonly lexicon: Lexicon;

  constructor(
    private readonly joiner: ClauseJoiner,
    private readonly inferenceWriter: InferenceWriter,
  ) {
    this.lexicon = joiner.lexicon;
  }

  writeElimination(elimination: Elimination, context: Context): string {
    const { joiner, lexicon } = this;
    const { candidate, reasons, denial, results } = elimination;
    const clause = joiner.toClause(results[0]);
    const remainder = {
      clause,
      label: lexicon.isName(candidate)
        ? lexicon.describeIndividual(candidate)
        : findLabel(candidate, lexicon)?.replace(/^age /, ''),
      leaves: results[0].isSupposed ? 'would leave' : 'leaves',
    };
    if (elimination.context === 'listed') return this.writeChoice(elimination, remainder, context);
    if (joiner.isChild) return this.writeForChild(elimination, remainder, context);
    if (!denial) return this.writeRemainder(elimination, remainder, context);
    if (elimination.context === 'denied' && reasons.length > 0) {
      // The denials stay together, and the ○s that take the other options follow them.
      const addition = joinEcho(joiner, elimination, denial, context);
      const text = joiner.finish(addition ?? joinAddition(joiner, denial));
      const cause = joiner.join(reasons);
      const conclusion = joiner.joinGroups([[withModal(clause, 'must')]]);
      return `${text} ${joiner.finish(`${cause}, so ${conclusion}`)}`;
    }
    const premises = joiner.state(joiner.group(reasons));
    return premises + joiner.finish(this.joinDenial(elimination, denial, remainder, context));
  }

  /** Words an elimination among the options that the sentence before has listed. */
  private writeChoice(
    elimination: Elimination,
    { label, leaves }: Remainder,
    context: Context,
  ): string {
    const { joiner } = this;
    const { item, reasons, denial, results } = elimination;
    const objections = [...reasons, ...(denial ? [denial] : [])];
    const isTaken = !denial && reasons.length === 1 && joiner.lexicon.isName(item);
    // A sentence after it would need the individual as its subject.
    if (isTaken && label && !isQuantity(label) && !joiner.isChild && !context.next) {
      const objection = joiner.join(reasons);
      const name = joiner.lexicon.describeIndividual(item);
      joiner.setContext();
      return joiner.finish(`but ${objection}, which ${leaves} ${label} for ${name}`);
    }
    const takenOption = this.findSupposedOption(elimination);
    if (takenOption) {
      joiner.setContext();
      return joiner.finish(`but ${takenOption} would be taken, so ${joiner.join(results)}`);
    }
    const text = this.inferenceWriter.writeInference(
      { type: 'inference', reasons: objections, results },
      context,
    );
    return objections.length > 0 ? `But ${decapitalize(text)}` : text;
  }

  /** Returns the label of the option that the one reason gives away, if this hypothesis has just done so. */
  private findSupposedOption({ candidate, reasons, denial }: Elimination): string | undefined {
    const { joiner, lexicon } = this;
    if (denial || reasons.length !== 1 || joiner.isChild) return undefined;
    const [option] = listRowOptions(reasons[0], lexicon);
    const isRecalled = reasons[0].isSupposed && joiner.cite(reasons[0]) === '';
    const isInRow =
      listRowOptions(reasons[0], lexicon).length === 1 &&
      lexicon.getCategory(option) === lexicon.getCategory(candidate);
    const label = isRecalled && isInRow ? findLabel(option, lexicon) : undefined;
    return label && !isQuantity(label) ? label : undefined;
  }

  private writeForChild(
    { context, reasons, denial, hasTakenOptions }: Elimination,
    { clause }: Remainder,
    { previousText }: Context,
  ): string {
    const { joiner } = this;
    const denials = (denial ? [joiner.toClause(denial)] : []).map((other) =>
      context === 'denied' && reasons.length === 0
        ? [{ ...other, predicate: `${other.predicate} either` }]
        : [other],
    );
    const premises = statePremises(joiner, reasons) + joiner.state(denials);
    const isShown =
      premises !== '' || context === 'denied' || (!hasTakenOptions && reasons.length === 0);
    const isRepeat = previousText.startsWith('Only one');
    const followsSo = premises === '' && /(^|\. )So [^.]+\.$/.test(previousText);
    const therefore = followsSo ? 'that means' : 'so';
    const opening = isShown || isRepeat ? therefore : 'only one choice is left, so';
    return (
      premises + joiner.finish(`${opening} ${joiner.joinGroups([[withModal(clause, 'must')]])}`)
    );
  }

  /** Words an elimination that has no × of its own to cite. */
  private writeRemainder(
    { item, candidate, context, reasons }: Elimination,
    { clause, label, leaves }: Remainder,
    textContext: Context,
  ): string {
    const { joiner, lexicon } = this;
    const individual = lexicon.describeIndividual(item);
    if (reasons.length > 0) {
      const groups = joiner.group(reasons);
      const causes = joiner.splitIntoSentences(groups).at(-1) ?? [];
      const premises = joiner.state(groups.slice(0, -causes.length));
      const cause = joiner.joinGroups(causes);
      const conclusion = joiner.joinGroups([[clause]]);
      return premises + joiner.finish(`${cause}, so by elimination ${conclusion}`);
    }
    const isThing = label && !lexicon.isName(candidate);
    const isExtension = context === 'denied' && !clause.isSupposed && isExtensible(textContext);
    if (isExtension && isThing && !isQuantity(label))
      return finishSentence(`, which ${leaves} only ${label}${clause.citation}`);
    const isLabelled = isThing && !isQuantity(label) && !/ leaves? /.test(textContext.previousText);
    if (isLabelled && context) {
      const only = context === 'denied' ? 'only ' : '';
      const isTopic = context === 'denied' && joiner.shortenSubject(individual) !== individual;
      const holder = isTopic ? '' : ` for ${individual}`;
      joiner.setContext(clause);
      return joiner.finish(`that ${leaves} ${only}${label}${holder}${clause.citation}`);
    }
    if (context !== 'denied') joiner.setContext();
    const followsElimination = /by elimination/i.test(textContext.previousText);
    const consequence = textContext.previousText.includes(' means ') ? 'therefore' : 'that means';
    const opening = followsElimination
      ? 'it also follows that'
      : context === 'denied'
        ? consequence
        : 'by elimination,';
    return joiner.finish(
      `${opening} ${joiner.joinGroups([[context === 'denied' ? withModal(clause, 'must') : clause]])}`,
    );
  }

  /** Returns the words that rule out the options of `denial`, and conclude `elimination`. */
  private joinDenial(
    elimination: Elimination,
    denial: Fact,
    remainder: Remainder,
    textContext: Context,
  ): string {
    const { joiner, lexicon } = this;
    const { next } = textContext;
    const { candidate, context, reasons, exclusions } = elimination;
    const { clause, label, leaves } = remainder;
    const isAddition = context === 'denied' && reasons.length === 0;
    const isOld = denial.citations.length === 0;
    // A relative clause on the name will follow, so the name must not be in one itself.
    const isExtended =
      lexicon.isName(candidate) && next?.type === 'inference' && !!next.isCorollary;
    const verb = `${clause.isSupposed ? 'would' : 'must'} ${lexicon.isPast ? 'have been' : 'be'}`;
    const isCounted = isQuantity(lexicon.describeItem(candidate));
    const echo =
      isAddition && !isOld && !isCounted && joinEcho(joiner, elimination, denial, textContext);
    if (echo && label && this.joiner.rotation.pickWording('nor', 'with') === 'nor')
      return `${echo}, ${isExtended ? 'and that' : 'which'} ${leaves} only ${label}`;
    if (echo && !label) return `${echo}, which ${leaves} only ${lexicon.describeItem(candidate)}`;
    if (isAddition && label) {
      // At the start of a step, only “also” shows that the step before has ruled out the rest.
      const cause = ruleOut(
        joiner,
        exclusions,
        isOld && textContext.previous ? 'already ' : 'also ',
      );
      return `with ${cause}, ${joiner.joinGroups([[withModal(clause, 'must')]])}`;
    }
    if (lexicon.isName(candidate)) {
      const name = describeName(candidate, lexicon);
      const ending = isExtended || name !== label ? `and so ${verb}` : `which ${leaves} only`;
      return `${denyNames(joiner, elimination)}, ${ending} ${name}`;
    }
    const objection = joiner.toClause(denial);
    const cause = isAddition ? joinAddition(joiner, denial) : joiner.joinGroups([[objection]]);
    if (label && !isCounted && this.joiner.rotation.pickWording('predicate', 'label') === 'label')
      return `${cause}, which ${leaves} only ${label}`;
    const conclusion = withModal(clause, 'must');
    return clause.subject === objection.subject
      ? `${cause}, ${toConsequence(joiner.joinPredicates([conclusion]))}`
      : `${cause}, so ${joiner.joinGroups([[conclusion]])}`;
  }
}
