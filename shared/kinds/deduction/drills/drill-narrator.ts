import type { ElementIndex, HintStep } from '../../../core/play';
import type { Literal } from '../../../sat/literal';
import { createElementFinder } from '../elements';
import type { DeductionMove } from '../game-rules';
import { describeLocation } from '../language/explanation/location';
import { describeMarks, narrateSteps } from '../language/explanation/narrate';
import { SentenceRenderer } from '../language/renderer/sentence-renderer';
import type { Mark } from '../marks';
import type { DeductionMessages } from '../messages';
import type { DeductionPuzzle } from '../model';
import type { MarkTrail, RuleApplication } from '../reasoning/mark-trail';
import type { ItemIndex } from '../reasoning/item-table';
import { getCitedCards, type Step } from '../reasoning/step';
import { createStep, expandDeadEnd } from '../reasoning/trace';
import { createMarkMoves } from './mark-moves';

/** Puts marks and rule applications into words, for a reader who sees the position of `trail`. */
export class DrillNarrator {
  private readonly renderer: SentenceRenderer;

  constructor(
    private readonly puzzle: DeductionPuzzle,
    private readonly trail: MarkTrail,
    readonly messages: DeductionMessages,
  ) {
    this.renderer = new SentenceRenderer(puzzle, messages.sentences);
  }

  formatLiteral(literal: Literal): string {
    return describeMarks([this.trail.literalIndex.toExactMark(literal)], this.renderer)[0];
  }

  getElements(marks: readonly Mark[]): ElementIndex[] {
    return marks
      .map(createElementFinder(this.puzzle))
      .flatMap((elementMark) => elementMark?.[0] ?? []);
  }

  /**
   * An elimination leaves out the options that others have taken, because in an explanation the
   * earlier steps have named them. If that is all of them, a drill must state them first.
   */
  private listOpeningSentences({ reason, premises }: Step): string[] {
    if (reason.type !== 'lastOne') return [];
    const { trail, renderer } = this;
    const { literalIndex } = trail;
    const item = literalIndex.getItem(reason.item);
    const isTaken = (option: ItemIndex): boolean =>
      trail.getPartner(option, literalIndex.getCategory(item)) >= 0;
    const excludedOptions = literalIndex.listItems(
      reason.category,
      ~trail.getCandidates(item, reason.category),
    );
    return excludedOptions.every(isTaken)
      ? describeMarks(premises, renderer).map((clause) => renderer.finishSentence(clause))
      : [];
  }

  /** Returns the steps of `application`. The last states and writes `goal`, which it gives. */
  describeApplication(application: RuleApplication, goal: Literal): HintStep<DeductionMove>[] {
    const { puzzle, trail, messages } = this;
    const { literalIndex } = trail;
    const toMark = (literal: Literal): Mark => literalIndex.toExactMark(literal);
    const step = createStep(application, application.inferences, literalIndex);
    const isConclusion =
      literalIndex.toPositiveForm(application.inferences[0].literal) ===
      literalIndex.toPositiveForm(goal);
    const steps = expandDeadEnd(isConclusion ? step : { ...step, goal: toMark(goal) });
    const initialMarks = trail.getLiteralsFrom(0).map(toMark);
    return narrateSteps(puzzle, steps, messages, initialMarks, 'separate').map(
      (narration, index) => ({
        ...narration,
        text: messages.sentences.paragraph([
          ...this.listOpeningSentences(steps[index]),
          narration.text,
        ]),
        locationText: describeLocation(puzzle, steps[index], this.renderer, messages),
        location: { clueIndices: getCitedCards(steps[index]) },
        elements: this.getElements(steps[index].premises),
        moves: narration.supposed ? [] : createMarkMoves(puzzle, [toMark(goal)]),
      }),
    );
  }
}
