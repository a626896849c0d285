// A chapter as it is laid out, with its puzzles numbered.
import { findMinBy, groupBy } from '../../core/lists';
import type { Language } from '../../core/language';
import { KIND_BOOKS } from '../../kinds/books';
import type { Kind, Puzzles } from '../../kinds/registry';
import type { Manuscript, ManuscriptPuzzle, Technique } from '../manuscript';
import { assignTitles } from './titles';

export interface ChapterHeading {
  readonly kind: Kind;
  readonly title: string;
  /** Describes the size of the chapter's puzzles. */
  readonly subtitle: string;
  readonly puzzleCount: number;
}

export interface NumberedPuzzle<K extends Kind = Kind> extends ManuscriptPuzzle<K> {
  readonly number: number;
  /** Empty unless the puzzle has a title of its own. */
  readonly title: string;
  /** The puzzle's rules, if they differ from those that its chapter states. */
  readonly variant: string | undefined;
  /** The techniques that no earlier puzzle needs. */
  readonly techniques: readonly Technique[];
}

export interface Chapter extends ChapterHeading {
  readonly number: number;
  readonly puzzles: readonly NumberedPuzzle[];
  /** The variant of the rules that most of the puzzles have. */
  readonly variant: string | undefined;
}

/** Returns the most frequent variant of the rules among `puzzles`. */
export function findCommonVariant<K extends Kind>(
  kind: K,
  puzzles: readonly Puzzles[K][],
  language: Language,
): string | undefined {
  const groups = groupBy(puzzles, (puzzle) =>
    KIND_BOOKS[kind].text[language].describeVariant?.(puzzle),
  );
  return findMinBy(groups, ([, group]) => -group.length)?.[0];
}

/** Puts a no-break space before a final numeral of `title`, so that it cannot wrap alone. */
const bindFinalNumeral = (title: string): string => title.replace(/ (?=(?:[IVX]+|\d+)$)/, '\u00a0');

/** Shares the puzzles of `manuscript` among `headings`, in order. */
export function numberChapters(
  headings: readonly ChapterHeading[],
  manuscript: Manuscript,
  language: Language,
): Chapter[] {
  const techniquesByIndex = groupBy(manuscript.techniques, ({ puzzleIndex }) => puzzleIndex);
  let endIndex = 0;
  const membersByChapter = headings.map(({ puzzleCount }) => {
    endIndex += puzzleCount;
    return manuscript.puzzles.slice(endIndex - puzzleCount, endIndex);
  });
  const titlesByChapter = assignTitles(membersByChapter, language);
  return headings.map((heading, chapterIndex) => {
    const { kind } = heading;
    const members = membersByChapter[chapterIndex];
    const startIndex = manuscript.puzzles.indexOf(members[0]);
    const getVariant = (group: readonly ManuscriptPuzzle[]): string | undefined =>
      findCommonVariant(
        kind,
        group.map(({ puzzle }) => puzzle),
        language,
      );
    const variant = getVariant(members);
    const puzzles = members.map((member, offset) => ({
      ...member,
      number: startIndex + offset + 1,
      title: titlesByChapter[chapterIndex][offset],
      variant: getVariant([member]) === variant ? undefined : getVariant([member]),
      techniques: techniquesByIndex.get(startIndex + offset) ?? [],
    }));
    return {
      ...heading,
      title: bindFinalNumeral(heading.title),
      number: chapterIndex + 1,
      puzzles,
      variant,
    };
  });
}
