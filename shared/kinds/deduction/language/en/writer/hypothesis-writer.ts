// Words in English the sentences that suppose something, or that go through cases.
import { joinWithOr } from '../../../../../text/english-lists';
import type { Statement } from '../../../model';
import { getReferences } from '../../../references';
import { findAlternatives, findExcludedItem } from '../../explanation/alternatives';
import {
  isAlias,
  listResults,
  type CaseAnalysis,
  type Fact,
  type SentenceOf,
} from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { finishSentence } from '../frames';
import { joinIndividuals, sortNamesFirst } from '../label-lists';
import { introduceClue, isMatchClause, nameClue, type Clause } from './clause';
import type { ClauseJoiner } from './clause-joiner';
import { writeWithGlosses } from './glosses';

/** The most clauses that one sentence gives as the cause of a conflict. */
const MAX_CONFLICT_CLAUSES = 2;

const QUESTION_OPENING = 'What if';

/** The words that open the hypotheses after the first, in rotation. */
const LATER_OPENINGS = [
  'now suppose that',
  QUESTION_OPENING,
  'next, assume that',
  'this time, suppose that',
];

/** Whether `clause` is a denial that the current supposition has derived. */
const isSupposedDenial = ({ isNegative, citation, isSupposed }: Clause): boolean =>
  isNegative && citation === '' && isSupposed;

const isSameCell = (first: Statement, second: Statement): boolean =>
  getReferences(first).toSorted().join() === getReferences(second).toSorted().join();

export class HypothesisWriter {
  constructor(private readonly joiner: ClauseJoiner) {}

  writeHypothesis(
    { type, reasons, isKey }: SentenceOf<'suppose' | 'guess'>,
    { hypothesisCount }: Context,
  ): string {
    const hypothesis = this.joiner.join(reasons);
    const isFirst = hypothesisCount === 0;
    if (type === 'guess' && !this.joiner.isBrief)
      return finishSentence(
        `${isFirst ? 'no quick step is left, so make a' : 'next, make another'} guess: suppose that ${hypothesis}`,
      );
    if (isKey) return finishSentence(`the key is to suppose that ${hypothesis}`);
    const pickLaterOpening = (): string => this.joiner.rotation.pickWording(...LATER_OPENINGS);
    const opening = this.joiner.isChild
      ? QUESTION_OPENING
      : isFirst
        ? 'suppose that'
        : pickLaterOpening();
    const text = `${opening} ${hypothesis}`;
    return opening === QUESTION_OPENING ? `${text}?` : finishSentence(text);
  }

  writeConflict(conflict: SentenceOf<'conflict'>, { previous, previousText }: Context): string {
    const { joiner } = this;
    const { by, claim, isTrue } = conflict;
    // The clue itself shows a conflict better than the ○s that the last sentence has stated.
    const isRecentlyStated = (fact: Fact): boolean =>
      isMatchClause(joiner.toClause(fact)) && joiner.isRecentlyStated(fact, 1);
    const reasons = conflict.reasons.filter((fact) => !claim || !isRecentlyStated(fact));
    const groups = joiner.group(reasons);
    const clauses = groups.flat();
    const lastResults = listResults(previous);
    const that = previousText.startsWith('But ') ? 'that' : 'but that';
    const verdict = by && `${joiner.isChild ? 'does not fit' : 'contradicts'} ${nameClue(by)}`;
    if (clauses.length === 0) {
      joiner.setContext();
      const quotation = claim ? `, which says that ${joiner.join([claim])}` : '';
      return joiner.finish(`${that} ${verdict ?? 'is impossible'}${quotation}`);
    }
    if (verdict) {
      const aliases = joiner.isChild ? [] : reasons.filter(isAlias);
      // The words of a comparison take the place of the value that has just been concluded.
      const isConcluded = (fact: Fact): boolean =>
        lastResults.some(({ statement }) => isSameCell(statement, fact.statement));
      const isQuoted = claim && reasons.some(isConcluded) && reasons.length > aliases.length + 1;
      const statedReasons = isQuoted ? reasons.filter((fact) => !isConcluded(fact)) : reasons;
      const facts = statedReasons.filter((fact) => !aliases.includes(fact));
      return writeWithGlosses(joiner, aliases, facts, (glossedAliases) => {
        const causes = joiner.group(statedReasons.filter((fact) => !glossedAliases.includes(fact)));
        if (!isQuoted)
          return joiner.finish(`${that} ${verdict}, because ${joiner.joinCauses(causes)}`);
        const cause = joiner.joinCauses(causes);
        joiner.setContext();
        return joiner.finish(`but ${cause}, and ${nameClue(by)} says that ${joiner.join([claim])}`);
      });
    }
    if (isTrue !== undefined) {
      const role = /^would be (an? .+)/.exec(clauses[0].predicate)?.[1];
      const act = isTrue ? 'tell the truth' : 'lie';
      return role
        ? `But ${role} cannot ${act}.`
        : joiner.finish(`but ${joiner.joinGroups(groups)}, and so could not ${act}`);
    }
    if (conflict.isHypothesis) {
      joiner.setContext();
      const hypothesis = joiner.join(reasons.map((fact) => ({ ...fact, isSupposed: false })));
      return joiner.finish(`${that} is impossible, because we have supposed that ${hypothesis}`);
    }
    if (clauses.every(isSupposedDenial)) return 'But we have just ruled that out.';
    const isDirectDenial =
      lastResults.length === 1 &&
      clauses.length === 1 &&
      clauses[0].isNegative &&
      isSameCell(reasons[0].statement, lastResults[0].statement);
    if (isDirectDenial && !joiner.isChild) {
      joiner.setContext();
      return joiner.finish(`${that} is ruled out${clauses[0].citation}`);
    }
    if (clauses.length > MAX_CONFLICT_CLAUSES)
      return `${joiner.state(groups)}All this cannot be true at once.`;
    const addition = joiner.isRepeatedPredicate(groups) ? ' as well' : '';
    const facts = joiner.joinCauses(groups).replace(/^exactly /, 'only ');
    return joiner.finish(`${that} is impossible, because ${facts}${addition}`);
  }

  writeRefuted({ results }: SentenceOf<'refuted'>): string {
    const { joiner } = this;
    const { rotation } = joiner;
    joiner.setContext();
    const opening = rotation.pickWording('so in fact', 'we conclude that', 'therefore');
    return joiner.finish(`${opening} ${joiner.join(results)}`);
  }

  writeReductio(reductio: SentenceOf<'reductio'>): string {
    const { joiner } = this;
    const { lexicon } = joiner;
    const { by, speaker, subjects, isTrue, isSoleRole, results } = reductio;
    const name = lexicon.describeIndividual(speaker);
    const [role, otherRole] = isTrue
      ? ['lying', 'telling the truth']
      : ['telling the truth', 'lying'];
    const others = subjects.length > 0 ? joinIndividuals(subjects, lexicon) : 'everyone else';
    const condition = isSoleRole
      ? `the only one ${role}, ${others} would be ${otherRole}, so`
      : `${role},`;
    const statement = `${name}’s statement${joiner.cite({ citations: [by], steps: [] })}`;
    return finishSentence(
      `if ${name} were ${condition} ${statement} would be ${isTrue}. That is impossible, so ${joiner.join(results)}`,
    );
  }

  writeCases(sentence: CaseAnalysis): string {
    const { joiner } = this;
    const { cases, caseReasons, reasons, results } = sentence;
    const opening = joiner.finish(this.listCases(sentence));
    joiner.setContext();
    const choice = !sentence.condition && findAlternatives(sentence, joiner.lexicon);
    if (caseReasons && !choice) return `${opening} ${this.writeEachCase(caseReasons, results)}`;
    const excludedItem =
      choice && cases.length === 2
        ? findExcludedItem(choice.item, results, joiner.lexicon)
        : undefined;
    // An individual who is neither alternative needs no cases.
    if (
      excludedItem !== undefined &&
      joiner.lexicon.isName(excludedItem) &&
      joiner.group(reasons).length === 1
    ) {
      const [group] = joiner.group(reasons);
      const name = joiner.lexicon.describeIndividual(excludedItem);
      const subject = group[0].subject === name ? 'and so' : `so ${name}`;
      const denial = joiner.finish(
        `${joiner.joinCauses([group])}, ${subject} ${joiner.copula} neither of those two`,
      );
      joiner.setContext();
      return `${opening} ${denial} ${joiner.finish(`therefore ${joiner.join(results)}`)}`;
    }
    const { row } = joiner.toClause(results[0]);
    const isChoice = row?.negated === false && row.options.length === 2;
    const eachCase = cases.length > 2 || isChoice ? 'in each case' : 'either way';
    const chunks = joiner.splitIntoSentences(joiner.group(reasons));
    const premises = joiner.state(chunks.slice(0, -1).flat());
    const lastChunk = chunks.at(-1);
    // “At least one of those two” has already joined the cases.
    const link = this.hasCommonPredicate(sentence) ? 'so' : `so ${eachCase}`;
    const cause = lastChunk ? `${joiner.joinCauses(lastChunk)}, ${link}` : `${eachCase},`;
    joiner.setContext();
    return `${opening} ${premises}${joiner.finish(`${cause} ${joiner.join(results)}`)}`;
  }

  /** Concludes `results` in each of two cases from its reasons. One that needs none comes first. */
  private writeEachCase(
    caseReasons: readonly (readonly Fact[])[],
    results: readonly Fact[],
  ): string {
    const { joiner } = this;
    const [first, second] = ['first', 'second']
      .map((label, index) => ({ label, reasons: caseReasons[index] }))
      .sort((a, b) => Number(a.reasons.length > 0) - Number(b.reasons.length > 0));
    const joinCause = (reasons: readonly Fact[]): string => {
      joiner.setContext();
      return reasons.length > 0 ? `, because ${joiner.joinCauses(joiner.group(reasons))}` : '';
    };
    const outcome = `in the ${first.label} case, ${joiner.join(results)}${joinCause(first.reasons)}`;
    const sameOutcome = `the same is true in the ${second.label} case${joinCause(second.reasons)}`;
    joiner.setContext();
    return `${joiner.finish(outcome)} ${joiner.finish(sameOutcome)}`;
  }

  /** Whether the two cases of a testimony say the same of two individuals. */
  private hasCommonPredicate({ cases, condition }: CaseAnalysis): boolean {
    const [first, second, ...others] = cases.flat().map((fact) => this.joiner.toClause(fact));
    return !!condition && !others.length && !!first.subject && first.predicate === second.predicate;
  }

  private listCases(sentence: CaseAnalysis): string {
    const { joiner } = this;
    const { lexicon } = joiner;
    const { by, cases, condition, isKey } = sentence;
    if (condition) {
      const source = joiner.cite({ citations: [by], steps: [] });
      const firstCase = `if ${joiner.join([condition])}, ${joiner.join(cases[0])}${source}`;
      if (!this.hasCommonPredicate(sentence))
        return `${firstCase}; if not, ${joiner.join(cases[1])}`;
      const { predicate } = joiner.toClause(cases[0][0]);
      return `${finishSentence(firstCase)} So at least one of those two ${predicate}`;
    }
    const lead = introduceClue(by, isKey);
    const choice = findAlternatives(sentence, lexicon);
    if (!choice) return `${lead} either ${cases.map((facts) => joiner.join(facts)).join(', or ')}`;
    const [subject, ...alternatives] = [
      choice.item,
      ...sortNamesFirst(choice.alternatives, lexicon),
    ].map((item) => lexicon.describeIndividual(item));
    return `${lead} ${subject} ${joiner.copula} ${cases.length > 2 ? '' : 'either '}${joinWithOr(alternatives)}`;
  }
}
