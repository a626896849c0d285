// The groups of topics for which the link checker has special rules.
import type { Topic } from './topics';

/** The topics whose relation is conventional, so that any word that is not listed for them is suspect. */
export const CLOSED_TOPICS: readonly Topic[] = [
  'animal',
  'drink',
  'food',
  'pastime',
  'arrival',
  'departure',
];

export const AGE_TOPICS: readonly Topic[] = ['birth', 'age'];

export const PAYMENT_TOPICS: readonly Topic[] = ['expense', 'price'];

/** The topics whose items have an age and a colour of their own. */
export const BEARER_TOPICS: readonly Topic[] = ['animal', 'vehicle', 'plant', 'book', 'music'];

/** The topics whose items one can have without liking them. */
export const POSSESSED_TOPICS: readonly Topic[] = ['animal', 'vehicle'];

/** The topics that exclude words which are usual for a wider one, as a salary excludes “spends”. */
export const NARROW_TOPICS: readonly Topic[] = [
  'residence',
  'floor',
  'income',
  ...PAYMENT_TOPICS,
  'arrival',
  'departure',
];

/** The measures that only their own verbs compare. */
export const MAGNITUDE_TOPICS: readonly Topic[] = ['money', 'weight', 'height'];

/** The topics that no event of the puzzle gives, so that only their own verbs put them in order. */
export const UNDATED_TOPICS: readonly Topic[] = [...AGE_TOPICS, 'position', 'row'];
