// The spellings by which a clue may name an item, a group, a trait, a category or a scale.
import { parseRuby } from '../../../../../../text/furigana';
import { normalizeCharacters } from '../../../../../../text/lines';
import type { Category } from '../../../../model';
import { createPlainText, foldLetters, splitWords } from './plain-text';
import type { PartOfSpeech } from './tokens';

interface Spelling {
  readonly text: string;
  readonly partOfSpeech: PartOfSpeech;
}

export const HONORIFIC = '(?:さん|くん|君|ちゃん|さま|様|氏|先生|せんせい|選手|先輩|せんぱい|夫妻)';

/** Each row lists the spellings of one word that is common in puzzles. */
const SYNONYM_ROWS =
  splitWords(`赤,あか 青,あお 白,しろ 黒,くろ 黄,黄色,きいろ,黄いろ 緑,みどり 茶,茶色,ちゃいろ
  紫,むらさき 水色,みずいろ 桃色,ももいろ 灰色,はいいろ,グレー 犬,いぬ 猫,ねこ 鳥,とり 魚,さかな 亀,かめ 兎,うさぎ 熊,くま
  猿,さる 馬,うま 牛,うし 豚,ぶた 羊,ひつじ 象,ぞう 狐,きつね 狸,たぬき 金魚,きんぎょ 林檎,りんご 苺,いちご 桃,もも 梨,なし
  葡萄,ぶどう 蜜柑,みかん 柿,かき 栗,くり 茄子,なす 人参,にんじん 卵,玉子,たまご 寿司,すし 蕎麦,そば 珈琲,こーひー 桜,さくら
  薔薇,ばら 傘,かさ 靴,くつ 鞄,かばん 帽子,ぼうし 眼鏡,めがね 鉛筆,えんぴつ 国語,こくご 算数,さんすう 理科,りか 音楽,おんがく
  体育,たいいく 電車,でんしゃ 自転車,じてんしゃ 医者,医師 教師,教員 ばいおりん,ゔぁいおりん 名前,なまえ 色,いろ 年齢,年れい,ねんれい
  値段,ねだん 順位,じゅんい 順番,じゅんばん,じゅん番 男性,男,男子,男の子,おとこのこ,男の人 女性,女,女子,女の子,おんなのこ,女の人`).map(
    (row) => row.split(','),
  );

/** The stems of the verbs that can only mean an item. */
const VERB_STEMS = new Map([
  ['水泳', ['泳', 'およ']],
  ['徒歩', ['歩', 'ある']],
  ['釣り', ['釣']],
  ['だんす', ['踊']],
]);

const ADJECTIVE_STEM =
  /^(?:[赤青白黒丸]|[黄茶]色|四角|あか|あお|しろ|くろ|きいろ|ちゃいろ|黄いろ|まる)$/;

/** Returns `text` as it is compared: without markup, spaces, case or the difference between the kana. */
export const foldSpelling = (text: string): string =>
  foldLetters(createPlainText(normalizeCharacters(text)).text);

/** Returns the spellings of `name` with and without its furigana, and their synonyms. */
export function listNameSpellings(name: string): string[] {
  const segments = parseRuby(name);
  const spellings = [name, segments.map(({ text, reading }) => reading ?? text).join('')].map(
    foldSpelling,
  );
  const synonyms = SYNONYM_ROWS.filter((row) => row.includes(spellings[0])).flat();
  return [...new Set([...spellings, ...synonyms])].filter((spelling) => spelling !== '');
}

const OPTIONAL_SUFFIX = new RegExp(`(?<=.)(?:${HONORIFIC}|色)$|(?<=..)(?:いろ|[県府市])$`);

/** Returns the suffix of all items of `category`, such as 係 in 図書係 and 体育係. */
function findCommonSuffix({ items }: Category): string {
  const lastCharacters = new Set(items.map(({ name }) => foldSpelling(name).slice(-1)));
  const [suffix = ''] = lastCharacters;
  return items.length > 2 && lastCharacters.size === 1 && /\p{sc=Han}/u.test(suffix) ? suffix : '';
}

/** Returns the shorter forms of `name`: without an honorific or a suffix, or one part of a full name. */
function listAbbreviations(name: string, category?: Category): string[] {
  const spelling = foldSpelling(name);
  if (/\d|^[一二三四五六七八九十]+.$/.test(spelling)) return [];
  const suffix = category ? findCommonSuffix(category) : '';
  const stem = suffix && spelling.length > 2 ? spelling.slice(0, -1) : spelling;
  const parts = name.split(/[\s・]+/).map(foldSpelling);
  return [spelling.replace(OPTIONAL_SUFFIX, ''), stem, ...parts].filter(
    (abbreviation) => abbreviation !== spelling && !/^[ぁ-ん]?$|^[水金銀空]$/.test(abbreviation),
  );
}

function inflectSpelling(text: string): Spelling[] {
  const adjectiveStem = ADJECTIVE_STEM.test(text)
    ? text
    : /^(.*\p{sc=Han}.*|..+)い$/u.exec(text)?.[1];
  return [
    { text, partOfSpeech: 'noun' },
    ...(adjectiveStem ? [{ text: adjectiveStem, partOfSpeech: 'adjective' } as const] : []),
    ...(VERB_STEMS.get(text) ?? []).map((stem) => ({ text: stem, partOfSpeech: 'verb' }) as const),
  ];
}

/** Returns the spellings of `name`, then those that count only if no other name has them. */
export function listSpellings(name: string, category?: Category): [Spelling[], Spelling[]] {
  const [spelling = '', ...variants] = listNameSpellings(name);
  return [
    spelling ? inflectSpelling(spelling) : [],
    [...variants, ...listAbbreviations(name, category)].flatMap(inflectSpelling),
  ];
}
