// Inflects Japanese predicates. Their canonical form is plain, with である as the copula.
import { replaceMatch } from '../phrase-rules';

/** The dictionary, negative, continuative and past endings of each class of godan verb. */
const GODAN_ENDINGS = [
  ['う', 'わ', 'い', 'った'],
  ['く', 'か', 'き', 'いた'],
  ['ぐ', 'が', 'ぎ', 'いだ'],
  ['す', 'さ', 'し', 'した'],
  ['つ', 'た', 'ち', 'った'],
  ['ぶ', 'ば', 'び', 'んだ'],
  ['む', 'ま', 'み', 'んだ'],
  ['る', 'ら', 'り', 'った'],
] as const;

/** Matches the stem of an ichidan verb, to which る, ない and た attach directly. */
const ICHIDAN_STEM =
  /([えけげせてでねべめれ見着寝出来得似煮]|[てでにが] ?い|でき|[起生]き|く ?おき|(?:^|[をら] ?)かり|[借降足]り|浴び|落ち|過ぎ|信じ|演じ)$/;

/** Matches a predicate whose final んだ or いだ is a past tense, and not a noun and the copula. */
const VOICED_PAST = /(([をにで]|から)[^{}はが、]*[んい]|[飲読選頼遊住並運呼学]ん|[泳稼脱]い)だ$/;

/** Returns the plain form of the verb whose stem before ます is `stem`. */
function conjugateStem(stem: string, isPast: boolean): string {
  if (/(を ?|\p{sc=Han}{2}|[ァ-ー])し$/u.test(stem))
    return stem.slice(0, -1) + (isPast ? 'した' : 'する');
  if (/(て|んで) ?き$/.test(stem)) return stem.slice(0, -1) + (isPast ? 'きた' : 'くる');
  const endings = GODAN_ENDINGS.find((row) => stem.endsWith(row[2]));
  if (!endings || ICHIDAN_STEM.test(stem)) return stem + (isPast ? 'た' : 'る');
  return (stem.slice(0, -1) + endings[isPast ? 3 : 0]).replace(/行いた$/, '行った');
}

/** Converts the polite or casual ending of `predicate` to the canonical form. */
export function toPlainForm(predicate: string): string {
  const text = predicate
    .replace(/(?<=[だるたい])よ$/, '')
    .replace(/じゃ(?=ない|ありません)/, 'では')
    .replace(/ありません$/, 'ない')
    .replace(/ませんでした$|ません$/, (ending) => (ending === 'ません' ? 'ます\n' : 'ました\n'))
    .replace(/(?<=[^さら]い|た)です$/, '')
    .replace(/でした$/, 'だった')
    .replace(/です$/, 'である');
  const polite = /^(.*)ま(す|した)(\n?)$/.exec(text);
  if (!polite) return VOICED_PAST.test(text) ? text : text.replace(/だ$/, 'である');
  const plainForm = conjugateStem(polite[1], polite[2] === 'した');
  return polite[3] ? negatePredicate(plainForm) : plainForm;
}

/** Matches the past tense of an adjective, which a verb such as をかった resembles. */
const ADJECTIVE_PAST = /(?<![をに] ?|[つわ分向助預授])かった$/;

export function negatePredicate(predicate: string): string {
  const stem = predicate.slice(0, -1);
  const godanEndings = GODAN_ENDINGS.find(([ending]) => predicate.endsWith(ending));
  return (
    replaceMatch(predicate, /である$/, 'ではない') ??
    replaceMatch(predicate, /(だ|であ)った$/, 'ではなかった') ??
    replaceMatch(predicate, /ある$/, 'ない') ??
    replaceMatch(predicate, /する$/, 'しない') ??
    replaceMatch(predicate, /(?<=[てにらで] ?)くる$/, 'こない') ??
    replaceMatch(predicate, /(?<=[てでに] ?い)た$/, 'なかった') ??
    replaceMatch(predicate, ADJECTIVE_PAST, 'くなかった') ??
    replaceMatch(predicate, /(?<=て ?い)った$/, 'かなかった') ??
    // The negative past needs the verb's class, which its past tense does not determine.
    replaceMatch(predicate, /た$/, 'ていない') ??
    replaceMatch(predicate, /だ$/, 'でいない') ??
    replaceMatch(predicate, /(?<!な)い$/, 'くない') ??
    (predicate.endsWith('る') && ICHIDAN_STEM.test(stem) ? `${stem}ない` : undefined) ??
    (godanEndings ? `${stem}${godanEndings[1]}ない` : `${predicate}わけではない`)
  );
}

/** Matches the particle of a place or a time, directly before a negated verb. */
const LOCATIVE =
  /(?<=[^ぁ-ん ]|そば|となり|あと|さき|まえ|うしろ)(?:[にへ]|(?<=\})(?:で|から))(?=[^をにはがも}]*な(い|かった)$)/;

/** Returns the negation of `predicate` as a main clause has it: 1階には住んでいない. */
export const denyPredicate = (predicate: string): string =>
  negatePredicate(predicate).replace(LOCATIVE, '$&は');

/** Returns the inverse of `negatePredicate`, or `undefined` if that needs a dictionary. */
export const affirmPredicate = (negation: string): string | undefined =>
  replaceMatch(negation, /ではない$/, 'である') ??
  replaceMatch(negation, /ではなかった$/, 'だった') ??
  replaceMatch(negation.replace(/(?<=[にへ])は/, ''), /(?<=[てでに] ?い)ない$/, 'る');

/** Returns the form of the canonical `predicate` that joins it to a following clause. */
export function toContinuative(predicate: string): string {
  const stem = predicate.slice(0, -1);
  const godanEndings = GODAN_ENDINGS.find(([ending]) => predicate.endsWith(ending));
  return (
    replaceMatch(predicate, /(である|(だ|であ)った)$/, 'で') ??
    replaceMatch(predicate, /(?<=で[はも]|じゃ)な(い|かった)$/, 'なく') ??
    replaceMatch(predicate, ADJECTIVE_PAST, 'くて') ??
    replaceMatch(predicate, /い$/, 'くて') ??
    replaceMatch(predicate, /する$/, 'して') ??
    replaceMatch(predicate, /た$/, 'て') ??
    replaceMatch(predicate, /だ$/, 'で') ??
    (predicate.endsWith('る') && ICHIDAN_STEM.test(stem) ? `${stem}て` : undefined) ??
    (godanEndings ? toContinuative(stem + godanEndings[3]) : `${predicate}し`)
  );
}

/** Whether `predicate` ends in a negation. */
export const isNegative = (predicate: string): boolean =>
  /(?<!少|すく|危|あぶ)な(い|かった)$/.test(predicate);

/** Whether `predicate` ends in a verb's past tense, other than 〜ていた and 〜にいた. */
export const isSimplePast = (predicate: string): boolean =>
  /(?<!だっ|であっ|[てでに] ?い)[ただ]$/.test(predicate) && !ADJECTIVE_PAST.test(predicate);

/** Returns `predicate` with the past tense in place of 〜ている. */
export const toSimplePast = (predicate: string): string =>
  predicate.replace(/て ?いる$/, 'た').replace(/で ?いる$/, 'だ');

/** Returns the stem before ます of the verb in `pastTense`, unless its class is ambiguous. */
function getVerbStem(pastTense: string): string | undefined {
  const stem = pastTense.slice(0, -1);
  // A stem of one mora, such as 見, is not used as a continuative.
  if (/([えけげせてべめれ]|[^に]し|起き|[借降]り|を ?かり|演じ)$/.test(stem)) return stem;
  return (
    replaceMatch(pastTense, /(?<=行|[てで]い)った$|(?<=\p{sc=Han})いた$/u, 'き') ??
    replaceMatch(
      pastTense,
      /(?<=[払買使拾飼歌習会合洗言思笑誘救扱狙養担戦追吸縫通]|手伝|向か|もら|ひろ|すく|はら|つか)った$/,
      'い',
    ) ??
    replaceMatch(pastTense, /(?<=[持待勝立打育])った$/, 'ち') ??
    replaceMatch(pastTense, /(?<=\p{sc=Han}[まかがわ]?)った$/u, 'り') ??
    replaceMatch(pastTense, /(?<=[選遊運学呼並飛結喜]|えら|あそ|なら|はこ)んだ$/, 'び') ??
    replaceMatch(pastTense, /(?<=\p{sc=Han}|たの)んだ$/u, 'み') ??
    replaceMatch(pastTense, /(?<=\p{sc=Han})いだ$/u, 'ぎ')
  );
}

/** Returns the stem before ます that `text` has for the verb in `pastTense`, such as おり for おった. */
function findVerbStem(pastTense: string, text: string): string | undefined {
  const [, head, root] = /^(.*)([\p{L}])(?:った|んだ|いた)$/u.exec(pastTense) ?? [];
  const stem = root && new RegExp(`${root}[いきちびみり](?=ま[しすせ])`).exec(text)?.[0];
  return stem ? head + stem : undefined;
}

/** Returns the polite form of `predicate`, if it ends in a negated verb. */
function toPoliteNegation(predicate: string): string | undefined {
  const [, stem, tense] = /^(.+)な(い|かった)$/.exec(predicate) ?? [];
  if (!stem) return undefined;
  const ending = tense === 'い' ? 'ません' : 'ませんでした';
  if (stem.endsWith('し') || ICHIDAN_STEM.test(stem)) return stem + ending;
  const godanEndings = GODAN_ENDINGS.find((row) => stem.endsWith(row[1]));
  return godanEndings ? stem.slice(0, -1) + godanEndings[2] + ending : undefined;
}

/**
 * Returns the canonical `predicate` in the polite style, as it ends a sentence.
 *
 * @param politeText A text that may show how a verb of ambiguous class is inflected.
 */
export function toPoliteForm(predicate: string, politeText = ''): string {
  const stem = predicate.slice(0, -1);
  const godanEndings = GODAN_ENDINGS.find(([ending]) => predicate.endsWith(ending));
  if (isSimplePast(predicate)) {
    const verbStem =
      getVerbStem(predicate) ??
      /^.*([来見寝着出]|[てで]き|にし)(?=た$)/.exec(predicate)?.[0] ??
      findVerbStem(predicate, politeText);
    return verbStem ? `${verbStem}ました` : `${predicate}のです`;
  }
  return (
    replaceMatch(predicate, /である$/, 'です') ??
    replaceMatch(predicate, /(?<=で[はも]|が)ない$/, 'ありません') ??
    replaceMatch(predicate, /(?<=[てでにはも]い)ない$/, 'ません') ??
    replaceMatch(predicate, /(?<=[てでにはも]い)なかった$/, 'ませんでした') ??
    replaceMatch(predicate, /(?<=[てでに]い)た$/, 'ました') ??
    replaceMatch(predicate, /だった$/, 'でした') ??
    toPoliteNegation(predicate) ??
    replaceMatch(predicate, /[いた]$/, '$&です') ??
    replaceMatch(predicate, /する$/, 'します') ??
    (predicate.endsWith('る') && ICHIDAN_STEM.test(stem) ? `${stem}ます` : undefined) ??
    (godanEndings ? `${stem}${godanEndings[2]}ます` : predicate)
  );
}

/** Returns the counterpart of `toContinuative` in written Japanese, such as おらず for いなくて. */
export function toWrittenContinuative(predicate: string): string {
  const form = toContinuative(predicate);
  if (predicate.endsWith('である')) return form;
  if (isSimplePast(predicate)) return getVerbStem(predicate) ?? `${form}おり`;
  if (isNegative(predicate))
    return form
      .replace(/(?<=[てでにはも])いなくて$/, 'おらず')
      .replace(/(?<=(を|\p{sc=Han}{2}))しなくて$/u, 'せず')
      .replace(/(?<![くがはもに])なくて$/, 'ず')
      .replace(/くて$/, 'く');
  return (
    replaceMatch(form, /(?<=[てでに])いて$/, 'おり') ??
    replaceMatch(form, /(?<=あ)って$/, 'り') ??
    replaceMatch(form, /(?<=[しく])て$/, '') ??
    getVerbStem(form.replace(/て$/, 'た')) ??
    form
  );
}

/** Returns the form of the canonical `predicate` that modifies a noun. */
export const toAttributive = (predicate: string): string =>
  replaceMatch(predicate, /(?<=好き|すき|嫌い|きらい|得意|とくい|苦手|にがて|上手)である$/, 'な') ??
  predicate.replace(/である$/, 'の');

/** Returns the canonical `predicate` without its copula, for use before なら or か. */
export const removeCopula = (predicate: string): string => predicate.replace(/である$/, '');

/** Returns `negation` as one that adds to another: 犬を飼っていない becomes 犬も飼っていない. */
export function toAdditiveNegation(negation: string): string {
  if (/も ?[^ 、も]*( い)?な(い|かった)$/.test(negation) && /も.+も/.test(negation))
    return negation;
  return (
    replaceMatch(negation, /(では|じゃ) ?(?=な(い|かった)$)/, 'でも') ??
    replaceMatch(negation, /(?<=[にへで]|から)は(?=[^は]+$)|を(?=[^を]+$)/, 'も') ??
    replaceMatch(negation, /(?<=[^ぁ-ん])と(?=\p{sc=Han})/u, 'とも') ??
    negation
  );
}

/** Returns `value` with the particle と and `verb`. After the counter こ, と would read as こと. */
export function appendOutcomeVerb(value: string, verb: string): string {
  if (!value.endsWith('こ')) return `${value}と${verb}`;
  return `${value}${verb === 'わかる' ? 'だと' : 'に'}${verb}`;
}
