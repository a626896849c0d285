// The clauses about the truth of quoted clauses: `「S」と「T」のどちらか一方だけが正しい`.
import { mapRule, matchRepeated } from '../../../parser/combinators';
import type { Clause, Connective } from '../../../parser/logical-form';
import { createFixedSegment, type Segment } from '../meaning/discourse';
import { boundedAmount } from './amounts';
import {
  matchAll,
  matchEither,
  matchTable,
  matchWord,
  skipWord,
  type GrammarRule,
} from './combinators';
import { ENDING_RULES, type Ending } from './endings';

const TRUE = '(?:正し|ただし)';
const FALSE = '(?:間違い|まちがい|誤り|うそ|嘘|ウソ)';
const MAX_QUOTATION_COUNT = 10;

/** The ending of `正しい` or `まちがいだ`, which is negative if the clause is false. */
const verdict: GrammarRule<Ending> = matchEither(
  matchAll([matchWord(TRUE), ENDING_RULES.adjective], ([, ending]) => ending),
  matchAll([matchWord(`本当 ほんとう 事実 ${FALSE}`), ENDING_RULES.noun], ([word, ending]) => ({
    ...ending,
    isNegative: ending.isNegative === /^[本ほ事]/.test(word),
  })),
);

const connective = matchTable<Connective>([
  ['の(?:うち,?)?(?:どちらか)?一方(?:だけ|のみ)が,?', 'xor'],
  ['の(?:うち,?)?(?:少なくとも|すくなくとも)(?:一方|[1一]つ)[はが],?', 'or'],
  ['は,?(?:どちらも|どれも|いずれも|両方とも|すべて)', 'and'],
]);

/** Returns the rule for claims about the clauses that `quotedClause` matches. */
export function createTruthClaim(quotedClause: GrammarRule<Clause>): GrammarRule<Segment> {
  const quotations = matchRepeated(
    matchAll([quotedClause, skipWord('と,? ,')], ([clause]) => clause),
    2,
    MAX_QUOTATION_COUNT,
  );
  return matchEither(
    matchAll([quotedClause, matchWord('(?:というの)?[はが],?'), verdict], ([clause, , ending]) =>
      createFixedSegment(clause, ending),
    ),
    matchAll([quotedClause, matchWord('(?=なら)'), ENDING_RULES.noun], ([clause, , ending]) =>
      createFixedSegment(clause, ending),
    ),
    matchAll([quotations, connective, verdict], ([clauses, type, ending]) => {
      const parts = clauses.map((part): Clause =>
        ending.isNegative ? { type: 'not', part } : part,
      );
      return createFixedSegment(
        { type: 'coordination', connective: type, parts },
        { ...ending, isNegative: false },
      );
    }),
    matchAll(
      [quotations, matchWord(`は,?どちらも${TRUE}いか,?どちらも${FALSE}`), ENDING_RULES.noun],
      ([parts, , ending]) =>
        parts.length === 2
          ? createFixedSegment({ type: 'iff', parts: [parts[0], parts[1]] }, ending)
          : undefined,
    ),
    matchAll(
      [
        quotations,
        matchWord(`のうち,?${TRUE}い(?:もの|の)は,?`),
        mapRule(boundedAmount, ({ relation, token }) => ({ relation, amount: token.amount.value })),
        ENDING_RULES.noun,
      ],
      ([parts, , bound, ending]) => createFixedSegment({ type: 'some', parts, ...bound }, ending),
    ),
  );
}
