import { findMinBy } from '../../../core/lists';
import type { HintStep } from '../../../core/play';
import type { Task } from '../../../core/task';
import { negateLiteral, type Literal } from '../../../sat/literal';
import type { DrillJudge, DrillJudgement } from '../../drill-contract';
import { listMarks } from '../elements';
import { findMistakes } from '../mistakes';
import type { DeductionMove, DeductionPosition } from '../game-rules';
import { toCrossTable } from '../marks';
import type { AnswerType, DeductionMessages } from '../messages';
import type { Assignment, DeductionPuzzle } from '../model';
import type { RuleApplication } from '../reasoning/mark-trail';
import { Prober } from '../reasoning/probing';
import { findGuess } from '../reasoning/solve';
import {
  DIRECT_RULES,
  getRuleRank,
  isProbingRule,
  RULE_NAMES,
  RULES,
  type Rule,
  type TeachableRuleId,
} from '../reasoning/step';
import { findConflictingCards } from './conflicting-cards';
import { DrillNarrator } from './drill-narrator';
import { RuleFinder, selectDeduction } from './rule-finder';
import type { DeductionState } from './state';

const ANSWER_TYPES: Readonly<Record<TeachableRuleId, AnswerType>> = {
  card: 'any',
  lastOne: 'match',
  filled: 'cross',
  lastFew: 'match',
  cardAgain: 'any',
  trait: 'cross',
  chain: 'order',
  carryOver: 'cross',
  eitherOr: 'any',
  pairs: 'cross',
  suppose: 'cross',
  longSuppose: 'cross',
  guess: 'cross',
};

/** A refutation of more applications than this is too long to read as feedback. */
const MAX_QUOTED_REFUTATION_LENGTH = 3;

/** In a drill of an easy rule, feedback quotes a card's inference from at most this many marks. */
const MAX_EASY_PREMISE_COUNT = 1;

type FeedbackStep = Pick<HintStep<DeductionMove>, 'text' | 'location'>;

/** Judges marks in the position of one drill. */
class DrillPosition {
  readonly finder: RuleFinder;
  readonly narrator: DrillNarrator;

  constructor(
    private readonly state: DeductionState,
    private readonly messages: DeductionMessages,
  ) {
    const { puzzle, position, solution } = state;
    this.finder = new RuleFinder(puzzle, toCrossTable(puzzle.categories, solution));
    this.finder.setMarks(listMarks(puzzle, position.marks));
    this.finder.assumeStatedFacts();
    this.narrator = new DrillNarrator(puzzle, this.finder.trail, messages);
  }

  /** Returns the deduction by `rule` with the fewest premises, and its first mark on the board. */
  *findWorkedAnswer(rule: TeachableRuleId): Task<[RuleApplication, Literal]> {
    const { finder } = this;
    if (rule === 'guess') {
      const application = yield* findGuess(finder.trail, finder.cards, finder.solutionTable);
      return [application, application.inferences[0].literal];
    }
    const answers = (yield* finder.listDeductions(rule)).flatMap(({ application, literals }) =>
      literals
        .filter((literal) => finder.isWritable(literal))
        .slice(0, 1)
        .map((literal): [RuleApplication, Literal] => [application, literal]),
    );
    const answer = findMinBy(answers, ([{ inferences }]) => inferences[0].premises.length);
    if (!answer) throw new Error(`The rule "${rule}" gives no mark in the drill's position.`);
    return answer;
  }

  /** Explains why `literal` is false: by a mark, by an argument, or by the cards that it violates. */
  *judgeFalseLiteral(literal: Literal, drillRule: TeachableRuleId): Task<DrillJudgement> {
    const { finder, narrator } = this;
    const { deductionDrills } = this.messages;
    const opposite = finder.trail.literalIndex.getOpposite(literal);
    const application = yield* this.findCounterargument(literal, drillRule);
    const steps = finder.trail.isKnown(opposite)
      ? [{ text: deductionDrills.contradicted(narrator.formatLiteral(opposite)) }]
      : application
        ? narrator.describeApplication(application, opposite)
        : [yield* this.describeConflict(literal)];
    return this.createJudgement('false', steps, literal);
  }

  /** Judges `literals`, none of which is false. A correct answer gets the argument for the first. */
  *judgeTrueLiterals(literals: readonly Literal[], rule: Rule): Task<DrillJudgement> {
    const deductions = yield* this.finder.listDeductions(rule);
    const proofs: RuleApplication[] = [];
    for (const literal of literals) {
      const proof =
        selectDeduction(deductions, literal)?.application ??
        (isProbingRule(rule)
          ? yield* this.finder.searchRefutation(negateLiteral(literal), rule)
          : undefined);
      if (!proof) return yield* this.judgeUnsupportedLiteral(literal, rule);
      proofs.push(proof);
    }
    return yield* this.acceptLiteral(literals[0], proofs[0]);
  }

  /** @param application The argument for `literal`, if there is one that is short enough. */
  *acceptLiteral(literal: Literal, application: RuleApplication | undefined): Task<DrillJudgement> {
    const steps = application
      ? this.narrator.describeApplication(application, literal)
      : [yield* this.describeConflict(negateLiteral(literal))];
    return this.createJudgement('correct', steps, literal);
  }

  findShortRefutation(hypothesis: Literal): RuleApplication | undefined {
    const { trail, cards } = this.finder;
    if (
      trail.literalIndex.getMarkType(hypothesis) !== 'pair' ||
      trail.isKnown(negateLiteral(hypothesis))
    )
      return undefined;
    const prober = new Prober(trail, cards);
    const failedLiteral = prober.probeLiteral(hypothesis);
    return failedLiteral && failedLiteral.length <= MAX_QUOTED_REFUTATION_LENGTH
      ? prober.createApplication(failedLiteral, 'suppose')
      : undefined;
  }

  /** Returns a short argument against `literal` that uses no rule taught after `drillRule`. */
  private *findCounterargument(
    literal: Literal,
    drillRule: TeachableRuleId,
  ): Task<RuleApplication | undefined> {
    const isTaught = (rule: Rule): boolean => getRuleRank(rule) <= getRuleRank(drillRule);
    const opposite = this.finder.trail.literalIndex.getOpposite(literal);
    const deduction = yield* this.finder.findDeduction(opposite, DIRECT_RULES.filter(isTaught));
    if (!deduction) return isTaught('suppose') ? this.findShortRefutation(literal) : undefined;
    const { rule, application } = deduction;
    const isEasyDrill = drillRule !== 'guess' && RULES[drillRule].grade === 'easy';
    const hasManyPremises =
      rule === 'cardAgain' && application.inferences[0].premises.length > MAX_EASY_PREMISE_COUNT;
    return isEasyDrill && hasManyPremises ? undefined : application;
  }

  private *judgeUnsupportedLiteral(literal: Literal, rule: Rule): Task<DrillJudgement> {
    const {
      deductionDrills,
      deductionSteps: { rules },
    } = this.messages;
    const claim = this.narrator.formatLiteral(literal);
    const deduction = yield* this.finder.findDeduction(
      literal,
      isProbingRule(rule) ? RULE_NAMES : DIRECT_RULES,
    );
    return deduction
      ? this.createJudgement(
          'otherRule',
          [{ text: deductionDrills.otherRule(claim, rules[deduction.rule], rules[rule]) }],
          literal,
        )
      : this.createJudgement('unproven', [{ text: deductionDrills.unproven(claim) }], literal);
  }

  /** Returns a sentence that names the cards that exclude `hypothesis`, which is false. */
  private *describeConflict(hypothesis: Literal): Task<FeedbackStep> {
    const { puzzle, position } = this.state;
    const cards = yield* findConflictingCards(puzzle, [
      ...listMarks(puzzle, position.marks),
      this.finder.trail.literalIndex.toExactMark(hypothesis),
    ]);
    const text = this.messages.deductionDrills.noCompletion(
      this.narrator.formatLiteral(hypothesis),
      cards.map((card) => `${card + 1}`),
    );
    return { text, location: { clueIndices: cards } };
  }

  private createJudgement(
    verdict: DrillJudgement['verdict'],
    steps: readonly FeedbackStep[],
    literal: Literal,
  ): DrillJudgement {
    const elements = this.narrator.getElements([
      this.finder.trail.literalIndex.toExactMark(literal),
    ]);
    const text = this.messages.sentences.paragraph(steps.map((step) => step.text));
    const clueIndices = [...new Set(steps.flatMap(({ location }) => location?.clueIndices ?? []))];
    return { verdict, text, elements, location: { clueIndices } };
  }
}

export const drillJudge: DrillJudge<
  DeductionPuzzle,
  DeductionPosition,
  DeductionMove,
  Assignment,
  DeductionMessages
> = {
  getPrompt: (_puzzle, rule: TeachableRuleId, { deductionDrills, deductionSteps }) =>
    deductionDrills.prompts[ANSWER_TYPES[rule]](deductionSteps.rules[rule]),

  *describeAnswer(start, rule: TeachableRuleId, messages) {
    const drillPosition = new DrillPosition(start, messages);
    const [application, literal] = yield* drillPosition.findWorkedAnswer(rule);
    return drillPosition.narrator.describeApplication(application, literal);
  },

  *judgeAnswer(start, rule: TeachableRuleId, answer, messages) {
    const drillPosition = new DrillPosition(start, messages);
    const { finder } = drillPosition;
    const { trail } = finder;
    const { puzzle, position, solution } = start;
    const addedMarks = new Map(
      [...answer.marks].filter(([element, holds]) => position.marks.get(element) !== holds),
    );
    const addedLiterals = listMarks(puzzle, addedMarks).map((mark) =>
      trail.literalIndex.toLiteral(mark),
    );
    const literals = addedLiterals.filter((literal) => !trail.isKnown(literal));
    if (literals.length === 0) {
      const text =
        messages.deductionDrills[addedLiterals.length > 0 ? 'alreadyKnown' : 'incomplete'];
      return { verdict: 'incomplete', text, elements: [] };
    }
    const mistakes = yield* findMistakes(puzzle, solution, addedMarks);
    const falseIndex = [...addedMarks.keys()].findIndex((element) => mistakes.includes(element));
    if (falseIndex >= 0)
      return yield* drillPosition.judgeFalseLiteral(addedLiterals[falseIndex], rule);
    // Cases, nested if need be, prove any true mark.
    const judgement =
      rule === 'guess'
        ? yield* drillPosition.acceptLiteral(
            literals[0],
            drillPosition.findShortRefutation(negateLiteral(literals[0])),
          )
        : yield* drillPosition.judgeTrueLiterals(literals, rule);
    const lacksMatch = ANSWER_TYPES[rule] === 'match' && ![...addedMarks.values()].includes(true);
    return judgement.verdict === 'correct' && lacksMatch
      ? { verdict: 'incomplete', text: messages.deductionDrills.matchNeeded, elements: [] }
      : judgement;
  },
};
