// Compound sentences, conditionals, testimony, and a clue as a whole.
import {
  addCost,
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchRepeated,
  matchSequence,
} from '../../../parser/combinators';
import { conjoinClauses, coordinate } from '../../../parser/form-builders';
import type { Clause, Connective } from '../../../parser/logical-form';
import { isPastForm } from '../vocabulary/verbs';
import { countBound } from './amounts';
import { resolveAnaphora } from './anaphora';
import { gappedClause, setDisjunction, simpleClause } from './clauses';
import { anecdote, mayNameItem, reason } from './commentary';
import { matchList } from './coordination';
import { EMPTY_SENTENCE, joinSentences, matchConjunction } from './discourse';
import { factiveLead } from './factives';
import { trailingFiller } from './filler';
import { EMPTY_PREDICATE, singlePhrase, type Sentence } from './phrases';
import { createSentence } from './predication';
import { addContext, closingRemark, impersonalComment, opener } from './remarks';
import {
  flattenRule,
  lookAhead,
  matchAfter,
  matchPunctuation,
  matchTable,
  matchWords,
  optionalComma,
  type EnglishRule,
} from './terminals';

const qualifier = matchTable<Connective>({
  '[but|though|and] not [before|after|above|below|behind|ahead of|next to|beside|than|on|in|at|with] both':
    'xor',
  'or [possibly|perhaps|maybe] both': 'or',
});

/** Matches `rule`, and any “but not both” after it. */
const matchQualified = (rule: EnglishRule<Sentence>): EnglishRule<Sentence> =>
  matchAny(
    rule,
    matchSequence(
      [
        rule,
        matchOptional(matchPunctuation(',(-')),
        qualifier,
        matchOptional(matchPunctuation(')')),
      ],
      ([sentence, , connective]) => {
        const clause = setDisjunction(sentence.clause, connective);
        return clause && { ...sentence, clause };
      },
    ),
  );

const bracketedClause: EnglishRule<Sentence> = defineRule(() =>
  matchSequence(
    [matchPunctuation('('), segment, matchPunctuation(')')],
    ([, sentence]) => sentence,
  ),
);

const clause: EnglishRule<Sentence> = defineRule(() =>
  matchAny(
    matchQualified(simpleClause),
    bracketedClause,
    addCost(
      matchSequence([opener, matchQualified(simpleClause)], ([words, sentence]) =>
        addContext(sentence, words),
      ),
      0.25,
    ),
    flattenRule(
      matchSequence(
        [matchWords('as for'), singlePhrase.rule, matchWords(','), simpleClause],
        ([, subject, , sentence]) => resolveAnaphora({ ...EMPTY_SENTENCE, subject }, sentence),
      ),
    ),
    matchSequence(
      [matchWords('it (is|was) (not true|not the case|false|untrue) that'), compound],
      ([, sentence]): Sentence => ({ clause: { type: 'not', part: sentence.clause } }),
    ),
  ),
);

const conjunction = matchConjunction(
  clause,
  matchAny(
    matchAfter(matchWords('[,] (and|but)'), clause),
    matchAfter(matchWords('[,] (and|but)|, [with]'), gappedClause),
  ),
);

const disjunction = matchQualified(
  flattenRule(
    mapRule(matchList(clause, { hasOwnVerbs: true }), ({ parts, connective }) =>
      connective === 'and'
        ? undefined
        : joinSentences(parts, (clauses) => coordinate(connective, clauses)),
    ),
  ),
);

const compound: EnglishRule<Sentence> = defineRule(() => matchAny(conjunction, disjunction));

type Condition = 'if' | 'unless' | 'only if' | 'iff';

const condition = matchTable<Condition>({
  'if|whenever|provided [that]|(as|so) long as|assuming [that]': 'if',
  'unless|except (if|when)': 'unless',
  'only (if|when)': 'only if',
  'if [,] (and|but) only if [,]|exactly when': 'iff',
});

function createConditional(type: Condition, premise: Clause, main: Clause): Clause {
  if (type === 'iff') return { type, parts: [main, premise] };
  if (type === 'only if') return { type: 'if', parts: [main, premise] };
  return { type: 'if', parts: [type === 'if' ? premise : { type: 'not', part: premise }, main] };
}

/** In “T and U if S”, T may be inside the condition. */
const clausePair = flattenRule(
  matchSequence([clause, matchWords('and'), clause], ([first, , second]) =>
    joinSentences([first, second], conjoinClauses),
  ),
);

const norClause = matchAfter(
  matchSequence([optionalComma, lookAhead((word) => word?.text === 'nor')], () => true),
  simpleClause,
);

const conditional = flattenRule(
  matchAny(
    matchSequence(
      [condition, compound, matchWords(', [then]|then'), matchConjunction(compound, norClause)],
      ([type, premise, , main]) =>
        joinSentences([premise, main], ([first, second]) => createConditional(type, first, second)),
    ),
    matchSequence(
      [matchAny(clause, clausePair), optionalComma, condition, compound],
      ([main, , type, premise]) =>
        joinSentences([main, premise], ([first, second]) =>
          createConditional(type, second, first),
        ).map((result) => ({ ...result, isSubordinate: true })),
    ),
  ),
);

/** In “T if S, and U”, U may be outside the condition. */
const closedConditional = flattenRule(
  matchSequence(
    [clause, optionalComma, condition, clause, matchWords(', (and|but)'), conjunction],
    ([main, , type, premise, , rest]) =>
      joinSentences([main, premise, rest], ([first, second, third]) =>
        conjoinClauses([createConditional(type, second, first), third]),
      ),
  ),
);

/** “If S, T; otherwise U”. */
const alternative = flattenRule(
  matchSequence(
    [
      matchWords('if'),
      compound,
      matchWords(', [then]|then'),
      compound,
      matchWords('(,|;|.) (otherwise|if not) [,]'),
      compound,
    ],
    ([, premise, , first, , second]) =>
      joinSentences([premise, first, second], ([test, ...branches]) =>
        conjoinClauses([
          createConditional('if', test, branches[0]),
          createConditional('unless', test, branches[1]),
        ]),
      ),
  ),
);

/** “Although S, T” asserts both. */
const concession = flattenRule(
  matchSequence(
    [
      matchWords('although|though|even though|while|whereas|because|since|as'),
      conjunction,
      matchWords(','),
      compound,
    ],
    ([, first, , second]) => joinSentences([first, second], conjoinClauses),
  ),
);

/** “Ana cannot bake, so S” asserts only S. */
const consequence = flattenRule(
  matchSequence(
    [singlePhrase.rule, reason, matchWords(', (so|which is why|as|because|since)'), compound],
    ([subject, , , result]) =>
      joinSentences([{ ...EMPTY_SENTENCE, subject }, result], conjoinClauses),
  ),
);

/** “Ana was relieved to learn that S” asserts S. */
const presupposition = flattenRule(
  matchSequence([factiveLead, compound], (sentences) => joinSentences(sentences, conjoinClauses)),
);

/** “Ana squealed when she found the crab” asserts the second clause, of the same subject. */
const reaction = flattenRule(
  matchSequence(
    [
      singlePhrase.rule,
      trailingFiller,
      matchWords('when'),
      lookAhead((word) => /^s?he$/.test(word?.text ?? '')),
      compound,
    ],
    ([noun, words, , , event]) => {
      const main = createSentence(noun, { build: () => EMPTY_PREDICATE });
      const isReaction = words.length > 0 && isPastForm(words[0].text) && !words.some(mayNameItem);
      return main && isReaction ? joinSentences([main, event], conjoinClauses) : undefined;
    },
  ),
);

/** “Exactly one of the following is true: S; T”. */
const countedClauses = flattenRule(
  matchSequence(
    [
      countBound,
      matchWords(
        'of (the following|these) [two|three] [statements|conditions|claims] (is true|are true|must be true|holds|hold) :',
      ),
      clause,
      matchRepeated(matchAfter(matchWords('; [and|or]|, (and|or)'), clause), 1, 5),
      lookAhead((word) => !word || word.text === '.'),
    ],
    ([bound, , first, rest]) =>
      joinSentences([first, ...rest], (parts) => ({ type: 'some', parts, ...bound })),
  ),
);

const segment: EnglishRule<Sentence> = defineRule(() =>
  matchAny(
    compound,
    conditional,
    closedConditional,
    alternative,
    concession,
    countedClauses,
    addCost(matchAny(presupposition, reaction), 0.25),
    addCost(consequence, 1.25),
  ),
);

export const sentence = matchConjunction(
  segment,
  matchAny(
    matchAfter(
      matchWords(
        `(;|:|-) [and|but]|[,] (while|whereas|although|though|even though|yet|because|since|so|and so)|, as`,
      ),
      segment,
    ),
    matchAfter(matchWords('[,] (and|but)'), conditional),
    matchAfter(
      matchSequence(
        [matchWords(', where|as'), lookAhead((word) => /^s?he$/.test(word?.text ?? ''))],
        () => true,
      ),
      compound,
    ),
    addCost(matchAfter(matchWords(','), compound), 0.75),
    norClause,
    addCost(bracketedClause, 0.25),
    addCost(closingRemark, 0.5),
    addCost(
      matchAfter(matchWords('(,|;|-) [and|but|though|although|where|which]'), impersonalComment),
      1.25,
    ),
    addCost(
      matchAfter(
        matchWords('[,] (because|since)|, as'),
        mapRule(reason, () => EMPTY_SENTENCE),
      ),
      1.25,
    ),
    addCost(
      matchSequence([matchWords('[,] (and|but) (he|she|it)'), anecdote], () => EMPTY_SENTENCE),
      1,
    ),
    matchAfter(matchWords(';'), gappedClause),
  ),
);
