import type { Narration } from '../../../../core/explanation';
import type { Mark } from '../../marks';
import type { DeductionMessages } from '../../messages';
import type { DeductionPuzzle } from '../../model';
import type { Step } from '../../reasoning/step';
import { SentenceRenderer } from '../renderer/sentence-renderer';
import { listResults } from './argument';
import type { ArgumentWriterFactory } from './argument-writer';
import { Discourse, type Layout } from './discourse';
import { createFacts, withoutCitations } from './facts';
import { planStep } from './planner';

/** Returns clauses that state `marks`, merging those with a common subject or common objects. */
export const describeMarks = (marks: readonly Mark[], renderer: SentenceRenderer): string[] =>
  createFacts(withoutCitations(marks), renderer.lexicon).map(({ statement }) =>
    renderer.renderClause(statement),
  );

interface NarratedStep {
  readonly narration: Narration;
  /** The marks that the text concludes outside any hypothesis, including corollaries. */
  readonly statedMarks: readonly Mark[];
}

/**
 * Returns a function that narrates each step in turn, in the language of `messages`.
 *
 * @param initialMarks The marks that are on the table before the first step.
 */
export function createNarrator(
  puzzle: DeductionPuzzle,
  messages: DeductionMessages,
  initialMarks: readonly Mark[] = [],
  layout: Layout = 'numbered',
): (step: Step) => NarratedStep {
  const { rules, childRules } = messages.deductionSteps;
  const headings = puzzle.readingLevel === 'child' ? { ...rules, ...childRules } : rules;
  const renderer = new SentenceRenderer(puzzle, messages.sentences);
  const createWriter = (): ReturnType<ArgumentWriterFactory> =>
    messages.deductionSteps.createWriter(renderer, false);
  // A writer refers back to what it has written, which a separate step must not.
  const sharedWriter = layout === 'separate' ? undefined : createWriter();
  const discourse = new Discourse(renderer.lexicon, puzzle.cards, initialMarks, layout);
  return (step) => {
    const { rule, supposed } = step;
    const sentences = planStep(discourse, step);
    const text = (sharedWriter ?? createWriter()).write(sentences);
    const statedMarks = sentences
      .flatMap(listResults)
      .flatMap(({ marks, isSupposed }) => (isSupposed ? [] : marks.map(({ mark }) => mark)));
    return { narration: { rule, supposed, heading: headings[rule], text }, statedMarks };
  };
}

export const narrateSteps = (
  puzzle: DeductionPuzzle,
  steps: readonly Step[],
  messages: DeductionMessages,
  initialMarks?: readonly Mark[],
  layout?: Layout,
): Narration[] =>
  steps
    .map(createNarrator(puzzle, messages, initialMarks, layout))
    .map(({ narration }) => narration);
