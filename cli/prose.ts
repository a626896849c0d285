import { shiftErrorLine } from '#shared/core/parse-error';
import { deductionFormat } from '#shared/kinds/deduction/format';
import type { UnreadReason } from '#shared/kinds/deduction/language/parser/reading';
import type { ClueResult } from '#shared/kinds/deduction/language/prose/draft';
import { readProse } from '#shared/kinds/deduction/language/prose/read-prose';
import { splitProse } from '#shared/kinds/deduction/language/prose/split-prose';
import { truncateText } from '#shared/messages/truncate';
import type { FilePart } from '#shared/project/puzzle-texts';
import { reportFileWarning, reportParseError } from './errors';
import { runWithProgress } from './terminal/progress';

/** A clue in prose that does not have exactly one reading. */
export interface ClueProblem {
  readonly type: 'unparsed' | 'ambiguous';
  readonly clueNumber: number;
  /** The line in its file. */
  readonly line: number;
  readonly message: string;
}

const REASON_MESSAGES: Readonly<Record<UnreadReason, (words: string) => string>> = {
  tooLong: () => 'It is too long.',
  noMention: () => 'It names no item.',
  words: (words) => `Not understood: ${words}.`,
  measure: (words) => `No ordered category fits ${words}.`,
  amount: (words) => `No ordered category has the unit of ${words}.`,
  superlative: (words) => `${words} may rank only some of the individuals. Use a comparison.`,
  link: (words) =>
    `Nothing shows that ${words} relates to its category. Use that in the story, or reword the clue.`,
};

function describeClue(clue: ClueResult, clueNumber: number, text: string): string {
  if (clue.status !== 'unread') {
    const readings = clue.readings.map(({ key }) => `“${key.replaceAll('\n', '; ')}”`);
    return `Clue ${clueNumber} is ambiguous: “${text}” It can mean ${readings.join(' or ')}.`;
  }
  const words = clue.spans.map(({ start, end }) => `“${text.slice(start, end)}”`).join(', ');
  const quotedText = clue.reason === 'tooLong' ? truncateText(text) : text;
  return `Clue ${clueNumber} was not read: “${quotedText}” ${REASON_MESSAGES[clue.reason](words || 'its grammar')}`;
}

/** Returns the `.logic` text of a puzzle in prose, or reports why it has none and returns `undefined`. */
export function convertProse(
  file: string,
  { text, lineOffset }: FilePart,
): { text: string; clueProblems: ClueProblem[] } | undefined {
  const draft = splitProse(text);
  const result = draft.ok ? runWithProgress(readProse(draft.value)) : draft;
  if (!result.ok) reportParseError(file, shiftErrorLine(result.error, lineOffset));
  if (!result.ok || !draft.ok) return undefined;

  const { puzzle, clues, storyFacts } = result.value;
  for (const { clueText } of storyFacts)
    reportFileWarning(
      file,
      { line: lineOffset + 1, column: 1 },
      `The story’s “${clueText}” is not counted. If it is a clue, list it with the others.`,
    );
  if (!puzzle.useAssumptions)
    reportFileWarning(
      file,
      { line: lineOffset + 1, column: 1 },
      'There is no solution if those named together in a clue are assumed to differ, so assumptions are off.',
    );
  const clueProblems = clues.flatMap((clue, index): ClueProblem[] =>
    clue.status === 'read'
      ? []
      : [
          {
            type: clue.status === 'unread' ? 'unparsed' : 'ambiguous',
            clueNumber: index + 1,
            line: lineOffset + (draft.value.clues[index].line ?? 1),
            message: describeClue(clue, index + 1, puzzle.cards[index].text),
          },
        ],
  );
  return { text: deductionFormat.print(puzzle), clueProblems };
}
