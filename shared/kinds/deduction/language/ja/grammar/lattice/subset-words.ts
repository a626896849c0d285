// Finds the words that limit a quantifier, a count or a superlative to a set that the puzzle does not
// declare. Skipping such a word would extend the claim to everyone.
import type { Span } from '../../../parser/reading';
import { MOST } from '../vocabulary/domain-words';
import { compileLazily, getMatchSpan } from './plain-text';
import type { Lattice } from './tokenizer';

/** The nouns that usually describe only some of the individuals, unlike 住人 and 参加者. */
const SUBSET_NOUN = '(?:[男女](?:性|子|の[子人])|(?:おとこ|おんな)のこ|(?:独身|[既未]婚|喫煙)者)';

/** What follows a noun whose whole set is meant: `の中で`, `でいちばん`, `は全員`, `は2人`, `はいない`. */
const QUANTIFIER = String.raw`(?:たち|陣)?(?:の(?:中|なか|うち)|[での]は?,?(?:${MOST}|\d番目)|[はがも]?,?(?:全員|みんな|みな|だれも|誰も|[\d一二三四]人)|はい(?:ない|ません))`;

const getPattern = compileLazily(
  String.raw`${SUBSET_NOUN}(?=${QUANTIFIER}) (?<=どの|すべての|${MOST}[^,。はがをに]{1,6})${SUBSET_NOUN}
    [^,。はがをにの]+(?=の(?:人|子)(?:たち)?の(?:中|なか|うち)では?,?${MOST})
    [^,。はが]+[たる](?=(?:人|子)(?:たち)?の(?:中|なか|うち)では?,?${MOST})`,
  'gu',
);

/** Returns the nouns of `text` that denote a set, and are neither a mention nor a declared noun. */
export function findSubsetWords(text: string, { mentions, tokens }: Lattice): Span[] {
  const declaredSpans = [
    ...mentions,
    ...tokens.filter((token) => token.type === 'noun' && token.isDeclared),
  ];
  return [...text.matchAll(getPattern())]
    .map(getMatchSpan)
    .filter((word) =>
      declaredSpans.every(({ start, end }) => end <= word.start || start >= word.end),
    );
}
