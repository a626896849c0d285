// Extracts puzzles from Markdown code blocks, as they are copied from a message or a web page.
import { LINE_END } from '../text/lines';
import { PUZZLE_SEPARATOR } from './puzzle-texts';

const FENCE = '```';
const FENCE_LINE = /^\s*`{3,}[\w-]*\s*$/;

/**
 * Returns the contents of the code blocks of `text`, joined by `PUZZLE_SEPARATOR`, with each line at
 * its original number. Returns `text` itself if it has no block, or if it has text outside its blocks
 * and one of them fails `isPuzzleFormat`, as a table in a story does.
 */
export function unwrapCodeBlocks(text: string, isPuzzleFormat: (block: string) => boolean): string {
  if (!text.includes(FENCE)) return text;
  const lines = text.split(LINE_END);
  const fenceIndices = lines.flatMap((line, index) => (FENCE_LINE.test(line) ? index : []));
  if (fenceIndices.length === 0 || fenceIndices.length % 2 === 1) return text;

  // The sections alternate between outside a block and inside one.
  const sections = [-1, ...fenceIndices].map((start, index) =>
    lines.slice(start + 1, fenceIndices.at(index)).join('\n'),
  );
  const hasOuterText = sections.some((section, index) => index % 2 === 0 && section.trim());
  const blocks = sections.filter((_, index) => index % 2 === 1);
  if (hasOuterText && !blocks.every(isPuzzleFormat)) return text;

  return blocks
    .map((block, blockIndex) => {
      const previousEnd = blockIndex === 0 ? 0 : fenceIndices[2 * blockIndex - 1];
      return '\n'.repeat(fenceIndices[2 * blockIndex] + 1 - previousEnd) + block;
    })
    .join(`\n${PUZZLE_SEPARATOR}`);
}
