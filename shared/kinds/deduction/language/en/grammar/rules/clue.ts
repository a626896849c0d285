// A clue as a whole: its sentences, and who speaks them.
import {
  addCost,
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchRepeated,
  matchSequence,
} from '../../../parser/combinators';
import { conjoinClauses } from '../../../parser/form-builders';
import type { Clause } from '../../../parser/logical-form';
import type { Token } from '../lattice/tokens';
import { findLemma, SPEECH_VERBS } from '../vocabulary/verbs';
import { replacePronouns } from './anaphora';
import { EMPTY_SENTENCE, matchConjunction } from './discourse';
import { trailingFiller } from './filler';
import { singlePhrase, type Nominal, type Sentence } from './phrases';
import { impersonalComment, remark } from './remarks';
import { sentence } from './sentences';
import {
  matchAfter,
  matchOptionalWords,
  matchPunctuation,
  matchWord,
  type EnglishRule,
} from './terminals';

const fullStop = matchRepeated(matchPunctuation('.'), 1, 3);

const sentenceOrRemark = defineRule(() =>
  matchAny(
    matchAfter(matchOptionalWords('and|but|so|yet'), sentence),
    addCost(
      matchAny(
        impersonalComment,
        mapRule(remark, (words) =>
          words.every(({ wordClass }) => wordClass === 'adverb') ? EMPTY_SENTENCE : undefined,
        ),
      ),
      1.25,
    ),
  ),
);

const passage = matchConjunction(sentenceOrRemark, matchAfter(fullStop, sentenceOrRemark));

const speechVerb = matchWord(({ text }) => findLemma(SPEECH_VERBS, text));

const attribution = matchAny(
  matchSequence([speechVerb, singlePhrase.rule], ([, speaker]) => speaker),
  matchSequence([singlePhrase.rule, speechVerb], ([speaker]) => speaker),
);

const attributeSpeech = (speech: Sentence, speaker: Nominal): Sentence => ({
  clause: replacePronouns(speech.clause, 'speaker', speaker.phrase),
});

/** “Ana: I have the cat”, “‘I have the cat,’ said Ana”. */
const testimony = matchAny(
  matchSequence(
    [
      singlePhrase.rule,
      matchAny<Token, unknown>(
        matchPunctuation(':'),
        matchSequence([speechVerb, matchPunctuation(',:')], () => true),
      ),
      passage,
    ],
    ([speaker, , speech]) => attributeSpeech(speech, speaker),
  ),
  matchSequence(
    [
      passage,
      matchPunctuation(',.'),
      attribution,
      trailingFiller,
      matchOptional(
        matchAfter(matchPunctuation(',.'), matchAfter(matchOptionalWords('and|but'), passage)),
      ),
    ],
    ([speech, , speaker, , rest]) =>
      attributeSpeech(
        { clause: conjoinClauses([speech.clause, ...(rest ? [rest.clause] : [])]) },
        speaker,
      ),
  ),
);

export const clue: EnglishRule<Clause> = matchSequence(
  [
    matchAny(passage, addCost(testimony, -0.5)),
    matchOptional(matchAny<Token, unknown>(fullStop, matchPunctuation(';,'))),
  ],
  ([{ clause: meaning }]) => meaning,
);
