import type { Mark } from '../../marks';
import type { Card, Id } from '../../model';
import { LiteralIndex } from '../../reasoning/literal-index';
import type { Citation } from '../../reasoning/step';
import type { Lexicon } from '../lexicon';
import { listCitations, listReasons, listResults, type Fact, type Sentence } from './argument';
import { createFacts, withoutCitations } from './facts';
import { OptionLists } from './option-lists';
import { ParallelDetector } from './parallel-detector';
import {
  getMarkKey,
  isMatch,
  listSupportMarks,
  ReaderModel,
  type CitedMark,
  type MarkKey,
} from './reader-model';
import { findRow } from './statement-row';

/** How the steps are shown. Only `numbered` steps can cite one another. */
export type Layout = 'numbered' | 'separate' | 'paragraph';

/** The number of steps after a mark is mentioned for which a reader has it in mind. */
const FRESH_STEP_COUNT = 1;

/** The number of steps after a × for which a single paragraph neither repeats nor cites it. */
const NEARBY_STEP_COUNT = 2;

/** The sentences of one explanation so far, and what their reader knows and has in mind. */
export class Discourse {
  model: ReaderModel;
  /** The sentences of the current step. */
  sentences: Sentence[] = [];
  /** The last fact of the last sentence, in this step or an earlier one. */
  lastFact: Fact | undefined;
  /** The named forms of the comparisons that the text has stated, as JSON. */
  readonly quotedStatements = new Set<string>();
  readonly lists: OptionLists;
  private readonly literalIndex: LiteralIndex;
  private readonly parallelDetector = new ParallelDetector();
  /** The marks that the text has concluded last. */
  private recentMarks: readonly Mark[] = [];
  private readonly mentionTurns = new Map<MarkKey, number>();
  /** The number of steps that have been begun. */
  private turn = 0;
  private hypothesis: { readonly key: MarkKey; readonly outerModel: ReaderModel } | undefined;

  constructor(
    readonly lexicon: Lexicon,
    readonly cards: readonly Card[],
    initialMarks: readonly Mark[],
    private readonly layout: Layout,
  ) {
    this.model = new ReaderModel(lexicon);
    this.lists = new OptionLists(lexicon);
    this.literalIndex = new LiteralIndex(lexicon.declarations);
    for (const mark of initialMarks)
      this.model.addStated({ mark: this.toPositiveMark(mark), citations: [] });
  }

  get isChild(): boolean {
    return this.lexicon.level === 'child';
  }

  /** Whether a comparison is only cited, and not stated, as in a short solution. */
  get isBrief(): boolean {
    return this.layout === 'paragraph';
  }

  get isSupposing(): boolean {
    return this.hypothesis !== undefined;
  }

  /** Whether the next sentence is in the same paragraph as the one before. */
  get isInParagraph(): boolean {
    return this.layout === 'paragraph' || this.sentences.length > 0;
  }

  /** Whether the next sentence may omit what the one before has concluded. */
  get canContinue(): boolean {
    return this.isInParagraph || (this.lexicon.messages.continuesSteps && !this.isChild);
  }

  beginStep(): void {
    this.turn++;
    this.sentences = [];
    if (this.layout === 'separate') {
      this.skipMarks([]);
      this.mentionTurns.clear();
    }
    // Of several denials, a reader takes “then” to refer to the last.
    const lastMarks = this.lastFact?.marks.map(({ mark }) => mark) ?? [];
    if (!this.recentMarks.some(isMatch))
      this.recentMarks = lastMarks.filter((mark) => this.isRecent(mark));
  }

  /** Returns the ○ that is equivalent to `mark` if it is a × in a binary category, or else `mark`. */
  toPositiveMark(mark: Mark): Mark {
    return this.literalIndex.toMark(this.literalIndex.toLiteral(mark));
  }

  /** Returns `marks` as conclusions of the next sentence. */
  toResults(marks: readonly Mark[], citations: readonly Citation[] = []): CitedMark[] {
    return marks.map((mark) => ({ mark, citations, isSupposed: this.isSupposing }));
  }

  /** Returns `marks` as the facts that the next sentence concludes. */
  conclude(marks: readonly Mark[], topics?: readonly Id[]): Fact[] {
    return createFacts(this.toResults(marks), this.lexicon, topics);
  }

  /**
   * As `conclude`, for copies of other marks. One that needs no hypothesis is not supposed, and can
   * be cited by its clues once the hypothesis is closed.
   */
  concludeCopies(marks: readonly Mark[], topics: readonly Id[]): Fact[] {
    const outerModel = this.hypothesis?.outerModel;
    if (!outerModel || !marks.every((mark) => outerModel.isKnown(mark)))
      return this.conclude(marks, topics);
    for (const mark of marks) {
      const reasons = listSupportMarks(outerModel.findSupport(mark));
      if (reasons.every(({ citations }) => citations.length > 0))
        outerModel.addUnstated(
          mark,
          reasons.flatMap(({ citations }) => citations),
        );
    }
    return createFacts(withoutCitations(marks), this.lexicon, topics);
  }

  /** Returns `citedMark` with only the sources that a reader needs for it now. */
  trimSources(citedMark: CitedMark): CitedMark {
    const { mark, citations, step } = citedMark;
    const isLink = isMatch(mark) && this.model.isLink(mark);
    const isEvident = isLink || (isMatch(mark) && this.isSupposing);
    const isRemembered = isLink
      ? this.isFresh(mark)
      : isMatch(mark)
        ? this.isInText(mark)
        : this.isNearby(mark);
    const path = isLink && !this.model.isDirect(mark) ? this.model.findPath(mark) : [];
    if (path.length > 0 && path.every(({ isStated }) => isStated)) {
      // The source of only one of the ○s from which a ○ is copied does not give the copy.
      const isCited =
        !citedMark.isSupposed &&
        path.every((link) => link.citations.length > 0 || link.step !== undefined);
      const links = isCited ? path.filter((link) => link.step !== this.turn) : [];
      return {
        ...citedMark,
        citations: links.flatMap((link) => link.citations),
        step: undefined,
        linkSteps: links.flatMap((link) => link.step ?? []),
      };
    }
    return {
      ...citedMark,
      citations: isRemembered ? [] : citations,
      step: isRemembered || isEvident || step === this.turn ? undefined : step,
    };
  }

  /** Whether `mark` has just been concluded, so that the next sentence would repeat it. */
  isRecent(mark: Mark): boolean {
    const key = getMarkKey(mark);
    return this.recentMarks.some((recentMark) => getMarkKey(recentMark) === key);
  }

  /** Whether the next sentence can draw a consequence from `mark` with only a connective. */
  isLastConclusion(mark: Mark): boolean {
    return this.isRecent(mark) && this.isInLastFact(mark);
  }

  isInLastFact(mark: Mark): boolean {
    const key = getMarkKey(mark);
    return this.lastFact?.marks.some((last) => getMarkKey(last.mark) === key) ?? false;
  }

  /** Whether the reader has `mark` in mind. */
  isFresh(mark: Mark): boolean {
    const turn = this.mentionTurns.get(getMarkKey(mark)) ?? -Infinity;
    return this.isHypothesis(mark) || turn >= this.turn - FRESH_STEP_COUNT;
  }

  /** Returns the number of an earlier step that has found that `item` has one of `options`. */
  findListingStep(item: Id, options: readonly Id[]): number | undefined {
    const step = this.lists.findStep(item, options);
    return step === this.turn ? undefined : step;
  }

  /** Whether the paragraph of the next sentence has stated `mark`. */
  isInText(mark: Mark): boolean {
    return this.layout === 'paragraph' ? this.model.isStated(mark) : this.isInStep(mark);
  }

  /** Whether one of the last sentences of the paragraph has stated `mark`. */
  isNearby(mark: Mark): boolean {
    const turn = this.mentionTurns.get(getMarkKey(mark)) ?? -Infinity;
    const stepCount = this.layout === 'paragraph' && !this.isSupposing ? NEARBY_STEP_COUNT : 0;
    return turn >= this.turn - stepCount;
  }

  /** Whether the current step has stated `mark`. */
  isInStep(mark: Mark): boolean {
    return this.mentionTurns.get(getMarkKey(mark)) === this.turn;
  }

  isHypothesis(mark: Mark): boolean {
    return this.hypothesis?.key === getMarkKey(mark);
  }

  /** Returns the marks that the text has concluded last. */
  listRecentMarks(): readonly Mark[] {
    return this.recentMarks;
  }

  /**
   * Appends `sentence`, and records what it states.
   *
   * @param isAddition Whether the conclusions before it in this step stay recent.
   */
  say(sentence: Sentence, isAddition = false): void {
    const facts = listReasons(sentence);
    const resultFacts = listResults(sentence);
    const [reasons, results] = [facts, resultFacts].map((side) =>
      side.flatMap(({ marks }) => marks),
    );
    const step = this.layout === 'numbered' ? this.turn : undefined;
    // With no step numbers, a derived × is cited by the clues from which it was derived.
    const citations =
      step === undefined ? [...this.sentences, sentence].flatMap(listCitations) : [];
    for (const reason of reasons) this.model.addStated(reason);
    for (const result of results)
      this.model.addStated({ ...result, step, citations: isMatch(result.mark) ? [] : citations });
    for (const { mark } of [...reasons, ...results])
      this.mentionTurns.set(getMarkKey(mark), this.turn);
    if (!this.isSupposing) {
      for (const fact of facts) this.lists.add(fact, fact.steps.length > 0 ? step : undefined);
      for (const fact of resultFacts) this.lists.add(fact, step);
    }
    const conclusions = (results.length > 0 ? results : reasons).map(({ mark }) => mark);
    const isExtension = isAddition && this.sentences.length > 0;
    this.recentMarks = isExtension ? [...this.recentMarks, ...conclusions] : conclusions;
    const isRepeat = sentence.type === 'inference' && this.repeatsDenial(resultFacts);
    this.lastFact = [...facts, ...resultFacts].at(-1);
    const markedSentence = isRepeat ? { ...sentence, isRepeat } : sentence;
    this.sentences.push(
      this.isChild ? markedSentence : this.parallelDetector.omitRepeatedReasons(markedSentence),
    );
  }

  /** Whether `facts` are one denial of the same options as the last fact. */
  private repeatsDenial(facts: readonly Fact[]): boolean {
    const [lastRow, row] = [this.lastFact, facts.length === 1 ? facts[0] : undefined].map(
      (fact) => fact && findRow(fact.statement, this.lexicon),
    );
    return !!row?.negated && !!lastRow?.negated && row.options.join() === lastRow.options.join();
  }

  /** Says `facts` as sentences of their own, if there are any. */
  state(facts: readonly Fact[]): void {
    if (facts.length > 0) this.say({ type: 'facts', reasons: facts }, true);
  }

  /** Treats `marks` as stated by text that is left out. */
  skipMarks(marks: readonly Mark[]): void {
    if (marks.length > 0) this.turn++;
    for (const mark of marks) {
      this.model.addStated({ mark, citations: [] });
      this.mentionTurns.set(getMarkKey(mark), this.turn);
    }
    this.recentMarks = marks;
    this.lastFact = undefined;
    this.parallelDetector.reset();
  }

  openHypothesis(type: 'suppose' | 'guess', mark: Mark): void {
    const reasons = this.conclude([mark]);
    this.hypothesis = { key: getMarkKey(mark), outerModel: this.model };
    this.model = this.model.clone();
    this.model.addStated({ mark, citations: [], isSupposed: true, isHypothesis: true });
    this.say({ type, reasons });
  }

  /** Forgets the consequences of the hypothesis, and concludes `marks` from its failure. */
  closeHypothesis(marks: readonly Mark[]): void {
    this.model = this.hypothesis?.outerModel ?? this.model;
    // What a clue gives outright stays said.
    for (const reason of this.sentences.flatMap(listReasons).flatMap((fact) => fact.marks))
      if (isMatch(reason.mark) && this.model.isDirect(reason.mark)) this.model.addStated(reason);
    this.hypothesis = undefined;
    this.mentionTurns.clear();
    this.say({ type: 'refuted', results: this.conclude(marks) });
  }
}
