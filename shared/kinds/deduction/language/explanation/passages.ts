// The parts of a short solution.
import type { Citation, Step } from '../../reasoning/step';
import type { Lexicon } from '../lexicon';
import { listCitations, mergeCitations, type Finding, type Sentence } from './argument';
import type { Key } from './short-frames';
import { mergeSharers } from './route';

export type Passage =
  | { readonly type: 'argument'; readonly sentences: readonly Sentence[] }
  /** Announces the key step, which is the next passage unless it is a `trial`. */
  | { readonly type: 'key'; readonly key: Key }
  | { readonly type: 'route'; readonly findings: readonly Finding[] }
  /** The cards `citations` give the remaining ○s by `steps`, with no hypothesis. */
  | {
      readonly type: 'rest';
      readonly citations: readonly Citation[];
      readonly steps: readonly Step[];
    }
  /** Stands for `steps`, which are left out. */
  | { readonly type: 'gap'; readonly steps: readonly Step[]; readonly isLast: boolean };

/** What is said for one step: its findings, or else its argument. */
export interface StepText {
  readonly findings: readonly Finding[];
  readonly sentences: readonly Sentence[];
}

export const listFindings = (texts: readonly StepText[]): Finding[] =>
  texts.flatMap(({ findings }) => findings);

/** Returns the number of `texts` up to the last that has an argument. */
export const countArgued = (texts: readonly StepText[]): number =>
  texts.findLastIndex(({ sentences }) => sentences.length > 0) + 1;

/** Returns how many of `texts` are told: every argument, and at most `maxCount` findings before the index `end`. */
export function countFittingTexts(
  texts: readonly StepText[],
  maxCount: number,
  end = texts.length,
): number {
  const lastIndex = texts
    .slice(0, end)
    .findLastIndex(
      ({ findings }, index) =>
        findings.length > 0 && listFindings(texts.slice(0, index + 1)).length <= maxCount,
    );
  return Math.max(lastIndex + 1, countArgued(texts));
}

export const mergeFindingCitations = (findings: readonly Finding[]): Citation[] =>
  mergeCitations(findings.flatMap(({ citations }) => citations));

/** Appends `text` to `passages`, as a part of the last passage if that is of its type. */
export function appendText(
  passages: Passage[],
  { findings, sentences }: StepText,
  lexicon: Lexicon,
): void {
  const last = passages.at(-1);
  if (sentences.length > 0) {
    const earlierSentences = last?.type === 'argument' ? last.sentences : [];
    if (last?.type === 'argument') passages.pop();
    passages.push({ type: 'argument', sentences: [...earlierSentences, ...sentences] });
  } else if (findings.length > 0) {
    const earlierFindings = last?.type === 'route' ? last.findings : [];
    if (last?.type === 'route') passages.pop();
    passages.push({
      type: 'route',
      findings: mergeSharers([...earlierFindings, ...findings], lexicon),
    });
  }
}

/** Returns the cards of `findings`, except for a ○ that a card gives which `passages` have cited. */
export function citeRest(passages: readonly Passage[], findings: readonly Finding[]): Citation[] {
  const citedCards = passages
    .flatMap((passage) => {
      if (passage.type === 'argument') return passage.sentences.flatMap(listCitations);
      return passage.type === 'route' ? mergeFindingCitations(passage.findings) : [];
    })
    .map(({ card }) => card);
  return mergeFindingCitations(
    findings.filter(
      ({ basis, citations }) => basis !== 'given' || !citedCards.includes(citations[0].card),
    ),
  );
}
