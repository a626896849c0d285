// Lists the ○s of steps that a short solution does not argue, each with the clues that give it.
import type { Mark, Pairing } from '../../marks';
import type { Id } from '../../model';
import { getCitation, getRuleRank, type Citation, type Step } from '../../reasoning/step';
import type { Lexicon } from '../lexicon';
import { BASES, mergeCitations, type Basis, type Fact, type Finding } from './argument';
import type { Discourse } from './discourse';
import { createFacts, getOtherItem, involves, listPairItems } from './facts';
import { addGivenMarks } from './planner';
import {
  createPairing,
  getMarkKey,
  isMatch,
  listSupportMarks,
  type KnownMark,
  type MarkKey,
} from './reader-model';

/** The hardest rule that is routine, so that one use of it is no insight. */
export const MAX_ROUTINE_RANK = getRuleRank('cardAgain');

/** The most clues that a reader combines by crossing out. */
const MAX_ROUTINE_CARDS = 3;

/** The most options that a sentence rules out one by one. */
const MAX_ARGUED_OPTIONS = 4;

/** Whether `step` gets one × by trying its option in a distance or a “between”. */
const isContrapositive = ({ reason, premises, conclusions }: Step): boolean =>
  reason.type === 'card' &&
  premises.length > 0 &&
  conclusions.length === 1 &&
  !isMatch(conclusions[0]) &&
  (reason.claims ?? []).some(({ statement }) => 'category' in statement);

/** Whether `step` takes more than crossing out. */
export const isHardStep = (step: Step): boolean =>
  getRuleRank(step.rule) > MAX_ROUTINE_RANK || isContrapositive(step);

const getHardest = (bases: readonly Basis[]): Basis =>
  BASES[Math.max(...bases.map((basis) => BASES.indexOf(basis)))];

export class RoutePlanner {
  /** The basis of each mark that a step has made without a finding. */
  private readonly basesByMark = new Map<MarkKey, Basis>();
  /** The ○s of cards, and of steps that are only cited, that the text has not stated yet. */
  private pendingMatches: { readonly mark: Pairing; readonly citations: readonly Citation[] }[] =
    [];
  /** The marks whose clues an earlier step has been cited with. */
  private readonly citedKeys = new Set<MarkKey>();
  private lastMarks: readonly Mark[] = [];

  constructor(private readonly discourse: Discourse) {}

  /** Adds the marks of `step` to the reader's model. Returns the findings that state its ○s. */
  listFindings(step: Step): Finding[] {
    const recentMarks = this.discourse.listRecentMarks();
    if (recentMarks.length > 0) this.lastMarks = recentMarks;
    this.addGivenMarks(step);
    if (step.reason.type === 'copy') return this.listPendingFindings();
    const givenFindings = this.listPendingFindings((match) => this.isNeeded(match, step));
    return [
      ...givenFindings,
      ...this.listConclusions(step, givenFindings.length > 0),
      ...this.listPendingFindings(() => false),
    ];
  }

  /** Adds the marks that cards give `step` outright, for findings to state unless a sentence does. */
  addGivenMarks(step: Step): void {
    addGivenMarks(this.discourse, step);
    for (const { mark, card, isAssumed } of step.givenMarks)
      if (isMatch(mark)) this.pendingMatches.push({ mark, citations: [{ card, isAssumed }] });
  }

  /** Adds the conclusions of `step` as marks that the text has not stated, with their clues. */
  addConclusions(step: Step): void {
    const { citations, basis } = this.findSources(step);
    for (const mark of step.conclusions) {
      this.discourse.model.addUnstated(mark, citations);
      this.basesByMark.set(getMarkKey(mark), basis);
      if (isMatch(mark)) this.pendingMatches.push({ mark, citations });
    }
  }

  /** Whether `step` has only a few routine premises, but from more clues than a reader can combine. */
  hasManyCards(step: Step): boolean {
    addGivenMarks(this.discourse, step);
    const supportMarks = this.listSupportMarks(step);
    return (
      step.premises.length <= MAX_ARGUED_OPTIONS &&
      this.listCitations(step, supportMarks).length > MAX_ROUTINE_CARDS &&
      getHardest(['routine', ...this.listBases(supportMarks)]) === 'routine'
    );
  }

  /** Returns the bases of those of `marks` that the text has not stated. */
  private listBases(marks: readonly KnownMark[]): Basis[] {
    return marks.flatMap(({ mark, isStated }) =>
      isStated ? [] : (this.basesByMark.get(getMarkKey(mark)) ?? []),
    );
  }

  private listCitations(step: Step, supportMarks: readonly KnownMark[]): Citation[] {
    const { reason } = step;
    const ruleSteps = 'refutation' in reason ? reason.refutation.steps : [step];
    return mergeCitations([
      ...ruleSteps.flatMap((ruleStep) =>
        'card' in ruleStep.reason ? getCitation(ruleStep.reason) : [],
      ),
      // What the text has concluded is not traced back to its clues.
      ...supportMarks.flatMap((known) =>
        known.isStated && (isMatch(known.mark) || known.citations.length > 1)
          ? []
          : known.citations,
      ),
    ]);
  }

  private findSources(step: Step): { citations: Citation[]; basis: Basis } {
    const supportMarks = this.listSupportMarks(step);
    for (const { mark } of supportMarks) this.citedKeys.add(getMarkKey(mark));
    const citations = this.listCitations(step, supportMarks);
    const basis = getHardest([
      this.getOwnBasis(step),
      citations.length > 0 ? 'routine' : 'given',
      citations.length > MAX_ROUTINE_CARDS ? 'combination' : 'given',
      ...this.listBases(supportMarks),
    ]);
    return { citations, basis };
  }

  private getOwnBasis(step: Step): Basis {
    if ('refutation' in step.reason) return 'trial';
    if (isHardStep(step)) return 'combination';
    const isRemainder =
      step.rule === 'filled' ||
      step.rule === 'lastFew' ||
      (step.rule === 'lastOne' && this.listOpenPremises(step).length === 0);
    return isRemainder ? 'remainder' : 'routine';
  }

  /** @param followsGiven Whether the finding before is a ○ that a clue gives for `step`. */
  private listConclusions(step: Step, followsGiven: boolean): Finding[] {
    const { model } = this.discourse;
    const matches = step.conclusions.filter(isMatch);
    const namedMatches = matches.map((match) => this.toNamedMatch(match) ?? match);
    const lastItems = this.lastMarks.filter(isMatch).flatMap(listPairItems);
    const isLastMatch = (mark: Mark): boolean =>
      isMatch(mark) &&
      lastItems.includes(mark.b) &&
      lastItems.some((item) => item !== mark.b && model.findLinks(mark.a).has(item));
    const isConsequence =
      followsGiven && matches.length === 1
        ? this.listSupportMarks(step).some(({ mark }) => isLastMatch(mark))
        : step.premises.length > 0 && step.premises.every(isLastMatch);
    const { citations, basis } = this.findSources(step);
    const facts = this.stateMatches(matches, namedMatches, citations);
    if (matches.length < step.conclusions.length) this.addConclusions(step);
    // An option that is left in the row of an alias is not visibly left for the name.
    const isHidden =
      step.rule === 'lastOne' && !namedMatches.every((match) => this.isLastInGrid(match));
    const ownBasis = basis === 'remainder' && isHidden ? 'routine' : basis;
    return facts.map((fact) => ({ ...fact, basis: ownBasis, isConsequence }));
  }

  /** Whether others have all other items of the category of the second item of `match`. */
  private isLastInGrid({ a, b }: Pairing): boolean {
    const { model, lexicon } = this.discourse;
    return lexicon
      .getCategory(b)
      .items.every(({ id }) => id === b || model.findTakingMatch(id, a) !== undefined);
  }

  /** Whether the ○s of `step` are hard to follow if the given ○ `match` is only cited. */
  private isNeeded(match: Pairing, { premises, conclusions }: Step): boolean {
    const { model, lexicon } = this.discourse;
    const item = lexicon.isName(match.a) ? match.b : match.a;
    const isOwnSupport = (premise: Mark): boolean => {
      const { links, source } = model.findSupport(premise);
      return (
        !source &&
        !this.citedKeys.has(getMarkKey(match)) &&
        links.some(({ mark }) => getMarkKey(mark) === getMarkKey(match))
      );
    };
    return conclusions.some(
      (mark) =>
        isMatch(mark) &&
        ((!lexicon.isShared(item) && involves({ mark }, item)) || premises.some(isOwnSupport)),
    );
  }

  /**
   * Returns a finding for each pending ○ whose individual the text has named.
   *
   * @param isListed Selects among the ○s that have a name in their clue, or a shared item.
   */
  listPendingFindings(isListed: (match: Pairing) => boolean = () => true): Finding[] {
    const { model } = this.discourse;
    this.pendingMatches = this.pendingMatches.filter(({ mark }) => !model.isStated(mark));
    for (const { mark, citations } of this.pendingMatches) {
      const namedMatch = this.toNamedMatch(mark);
      if (!namedMatch) continue;
      const isGiven = getMarkKey(namedMatch) === getMarkKey(mark);
      const isOptional = isGiven || !model.isLink(mark);
      if (isOptional && !isListed(mark)) continue;
      if (model.isStated(namedMatch)) continue;
      const basis = this.basesByMark.get(getMarkKey(mark)) ?? (isGiven ? 'given' : 'routine');
      const isConsequence =
        !isGiven &&
        this.lastMarks.some((last) =>
          listPairItems(mark).some((item) => involves({ mark: last }, item)),
        );
      const [fact] = this.stateMatches([mark], [namedMatch], citations);
      return [{ ...fact, basis, isConsequence }, ...this.listPendingFindings(isListed)];
    }
    return [];
  }

  /** Records that the text states `matches` in the form `namedMatches`, and returns those as facts. */
  private stateMatches(
    matches: readonly Mark[],
    namedMatches: readonly Mark[],
    citations: readonly Citation[],
  ): Fact[] {
    const { discourse } = this;
    if (matches.length === 0) return [];
    this.lastMarks = [...matches, ...namedMatches];
    discourse.skipMarks(this.lastMarks);
    return createFacts(
      namedMatches.map((mark) => ({ mark, citations })),
      discourse.lexicon,
    );
  }

  /** Returns `match` with the name that the text has given one of its items, if it has given one. */
  private toNamedMatch({ a, b }: Pairing): Pairing | undefined {
    const { model, lexicon } = this.discourse;
    const [nameA, nameB] = [a, b].map((item) =>
      [...model.findLinks(item)].find(
        ([other, links]) => lexicon.isName(other) && links.every(({ isStated }) => isStated),
      ),
    );
    if (nameA && !lexicon.isName(b)) return createPairing(nameA[0], b, true);
    return nameB && createPairing(nameB[0], a, true);
  }

  private listSupportMarks(step: Step): KnownMark[] {
    const { model } = this.discourse;
    return this.listOpenPremises(step).flatMap((mark) => listSupportMarks(model.findSupport(mark)));
  }

  /** Returns the premises of `step`, except the ×s on options that the text has given to others. */
  private listOpenPremises({ reason, premises }: Step): readonly Mark[] {
    const { model } = this.discourse;
    if (reason.type !== 'lastOne') return premises;
    const isTaken = (option: Id): boolean =>
      [...model.findLinks(reason.item)].some(
        ([alias, links]) =>
          links.every(({ isStated }) => isStated) && model.findTakingMatch(option, alias)?.isStated,
      );
    return premises.filter((mark) => !isTaken(getOtherItem(mark, reason.item)));
  }
}

/** Returns `findings` with neighbours that give one shared item to several individuals as one. */
export function mergeSharers(findings: readonly Finding[], lexicon: Lexicon): Finding[] {
  return findings.reduce<Finding[]>((merged, finding) => {
    const last = merged.at(-1);
    const facts = last ? createFacts([...last.marks, ...finding.marks], lexicon) : [];
    if (!last || facts.length > 1) return [...merged, finding];
    const basis = getHardest([last.basis, finding.basis]);
    return merged.with(-1, { ...facts[0], basis, isConsequence: false });
  }, []);
}
