// Decides which Japanese phrases of a clue can be reused for other items. In a template, `{}`
// stands for an item's name or an amount.
import { inferNoun } from '../default-phrases';
import { THING_MEASURE } from '../headings';
import { toPlainForm, toSimplePast } from '../inflection';

/** Words that would add a fact, or be false, if the phrase were used for another item. */
const SPECIFIC_WORD =
  /[、,。「」()（）\d０-９]|ない|なかっ|だけ|しか|ちょうど|男|女|わたし|ぼく|[のと]は|ほう|やつ|奴|[っしいん][てで] ?(?![来行])[^ぁ-ん\s]/;

/** Verbs that suit only some items of a category: 吹く suits a flute but not a piano. */
const NARROW_VERB = /を ?(吹|弾|叩|たた|ふ[いく]|ひ[いく]|かけ|打|蹴)/;

/** Matches an item, any counter, a case particle and a verb in the plain form. */
const VERB_PHRASE =
  /^\{\}[^がはも]{0,8}?(を|に|で|へ|から) ?(も(?=[らっち]))?[^がはも]*([るうくぐすつぶむた]|[んい]だ)$/;

/** Matches a phrase with a verb after its case particle or adverb. */
const HAS_VERB = /(を|[にでへ]|から|く).*([るうくぐすつぶむた]|[んい]だ)( ?[^ぁ-ん]+|$)/;

/** The stems of verbs that suit any item of a category if they suit one, as 作る does not suit 射的. */
const GENERAL_VERB_STEMS = `食べ たべ 飲 の[んむ] 買 飼 か[っう] 頼 たの 選 えら 持 も[っつ] もら 読 よ[んむ] 歌 育て そだて
  植え 習 なら 払 支払 はら 借り 釣 連れ つれ 忘れ 行 い[たるっく] 来 きた 住 す[んむ] 通 登 訪 泊 座 すわ 生まれ あ[るっ]
  注文 選択 担当 希望 受講 購入 利用 買い物を 食事を 出張 到着`;

const GENERAL_VERB = new RegExp(
  `([をにでへ]|から) ?(${GENERAL_VERB_STEMS.split(/\s+/).join('|')})[^をにへ]*$`,
);

export const findHeadNoun = (nounPhrase: string): string =>
  /お客さん$|[^ぁ-ん\s}]+$|ひと$|こ$/.exec(nounPhrase)?.[0] ?? '';

const isReusable = (phrase: string): boolean => !SPECIFIC_WORD.test(phrase);

export const hasNarrowVerb = (phrase: string): boolean => NARROW_VERB.test(phrase);

/** Removes hearsay, restores the い that speech drops from 〜ている, and puts a state in that form. */
const toWrittenStyle = (predicate: string): string =>
  predicate
    .replace(/(?<=[るただ]) ?(そうである|らしい)$/, '')
    .replace(/(?<=[っいしべめけ見着]て|[んい]で)(?=[るた]$)/, 'い')
    .replace(/(?<=担当|所属|勤務|所有)する$/, 'している')
    .replace(/住む$/, '住んでいる')
    .replace(/通う$/, '通っている')
    .replace(/(?<=[上下])の階(?=に)/, '')
    .replace(/^よりも/, 'より');

/** Returns `template` in the plain affirmative form, unless it is true of only one item. */
function toCanonicalForm(template: string): string | undefined {
  const predicate = toPlainForm(
    template
      .replace(/ませんでした$/, 'ました')
      .replace(/ません$/, 'ます')
      .replace(/(?<=[てで]い)ない$/, 'る')
      .replace(/(?<=[てで]い)なかった$/, 'た'),
  );
  return isReusable(predicate) ? toWrittenStyle(predicate) : undefined;
}

/** Whether `nounPhrase` denotes a person, as opposed to a thing that a person has. */
export function isPerson(nounPhrase: string): boolean {
  const head = findHeadNoun(nounPhrase);
  return (
    /(さん|くん|ちゃん|君|氏|(?<!模)様)$/.test(nounPhrase) ||
    (head !== '' && inferNoun(head).isPerson)
  );
}

export const hasVerb = (phrase: string): boolean => HAS_VERB.test(phrase);

/** Whether the verb of `predicate` suits every item of a category. */
export const isGeneral = (predicate: string): boolean => GENERAL_VERB.test(predicate);

/** Returns `template` if it is a whole noun phrase that is true of any individual. */
export const toNounPhrase = (template: string): string | undefined =>
  /^\{\}[^い]/.test(template) && isReusable(template) ? template : undefined;

/** Returns the plain affirmative form of `template`, or `undefined` if it is not a whole predicate. */
export function toPredicate(template: string): string | undefined {
  const predicate = toCanonicalForm(template);
  return predicate && VERB_PHRASE.test(predicate) && !/^\{\}で?(ある|あった)$/.test(predicate)
    ? predicate
    : undefined;
}

export function toComparison(template: string): string | undefined {
  const predicate = toCanonicalForm(template);
  // The subject of a passive, or of a price, is usually a thing that an individual has.
  if (
    !predicate ||
    /され(た|る|ている)$|見つか|届い/.test(predicate) ||
    THING_MEASURE.test(predicate.replace(/^より ?/, ''))
  )
    return undefined;
  // Without a verb, as in より高い, the phrase would not say what is compared.
  return /[にく] ?([^ぁ-ん].*|(?!な|あ[るっ])[ぁ-ん ]{2,})[るた]$|が.+い$|年[上下]/.test(predicate)
    ? predicate
    : undefined;
}

/** Returns `predicate` in the past if only that form is in `texts`: 買っていない also denies 買った. */
export function restoreTense(predicate: string, texts: readonly string[]): string {
  const verb = /(?<=[をにへで] ?)[^をにへ ]+[てで] ?いる$/.exec(predicate)?.[0];
  // 持った人 is one who 持っている.
  if (!verb || /^(持|も)って/.test(verb)) return predicate;
  const pastVerb = toSimplePast(verb);
  const clauses = texts.flatMap((text) => text.split(/[。」]/)).map(toPlainForm);
  const isUsed = (form: string): boolean => clauses.some((clause) => clause.includes(form));
  return isUsed(pastVerb) && !isUsed(verb) ? predicate.replace(verb, pastVerb) : predicate;
}
