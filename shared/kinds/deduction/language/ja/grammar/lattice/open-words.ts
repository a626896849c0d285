// Proposes every stretch of unreserved text that has the shape of a noun or of a verb's stem.
import type { PlainText } from './plain-text';
import type { NounToken, StemToken } from './tokens';

const MAX_WORD_LENGTH = 14;

const LETTER = /[\p{L}ー々〆]/u;
const PARTICLE = /[はがのにでともかやへ]/;
const HIRAGANA = /[ぁ-ん]/;
/** A kanji, a katakana or a Latin letter. */
const ROOT = '[^ぁ-ん]';
/** The kana that can end a noun which has kanji, as in 支払い and お客さん. */
const NOUN_KANA =
  '(?:[いきぎしちびみりえけげせべめれっんさ]|もの|ども|だち|がり|かけ|(?<=宛|目当)て|[ぁ-ん](?<![はがのにでとをもやかへだなたてるう]))';
const MIXED_NOUN = new RegExp(
  `^(?:[おご]|[ぁ-ん]{2,5}(?<![はがのにでとをもやかへだなたてるい]))?(?:${ROOT}+${NOUN_KANA}{0,4}){1,3}$`,
);
const KANA_NOUN =
  /^(?![ぁぃぅぇぉゃゅょっんーら]|の[はがも]|(?:ひと|こ)[はがにをも]|ひと[とのか])[ぁ-んー]{2,8}(?<![っは])$/;
const MIXED_STEM = new RegExp(
  `^(?:[おご]|[ぁ-ん]{1,2}[いきぎしちびみりえけげせべめれ])?${ROOT}+(?:[いきぎしちびみりえけげせべめれっ]{1,2}${ROOT}+)?[ぁ-ん]{0,4}$`,
);
const KANA_STEM = /^(?![ぁぃぅぇぉゃゅょっんー]|ら)[ぁ-ん]{1,6}$/;
/** An ending or a copula, which shows that a stretch is more than one word. */
const INNER_ENDING =
  /を|[っいし]て[いおあ]|んで[いお]|ま(?:す|した)|です|でし|だっ|である|じゃ(?![がんむ])|で[はも]/;
/** What follows the じゃ of a noun such as にんじゃ, and never that of a copula. */
const AFTER_NOUN = /^(?:[はがのをにともだで]|より)/;
/** The end of a て form or of では, and its auxiliary, which no word of its own starts with. */
const AUXILIARY = /て(?:い[るたなま]|お[りら]|あ[るりっ])$|^(?:で[はも]|じゃ)あり/;
/** A verb, or a verb and its head noun as in `弾く人` and `ぶつかったの`. */
const INFLECTED_WORD =
  /(?:っ[たて]|.[いしれえけ]た|..る)の?$|(?:んだ|ない)の$|[^ぁ-ん][くぐすつぶむ][^ぁ-ん]|.[うくぐすつぶむるただな](?:ひと|[こ人子者])$/;
const STEM_BOUNDARY =
  /[っん]$|(?!いただ)[っいし][てた].|ん[でだ]|[っいし]て$|[^ぁ-ん](?:[はの]|[にでともがや](?![らりるれろっさしすせ]|$))|[^ぁ-ん][だで]$/;

/** Returns the number of kana in `word` that are more likely particles between two words. */
const countParticles = (word: string): number =>
  word
    .replace(/もの|[^ぁ-ん]+[ぁ-ん]/g, '＊')
    .slice(1)
    .match(/[はがのにでともか]/g)?.length ?? 0;

/** Returns the candidate words in `plainText` that contain no offset at which `isBlocked` is set. */
export function findOpenWords(
  { text, boundaries }: PlainText,
  isBlocked: readonly boolean[],
  mentionEnds: ReadonlySet<number>,
): (NounToken | StemToken)[] {
  const tokens: (NounToken | StemToken)[] = [];
  const isFree = (offset: number): boolean => !isBlocked[offset] && LETTER.test(text[offset] ?? '');
  const isRoot = (offset: number): boolean => isFree(offset) && !HIRAGANA.test(text[offset]);
  const splitsRoot = (offset: number): boolean =>
    isRoot(offset - 1) && isRoot(offset) && !boundaries.has(offset);
  for (let start = 0; start < text.length; start++) {
    if (splitsRoot(start) && !isBlocked[start - 2] && !isBlocked[start - 3]) continue;
    if (AUXILIARY.test(text.slice(Math.max(start - 2, 0), start + 2))) continue;
    // The kana after a name is its particle, if it can be one.
    const takesParticle =
      mentionEnds.has(start) && !boundaries.has(start) && PARTICLE.test(text[start]);
    for (let end = start + 1; end <= start + MAX_WORD_LENGTH && isFree(end - 1); end++) {
      const word = text.slice(start, end);
      const endsInNoun = word.endsWith('じゃ') && AFTER_NOUN.test(text.slice(end, end + 2));
      if (INNER_ENDING.test(word) && !endsInNoun) break;
      const cost = 1 + countParticles(word) + (takesParticle ? 2 : 0);
      if (
        !splitsRoot(end) &&
        (MIXED_NOUN.test(word) || KANA_NOUN.test(word)) &&
        !INFLECTED_WORD.test(word)
      )
        tokens.push({ type: 'noun', start, end, text: word, cost });
      const isStem = (MIXED_STEM.test(word) || KANA_STEM.test(word)) && !STEM_BOUNDARY.test(word);
      const isParticle = /^[はがにでとも][あいなお]/.test(text.slice(start, start + 2));
      if (isStem && !isParticle && HIRAGANA.test(text[end] ?? ''))
        tokens.push({
          type: 'stem',
          start,
          end,
          cost: cost + (PARTICLE.test(word[0]) ? 1 : 0),
        });
      if (boundaries.has(end)) break;
    }
  }
  return tokens;
}
