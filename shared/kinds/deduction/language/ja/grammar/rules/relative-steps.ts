// The rule that makes a noun phrase the first phrase of a relative clause.
import { defineRule, mapRule, matchRepeated } from '../../../parser/combinators';
import { bindRelation } from '../meaning/attachments';
import { toComplement, type Adverb, type Argument, type Frame } from '../meaning/frames';
import {
  createOpenEntity,
  getPartOfSpeech,
  linkEntity,
  toNounPhrase,
  type Nominal,
} from '../meaning/nominals';
import { attachRelativeClause, createEvent } from '../meaning/relative-clauses';
import { getOrderWord } from '../vocabulary/order-words';
import { matchAll, matchEither, matchWord, skipWord, type GrammarRule } from './combinators';
import { anyEnding } from './endings';
import { headNoun, type NominalStep } from './modifiers';
import { createArgument, marking } from './particles';
import { relation } from './relations';
import { verb } from './verbs';

/** Returns the phrase that a relative clause makes with the words after it. */
type Attachment = (frame: Frame, start: number, end: number) => Nominal | undefined;

const relativeHead: GrammarRule<Attachment> = defineRule(() =>
  matchEither<Attachment>(
    mapRule(
      headNoun,
      (head) => (frame, start, end) => attachRelativeClause(frame, head, { start, end }),
    ),
    // `Aが演奏する2時間前`
    matchAll(
      [
        matchWord(
          '(?=[^ぁ-ん]{0,8}?(?:[前後次翌]|まえ|あと|つぎ)|すぐ|より|ちょうど|と,?(?:次|つぎ))',
        ),
        skipWord('より[もは]? と,?(?=次|つぎ)'),
        relation,
      ],
      ([, than, phrase]) =>
        (frame) => {
          const event = createEvent(frame);
          const result =
            event && bindRelation(phrase, event, than.startsWith('より') ? 'より' : 'の');
          // In `Aが帰る前に着いた`, the verb gives another time than that of A's arrival.
          return result?.type === 'entity' && frame.verb && frame.phrases.length === 1
            ? linkEntity(result, [{ text: frame.verb, role: 'verb' }])
            : result;
        },
    ),
  ),
);

/** The rules that a relative clause contains, and that may contain it in turn. */
interface ClauseRules {
  readonly nominal: GrammarRule<Nominal>;
  readonly phrase: GrammarRule<Argument | Adverb>;
  readonly predicate: GrammarRule<Frame>;
}

/** Returns the rule for what follows the first phrase of a relative clause, up to its head noun. */
const createRelativeTail = ({ nominal, phrase, predicate }: ClauseRules): GrammarRule<Frame> =>
  defineRule(() =>
    matchAll(
      [
        matchRepeated(phrase, 0, 3),
        matchEither(
          mapRule(predicate, (frame) => (frame.ending.link === 'attributive' ? frame : undefined)),
          // `色が赤の人`
          matchAll([nominal, matchWord('の')], ([complement], { end }): Frame | undefined =>
            getPartOfSpeech(complement) === 'noun'
              ? {
                  phrases: [toComplement(complement)],
                  ending: { link: 'attributive', isNegative: false, isDenial: false },
                  end,
                }
              : undefined,
          ),
        ),
      ],
      ([phrases, frame]) => ({ ...frame, phrases: [...phrases, ...frame.phrases] }),
    ),
  );

export const createRelativeStep = (rules: ClauseRules): GrammarRule<NominalStep> =>
  defineRule(() =>
    matchEither<NominalStep>(
      matchAll(
        [
          matchEither(
            marking,
            mapRule(
              matchWord('の'),
              () => ({ role: 'subject', particle: 'の', partOfSpeech: 'noun' }) as const,
            ),
          ),
          createRelativeTail(rules),
          relativeHead,
        ],
        ([marks, frame, attach]) =>
          (first, { start, end }) => {
            const argument = createArgument(first, marks);
            return (
              argument && attach({ ...frame, phrases: [argument, ...frame.phrases] }, start, end)
            );
          },
      ),
      // `Aが着いてから`
      matchAll([marking, verb, matchWord('から')], ([marks, { text, ending }], span) => (first) => {
        const argument = ending.link === 'te' ? createArgument(first, marks) : undefined;
        const event =
          argument?.particle === 'が'
            ? createEvent({ phrases: [argument], verb: text, ending, end: span.end })
            : undefined;
        const direction = getOrderWord('後');
        return (
          event?.description &&
          createOpenEntity(
            { type: 'compare', direction, than: toNounPhrase(event), cues: { span } },
            'noun',
          )
        );
      }),
      matchAll(
        [
          mapRule(anyEnding, (value, { end }) =>
            value[1].link === 'attributive' ? ([...value, end] as const) : undefined,
          ),
          relativeHead,
        ],
        ([[partOfSpeech, ending, clauseEnd], attach]) =>
          (complement, { start, end }) =>
            getPartOfSpeech(complement) === partOfSpeech
              ? attach({ phrases: [toComplement(complement)], ending, end: clauseEnd }, start, end)
              : undefined,
      ),
    ),
  );
