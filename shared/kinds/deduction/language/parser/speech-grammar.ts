// What each language supplies for reading testimony.
import type { Veracity } from '../../testimony';
import type { Span } from './reading';

/** The noun phrases that the pronouns of one passage stand for. */
export interface Participants {
  /** Absent in narration. */
  readonly speaker?: string;
  readonly listener?: string;
  readonly everyone: readonly string[];
  /** Whether the speech is reported, so that the speaker is in the third person. */
  readonly isIndirect: boolean;
}

/** A rule that rewrites what `pattern` matches. It does not apply if `replace` returns no text. */
export type Paraphrase = readonly [
  pattern: RegExp,
  replace: (match: RegExpExecArray, participants: Participants) => string | undefined,
  /** Set for a word such as “them”, which stands for everyone only if no name precedes it. */
  isAnaphoric?: boolean,
];

export interface SpeechGrammar {
  /**
   * Sticky patterns with indices, for one testimony. Their groups are `speaker`, either `direct` or
   * `indirect` for the speech, and optionally `listener`.
   */
  readonly attributions: readonly RegExp[];
  /** A sticky pattern for one sentence, with the space after it. */
  readonly sentence: RegExp;
  /** Matches a word that shows a text to be speech, which must not then be read as a fact. */
  readonly speechCue: RegExp;
  /** Their patterns are global. Where two overlap, the earlier rule applies. */
  readonly paraphrases: readonly Paraphrase[];
  /** Rewrites a count of true or false statements as one of speakers. Its group `noun` is the word for them. */
  readonly statementCount: Paraphrase;
  /** The usual names of the item that the culprit has, and the predicates that give it. */
  readonly culprit: {
    readonly name: RegExp;
    readonly predicates: readonly string[];
    /** Returns `deed`, a predicate with an object, as it is said once that object is known. */
    readonly elideObject: (deed: string) => string[];
  };
  /** The predicates that give a role. `occasional` ones do only if every role is truthful or lying. */
  readonly rolePredicates: Readonly<
    Record<Veracity, Readonly<Record<'habitual' | 'occasional', readonly string[]>>>
  >;
}

export interface Edit extends Span {
  readonly text: string;
}

/** Returns the edits that put `text` in the third person. None of them changes one of `names`. */
export function listEdits(
  text: string,
  paraphrases: readonly Paraphrase[],
  participants: Participants,
  names: readonly Span[],
): Edit[] {
  const edits: Edit[] = [];
  for (const [pattern, replace, isAnaphoric] of paraphrases)
    for (const match of text.matchAll(pattern)) {
      const start = match.index;
      const end = start + match[0].length;
      const isBlocked =
        [...edits, ...names].some((span) => span.start < end && start < span.end) ||
        (isAnaphoric && names.some((name) => name.end <= start));
      const replacement = isBlocked ? undefined : replace(match, participants);
      if (replacement !== undefined) edits.push({ start, end, text: replacement });
    }
  return edits.sort((a, b) => a.start - b.start);
}

export const applyEdits = (text: string, edits: readonly Edit[]): string =>
  edits.reduceRight(
    (result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end),
    text,
  );

/** Returns the span of the original text that became `span` by `edits`. */
export function restoreSpan(span: Span, edits: readonly Edit[]): Span {
  function restoreOffset(key: keyof Span): number {
    let offset = span[key];
    for (const edit of edits) {
      if (offset <= edit.start) break;
      if (offset < edit.start + edit.text.length) return edit[key];
      offset += edit.end - edit.start - edit.text.length;
    }
    return offset;
  }
  return { start: restoreOffset('start'), end: restoreOffset('end') };
}
