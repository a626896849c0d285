// Renders the statement that two individuals have the same item.
import { getCategory } from '../../comparisons';
import type { Id, Statement } from '../../model';
import type { Lexicon } from '../lexicon';
import type { PhrasePicker } from './phrase-picker';
import type { Clause } from './sentence-messages';
import type { Sameness } from './shared-wording';

export function describeSameness(category: Id, lexicon: Lexicon): Sameness {
  const [{ id }] = getCategory(lexicon.declarations.categories, category).items;
  return lexicon.messages.sharedItemRules.describeSameness(
    lexicon.getCategoryNoun(category),
    lexicon.getPhrases(id, 'is')[0],
    lexicon.getContext(category),
  );
}

/** @param negated Whether to deny `statement`, which must then be about two single individuals. */
export function renderSameness(
  statement: Extract<Statement, { type: 'same' }>,
  negated: boolean,
  picker: PhrasePicker,
): Clause {
  const { frames, lexicon } = picker;
  const key = negated ? 'not' : 'is';
  const { pair, relative } = describeSameness(statement.category, lexicon);
  const [first, second] = statement.items.map((item) => picker.describeIndividual(item));
  const relativeClause = {
    subject: first,
    body: picker.fill(relative[key], second),
    isNegative: negated,
  };
  if (statement.items.some((item) => lexicon.isShared(item))) return relativeClause;
  // In “the pupil with the cat and Ana”, the name could be read as part of the description.
  const subjects = first.includes(' ') && !second.includes(' ') ? [second, first] : [first, second];
  return picker.choose(frames.relate(subjects, pair[key]), relativeClause);
}
