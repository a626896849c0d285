// The clauses about sums, differences and averages.
import { defineRule, matchOptional } from '../../../parser/combinators';
import { createPredication } from '../../../parser/form-builders';
import type { Clause, Predicate, SumTerm } from '../../../parser/logical-form';
import { getHeadCues, getMeasureCues, mergeCues } from '../meaning/cues';
import { createFixedSegment, type Segment } from '../meaning/discourse';
import {
  findValueKind,
  isConjunction,
  isReferring,
  toNounPhrase,
  type Cues,
  type List,
} from '../meaning/nominals';
import { amountGap, boundedAmount } from './amounts';
import {
  matchAll,
  matchEither,
  matchTokenOfType,
  matchWord,
  skipWord,
  type GrammarRule,
} from './combinators';
import { ENDING_RULES, type Ending } from './endings';
import { nominal } from './noun-phrases';

/** The individuals whose values are combined, and the measure: `AとBの得点の`. */
const operands: GrammarRule<readonly [List, Cues]> = defineRule(() =>
  matchAll(
    [
      nominal,
      skipWord('と?の(?:間の)? と?[でに]?は,?'),
      matchOptional(matchTokenOfType('noun')),
      skipWord('の'),
    ],
    ([list, , noun]) =>
      isConjunction(list)
        ? [
            list,
            mergeCues(
              getMeasureCues(noun ?? undefined),
              ...list.parts.map(({ head }) => getHeadCues(head)),
            ),
          ]
        : undefined,
  ),
);

const listAddends = ({ parts }: List): SumTerm[] =>
  parts.map((part) => ({ factor: 1, of: toNounPhrase(part) }));

const resultEnding: GrammarRule<Ending> = matchEither(
  ENDING_RULES.noun,
  matchAll([matchWord('[にと]な も?あ'), ENDING_RULES.verb], ([, ending]) => ending),
);

/** `AとBの得点の差は40点だ`. */
const difference = matchAll(
  [
    operands,
    matchWord('(?:差額?|違い|ちがい|開き|間隔|へだたり)[はが],?'),
    amountGap,
    resultEnding,
  ],
  ([[list, cues], , gap, ending], span) => {
    if (list.parts.length !== 2) return undefined;
    const [subject, from] = list.parts.map(toNounPhrase);
    const distance: Predicate = { type: 'distance', from, gap, cues: { ...cues, span } };
    return createFixedSegment(createPredication(subject, distance), ending);
  },
);

const SUM = `(?:合計|ごうけい|和|総額|トータル)(?:[金点]?[額数点])?[はが],? [をは]?,?(?:合わせ|あわせ|足|た|合計)(?:る|す|する)と,?
  [をは]?,?(?:(?:[2二]人)?(?:合わせて|あわせて)|合計(?:で|して)?|足して),?`;

/** `AとBの得点の合計は160点だ`, `AとBの平均は80点だ`. */
const sum = matchAll(
  [operands, matchWord(`${SUM} 平均[点値額]?[はが],?`), boundedAmount, resultEnding],
  ([[list, cues], operation, { token, relation }, ending], span) => {
    const factor = operation.startsWith('平均') ? list.parts.length : 1;
    const total = { ...token.amount, value: token.amount.value * factor };
    const clause: Clause = {
      type: 'equation',
      cues: { ...cues, span },
      left: listAddends(list),
      relation,
      right: [total],
    };
    return createFixedSegment(clause, ending);
  },
);

const equalityEnding: GrammarRule<Ending> = matchEither(
  resultEnding,
  matchAll([matchWord('[とに](?:ちょうど)?等し'), ENDING_RULES.adjective], ([, ending]) => ending),
  matchAll([matchWord('と(?:ちょうど)?(?:同じ|おなじ)'), resultEnding], ([, ending]) => ending),
);

/** `Aの得点は、BとCの得点の平均に等しい`. */
const equality = matchAll(
  [
    nominal,
    matchWord('[はが],?'),
    operands,
    matchWord(
      '(?:ちょうど)?(?:平均[点値額]?|中間) 合計[点額]? 和 を(?:合わせ|あわせ|足し|たし)た(?:もの|数|額|金額|値)',
    ),
    equalityEnding,
  ],
  ([subject, , [list, cues], operation, ending], span) => {
    if (subject.type !== 'entity' || !isReferring(subject)) return undefined;
    const factor = /平均|中間/.test(operation) ? list.parts.length : 1;
    const clause: Clause = {
      type: 'equation',
      cues: { ...mergeCues(cues, getHeadCues(subject.head)), span },
      left: [{ factor, of: toNounPhrase(subject) }],
      relation: '=',
      right: listAddends(list),
    };
    return createFixedSegment(clause, ending);
  },
);

/** `AとBの得点を合わせると、Cの得点になる`. */
const reversedEquality = matchAll(
  [operands, matchWord(SUM), skipWord('ちょうど'), nominal, equalityEnding],
  ([[list, cues], , , total, ending], span) =>
    total.type === 'entity' && isReferring(total) && !findValueKind(total)
      ? createFixedSegment(
          {
            type: 'equation',
            cues: { ...cues, span },
            left: listAddends(list),
            relation: '=',
            right: [{ factor: 1, of: toNounPhrase(total) }],
          },
          ending,
        )
      : undefined,
);

export const arithmeticSegment: GrammarRule<Segment> = matchEither(
  difference,
  sum,
  equality,
  reversedEquality,
);
