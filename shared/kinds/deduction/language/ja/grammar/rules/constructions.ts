// The clauses that have a fixed shape of their own: `一方は…もう一方は`, `A、B、Cの順`, `Bも同様だ`.
import { defineRule, mapRule, matchOptional, matchRepeated } from '../../../parser/combinators';
import { conjoinClauses, createPredication } from '../../../parser/form-builders';
import type { Clause, Direction, Predicate } from '../../../parser/logical-form';
import { interpretFrame } from '../meaning/assertions';
import { getVerbCues } from '../meaning/cues';
import { createFixedSegment, type Segment } from '../meaning/discourse';
import { listTerms, type Frame } from '../meaning/frames';
import {
  isConjunction,
  isIdentified,
  isPerson,
  isReferring,
  toNounPhrase,
  type Cues,
  type List,
} from '../meaning/nominals';
import { createPredicate } from '../meaning/predicates';
import { createEvent, hasOnlyTerms } from '../meaning/relative-clauses';
import { getOrderWord } from '../vocabulary/order-words';
import { arithmeticSegment } from './arithmetic';
import {
  matchAll,
  matchEither,
  matchWord,
  skipComma,
  skipWord,
  type GrammarRule,
} from './combinators';
import { measurePhrase, orderEntry } from './comparisons';
import { ENDING_RULES, type Ending } from './endings';
import { frame, nominal, phrases } from './noun-phrases';
import { ellipticalFrame, ordinarySegment } from './segments';
import { verb } from './verbs';
import { filler, total, word } from './words';

const list: GrammarRule<List> = defineRule(() =>
  mapRule(nominal, (value) => (isConjunction(value) ? value : undefined)),
);

const ONE =
  '(?:どちらか|どっちか|いずれか)?の?(?:一方|いっぽう|片方|かたほう|かた方|[1一][人つ匹]|ひとり|ひとつ)';
const OTHER = `(?:もう|残る|残りの|のこりの|あとの|あと)${ONE} どちらか どっちか 他方 残り のこり そうでない(?:ほう|方)`;

const bareNoun = mapRule(word, (entity) => (entity.description ? undefined : entity));
const roleParticle = matchAll(
  [
    matchOptional(matchAll([matchWord('の'), bareNoun], () => true)),
    matchWord('[にで]?は [がをに]'),
    skipComma,
  ],
  () => true,
);

function toHalf(value: Frame, subjects: List): Predicate | undefined {
  const terms = listTerms(value);
  const hasAgent = terms.some((term) => isPerson(term.nominal) && term.role === 'subject');
  return hasOnlyTerms(value) && !(hasAgent && isPerson(subjects))
    ? createPredicate(value, terms, subjects)
    : undefined;
}

/** `AとBのうち、一方は犬を飼っていて、もう一方は3階に住んでいる`. */
const pairing = matchAll(
  [
    list,
    matchWord(
      'と?(?:の(?:うち|中|なか)(?:では|で|の|は)?|[でに]?は|の|が|について(?:は|言えば)|,),?',
    ),
    matchOptional(matchAll([bareNoun, matchWord('は,?')], () => true)),
    matchWord(`${ONE} どちらか どっちか いずれか`),
    roleParticle,
    matchEither(
      ellipticalFrame,
      matchAll([frame, skipWord('。 ,')], ([value, stop]) =>
        (stop === '。' ? ['final'] : ['and', 'te', 'but']).includes(value.ending.link)
          ? value
          : undefined,
      ),
    ),
    skipWord('そして,?'),
    matchWord(OTHER),
    roleParticle,
    frame,
  ],
  ([subjects, , , , , first, , , , second]) => {
    const firstFrame =
      first.verb === '' ? { ...first, verb: second.verb, ending: second.ending } : first;
    const predicates = [firstFrame, second].map((value) => toHalf(value, subjects));
    if (subjects.parts.length !== 2 || !predicates.every((value) => value !== undefined))
      return undefined;
    const clause: Clause = {
      type: 'matching',
      subjects: subjects.parts.map(toNounPhrase),
      predicates,
    };
    return createFixedSegment(
      clause,
      { ...second.ending, isNegative: false },
      { nominal: subjects, isSole: false },
    );
  },
);

/** `4人とは、A、医者、犬の飼い主、3階の人である`. */
const roll = matchAll(
  [total, matchWord('(?:と|というの)?は,?'), list, ENDING_RULES.noun],
  ([size, , { parts }, ending]) =>
    parts.length === size && !ending.isNegative
      ? createFixedSegment({ type: 'different', individuals: parts.map(toNounPhrase) }, ending)
      : undefined,
);

/** The end at which a listing starts: `左から`, `背の高い順に`. */
const listingStart: GrammarRule<readonly [Direction, Cues]> = matchAll(
  [
    matchOptional(measurePhrase),
    orderEntry,
    matchWord('(?:い(?:ほう|方))?から(?:順に)?,? い(?:順|じゅん)(?:に|で),?'),
  ],
  ([cues, { word: direction }]) => [direction, cues ?? {}],
);

/** `A、B、Cの順に着いた`, which need not be all of them, or be adjacent. */
const sequence = matchAll(
  [
    matchOptional(listingStart),
    list,
    matchEither<readonly [Direction, Cues] | null | false>(
      mapRule(skipWord('(?:の|という)(?:順番?|じゅんばん|じゅん)'), (keyword) =>
        keyword ? null : false,
      ),
      matchAll(
        [matchWord('は,?'), matchOptional(listingStart), matchWord('この順番?')],
        ([, start]) => start,
      ),
    ),
    matchEither<readonly [Ending, Cues]>(
      mapRule(ENDING_RULES.noun, (ending) => [ending, {}]),
      matchAll([matchWord('[にでと]'), verb], ([, { text, ending }]) => [
        ending,
        getVerbCues(text),
      ]),
    ),
  ],
  ([start, { parts }, laterStart, [ending, verbCues]], span) => {
    if (!start && laterStart === false) return undefined;
    const [direction, cues] = start ?? (laterStart || [getOrderWord('先'), verbCues]);
    const comparisons = parts.slice(1).map((part, index) =>
      createPredication(toNounPhrase(parts[index]), {
        type: 'compare',
        direction,
        than: toNounPhrase(part),
        cues: { ...cues, span },
      }),
    );
    return createFixedSegment(conjoinClauses(comparisons), ending);
  },
);

/** `Aが着いたとき、Bはもう来ていた` and `…Bはまだ来ていなかった`. */
const snapshot = matchAll(
  [
    frame,
    matchWord('(?:とき|時点|時|ころ|頃)(?:には|では|は|に|で)?,?'),
    skipWord('(?:もう|すでに|既に|まだ),?'),
    nominal,
    matchWord('[はが],?'),
    skipWord('もう すでに 既に とっくに まだ'),
    phrases,
    verb,
  ],
  ([moment, , firstAdverb, subject, , secondAdverb, adjuncts, { text, ending }], span) => {
    const event = moment.ending.link === 'attributive' ? createEvent(moment) : undefined;
    const adverb = firstAdverb + secondAdverb;
    const isResult =
      /[てで]い?(た|ました|な|ませ)/.test(text) &&
      adverb !== '' &&
      adverb.startsWith('まだ') === ending.isNegative;
    const hasAdjunct = listTerms({ ...moment, phrases: adjuncts }).length > 0;
    if (
      !event?.description ||
      !isResult ||
      hasAdjunct ||
      !isReferring(subject) ||
      !isIdentified(subject)
    )
      return undefined;
    const direction = getOrderWord(ending.isNegative ? '遅い' : '早い');
    const predicate: Predicate = {
      type: 'compare',
      direction,
      than: toNounPhrase(event),
      cues: { ...getVerbCues(text), span },
    };
    return createFixedSegment(createPredication(toNounPhrase(subject), predicate), {
      ...ending,
      isNegative: false,
    });
  },
);

/** `Aが赤なのは、Bが青である場合に限る`. */
const necessaryCondition = matchAll(
  [
    frame,
    matchWord('のは,?'),
    frame,
    matchWord(
      '(?:場合|とき)(?:に(?:限|かぎ)(?:る|られる|ります|られます)|(?:だけ|のみ)(?:だ|です|である))',
    ),
  ],
  ([fact, , condition]) => {
    const [first, second] = [fact, condition].map((value) =>
      value.ending.link === 'attributive' && !value.ending.isDenial
        ? interpretFrame(value, undefined)?.clause
        : undefined,
    );
    return (
      first &&
      second &&
      createFixedSegment(
        { type: 'if', parts: [first, second] },
        { link: 'final', isNegative: false, isDenial: false },
      )
    );
  },
);

/** `Bも同様だ`. */
const repetition = matchAll(
  [nominal, matchWord('も(?:また)?,?(?:同様|同じ|おなじ|そう)'), ENDING_RULES.noun],
  ([subject, , ending]): Segment | undefined =>
    isReferring(subject) &&
    isIdentified(subject) &&
    !ending.isNegative &&
    ending.link !== 'attributive'
      ? {
          ending,
          interpret: (antecedent) =>
            antecedent?.property && isPerson(antecedent.nominal) === isPerson(subject)
              ? {
                  clause: createPredication(toNounPhrase(subject), antecedent.property),
                  antecedent: { ...antecedent, nominal: subject },
                  subjectParticle: 'も',
                }
              : undefined,
        }
      : undefined,
);

/** `…が、Bほどではない`, which repeats the comparison of the clause before. */
const shortfall = matchAll(
  [nominal, matchWord('ほど'), ENDING_RULES.noun],
  ([other, , ending]): Segment | undefined =>
    isReferring(other) && isIdentified(other) && ending.isNegative && !ending.isDenial
      ? {
          ending: { ...ending, isNegative: false },
          interpret(antecedent) {
            if (antecedent?.property?.type !== 'compare') return undefined;
            const part: Predicate = {
              ...antecedent.property,
              than: toNounPhrase(other),
              gap: undefined,
              includesEqual: true,
              span: undefined,
            };
            const subject = toNounPhrase(antecedent.nominal);
            return { clause: createPredication(subject, { type: 'not', part }), antecedent };
          },
        }
      : undefined,
);

export const segment: GrammarRule<Segment> = defineRule(() =>
  matchEither(
    ordinarySegment,
    matchAll(
      [
        matchRepeated(
          matchAll([filler, skipComma], () => true),
          0,
          2,
        ),
        defineRule(() =>
          matchEither(
            pairing,
            roll,
            sequence,
            snapshot,
            necessaryCondition,
            repetition,
            shortfall,
            arithmeticSegment,
          ),
        ),
      ],
      ([, value]) => value,
    ),
  ),
);
