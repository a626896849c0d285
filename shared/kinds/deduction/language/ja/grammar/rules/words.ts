// The smallest noun phrases, and the adverbs that a reading may pass over.
import { addCost, defineRule, mapRule, matchOptional } from '../../../parser/combinators';
import { joinPatterns } from '../lattice/plain-text';
import { HONORIFIC } from '../lattice/spellings';
import type { MentionToken, NounToken } from '../lattice/tokens';
import { listNounLinks } from '../meaning/link-words';
import { isLinkedByNoun } from '../meaning/links';
import {
  EMPTY_ENTITY,
  linkEntity,
  negateIf,
  type Entity,
  type Everyone,
} from '../meaning/nominals';
import { HIRAGANA_SUFFIX } from '../vocabulary/noun-classes';
import { amount, EXACTLY } from './amounts';
import {
  attachText,
  matchAll,
  matchEither,
  matchTokenOfType,
  matchWord,
  skipWord,
  type GrammarRule,
} from './combinators';
import { orderEntry } from './comparisons';
import { verb } from './verbs';

const PERSON_NOUN =
  /^(?:ひと|子|こ|方|かた|子ども|こども|生徒|児童|選手|メンバー|[少青]年|少女|[男女][性子]?|おとこ|おんな|やつ|ヤツ)$|[人者主員客婦嫁医師士官民輩]$|(?:大家|担任|[社部課店校園館]長|[一-龠]生|[選歌投捕]手)$|(?:さん|さま|(?<!模)様)$/;

const nounToken = matchTokenOfType('noun');
const stemToken = matchTokenOfType('stem');

const toNounEntity = (head: NounToken): Entity => ({
  ...EMPTY_ENTITY,
  head,
  isPerson: head.isPerson === true || PERSON_NOUN.test(head.text),
});

/** An adjective that only decorates its noun, as in `かわいい犬` and `立派な家`. */
const epithet = matchEither<unknown>(
  matchWord(
    '[大小][きさ]な おおきな ちいさな 新しい あたらしい (?<![にでてが])ある(?=[^ぁ-ん]) あの この 例の 当の 大の お気に入りの',
  ),
  addCost(
    matchAll([nounToken, matchWord('な しい')], () => true),
    1,
  ),
  addCost(
    matchAll([nounToken, matchWord('い')], () => true),
    1,
  ),
);

/** The suffixes of any item. With another kanji, a one-character name makes another word. */
const ITEM_SUFFIX =
  /^(?:[部課科色組班家宅邸系派党柄製用役係席室棟社店市町村県国校号型産発着味屋]|行き|宛て?|向け|出身|好き|担当|チーム|グループ|クラス|コース|サイズ|クラブ|在住|勤務|方面|使い$|農家)/;
const PERSON_SUFFIX =
  /^(?:宛て?|[家宅邸組班役係社店屋号丸派]|一家|担当|チーム|[部課係社店]長|.?員|教[授諭]|監督|医師|警部|刑事|博士|夫人|嬢|がかり|やさん)/;
const VALUE_SUFFIX =
  /^(?:生まれ|がかり|入り|乗り|建て|切手|均一|引き?|開始|開演|到着|出発|[発着製席組室]|予約|担当|入賞|コース|スタート|サイズ|オフ|割引)/;

const DISCOUNT_SUFFIX = /^(?:引|オフ|割引)/;

function acceptsSuffix(token: MentionToken, noun: NounToken): boolean {
  const { start, end, kind, isPerson } = token;
  if (noun.isDeclared) return true;
  if (kind) return VALUE_SUFFIX.test(noun.text);
  if (isPerson) return PERSON_SUFFIX.test(noun.text);
  if (/^[ぁ-ん]/.test(noun.text)) return HIRAGANA_SUFFIX.test(noun.text);
  return (
    ITEM_SUFFIX.test(noun.text) ||
    ((end - start > 1 || /^[ァ-ヶ]{3}/.test(noun.text)) &&
      isLinkedByNoun({ ...EMPTY_ENTITY, referents: [token] }, noun))
  );
}

const VALUE_PREFIX =
  '生後|片道|定価|[月総]額|[時分秒]速|標高|全長|[体身]長|体重|水深|直径|築|樹齢|税込み?|計|全';

/** The name of a measure before its value, as in `レベル40`. */
const measureName = mapRule(nounToken, (noun) => (noun.measure === undefined ? undefined : noun));

const mention: GrammarRule<Entity> = defineRule(() =>
  matchAll(
    [
      matchEither<string | NounToken>(
        skipWord(`${EXACTLY} 第 お(?=[^ぁ-ん]) 愛(?=[犬猫]) (?:${VALUE_PREFIX})(?=\\d)`),
        measureName,
      ),
      matchTokenOfType('mention'),
      matchEither<string | NounToken>(
        skipWord(`${HONORIFIC}(?:ん?ち|の家|宅|あて|宛て?)? (?<=円)分 ちょうど ぴったり`),
        nounToken,
      ),
    ],
    ([prefix, token, suffix], span) => {
      const { id, start, end, partOfSpeech } = token;
      if (token.isPhrase) return undefined;
      if (typeof prefix !== 'string' && prefix.measure !== token.category) return undefined;
      const head = typeof suffix === 'string' ? undefined : suffix;
      if (suffix !== '' && partOfSpeech !== 'noun') return undefined;
      if (head && !acceptsSuffix(token, head)) return undefined;
      const hasHonorific = typeof suffix === 'string' && suffix !== '' && !token.kind;
      const hasPersonSuffix = head !== undefined && PERSON_NOUN.test(head.text);
      const entity: Entity = {
        type: 'entity',
        partOfSpeech,
        description: { type: 'has', id, mention: { start, end } },
        referents: [token],
        head,
        isPerson: token.isPerson || hasHonorific || hasPersonSuffix,
        isMention: true,
        phraseStart: span.start,
        span: hasHonorific || hasPersonSuffix ? span : undefined,
      };
      return head && (token.kind ? DISCOUNT_SUFFIX.test(head.text) : !ITEM_SUFFIX.test(head.text))
        ? linkEntity(entity, listNounLinks(entity))
        : entity;
    },
  ),
);

/** Makes one of the author's phrases win over any other reading of its words. */
const OWN_PHRASE_COST = -2;

const ownPhrase: GrammarRule<Entity> = mapRule(matchTokenOfType('mention'), (token) => {
  const { id, start, end, partOfSpeech, isPhrase, isNegative = false, name } = token;
  if (!isPhrase) return undefined;
  return {
    type: 'entity',
    partOfSpeech,
    description: negateIf(isNegative, { type: 'has', id, mention: name ?? { start, end } }),
    referents: isNegative ? [] : [token],
    isPerson: token.isNounPhrase,
  };
});

/** A mention or a noun, after any epithet. */
export const word: GrammarRule<Entity> = defineRule(() =>
  matchAll(
    [
      matchOptional(attachText(epithet)),
      matchEither(
        mention,
        addCost(ownPhrase, OWN_PHRASE_COST),
        mapRule(nounToken, toNounEntity),
        // Neither can be an unknown word: one is reserved, and the other is a single kana.
        mapRule(
          matchWord('(?:人|ひと|子|こ|者|方)(?:たち|達) こ(?=[はがのもとだでよ]|じゃ)'),
          () => ({ ...EMPTY_ENTITY, isPerson: true }),
        ),
      ),
    ],
    // In `カレーが好きな人`, 好きな is a predicate.
    ([modifier, entity]) => {
      if (!modifier) return entity;
      if (entity.isPerson && !entity.description) return undefined;
      return linkEntity(entity, [{ text: modifier[1], role: 'modifier' }]);
    },
  ),
);

export const anaphor: GrammarRule<Entity> = mapRule(
  matchEither<unknown>(
    matchWord('それ(?!ぞれ) これ(?=[をがはに]) 彼女 彼 本人'),
    matchAll([matchWord('その'), nounToken], () => true),
  ),
  () => ({ ...EMPTY_ENTITY, isAnaphor: true }),
);

/** `5人`, where the puzzle has five individuals. */
export const total = matchAll(
  [skipWord('(?:私|わたし|僕|ぼく)(?:たち|達|ら) この'), amount, skipWord('全員 すべて')],
  ([, token]) => (token.isTotal && token.counter !== '' ? token.amount.value : undefined),
);

export const everyone = matchEither<Everyone>(
  mapRule(matchWord('全員 ぜんいん みんな 全部 ぜんぶ すべて(?:の人)? どれ(?=も)'), () => ({
    type: 'everyone',
  })),
  matchAll(
    [
      matchEither<unknown>(
        matchAll(
          [
            matchWord('(?:ほか|他)の'),
            matchWord('だれ 誰 どれ みんな 全員 すべて 全て (?:人|子)(?:たち|みんな|全員)'),
          ],
          () => true,
        ),
        matchAll([skipWord('(?:ほか|他)の'), matchWord('どの'), nounToken], () => true),
        matchWord('(?:だれ|誰|どれ)(?=より)'),
      ),
    ],
    () => ({ type: 'everyone', excludesSubject: true }),
  ),
);

/** The conjunctions and interjections that can open a clause. */
const OPENERS = `また(?![はが]) そして それから それに それと それで さらに しかも しかし でも だが ですが だけど けれども? けど ところが ただし? なお かつ つまり だから 加えて おまけに 同時に(?=,)
  一方で?(?=,) いっぽう(?=,) ちなみに ついでに(?:言うと)? まずは? さて ところで そうそう そういえば はい いいえ ええと えっと えーと うーん
  (?:あと|で|あ|ええ|次に|最後に|もう[1一]つ|もうひとつ|ヒント)(?=[,:]) (?:近|ちか)いほうで(?:数|かぞ)えると`;

/** Adverbs that add nothing to what a clause says. */
const FILLERS = `一緒に いっしょに じつは 実は なんと 何と よりによって そのまま 先日 この前 ついに とうとう ようやく 今度こそ どうも(?=,) みごと 一気に 豪快に 優雅に 熱心に 大切に 大事に 特に とくに
  もちろん 当然 やっぱり やはり 案の定 結局 残念ながら ざんねんながら 残念なことに 惜しくも おしくも あいにく 意外にも 意外なことに どうやら たしかに? 確かに? 少なくとも(?![\\d一二三ひふ])
  決して けっして 絶対に? ぜったいに? 全然 ぜんぜん まったく 全く 一切 いっさい 必ず かならず 間違いなく 明らかに とても すごく 大変 本当に ほんとうに 見事に? みごとに? 無事に? 堂々
  いつも(?:のように|どおり|通り)? 毎[日朝晩週年回] まいにち 今日[はも]? きょう[はも]? 本日 今朝 けさ 今夜 今回[はも]? 今年[はも]? ことし 今[はも]? いま[はも]? 現在 きのう 昨日 当日 この日 その[日晩夜朝] よく ずっと もう(?![1一ひ片か]) すでに 既に ふだん 普段
  わざわざ せっかく さっそく 早速 思い切って 迷わず 迷うことなく 仲よく 仲良く なかよく 初めて はじめて 一人で ひとりで 1人で 自分で のんびり ゆっくり しっかり じっくり たっぷり こっそり ちゃんと きちんと
  相変わらず あいかわらず 思わず おもわず (?:見た目|見かけ|名前|体格|予想|年齢)に(?:似合わず|よらず|反して) 偶然 さっと そっと ひそかに 休まずに? 代々 決まって (?<=を)(?:ぜんぶ|全部|すべて|残さず|もう[1一](?:杯|ぱい|回|度)) まだ(?=\\d[^,。]{1,6}しか) 自ら みずから
  (?:いちばん|一番|最も|もっとも)の?(?=好き|すき|お?気に入|得意|好物|お?目当て)`;

const MANNER_ADVERBS = `ぐるぐる くるくる ぶらぶら てくてく とことこ すいすい ぐんぐん どんどん すくすく こつこつ もぐもぐ ぱくぱく ごくごく にこにこ わくわく きらきら ぴかぴか ゆらゆら すやすや らくらく
  ぐっすり こんがり ふんわり さっぱり どっさり ぎっしり ちゃっかり ぺろり たまたま せっせ 黙々 悠々 堂々`;

export const filler: GrammarRule<unknown> = defineRule(() =>
  matchEither<unknown>(
    matchAll([matchWord('(?<=^|[,。!?「(:]|[がどし])'), matchWord(OPENERS)], () => true),
    matchWord(FILLERS),
    matchWord(`${joinPatterns(MANNER_ADVERBS)}と?`),
    addCost(matchWord('その(?:あと|後)(?:で|に)?'), 2),
    // In `駅まで10分かかる`, まで bounds no value.
    matchAll(
      [nounToken, matchWord('まで[には]?(?=[^,。]*(?:かか|\\d(?:分|時間|k?m)(?![^,。]*[前後])))')],
      () => true,
    ),
    // `新聞を読みながら` tells of a second activity.
    matchAll(
      [
        matchEither<unknown>(
          matchAll([nounToken, matchWord('を')], () => true),
          matchWord('(?<=は|は,)'),
        ),
        stemToken,
        matchWord('ながら,?'),
      ],
      () => true,
    ),
    // `重いので` gives a reason, and compares with nothing.
    matchAll([orderEntry, matchWord('い(?:ので|から|ため)')], () => true),
    // `栗が苦手で` gives a reason, and 栗 is no item.
    matchAll(
      [nounToken, matchWord('が(?:苦手|にがて|大?嫌い|きらい)(?:で(?=,)|なので|だから|なため)')],
      ([noun]) => (noun.isDeclared ? undefined : true),
    ),
    addCost(
      matchWord(
        '(?:[2-9二三四五六]人|ふたり)で(?!,?\\d) (?<=を)(?:[1一][匹つ個本枚冊台杯皿品羽頭]|ひとつ)(?:だけ|ずつ)?',
      ),
      2,
    ),
    matchAll([verb, matchWord('から')], ([{ ending }]) =>
      ending.link === 'te' && !ending.isNegative ? true : undefined,
    ),
    matchAll([total, matchWord('の?(?:中|なか|うち)(?:では|で|の)?')], () => true),
    matchAll([total, matchWord('の'), nounToken, matchWord('の(?:中|なか|うち)では?')], () => true),
    matchWord('(?:全員|みんな|全体)の(?:中|なか|うち)(?:では|で)? この(?:中|なか)では?'),
    addCost(
      matchAll([nounToken, matchWord('く しく そうに')], () => true),
      1,
    ),
  ),
);
