// Words in English the ○s that a short solution lists with their clues.
import { groupAdjacent } from '../../../../../core/lists';
import { getReferences } from '../../../references';
import { isAdvanced, type Finding } from '../../explanation/argument';
import { findRow } from '../../explanation/statement-row';
import { describeName, findLabel, isQuantity } from '../label-lists';
import { formatNumbers, omitRepeatedCitations, insertTherefore, withModal } from './clause';
import { joinParts, MAX_SENTENCE_LENGTH, measureGroups, type ClauseJoiner } from './clause-joiner';
import { elideVerbs } from './verb-elision';

/** The most findings in one list, and in one sentence. */
const MAX_RUN_LENGTH = 3;

/** Neighbouring findings that one list states: of one individual, or in one category. */
type Run = readonly Finding[];

const isElimination = ({ basis }: Finding): boolean => basis === 'remainder';

const isUncited = ({ citations }: Finding): boolean => citations.length === 0;

const formatClueNumbers = ({ citations }: Finding): string =>
  formatNumbers(
    'clue',
    citations.map(({ card }) => card + 1),
  );

export class RouteWriter {
  constructor(private readonly joiner: ClauseJoiner) {}

  /** @param isOpening Whether `findings` start the paragraph. */
  writeRoute(findings: readonly Finding[], isOpening: boolean): string {
    const runs = groupAdjacent(findings, (run, finding) => this.canExtend(run, finding));
    const sentences = groupAdjacent<Run>(runs, (sentence, run) => this.canContinue(sentence, run));
    return sentences
      .map(([run, ...laterRuns], index) => {
        const opening = this.writeFirstRun(run, isOpening && index === 0, laterRuns.length === 0);
        const endings = laterRuns.map((laterRun) => this.writeLaterRun(laterRun, run));
        return this.joiner.finish(opening + endings.join(''));
      })
      .join(' ');
  }

  private canExtend(run: Run, finding: Finding): boolean {
    const { joiner } = this;
    const [first] = run;
    if (run.length >= MAX_RUN_LENGTH) return false;
    const { subject } = joiner.toClause(finding);
    const hasOneSubject =
      subject !== undefined && run.every((other) => joiner.toClause(other).subject === subject);
    if ([first, finding].some((other) => isUncited(other) || isElimination(other)))
      return (
        hasOneSubject && [first, finding].every((other) => isUncited(other) && isElimination(other))
      );
    const isSameStep =
      formatClueNumbers(first) === formatClueNumbers(finding) && first.basis === finding.basis;
    if (isSameStep && run.length === 1) return true;
    if (joiner.isChild || !this.fitsOneSentence([...run, finding])) return false;
    // The words that announce harder work cover the whole run.
    if (isAdvanced(finding) && first.basis !== finding.basis) return false;
    if (hasOneSubject) return !(finding.isConsequence && first.basis === 'given');
    return (
      (finding.basis !== 'given' || first.basis === 'given') &&
      run.every((other) => this.isInOneGrid(other, finding))
    );
  }

  /** Whether `run` can be added to `sentence`. */
  private canContinue(sentence: readonly Run[], run: Run): boolean {
    const [finding] = run;
    const findings = sentence.flat();
    const last = findings[findings.length - 1];
    if (this.joiner.isChild || isAdvanced(finding) || !this.fitsOneSentence([...findings, ...run]))
      return false;
    const isFull = sentence.length > 1 && findings.length >= MAX_RUN_LENGTH;
    if (isElimination(finding))
      return !isFull && !isElimination(last) && this.isInOneGrid(last, finding);
    if (sentence.length > 1 || isAdvanced(findings[0])) return false;
    const followsGiven = last.basis === 'given' && isUncited(finding);
    if (finding.isConsequence || followsGiven)
      return findings.length + run.length <= MAX_RUN_LENGTH;
    return findings.length + run.length === 2 && this.isIdentity(finding, last);
  }

  /** Whether `finding` gives a name to the individual of whom `lastFinding` speaks. */
  private isIdentity(finding: Finding, lastFinding: Finding): boolean {
    const { lexicon } = this.joiner;
    const row = findRow(finding.statement, lexicon);
    return (
      row !== undefined &&
      lexicon.isName(row.item) &&
      !lexicon.isShared(row.options[0]) &&
      getReferences(lastFinding.statement).includes(row.options[0])
    );
  }

  private fitsOneSentence(findings: readonly Finding[]): boolean {
    return measureGroups(this.joiner.group(findings)) <= MAX_SENTENCE_LENGTH;
  }

  private isInOneGrid(...findings: readonly Finding[]): boolean {
    const { lexicon } = this.joiner;
    const keys = findings.map(({ statement }) =>
      [...new Set(getReferences(statement).map((id) => lexicon.getCategory(id).id))].join(),
    );
    return new Set(keys).size === 1;
  }

  /**
   * @param isOpening Whether `run` starts the paragraph.
   * @param isSole Whether it is all of its sentence, so that its clues can be the subject.
   */
  private writeFirstRun(run: Run, isOpening: boolean, isSole: boolean): string {
    const { joiner } = this;
    const { rotation } = joiner;
    const [finding] = run;
    joiner.setContext();
    const { basis, citations, isConsequence } = finding;
    if (basis === 'trial') {
      const method = rotation.pickWording('trial and error', 'further testing');
      return `${method} shows that ${this.joinRun(run)}`;
    }
    if (basis === 'given' || (isOpening && !isAdvanced(finding) && !joiner.isChild))
      return this.joinRun(run);
    if (isUncited(finding) || isElimination(finding)) {
      if (joiner.isChild) return `that means ${this.joinRun(run)}`;
      if (!isElimination(finding)) return `${this.pickConsequence()} ${this.joinRun(run)}`;
      const remainder = isSole && this.describeRemainder(run);
      const opening = this.pickElimination('by elimination,', remainder ? '' : 'that means');
      return opening ? `${opening} ${this.joinRun(run)}` : `that leaves ${remainder}`;
    }
    const clues = formatClueNumbers(finding);
    const hasSameClues = run.every((other) => formatClueNumbers(other) === clues);
    const verb = citations.length > 1 ? 'show' : 'shows';
    const claim = hasSameClues && `${verb} that ${this.joinRun(run, false)}`;
    if (joiner.isChild)
      return `${isOpening ? '' : rotation.pickWording('now ', 'then ')}${clues} ${claim}`;
    if (isAdvanced(finding))
      return claim
        ? rotation.pickWording('taken together, {} ', '{} combine to ').replace('{}', clues) + claim
        : `${rotation.pickWording(`a little ${isOpening ? '' : 'more '}work shows`, 'in the same way we find')} that ${this.joinRun(run)}`;
    if (isConsequence) return `${this.pickConsequence()} ${this.joinRun(run)}`;
    const form = rotation.pickWording('deduction', 'modal', 'clues', 'modal');
    if (form === 'clues' && claim && isSole) return `${clues} now ${claim}`;
    joiner.setContext();
    // A modal would not reach a second verb.
    if (form !== 'deduction' && run.length === 1)
      return joiner.joinGroups([[withModal(joiner.toClause(finding), 'must')]]);
    return `${rotation.pickWording('we can now deduce', 'we also learn', 'next we find')} that ${this.joinRun(run)}`;
  }

  /** Names the rule at every other elimination. */
  private pickElimination(explicitWords: string, plainWords: string): string {
    return this.joiner.rotation.pickWording('explicit', 'plain') === 'explicit'
      ? explicitWords
      : plainWords;
  }

  private pickConsequence(): string {
    return this.joiner.rotation.pickWording('it follows that', 'this in turn means that');
  }

  private writeLaterRun(run: Run, firstRun: Run): string {
    const { joiner } = this;
    const { lexicon } = joiner;
    const [finding] = run;
    const [clauses, ...otherGroups] = joiner.group([...firstRun, ...run]);
    if (finding.isConsequence && otherGroups.length === 0)
      return `, and ${insertTherefore(joiner.joinPredicates(clauses.slice(firstRun.length)))}`;
    const row = findRow(finding.statement, lexicon);
    if (row && run.length + firstRun.length === 2 && this.isIdentity(finding, firstRun[0])) {
      const name = describeName(row.item, lexicon) + joiner.cite(finding);
      return `, and this ${lexicon.noun.singular} ${joiner.copula} ${name}`;
    }
    if (!isElimination(finding)) return `, so ${this.joinRun(run)}`;
    // “The cat owner sits in row 3, which leaves row 3 for Ana” would read as a contradiction.
    const isTaken = firstRun.some(
      ({ statement }) => row && getReferences(statement).includes(row.options[0]),
    );
    if (row && isTaken && run.length === 1 && lexicon.isName(row.item)) {
      const verb = lexicon.isPast ? 'have been' : 'be';
      const name = describeName(row.item, lexicon) + joiner.cite(finding);
      return `, so ${lexicon.describeIndividual(row.options[0])} can only ${verb} ${name}`;
    }
    const remainder = this.describeRemainder(run);
    return remainder
      ? `, which leaves ${remainder}`
      : `, ${this.pickElimination('so by elimination', 'so')} ${this.joinRun(run)}`;
  }

  /** Returns the one elimination of `run` as “the cat for Ana”, if its option has such a label. */
  private describeRemainder([finding, ...otherFindings]: Run): string | undefined {
    const { lexicon } = this.joiner;
    const row = findRow(finding.statement, lexicon);
    if (!row || otherFindings.length > 0 || !isUncited(finding)) return undefined;
    const label = !lexicon.isShared(row.options[0]) && findLabel(row.options[0], lexicon);
    return label && !isQuantity(label)
      ? `${label} for ${lexicon.describeIndividual(row.item)}`
      : undefined;
  }

  /** Returns `run` as one list. A citation that neighbours share is said once, after the last. */
  private joinRun(run: Run, isCited = true): string {
    const { joiner } = this;
    const citedClauses = run.map((finding) => joiner.toClause(finding));
    const clauses = isCited
      ? omitRepeatedCitations(citedClauses)
      : citedClauses.map((clause) => ({ ...clause, citation: '' }));
    joiner.setContext();
    const hasOneSubject = clauses.every(({ subject }) => subject && subject === clauses[0].subject);
    if (hasOneSubject) return joiner.joinGroups([clauses]);
    return joinParts(
      elideVerbs(clauses, joiner.lexicon).map(({ subject = '', predicate, citation }) =>
        `${subject} ${predicate}${citation}`.trim(),
      ),
    );
  }
}
