// The relations that a category's name or phrases can specify, such as the closure in 定休日, with the
// words that state each and the words that state its opposite.
import { compileLazily, joinPatterns } from '../lattice/plain-text';

interface RelationPatterns {
  /** Matches the folded name, phrases and links of a category, which commas separate. */
  readonly label: string;
  readonly words: string;
  readonly antonyms?: string;
  /** Set if the item is what an individual lacks or avoids, so that no other verb gives it. */
  readonly isPrivative?: boolean;
}

const CLOSURE = '定休 (?<![夏冬春昼])休[業館診園暇みむ] 休んだ 欠[席勤] 非番';
const OPENING = '開[店館場園演始門] 開[いきくかけ] 始[業まめ] はじ[まめ] オープン';
const CLOSING = '閉[店館場園門] 閉[まめじ] 終[了演業わえ] おわ[らりるっ]';
const WAKING = '起床 起き 目覚 覚[まめ] おき[たてるまな]';
const SLEEPING = '就寝 寝 眠 ね[たてるまな]';
const BOARDING = '乗[車っりるら] の[っりる][たてま]';
const ALIGHTING = '[降下]車 [降下]り おり[たてる]';
const BORROWING = '借 かり[たてるま]';
const SELLING = '販売 売[っりるら]';
const BUYING = '購入 買';
const POSSESSING = '[持も]って(?:[来行き]|い[るなま]) 持参 ^(?:な[いか]|ありません)';
const RECEIVING = 'もら[いうっわ] 受け取';
const GIVING = '用意 準備 あげ[たてまる] 贈[っりる] 渡[しす] 持参 [持も]って[来き]';
const DISLIKING = '苦手 にがて 嫌い きらい';
const WISHING = 'ほし[いかくが] 欲し';
const AVOIDANCES = [
  '怖[いが] こわ[いが]',
  '[アあ][レれ][ルる][ギぎ]ー',
  '禁止',
  '諦め あきらめ',
  '残し[たて] 残さ のこし[たて]',
  '売り?切れ 品切れ',
];

const RELATION_PATTERNS: readonly RelationPatterns[] = [
  {
    label: `${joinPatterns(CLOSURE)}(?:した|する|の)?(?:曜?日|月)?(?=[,|]|$)`,
    words: `${CLOSURE} 休[まもん] やす[まみむん] 閉[まめじ店館]`,
    antonyms: '営業 (?<!休)診[療察] 開 オープン 出[勤社席] 登[校園] 勤務 働',
    isPrivative: true,
  },
  {
    label: DISLIKING,
    words: `${DISLIKING} 嫌[っう]`,
    antonyms: '好[きみむん物] すき 得意 とくい 気に入',
    isPrivative: true,
  },
  ...AVOIDANCES.map((words) => ({ label: words, words, isPrivative: true })),
  { label: '開[店館場園演始門] 始業', words: OPENING, antonyms: CLOSING },
  { label: '閉[店館場園門] 終[了演業]', words: CLOSING, antonyms: `${OPENING} 営業` },
  { label: '起床 起き[たる]', words: WAKING, antonyms: SLEEPING },
  { label: '就寝 寝[たる]時', words: SLEEPING, antonyms: WAKING },
  { label: '乗車', words: BOARDING, antonyms: ALIGHTING },
  { label: '[降下]車 降り[たる]', words: ALIGHTING, antonyms: BOARDING },
  { label: '返却 返[しす]', words: '返[却しすさ] かえ[しすさ]', antonyms: `${BORROWING} 貸` },
  { label: '貸し?出 借り', words: BORROWING, antonyms: '返[却しすさ]' },
  { label: '販売 売[っる] 売り物 商[い品]', words: SELLING },
  { label: '売った 売却', words: SELLING, antonyms: `${BUYING} もら 仕入` },
  { label: '購入 買った', words: BUYING, antonyms: SELLING },
  {
    label: '忘れ[物もた] わすれ[もた]',
    words: '忘れ わすれ 置き忘れ 置いて(?:[い行][っき]|[き来])',
    antonyms: `${POSSESSING} ${BORROWING}`,
  },
  {
    label: '落と?し[物もた] おとし[もた]',
    words: '落と[しすさ] おと[しすさ]',
    antonyms: `${POSSESSING} 拾`,
  },
  { label: 'もらった 受け取った', words: RECEIVING, antonyms: GIVING },
  { label: 'あげた 贈った 用意した', words: GIVING, antonyms: RECEIVING },
  { label: '待ち時間 待った', words: '待[ったちつ] 並[んびぶば]' },
  { label: '希望 志望 [リり][クく][エえ][スす][トと]', words: '希望 志望' },
  { label: WISHING, words: WISHING, antonyms: '[持も]ってい' },
];

const RELATIONS = RELATION_PATTERNS.map(({ label, words, antonyms = '(?!)', isPrivative }) => ({
  getLabelPattern: compileLazily(label, 'gu'),
  getWordPattern: compileLazily(words, 'gu'),
  getAntonymPattern: compileLazily(antonyms, 'gu'),
  isPrivative,
}));

type Relation = (typeof RELATIONS)[number];

const listRelations = (label: string): Relation[] =>
  RELATIONS.filter(({ getLabelPattern }) => label.search(getLabelPattern()) >= 0);

/** Returns the matches in `text` of the words that state a relation of `label`. */
export const findRelationWords = (text: string, label: string): RegExpExecArray[] =>
  listRelations(label).flatMap(({ getWordPattern }) => [...text.matchAll(getWordPattern())]);

/** Returns the matches in `text` of the words that state the opposite of a relation of `label`. */
export const findAntonyms = (text: string, label: string): RegExpExecArray[] =>
  listRelations(label)
    .flatMap(({ getAntonymPattern }) => [...text.matchAll(getAntonymPattern())])
    .filter(([word]) => !label.includes(word));

/** Whether `word` starts with a word for a relation of `label`, as 休む does for 定休日. */
export const statesRelation = (word: string, label: string): boolean =>
  findRelationWords(word.replace(/^[お大]/, ''), label).some(({ index }) => index === 0);

/** Whether `label` names something that an individual lacks or avoids, as 定休日 and 苦手な教科 do. */
export const isPrivativeLabel = (label: string): boolean =>
  listRelations(label).some(({ isPrivative }) => isPrivative);

/** Whether `label` names something that an individual forgot. */
export const isForgottenLabel = (label: string): boolean => /忘れ|わすれ/.test(label);

/** Whether the category name `name` has a negated verb, as 食べられないもの has. */
export const isNegatedName = (name: string): boolean =>
  /(?<![少危])(?<=.)な(?:い|かった)./.test(name);

/** Whether `word` states one of the listed relations. */
export const isRelationVerb = (word: string): boolean =>
  RELATIONS.some(({ getWordPattern }) => word.search(getWordPattern()) === 0);

const DATED_EVENT = /^(.{2,}?)の?(?:時刻|時間|曜日|日|年)$/;

/** Returns the event that the category name `name` dates, such as 入荷 for 入荷日. */
export const findDatedEvent = (name: string): string | undefined => DATED_EVENT.exec(name)?.[1];

/** Whether the category name `name` dates an event that it gives as a verb, as 家を出た時こく does. */
export const hasDatingVerb = (name: string): boolean =>
  /.[ただる] ?(?:時刻|時こく|じこく|時間|じかん|曜日|日|月|年)$/.test(name);

const MAX_MODIFIER_LENGTH = 16;

/** A verb or an adjective in its attributive form, at the end of a text. */
const FINAL_MODIFIER =
  /(?:(?:[^\P{L}ぁ-ん]+|ほしが?|きらい|にがて|すき)[^\P{sc=Hiragana}をがは]*|欲しが[ぁ-ん]*)(?<=[たるないだむ])$/u;

/** Matches the words after a category's name in `ちがう文房具を1つ忘れました`, and captures the verb's stem. */
const LOSS_PREDICATE =
  /^を ?(?:[1１一ひ][^、。]{1,4}? ?)?(忘れ|わすれ|落とし|おとし)(?:まし|てきまし|てき)?た/;

/** Returns the word by which `story` specifies the relation of the category `name`: 降りた in `降りた停留所`. */
export function findStoryRelation(story: string, name: string): string | undefined {
  if (listRelations(name).length > 0) return undefined;
  const modifiers = story
    .split(name)
    .slice(0, -1)
    .flatMap((text) => FINAL_MODIFIER.exec(text.slice(-MAX_MODIFIER_LENGTH)) ?? []);
  const losses = story
    .split(name)
    .slice(1)
    .flatMap((text) => LOSS_PREDICATE.exec(text)?.[1].concat('た') ?? []);
  const closures = /^曜?日(?:にち|付)?$/.test(name)
    ? (/定休日|休[業館診]日/.exec(story) ?? [])
    : [];
  return [...modifiers, ...losses, ...closures].find(
    (word) =>
      listRelations(word).length > 0 &&
      !/な(?:い|かった)$/.test(word) &&
      modifiers.every((other) => findAntonyms(other, word).length === 0),
  );
}
