// Collects the words that show which category or scale a comparison is about.
import type { Predicate } from '../../../parser/logical-form';
import { classifyWords, SEQUENCE_KINDS } from '../../../parser/measure-kinds';
import { getOrderWord } from '../vocabulary/order-words';
import type { Cues, Entity } from './nominals';

/** Verbs, with the names of the measures that they suggest. 順番 would match the counter of a seat, 番. */
const VERB_HINTS: readonly (readonly [verb: RegExp, hints: readonly string[]])[] = [
  [/^(座|すわ|着席|住|すん|すみ|位置|建|停|置)/, ['位置']],
  [/^(並|なら[びんぶべ]|立)/, ['列', '位置']],
  [/^(ゴール|ごーる|走|はし[っり])/, ['順位']],
  [/^(着[いきく]|つ[いき]|到着|来|出発|帰|起|寝)/, ['時刻', '順']],
  [/^(生まれ|うまれ)/, ['誕生', '年齢']],
];

/** Short words for a measure, which would otherwise match part of a name such as 背番号. */
const MEASURE_NAMES = new Map([
  ['背', '身長'],
  ['せ', '身長'],
  ['背丈', '身長'],
  ['番号', '位置の番号'],
  ['時間', '所要時間'],
  ['年', '年齢'],
  ['とし', '年齢'],
  ['足', '速さ'],
  ['あし', '速さ'],
]);

export const mergeCues = (...cues: readonly (Cues | null | undefined)[]): Cues => ({
  measure: cues.find((cue) => cue?.measure !== undefined)?.measure,
  occasion: cues.find((cue) => cue?.occasion !== undefined)?.occasion,
  measureWords: cues.flatMap((cue) => cue?.measureWords ?? []),
  contextWords: cues.flatMap((cue) => cue?.contextWords ?? []),
});

/** Returns the cues of a noun that says what is measured, as 背 does in `背が高い`. */
export const getMeasureCues = (head: Entity['head']): Cues =>
  head ? { measure: head.measure, measureWords: [MEASURE_NAMES.get(head.text) ?? head.text] } : {};

export const getContextCues = (head: Entity['head']): Cues =>
  head ? { contextWords: [head.text] } : {};

/** Returns the cues of the noun in `Aの得点` or `Aの魚`, which may or may not be what is measured. */
export function getHeadCues(head: Entity['head']): Cues {
  const kind = head && classifyWords(head.text);
  const isMeasure = head?.measure !== undefined || (kind && !SEQUENCE_KINDS.includes(kind));
  return isMeasure ? getMeasureCues(head) : getContextCues(head);
}

export const getVerbCues = (verb: string): Cues => ({
  contextWords: [verb, ...(VERB_HINTS.find(([pattern]) => pattern.test(verb))?.[1] ?? [])],
});

/** Returns the cues that a comparison passes to the next one about its subject. */
export const getCarriedCues = (predicate: Predicate | undefined): Cues =>
  predicate && 'cues' in predicate
    ? {
        contextWords: [
          ...(predicate.cues.measureWords ?? []),
          ...(predicate.cues.contextWords ?? []),
        ],
      }
    : {};

/** Returns `predicate` with `cues` added to its comparisons. A comparison's own measure words win. */
export function addCues(predicate: Predicate, cues: Cues): Predicate {
  if (predicate.type === 'not') return { ...predicate, part: addCues(predicate.part, cues) };
  if (predicate.type === 'coordination')
    return { ...predicate, parts: predicate.parts.map((part) => addCues(part, cues)) };
  if (!('cues' in predicate)) return predicate;
  const own = predicate.cues;
  const hasMeasure = own.measure !== undefined || (own.measureWords ?? []).length > 0;
  const merged = mergeCues(own, hasMeasure ? { contextWords: cues.contextWords } : cues);
  // 大きい says only “greater” of a measure that is named, even of a rank or a time.
  const { direction } = { direction: undefined, ...predicate };
  const isNamed =
    merged.measure !== undefined || merged.measureWords?.some((word) => /番号|数字/.test(word));
  const isPlain = isNamed && typeof direction === 'object' && /^[大小]/.test(direction.text);
  const plainDirection = isPlain
    ? ({ direction: direction.sign > 0 ? 'more' : 'less' } as const)
    : {};
  // `先に生まれた` is about age, which has no 前 or 後 of its own.
  const isBirth =
    typeof direction === 'object' &&
    direction.dimensions.includes('sequence') &&
    cues.contextWords?.includes('誕生');
  const birthDirection = isBirth
    ? { direction: getOrderWord(direction.sign > 0 ? '遅い' : '早い') }
    : {};
  return {
    ...predicate,
    ...plainDirection,
    ...birthDirection,
    cues: { ...own, ...merged },
  };
}

/** Returns `entity` with `cues` added, if it is a comparison that has no noun of its own. */
export const addEntityCues = (entity: Entity, cues: Cues): Entity =>
  entity.isOpen && entity.description
    ? { ...entity, description: addCues(entity.description, cues) }
    : entity;
