// Gaps, counts and constants: `ちょうど2歳`, `3人以上`, `1つおいて`, `500円`.
import type { Relation } from '../../../../../../core/relation';
import { addCost, defineRule, mapRule, matchOptional } from '../../../parser/combinators';
import { ONE_STEP } from '../../../parser/form-builders';
import type { Constant, Gap } from '../../../parser/logical-form';
import type { AmountToken } from '../lattice/tokens';
import type { Count } from '../meaning/nominals';
import {
  matchAll,
  matchEither,
  matchTable,
  matchTokenOfType,
  matchWord,
  skipWord,
  type GrammarRule,
} from './combinators';

export const amount = matchTokenOfType('amount');

export const EXACTLY = 'ちょうど 丁度 ぴったり きっかり きっちり わずかに? たったの? ほんの';

interface BoundedAmount {
  readonly token: AmountToken;
  readonly relation: Relation;
}

const boundPrefix = matchTable<Relation>([
  [EXACTLY, '='],
  ['少なくとも すくなくとも 最低(?:でも)?', '>='],
  ['多くとも 多くても せいぜい 最大で? 高々', '<='],
]);

const boundSuffix = matchTable<Relation>([
  ['ちょうど ぴったり きっかり', '='],
  ['以上 いじょう', '>='],
  ['以下 以内 いない(?=[だでにの]) まで', '<='],
  ['未満 みまん', '<'],
  ['超(?!え)', '>'],
]);

export const boundedAmount: GrammarRule<BoundedAmount> = defineRule(() =>
  matchAll(
    [matchOptional(boundPrefix), amount, skipWord('分(?!間) ぶん'), matchOptional(boundSuffix)],
    ([prefix, token, , suffix]) =>
      prefix && suffix && prefix !== suffix
        ? undefined
        : { token, relation: prefix ?? suffix ?? '=' },
  ),
);

/** The counters of times and of other quantities that no number of individuals or places has. */
const MEASURE_COUNTER =
  /[分秒時年月週円歳才倍割%点番位目め組]|ふん|ぷん|さい|えん|^[a-zァ-ヶ]{1,2}$|セン|メー|グラ/;

const isCountable = ({ amount: { value }, counter }: AmountToken): boolean =>
  Number.isInteger(value) && counter !== '' && !MEASURE_COUNTER.test(counter);

export const amountGap: GrammarRule<Gap> = mapRule(boundedAmount, ({ token, relation }) =>
  /倍|ばい|[目め]$/.test(token.counter) ? undefined : { relation, amount: token.amount },
);

/** `1人おいて` and `中2日あけて`, which count what lies between. */
export const skippedGap: GrammarRule<Gap> = defineRule(() =>
  matchAll(
    [
      skipWord('間に あいだに 中'),
      skipWord('(?:席|人|家|部屋)を'),
      boundedAmount,
      skipWord('の?(?:座?席|人|家|部屋)'),
      matchWord(
        'を?(?:おい|置い|あけ|空け|とばし|飛ばし|隔て|へだて)[てた],? を?(?:挟ん|はさん)[でだ],? おきに? 置きに? 飛ばしで',
      ),
    ],
    ([, , { token, relation }]) =>
      isCountable(token) ? { relation, stepCount: token.amount.value + 1 } : undefined,
  ),
);

/** The size of a difference before a comparison word. It is `null` for a word such as `ずっと`. */
export const gap: GrammarRule<Gap | null> = defineRule(() =>
  matchEither<Gap | null>(
    matchAll([amountGap, skipWord('だけ も の?差(?:で|を(?:つ|付)けて),?')], ([value]) => value),
    skippedGap,
    mapRule(
      matchWord(
        'すぐ(?:真|ま(?=[う横]))? 直(?=[前後上下]) 真(?=[上下後横]) ま(?=うえ|した|うしろ)',
      ),
      () => ONE_STEP,
    ),
    mapRule(
      matchWord(
        '(?:一|ひと)足 ずっと もっと さらに 更に 少しだけ 少し すこし ちょっとだけ ちょっと やや かなり だいぶ はるかに わずかに いくらか どこか 断然 もう少し',
      ),
      () => null,
    ),
  ),
);

export const count: GrammarRule<Count> = defineRule(() =>
  matchEither<Count>(
    matchAll(
      [
        boundedAmount,
        matchOptional(matchAll([matchWord('の'), matchTokenOfType('noun')], () => true)),
      ],
      ([{ token, relation }]) =>
        isCountable(token)
          ? { type: 'count', bound: { relation, amount: token.amount.value } }
          : undefined,
    ),
    mapRule(
      matchWord(
        '(?:誰|だれ)(?:も|ひとり|[1一]人)(?:として)? (?:[1一]人|ひとり|[1一]つ|ひとつ)も (?<=(?:間|あいだ|隣|となり|[右左上下前]側?|後ろ)には?,?)(?:何|なに)も(?=な[いか]|あり|置|入)',
      ),
      () => ({
        type: 'count',
        bound: { relation: '=', amount: 0 },
        requiresNegation: true,
      }),
    ),
  ),
);

/** An amount or a time to compare with. It costs more than a mention of the same value. */
export const constant: GrammarRule<Constant> = addCost(
  matchEither<Constant>(
    mapRule(amount, (token) =>
      /^(?:[人名つ]|にん)$/.test(token.counter)
        ? undefined
        : { type: 'amount', amount: token.amount },
    ),
    mapRule(matchTokenOfType('point'), ({ text }) => ({ type: 'point', text })),
  ),
  1,
);
