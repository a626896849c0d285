// Says once in a sentence each noun that it would repeat.
import { escapePattern } from '../../../../../text/escape-pattern';
import type { Lexicon } from '../../lexicon';
import { PARTICIPLE } from '../predicates';

/** Matches the unit after a number that ends a clause. */
const FINAL_UNIT = /(?<=\d)(?<!(with|or|of) \d+) (years old|[a-z]+s)(?=$|,| \(| and )/g;

/** A pattern for the noun in “Ana’s appointment is”, or in “Ana’s appointment at 9:00” with no verb. */
const ATTRIBUTE_NOUN = '(?!was |and |nor |must |would )[a-z]{3,}(?= (is|was|would|must|at|on|in) )';

/** A pattern for the start of the words that follow the head of a description. */
const MODIFIER = `who|whose|that|with|in|on|at|from|by|to|\\w+ing|${PARTICIPLE} (in|on|at|by|to|for|with)`;

/** Matches a noun that “one” cannot replace. */
const MASS_NOUN = /\b(soup|jam|tea|juice|milk|sauce|bread|cheese|wool|yarn|paint|paper|fabric)$/;

/** Matches a noun for a likeness, which its label alone can name: “the king” for “the king scarecrow”. */
const FIGURE_NOUN = /^(scarecrow|puppet|statue|sculpture|figurine|doll|snowman|piñata)$/;

type Elider = (text: string) => string;

/** Elides each match of `pattern` that repeats an earlier one. A match with its space is removed, and another becomes “one”. */
function elideRepeats(text: string, pattern: RegExp): string {
  const seenWords = new Set<string>();
  return text.replace(pattern, (match) => {
    const isRepeat = seenWords.has(match.trim());
    seenWords.add(match.trim());
    if (!isRepeat) return match;
    return match.startsWith(' ') ? '' : 'one';
  });
}

/**
 * Elides each repeat of `noun` after a new label: “the blue one”. If `isFigure`, the label is itself
 * a noun, and stands alone: “the king”.
 */
function createLabelElider(noun: string, isFigure: boolean): Elider {
  // Inside a description, “the one with the red one” would result.
  const pattern = new RegExp(
    `(?<!\\b(?:with|in|of|wearing) )\\bthe ([A-Za-z]+) ${escapePattern(noun)}\\b(?!’)`,
    'g',
  );
  return (text) => {
    const seenLabels = new Set<string>();
    return text.replace(pattern, (match, label: string, offset: number) => {
      const isContrast = seenLabels.size > 0 && !seenLabels.has(label);
      seenLabels.add(label);
      if (!isContrast) return match;
      // “The black one for the one from Titan” would use “one” in two senses.
      const precedesProForm = text.startsWith(' for the one ', offset + match.length);
      if (!isFigure) return /^[a-z]/.test(label) && !precedesProForm ? `the ${label} one` : match;
      // “Ned the sailor” would read as an apposition.
      return /\p{Lu}\S* $/u.test(text.slice(0, offset)) ? match : `the ${label}`;
    });
  };
}

/** Returns an elider for each unordered category whose items modify its noun, as in “the red door”. */
const listLabelEliders = (lexicon: Lexicon): Elider[] =>
  lexicon.declarations.categories.flatMap(({ id, items, arrangement }) => {
    const noun = lexicon.getCategoryNoun(id);
    const isModified =
      arrangement === 'category' &&
      noun !== lexicon.noun.singular &&
      !MASS_NOUN.test(noun) &&
      lexicon.describeItem(items[0].id) === `the ${items[0].name} ${noun}`;
    return isModified ? createLabelElider(noun, FIGURE_NOUN.test(noun)) : [];
  });

/** Returns a function that elides the repeated nouns and units of one sentence. */
export function createNounElider(lexicon: Lexicon): Elider {
  const noun = escapePattern(lexicon.noun.singular);
  // Before an object with no verb, “the Comet’s a crew of 4” would read as a contraction.
  const headNoun = new RegExp(
    `(?<=\\bthe )${noun}(?= (${MODIFIER}) )|(?<=^that )${noun}\\b|(?<=’s) (${noun}\\b(?!’| (an?|the) )|${ATTRIBUTE_NOUN})`,
    'g',
  );
  const eliders: Elider[] = [
    (text) => elideRepeats(text, headNoun),
    ...listLabelEliders(lexicon),
    (text) => elideRepeats(text, FINAL_UNIT),
  ];
  return (text) => eliders.reduce((elidedText, elide) => elide(elidedText), text);
}
