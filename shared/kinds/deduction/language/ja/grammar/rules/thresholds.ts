// The phrases that bound a value: `500円以上`, `月曜から水曜まで`, `遅くとも3時`.
import { defineRule, mapRule } from '../../../parser/combinators';
import type { Constant, Direction, Predicate } from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import {
  mergePredicates,
  createOpenEntity,
  findValueKind,
  toNounPhrase,
  type Entity,
} from '../meaning/nominals';
import { getOrderWord } from '../vocabulary/order-words';
import { amount, constant } from './amounts';
import { matchAll, matchEither, matchTable, matchWord, type GrammarRule } from './combinators';
import { orderEntry } from './comparisons';
import { word } from './words';

type Value = Entity | Constant;

const value: GrammarRule<Value> = defineRule(() =>
  matchEither<Value>(
    constant,
    mapRule(word, (entity) => (findValueKind(entity) ? entity : undefined)),
  ),
);

function createBound(
  limit: Value,
  direction: Direction,
  includesEqual: boolean,
  span: Span,
): Predicate {
  if (limit.type !== 'entity')
    return { type: 'compare', direction, than: limit, includesEqual, cues: { span } };
  const cues = { measure: limit.referents[0].category, span };
  return { type: 'compare', direction, than: toNounPhrase(limit), includesEqual, cues };
}

/** `以上` and `以下` follow the order of merit in a contest: 3位以上 is third place or better. */
type Suffix = readonly [direction: 'more' | 'less', includesEqual: boolean, meritWord?: string];

const boundSuffix = matchTable<Suffix>([
  ['以上 いじょう かそれ以上', ['more', true, '上位']],
  ['以下 いか(?=[だでのじ]) かそれ以下', ['less', true, '下位']],
  ['以[降後] いこう かそれ以[降後]', ['more', true]],
  ['以[前内] いぜん いない(?=[だでにの]) まで かそれ以前', ['less', true]],
  ['未満 みまん', ['less', false]],
  ['超え? オーバー', ['more', false]],
  // `500円もしない` denies 500 yen and anything more.
  ['も(?=[しあ](?:な|り?ませ)|な[いかく]|かか[らり]) (?<=円)は?(?=し(?:な|ませ))', ['more', true]],
]);

const bound = matchAll(
  [value, boundSuffix],
  ([limit, [direction, includesEqual, meritWord]], span) =>
    createBound(
      limit,
      meritWord && findValueKind(limit) === 'rank' ? getOrderWord(meritWord) : direction,
      includesEqual,
      span,
    ),
);

const range = matchAll(
  [
    value,
    matchWord('から [~〜] 以上'),
    value,
    matchWord('まで(?:の(?:間|あいだ))? の(?:間|あいだ) 以下 未満 (?<=[~〜][^~〜]+)'),
  ],
  ([first, , last, suffix], span) =>
    mergePredicates([
      createBound(first, 'more', true, span),
      createBound(last, 'less', suffix !== '未満', span),
    ]),
);

/** `30代` and `1980年代`. */
const decade = matchAll([amount, matchWord('代(?![前後半])')], ([token], span) => {
  const { value: start } = token.amount;
  if (start % 10 !== 0 || !(start < 100 ? /^歳?$/ : /^年$/).test(token.counter)) return undefined;
  const createLimit = (size: number): Constant => ({
    type: 'amount',
    amount: { value: size, unit: token.counter || '歳', span },
  });
  return mergePredicates([
    createBound(createLimit(start), 'more', true, span),
    createBound(createLimit(start + 10), 'less', false, span),
  ]);
});

/** `高くても300円`. */
const concession = matchAll(
  [orderEntry, matchWord('く[てと]も,?'), value],
  ([entry, , limit], span): Predicate => ({
    type: 'not',
    part: createBound(limit, entry.word, false, span),
  }),
);

/** `まだ10歳になっていない`, up to its ending. */
const attainment = matchAll(
  [matchWord('まだ'), value, matchWord('には?(?:な|達)')],
  ([, limit], span): Entity => ({
    ...createOpenEntity(createBound(limit, 'more', true, span), 'verb'),
    requiresNegation: true,
  }),
);

export const threshold: GrammarRule<Entity> = matchEither(
  mapRule(matchEither(bound, range, decade, concession), (description) =>
    createOpenEntity(description, 'noun'),
  ),
  attainment,
);
