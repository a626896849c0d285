// Any verb, as an unknown stem and an ending.
import { addCost, defineRule, mapRule, removeDuplicates } from '../../../parser/combinators';
import {
  attachText,
  matchAll,
  matchEither,
  matchTokenOfType,
  matchWord,
  type GrammarRule,
} from './combinators';
import { ENDING_RULES, getEndingKey, type Ending } from './endings';

interface Verb {
  /** The verb with its ending. */
  readonly text: string;
  readonly ending: Ending;
}

/** The empty stems of する and of ない, the negative of ある, and stems that look like other words. */
const irregularStem = matchWord(
  '(?<!で[はも]|じゃ)(?=な(?:い|かっ|く|けれ)|し[たてまな,]|す[るれ]|せず) な(?=[らりるっ]) 休 手がけ',
);

const simpleVerb: GrammarRule<Verb> = defineRule(() => {
  const stem = matchEither<unknown>(matchTokenOfType('stem'), addCost(irregularStem, 1));
  const inflected = matchAll([stem, ENDING_RULES.verb], ([, ending]) => ending);
  return removeDuplicates(
    mapRule(attachText(inflected), ([ending, text]) => ({ text, ending })),
    ({ ending }) => getEndingKey(ending),
  );
});

/** `目がない` is a liking and `欠かさない` a habit, although their endings are negative. */
const cravingVerb: GrammarRule<Verb> = defineRule(() =>
  mapRule(
    attachText(
      matchAll(
        [
          matchWord('(?<=に)目[がの](?=な[いか]) (?<=を)欠か(?=さ[なず]|しませ)'),
          ENDING_RULES.verb,
        ],
        ([, ending]) => ending,
      ),
    ),
    ([ending, text]) =>
      ending.isNegative ? { text, ending: { ...ending, isNegative: false } } : undefined,
  ),
);

/** `ほしい` inflects as an adjective. It has a stem token only where a category is about wishes. */
const wishVerb: GrammarRule<Verb> = defineRule(() =>
  mapRule(
    attachText(
      matchAll(
        [matchWord('(?=ほし|欲し)'), attachText(matchTokenOfType('stem')), ENDING_RULES.adjective],
        ([, [, stem], ending]) => (stem.length === 2 ? ending : undefined),
      ),
    ),
    ([ending, text]) => ({ text, ending }),
  ),
);

/** `歴史に詳しい` gives a speciality, and compares nothing. */
const expertVerb: GrammarRule<Verb> = defineRule(() =>
  matchAll(
    [matchWord('(?<=[^め]に)(?:詳し|くわし|強(?=い[人子のは]))'), ENDING_RULES.adjective],
    ([stem, ending]) => ({ text: stem, ending }),
  ),
);

/** `行く予定だ` is a future tense. `行く予定だった` implies that the plan changed. */
const plannedVerb: GrammarRule<Verb> = defineRule(() =>
  matchAll(
    [simpleVerb, matchWord('(?<![ただ])予定(?=(?:だ|です|である)?(?:。|$))'), ENDING_RULES.noun],
    ([{ text, ending }, plan, { link }]) =>
      ending.link === 'attributive' && !ending.isNegative && !ending.isDenial
        ? { text: text + plan, ending: { ...ending, link } }
        : undefined,
  ),
);

/** `贈ることにした` is a decision that stands. */
const decidedVerb: GrammarRule<Verb> = defineRule(() =>
  matchAll(
    [
      simpleVerb,
      matchWord('(?<![ただ])ことに(?=し(?:た|ました)|な(?:った|りました|ってい(?:る|ます)))な?'),
      ENDING_RULES.verb,
    ],
    ([{ text, ending }, , decision]) =>
      ending.link === 'attributive' && !ending.isDenial && !decision.isNegative
        ? { text, ending: { ...decision, isNegative: ending.isNegative } }
        : undefined,
  ),
);

/** The second verbs whose negation also denies the first: `持って来ない`, unlike `連れて出かけない`. */
const AUXILIARY_VERB = /^(?:[来行帰通居]|[いこきお]|かえ|もら|くれ|み[なま])/;

/** One verb, or two joined by て, as in `乗って来た`. */
export const verb: GrammarRule<Verb> = defineRule(() =>
  removeDuplicates(
    matchEither(
      simpleVerb,
      cravingVerb,
      wishVerb,
      expertVerb,
      plannedVerb,
      decidedVerb,
      matchAll([simpleVerb, simpleVerb], ([first, second]) =>
        first.ending.link === 'te' &&
        !first.ending.isNegative &&
        (!second.ending.isNegative || AUXILIARY_VERB.test(second.text))
          ? { text: first.text + second.text, ending: second.ending }
          : undefined,
      ),
    ),
    ({ ending }) => getEndingKey(ending),
  ),
);
