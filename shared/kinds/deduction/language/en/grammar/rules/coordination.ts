// Lists of any constituent: “A, B or C”, “both A and B”, “neither A nor B”.
import { matchAny, matchOptional, matchRepeated, matchSequence } from '../../../parser/combinators';
import type { Connective } from '../../../parser/logical-form';
import type { Token } from '../lattice/tokens';
import { comma, matchTable, optionalComma, addValueCost, type EnglishRule } from './terminals';

export interface List<Part> {
  readonly parts: readonly Part[];
  readonly connective: Connective;
  /** Whether “both”, “either” or “neither” opens the list. */
  readonly hasCorrelative: boolean;
  /** Whether a comma precedes its conjunction. */
  readonly hasComma?: boolean;
  /** Whether its conjunction is “nor”, with or without “neither”. */
  readonly hasNor?: boolean;
}

const MAX_LIST_LENGTH = 20;

const correlative = matchTable({ both: 'and', either: 'or', neither: 'nor' } as const);

const conjunction = matchTable({
  'and|as well as': 'and',
  'or|or else|and / or': 'or',
  nor: 'nor',
} as const);

const repeatedConjunction = matchTable({ '[,] or': 'or', '[,] nor': 'nor' } as const);

interface ListOptions<Part> {
  /** Matches the last part, if that differs. */
  readonly lastPart?: EnglishRule<Part>;
  readonly commaCost?: number;
  /** Whether each part has its own verb, so that no negation outside the list can govern a “nor”. */
  readonly hasOwnVerbs?: boolean;
}

/** Matches two or more of `part`. */
export function matchList<Part>(
  part: EnglishRule<Part>,
  { lastPart = part, commaCost = 0, hasOwnVerbs = false }: ListOptions<Part> = {},
): EnglishRule<List<Part>> {
  const middlePart = matchSequence(
    [matchAny<Token, string | true>(comma, repeatedConjunction), part],
    ([separator, value]) => ({ separator, value }),
  );
  const list = matchSequence(
    [
      matchOptional(correlative),
      part,
      matchRepeated(middlePart, 0, MAX_LIST_LENGTH),
      optionalComma,
      conjunction,
      lastPart,
    ],
    ([opener, first, middle, hasComma, word, last]):
      | (List<Part> & { cost: number })
      | undefined => {
      const isConsistent =
        (opener === null || opener === word || (opener === 'nor' && word === 'or')) &&
        middle.every(({ separator }) => separator === true || separator === word);
      if (!isConsistent) return undefined;
      // Without “neither”, “nor” continues a negation that is outside the list.
      if (hasOwnVerbs && word === 'nor' && opener === null) return undefined;
      const plainConnective = word === 'nor' ? 'or' : word;
      return {
        parts: [first, ...middle.map(({ value }) => value), last],
        connective: opener === 'or' ? 'either' : (opener ?? plainConnective),
        hasCorrelative: opener !== null,
        hasComma: hasComma === true,
        hasNor: word === 'nor',
        // A comma between just two parts more often ends a clause.
        cost: hasComma && middle.length === 0 && opener === null ? commaCost : 0,
      };
    },
  );
  return addValueCost(list, ({ cost }) => cost);
}
