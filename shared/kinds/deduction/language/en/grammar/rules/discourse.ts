// Joins clauses, resolving the pronouns of each against the one before.
import { defineRule, matchRepeated, matchSequence } from '../../../parser/combinators';
import { conjoinClauses } from '../../../parser/form-builders';
import type { Clause } from '../../../parser/logical-form';
import { resolveAnaphora } from './anaphora';
import type { Sentence } from './phrases';
import { flattenRule, type EnglishRule } from './terminals';

const MAX_CLAUSE_COUNT = 8;

export const EMPTY_SENTENCE: Sentence = { clause: conjoinClauses([]) };

/** Returns each way to join `sentences` by `combine`, with their pronouns resolved in turn. */
export function joinSentences(
  sentences: readonly Sentence[],
  combine: (clauses: readonly Clause[]) => Clause,
): Sentence[] {
  if (sentences.length === 1) return [...sentences];
  let paths = [{ context: sentences[0], clauses: [sentences[0].clause] }];
  for (const sentence of sentences.slice(1)) {
    paths = paths.slice(0, MAX_CLAUSE_COUNT).flatMap(({ context, clauses }) =>
      resolveAnaphora(context, sentence).map((resolved) => ({
        context: resolved.subject ? resolved : context,
        clauses: [...clauses, resolved.clause],
      })),
    );
  }
  return paths.map(({ context, clauses }) => ({ ...context, clause: combine(clauses) }));
}

/** Matches `first` and any number of `next`, as a conjunction. */
export const matchConjunction = (
  first: EnglishRule<Sentence>,
  next: EnglishRule<Sentence>,
): EnglishRule<Sentence> =>
  defineRule(() =>
    flattenRule(
      matchSequence(
        [
          first,
          matchRepeated(
            defineRule(() => next),
            0,
            MAX_CLAUSE_COUNT,
          ),
        ],
        ([head, rest]) => joinSentences([head, ...rest], conjoinClauses),
      ),
    ),
  );
