// The words that the grammar usually passes over, in the contexts where they change a clause's meaning.
import type { Span } from '../../../parser/reading';
import { compileLazily, getMatchSpan } from '../lattice/plain-text';

const BEFORE_NEGATION = '(?=[^,。]*(?:な(?:い|かっ|く)|ません))';
const BEFORE_DENIAL = '(?=[^。]*(?:わけ|[るたいな]の)(?:では|じゃ|でも)[なあ])';

/** `いつも飲むわけではない` and `紅茶だけを飲むわけではない` deny only the adverb or the particle. */
const PARTIAL_DENIALS = `(?:必|かなら)ずしも (?:そんなに|さほど|たいして|大して|単なる)${BEFORE_NEGATION}
  (?<=よりも?,?)(?:ずっと|はるかに|かなり|大幅に)(?=[^,。の]*(?:では|じゃ|くは?)(?:な[いかく]|ありません))
  (?:いつも|常に|毎[日朝晩週年回]|まいにち|ずっと|はるかに|かなり|必ず|かならず|とても|すごく)${BEFORE_DENIAL}
  (?:だけ|のみ)(?=[をにで][^はも])${BEFORE_DENIAL}`;

/** `10歳も離れていない` means less than the amount. So may `30歳になっていない`, which has a rule only after まだ. */
const DENIED_THRESHOLDS = String.raw`
  (?<=[\d一二三四五六七八九十][^\d,。でに]{1,3})も(?=年[上下]|離れ|はなれ|違|ちが|差|[上下前後](?:では|じゃ|に)|[高安若早遅重軽多低長短]く|少なく)${BEFORE_NEGATION}
  (?<!まだ[^,。]*)(?<=[\d一二三四五六七八九十](?:歳|才|さい))に[はも]?(?:なって|達して|届)${BEFORE_NEGATION}`;

/** `Bよりだけ年上だ` and `Bとだけ隣だ` deny the relation of everyone else. */
const EXCLUSIVE_PARTIES =
  '(?<=より)(?:だけ|のみ) (?:(?<=と)(?:だけ|のみ|しか)|(?:だけ|のみ)と)(?=,?(?:隣|となり|同じ|おなじ)) (?:だけ|のみ)(?=より)';

/** `3時まで来なかった` may include the time, and `3時には着いていた` and `2020年には住んでいた` give bounds. */
const DEADLINES = String.raw`(?<=[時分半日曜])まで(?![にのだで])${BEFORE_NEGATION}
  (?<=[時分半日曜])には(?=(?:もう|すでに)?(?:着い|つい|来|到着し|起き|終わっ|帰っ)てい(?:た|ました|なかった|ませんでした))
  (?<=\d年)には(?=[^,。]*[てで]い(?:た|ました|なかった|ませんでした))`;

/** `なくした` is a loss, and no negation. */
const LOSSES = '(?<=[をはも])[な無]く(?:し(?:た|て|ま[しす])|す)';

/** `飲みきれない` and `こたつから出ない` presuppose the item, and `かわいくてならない` denies nothing. */
const FALSE_DENIALS = String.raw`(?<=\p{sc=Han}[いきぎしちびみりえけべめれ])(?:[き切][れら]|終[えわ])${BEFORE_NEGATION}
  (?<=から)(?:出|動|うご)${BEFORE_NEGATION} (?<=くて)(?:なら|なりま|しかた|仕方|しょうが)`;

/** `Aの記録を破った` may be about a mark from another contest, and `前半に10点` is part of a score. */
const OTHER_CONTESTS = String.raw`記録(?=を(?:破|やぶ)) [前後]半(?=[にで]\d+点)`;

/** `すでに持っている` is a reason to choose something else, and `2階まで階段を使う` gives no bound. */
const OTHER_RELATIONS = '(?<=を)(?:すでに|既に|もう)(?=[持も]って) (?<=階)まで(?![にのだで])';

/** `300円で買える` and `80点はある` give a bound, and `3位に入れなかった` denies one. */
const IMPLICIT_BOUNDS = String.raw`(?<=円)で(?=買え(?:る|ます)|足り|お?(?:つり|釣り)|十分|間に合) (?<=[時分半])には(?=(?:来|着[いき]|到着し)(?:まし)?た)
  (?<=\d(?:点|円|c?m|k?g|センチ|キロ))は(?=あ(?:る|った|ります|りました)|する|します|取(?:った|りました))
  (?<=[2-9二三四五][位着])に(?:も(?=入)|は?(?=入れ))${BEFORE_NEGATION} (?<=\d点)は?(?:取|と)れ${BEFORE_NEGATION}`;

/** `Bと違って犬を飼っている` also denies its predicate of B. */
const CONTRASTS = '(?<=とは?)(?:(?:違|ちが|異な)って(?!い[るたまな])|(?:違い|ちがい|異なり)(?=,))';

/** The amount in `200円、Bより高い` may be a value or a gap. `Bから数えて右に3番目` may count B. */
const AMBIGUOUS_GAPS = String.raw`\d+(?:円|点|c?m|k?g|センチ|キロ),(?=[^,。はが]+よりも?[^\d])
  から(?:数|かぞ)えて(?=,?(?:[右左前上下]|後ろ?)[にへ][\d二三四五]番目)`;

/** `向こう端` is one particular end, which depends on a viewpoint. */
const RELATIVE_ENDS = '(?:向こう|むこう|反対|あちら|こちら)側?(?=端|はし)';

const FUTURE_ADVERBS = 'やがて ゆくゆく';

const getPattern = compileLazily(
  [
    PARTIAL_DENIALS,
    DENIED_THRESHOLDS,
    EXCLUSIVE_PARTIES,
    DEADLINES,
    LOSSES,
    FALSE_DENIALS,
    OTHER_CONTESTS,
    OTHER_RELATIONS,
    IMPLICIT_BOUNDS,
    CONTRASTS,
    AMBIGUOUS_GAPS,
    RELATIVE_ENDS,
    FUTURE_ADVERBS,
  ].join(' '),
  'gu',
);

/** Returns the words of `text` whose scope no reading accounts for. */
export const findScopeWords = (text: string): Span[] =>
  [...text.matchAll(getPattern())].map(getMatchSpan);
