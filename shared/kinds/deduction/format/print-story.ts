import { normalizeIdentifier } from '../../../text/names';
import { getCategory } from '../comparisons';
import type { Declarations, DeductionPuzzle, Mystery } from '../model';
import { printName, quoteText } from './statement-printer';

const printQuotedLine = (prefix: string, text: string | undefined): string[] =>
  text ? [`${prefix} ${quoteText(text)}`] : [];

function printAboutLines({ categories, traits, scales }: Declarations): string[] {
  const measureKeys = [...categories, ...scales].map(({ name }) => normalizeIdentifier(name));
  return [...categories, ...traits, ...scales].flatMap((declaration) => {
    const { name, about } = declaration;
    const isAmbiguous =
      traits.includes(declaration) && measureKeys.includes(normalizeIdentifier(name));
    return printQuotedLine(`about ${isAmbiguous ? 'trait ' : ''}${printName(name)}`, about);
  });
}

const printMystery = (categoryName: string, mystery: Mystery): string[] => [
  `mystery ${printName(categoryName)}`,
  ...mystery.titles.flatMap((title) => printQuotedLine('  title', title)),
  ...printQuotedLine('  evidence', mystery.evidence),
  ...printQuotedLine('  question', mystery.question),
  ...printQuotedLine('  reveal', mystery.reveal),
];

/** Returns the `about` lines and each mystery of `puzzle`, as paragraphs. */
export const printStoryLines = (puzzle: DeductionPuzzle): string[][] => [
  printAboutLines(puzzle),
  ...(puzzle.mysteries ?? []).map((mystery) =>
    printMystery(getCategory(puzzle.categories, mystery.category).name, mystery),
  ),
];
