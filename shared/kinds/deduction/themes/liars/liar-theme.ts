import type { ReadingLevel } from '../../model';

/** The setting of a generated puzzle with testimony. Its texts are those of the deduction format. */
export interface LiarTheme {
  readonly title: string;
  /** The lowest level that it suits. A child's theme suits no other. */
  readonly readingLevel: ReadingLevel;
  readonly story: string;
  /** The name, the items and the phrases of the naming category. */
  readonly heading: string;
  readonly names: readonly string[];
  readonly phrases: string;
  readonly question: string;
}

export interface CulpritTheme extends LiarTheme {
  /** The phrases of the culprit's item. */
  readonly deed: string;
  readonly reveal: string;
}

export interface KnightsTheme extends LiarTheme {
  /** The declaration of an attribute with a truthful and a lying item. */
  readonly roles: string;
}

export interface LiarThemes {
  readonly liars: readonly CulpritTheme[];
  readonly knights: readonly KnightsTheme[];
  /** Returns the declarations of who is guilty and who lies, given each item's number of copies. */
  declareCase(theme: CulpritTheme, speakerCount: number, liarCount: number): string;
}

/** Returns `name` as a list of `count` copies. */
export const repeatItem = (name: string, count: number): string =>
  Array<string>(count).fill(name).join(', ');
