// Finds the unknown links that the solver supports, since a pasted puzzle should have one solution.
import type { Task } from '../../../../core/task';
import type { DeductionPuzzle } from '../../model';
import { CLUE_LANGUAGES } from '../parser/clue-languages';
import { listCandidates, type Link, type Reading } from '../parser/reading';
import { negateStatement } from '../parser/statement-builders';
import { detectLanguage } from '../sentences';
import { listUnknownLinks } from './link-evidence';
import type { ParsedClue } from './parse-clues';
import { countSolutions } from './solver-evidence';

type ReadingsByClue = readonly (readonly Reading[])[];

const isUnordered = ({ id }: Link, { categories }: DeductionPuzzle): boolean =>
  categories.some((category) => category.id === id && category.arrangement === 'category');

/** A misleading word may offset a value, as “will be 25” does, which no count of solutions reveals. */
const isTestable = (link: Link, puzzle: DeductionPuzzle): boolean =>
  link.doubt === 'misleading'
    ? isUnordered(link, puzzle)
    : link.doubt !== undefined && link.doubt !== 'contrary';

/** Whether `link` is a verb that identifies an individual or is common, and is not known to mean another relation. */
function isActivityLink(link: Link, puzzle: DeductionPuzzle): boolean {
  const { word, role, doubt, isIdentifying = false } = link;
  const { linkLexicon } = CLUE_LANGUAGES[detectLanguage(word, puzzle)];
  if (role !== 'verb' || !isUnordered(link, puzzle)) return false;
  const isCommon = linkLexicon.isUsual({ text: word, role }, ['event']);
  if (doubt === 'unknown') return isCommon || isIdentifying;
  return isCommon && isIdentifying && !linkLexicon.isDetaching({ text: word, role }, ['any']);
}

/** Whether the puzzle may also have one solution if a claim of the clue at `clueIndex` means its negation. */
function* mayBeNegated(
  puzzle: DeductionPuzzle,
  readingsByClue: ReadingsByClue,
  clueIndex: number,
): Task<boolean> {
  for (const reading of readingsByClue[clueIndex]) {
    for (const [index, claim] of reading.claims.entries()) {
      if (claim.assumed) continue;
      const claims = reading.claims.with(index, {
        ...claim,
        statement: negateStatement(claim.statement),
      });
      const count = yield* countSolutions(
        puzzle,
        readingsByClue.with(clueIndex, [{ ...reading, claims }]),
      );
      if (count === undefined || count === 1) return true;
    }
  }
  return false;
}

/** Returns the links of `readingsByClue`, which have one solution, but not those of a clue that may deny its item. */
function* findUnambiguousLinks(
  puzzle: DeductionPuzzle,
  readingsByClue: ReadingsByClue,
): Task<Link[]> {
  const supportedLinks: Link[] = [];
  for (const [index, readings] of readingsByClue.entries()) {
    const links = listUnknownLinks(readings);
    const isMisleading = links.some(({ doubt }) => doubt === 'misleading');
    if (!isMisleading || !(yield* mayBeNegated(puzzle, readingsByClue, index)))
      supportedLinks.push(...links);
  }
  return supportedLinks;
}

/** Returns the unknown links of `clues` that the number of solutions of `puzzle` supports. */
export function* findSolvingLinks(
  puzzle: DeductionPuzzle,
  clues: readonly ParsedClue[],
): Task<Link[]> {
  const readingsByClue = clues
    .map(listCandidates)
    .map((readings) =>
      listUnknownLinks(readings).every((link) => isTestable(link, puzzle)) ? readings : [],
    );
  const links = listUnknownLinks(readingsByClue.flat());
  if (links.length === 0) return [];
  const count = yield* countSolutions(puzzle, readingsByClue);
  if (count === 1) return yield* findUnambiguousLinks(puzzle, readingsByClue);
  // Several solutions are no evidence against a link if an unread or ambiguous clue explains them.
  const isIncomplete = count === 2 && readingsByClue.some(({ length }) => length !== 1);
  if (!isIncomplete) return [];
  return links.filter((link) => isActivityLink(link, puzzle));
}
