// The words that introduce a clause and presuppose it: “Ana was relieved to learn that”.
import { defineRule, mapRule, matchAny, matchSequence } from '../../../parser/combinators';
import type { Token } from '../lattice/tokens';
import { createWordSet } from '../vocabulary/patterns';
import { findLemma } from '../vocabulary/verbs';
import { positiveAuxiliaries } from './auxiliaries';
import { EMPTY_SENTENCE } from './discourse';
import { filler } from './filler';
import { EMPTY_PREDICATE, singlePhrase, type Sentence } from './phrases';
import { createSentence } from './predication';
import { matchOptionalWords, matchWord, matchWords, type EnglishRule } from './terminals';

const COGNITION_VERBS = createWordSet(
  'admit confess discover find know learn note notice realise realize recall remember see',
);

/** Verbs that assert their clause only if their subject is none of the individuals, who may lie. */
const EVIDENCE_VERBS = createWordSet(
  'ascertain confirm deduce determine establish prove reveal show verify',
);

const EMOTION = `amazed|amused|annoyed|astonished|delighted|disappointed|dismayed|embarrassed|glad|happy|horrified|
  pleased|proud|relieved|sad|shocked|sorry|surprised|thrilled`;

const matchPositiveVerb = (lemmas: ReadonlySet<string>): EnglishRule<unknown> =>
  matchSequence(
    [
      positiveAuxiliaries,
      matchWord(({ text }) => findLemma(lemmas, text)),
      matchOptionalWords('out'),
    ],
    ([{ last, lastWord }]) =>
      last !== 'do' || /^(do|does|did)$/.test(lastWord?.text ?? '') || undefined,
  );

const cognition = matchAny<Token, unknown>(
  matchPositiveVerb(COGNITION_VERBS),
  matchWords(
    `(am|is|are|was|were) [very|quite] (${EMOTION}) [to (discover|find [out]|hear|learn|note|report|say|see)]`,
  ),
);

/** The words up to a presupposed clause. Their subject, if it is an individual, is an antecedent. */
export const factiveLead: EnglishRule<Sentence> = defineRule(() =>
  matchAny(
    matchSequence([singlePhrase.rule, cognition, matchWords('that')], ([noun]) =>
      createSentence(noun, { build: () => EMPTY_PREDICATE }),
    ),
    matchSequence(
      [
        matchAny<Token, unknown>(
          matchWords('we'),
          mapRule(
            filler,
            (words) => (words.length > 0 && !words.some(({ skipCost }) => skipCost)) || undefined,
          ),
        ),
        matchAny(cognition, matchPositiveVerb(EVIDENCE_VERBS)),
        matchWords('that'),
      ],
      () => EMPTY_SENTENCE,
    ),
    mapRule(matchWords('we [do] (know|remember|recall)'), () => EMPTY_SENTENCE),
  ),
);
