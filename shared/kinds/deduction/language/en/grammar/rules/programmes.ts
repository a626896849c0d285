// The verbs that put an individual at one end of a programme: “opened the show”.
import { matchAny, matchSequence } from '../../../parser/combinators';
import { conjoinPredicates, negatePredicate } from '../../../parser/form-builders';
import type { Token } from '../lattice/tokens';
import { auxiliaries } from './auxiliaries';
import { complement } from './complements';
import { FIRST, LAST } from './cues';
import { createPlaceholder, singlePhrase, type Body, type Complement } from './phrases';
import { createExtreme } from './positions';
import { createSentence } from './predication';
import { lookAhead, matchTable, matchWords, peekWord } from './terminals';

const PERFORMANCE =
  'the (show|concert|recital|programme|program|festival|conference|season|series|parade|proceedings|meeting|session|auction|bill)';

const boundaryVerb = matchTable({
  'open|opens|opened|start|starts|started|begin|begins|began|(kick|kicks|kicked|lead|leads|led) off':
    FIRST,
  'close|closes|closed|conclude|concludes|concluded|end|ends|ended|(round|rounds|rounded) off':
    LAST,
});

const clauseEnd = lookAhead(
  (word) => !word || /^([,.;)]|and|but|or|nor|if|unless|only)$/.test(word.text),
);

/** What follows the verb. “Started the day with tea” is no position, unlike “opened the show with a song”. */
const programme = matchAny<Token, Complement | null>(
  matchSequence([matchWords(`${PERFORMANCE}|the (day|evening|night)`), clauseEnd], () => null),
  matchSequence(
    [matchWords(PERFORMANCE), lookAhead((word) => word?.text === 'with'), complement],
    ([, , part]) => part,
  ),
);

/** “Opened the show” is first, and “closed the show” is last. */
export const boundaryBody = matchSequence(
  [peekWord, boundaryVerb, programme],
  ([verb, direction, part], span): Body => ({
    verb,
    build(frame) {
      const position = createExtreme(direction, 1, span);
      if (!part) return position;
      return frame.polarity === 'positive'
        ? conjoinPredicates([position, part.build({ ...frame, phraseStart: undefined })])
        : createPlaceholder('unread', span);
    },
  }),
);

/** “The show opened with the juggler”. */
export const boundaryClause = matchSequence(
  [
    matchWords(`${PERFORMANCE}|the (week|evening|night)`),
    auxiliaries,
    boundaryVerb,
    matchWords('with'),
    singlePhrase.rule,
  ],
  ([, { isNegated }, direction, , noun], span) => {
    const position = createExtreme(direction, 1, span);
    return createSentence(noun, {
      build: () => (isNegated ? negatePredicate(position) : position),
    });
  },
);
