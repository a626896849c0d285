// The evidence of Japanese grammar, and of the other items' shape, on the extent of an item. No space
// marks where a word ends, and a letter such as が is a particle in ねこが but not in わたがし.
import { range } from '../../../../../core/lists';
import { findWordBoundaries } from '../../../../../text/word-boundaries';
import { COLOUR } from '../splitter/colours';
import { ADVERB, getScript, hasJapanesePhrase, HIRAGANA, HONORIFIC, VALUE } from './japanese-words';
import {
  CONCLUSIVE_SCORE,
  DECISIVE_SCORE,
  type Edge,
  type EdgeLanguage,
  type Extension,
  type ListContext,
  type Score,
  type Side,
} from './list-edges';

/** The text before a first item that cannot be part of it. */
const LEAD_IN = new RegExp(
  `^.*(?:${[
    String.raw`を|(?:\P{sc=Hiragana}[にで]|[ただるもな]の)は|(?:みんな|全員|[人名]|にん)で`,
    String.raw`(?:${ADVERB})(?:[のはが](?!\p{sc=Hiragana}))?`,
    // Adjectives and verbs that modify the whole list.
    '(?:すき|好き|得意|とくい)な|ちがう|違う|異なる',
    String.raw`(?:[っいしき\p{sc=Han}]た|[しっ]て|んだ|[てでに][いあ]る|から(?!揚))(?!\p{sc=Hiragana})`,
  ].join('|')}) ?(?=.)`,
  'u',
);

/** The text after a last item that cannot be part of it. */
const CONTINUATION = new RegExp(
  `(?<=.)(?:${[
    '[を。！？!?．（）()]|です|でした|であ[るっり]|だった|だ[。、]|とい[うい]|それぞれ|ずつ|各',
    String.raw`(?<=..|\P{sc=Hiragana})(?:たち|など|から(?!あげ|揚))|(?<!\p{sc=Hiragana})まで`,
    // A count of the items, or a choice among them.
    String.raw`[\p{Nd}三四五六七八九]+(?:[人名色種匹]|にん)|の ?(?:\p{Nd}|[三四五六][人名色種匹つ家姉兄]|[みよ]っつ|さんにん)`,
    'の ?(?:うち|(?:中|なか)(?:から|の)|どれ|いずれ|どちら|どこ|順|じゅん)|[かも]? ?(?:どれ|いずれ)',
    // A particle before a common predicate.
    '[はがでに] ?(?:それぞれ|みんな|いちばん|[す好]き|[あい]り?ま|[あい]る|し[また]|な[りっ])',
  ].join('|')})`,
  'u',
);

const PARTICLES = { first: /[はがにでのとへ]/, last: /[はがにでのともへや]/ };

/** Whether the dictionary of the word segmenter has the letter at `index` in a word of three or more. */
function isInsideWord(text: string, index: number): boolean {
  const boundaries = findWordBoundaries(text);
  const end = boundaries.findIndex((boundary) => boundary > index);
  return boundaries[end] - boundaries[end - 1] > 2;
}

/** Whether `text` is too short to be a word, or begins as none does. */
const isFragment = (text: string): boolean =>
  /^(?:\p{sc=Hiragana}?|[ぁぃぅぇぉっゃゅょんー].*|さん|くん|ちゃん)$/u.test(text);

/** Removes `length` letters from the end of `text` that faces the middle of the list. */
const removeInnerPart = (text: string, length: number, side: Side): string =>
  side === 'first' ? text.slice(0, text.length - length) : text.slice(length);

/** A position at which an item may end: at a possible particle, a space or a change of script. */
interface Cut {
  readonly side: Side;
  /** The text before and after `joint`. */
  readonly left: string;
  readonly right: string;
  /** The particle and the space at the cut, if any. */
  readonly joint: string;
  /** The item if it ends here, and the word that it would gain. */
  readonly item: string;
  readonly word: string;
  readonly siblings: readonly string[];
  /** Whether the story has spaces between its phrases, so that a particle precedes a space. */
  readonly isSpaced: boolean;
}

/** No particle or space is at the cut. */
function scoreCompound({ side, left, right, item, word, siblings }: Cut): Score {
  if (getScript(left.slice(-1)) === getScript(right.charAt(0))) return 0;
  const isAffix = siblings.some((sibling) =>
    side === 'first' ? sibling.startsWith(word) : sibling.endsWith(word),
  );
  if (isAffix || !findWordBoundaries(left + right).includes(left.length)) return CONCLUSIVE_SCORE;
  if (isFragment(word)) return side === 'last' ? CONCLUSIVE_SCORE : DECISIVE_SCORE;
  const areCodes = [item, ...siblings].every((name) => /^[A-ZＡ-Ｚ](?:さん)?$/.test(name));
  return areCodes ? -DECISIVE_SCORE : 1;
}

/** `の` joins the parts of `菜の花`, but also a list to the noun that all its items share. */
function scoreGenitive({ left, right, joint, item, siblings }: Cut): Score {
  const isInKana =
    joint === 'の' && HIRAGANA.test(left.slice(-1)) && HIRAGANA.test(right.charAt(0));
  if (siblings.every((sibling) => HONORIFIC.test(sibling)) && !isInKana) return undefined;
  if (siblings.every((sibling) => /.の./.test(sibling)))
    return /.の./.test(item) ? -1 : 2 * DECISIVE_SCORE;
  return isInKana ? 0 : -1;
}

function scoreParticle(cut: Cut): Score {
  const { side, left, right, joint, word, isSpaced } = cut;
  const followsKana = HIRAGANA.test(left.slice(-1));
  const precedesKana = HIRAGANA.test(right.charAt(0));
  if (right === '、' || (HONORIFIC.test(left) && !joint.startsWith('の'))) return undefined;
  if (joint.endsWith(' ')) return joint === 'の ' ? scoreGenitive(cut) : undefined;
  if (side === 'last' && followsKana && /^[にで]は[、 ]/.test(joint + right)) return 0;
  // A particle needs a word on either side, and does not adjoin another.
  const isUngrammatical =
    side === 'first'
      ? /(?:^| )\p{sc=Hiragana}?$/u.test(left) ||
        (precedesKana && /.は$|\P{sc=Hiragana}が$/u.test(left))
      : right === '' || (followsKana && /^[はがにでの](?!\p{sc=Hiragana})/u.test(right));
  if (isUngrammatical) return CONCLUSIVE_SCORE;
  const isWordPart =
    isInsideWord(left + joint + right, left.length) ||
    (precedesKana &&
      ((isSpaced && followsKana) || (side === 'last' && isFragment(word) && right === word)));
  if (isWordPart) return DECISIVE_SCORE + 1;
  if (joint === 'の') return scoreGenitive(cut);
  // Texts for children spell part of a compound in kana, as in `科学はく物館` or `花がらの`.
  if (side === 'last' && /^(?![おご])\p{sc=Hiragana}[\p{sc=Han}の]/u.test(right)) return 0;
  if (!followsKana && (side === 'first' || !precedesKana || /[はがでに]/.test(joint)))
    return undefined;
  if (precedesKana) return joint === 'は' ? -1 : 0;
  return /[はが]/.test(joint) || side === 'first' ? -2 * DECISIVE_SCORE : -1;
}

function scoreCut(cut: Cut): Score {
  const { side, joint, item, siblings } = cut;
  if (isFragment(item)) return CONCLUSIVE_SCORE;
  const closedClass = [HONORIFIC, COLOUR, /.曜日?$/].find((pattern) =>
    siblings.every((sibling) => pattern.test(sibling)),
  );
  if (side === 'last' && closedClass?.test(item) && joint !== '') return undefined;
  if (side === 'last' && closedClass === HONORIFIC)
    return HONORIFIC.test(item) ? undefined : CONCLUSIVE_SCORE;
  if (joint === ' ')
    return siblings.some((sibling) => sibling.includes(' ')) || side === 'last'
      ? DECISIVE_SCORE
      : -1;
  return joint === '' ? scoreCompound(cut) : scoreParticle(cut);
}

/** Returns the particle and the space that adjoin `item` within `text`, if it can end there. */
function findJoint(
  text: string,
  item: string,
  side: Side,
  isAttested: boolean,
): string | undefined {
  const offset = side === 'first' ? text.length - item.length : item.length;
  const before = text.slice(0, offset);
  const after = text.slice(offset);
  const innerLetter = side === 'first' ? after.charAt(0) : before.slice(-1);
  const joint = (side === 'first' ? /. ?$/.exec(before) : /^. ?/.exec(after))?.[0] ?? '';
  if (innerLetter === ' ') return undefined;
  if (PARTICLES[joint.endsWith(' ') ? 'last' : side].test(joint)) return joint;
  if (joint.includes(' ') && (side === 'first' || joint.startsWith(' '))) return ' ';
  const isScriptChange = getScript(before.slice(-1)) !== getScript(after.charAt(0));
  return (isScriptChange || isAttested) && !PARTICLES[side].test(innerLetter) ? '' : undefined;
}

function parseWordEdge(
  text: string,
  side: Side,
  siblings: readonly string[],
  { story, clues }: ListContext,
): Edge | undefined {
  const isFirst = side === 'first';
  const longestItem = text.replace(/、$/, '');
  if (longestItem === '') return undefined;
  const cuts = range(longestItem.length - 1).flatMap((index) => {
    const item = isFirst ? text.slice(-index - 1) : text.slice(0, index + 1);
    // The clues may show a boundary within one script, as `野球部` does for `野球、美術部`.
    const nextLetter = isFirst ? '' : text[item.length];
    const sharedForms = /\p{sc=Han}/u.test(nextLetter)
      ? siblings.map((name) => name + nextLetter)
      : [];
    const isAttested = [item, ...sharedForms].some((phrase) => hasJapanesePhrase(clues, phrase));
    const joint = findJoint(text, item, side, isAttested);
    return joint === undefined ? [] : { item, joint };
  });
  const items = [...cuts.map(({ item }) => item), longestItem];
  const isSpaced = /[はがをに] \S/.test(story);
  const extensions: Extension[] = [];
  for (const [index, { item, joint }] of cuts.entries()) {
    const extension = removeInnerPart(items[index + 1], item.length, side);
    const word = removeInnerPart(extension, joint.length, side);
    const left = isFirst ? removeInnerPart(text, item.length + joint.length, side) : item;
    const right = text.slice(left.length + joint.length);
    const score = scoreCut({ side, left, right, joint, item, word, siblings, isSpaced });
    if (score === undefined) break;
    const contentWord = joint && !isFragment(word) ? word : undefined;
    extensions.push({
      text: extension,
      score,
      word: contentWord,
      isParticle: joint !== '' && !contentWord,
    });
  }
  return { core: items[0], extensions };
}

const NUMBER = String.raw`[-−－¥￥]?\p{Nd}+(?:[.．,，:：/／]\p{Nd}+)*`;
const COUNTER = String.raw`[\p{sc=Han}\p{sc=Katakana}ーA-Za-zＡ-ｚ%％℃°]{1,6}|[こつわ]|[まさかだ]い|[ひびぴ]き|[ほぼぽてばにえねふぷ]ん|さつ`;

/** The larger units of a value such as `4月1日` or `1m20cm`. */
const LARGER_UNITS = String.raw`(?:${NUMBER}(?:[年月時分万千mｍ]|時間|kg|km|がつ|じ) ?)*`;
const FIRST_VALUE = new RegExp(
  String.raw`(?:(?:午[前後]|ごぜん|ごご|マイナス|第|昭和|平成|令和) ?)?${LARGER_UNITS}${NUMBER}[^\p{Nd} をはが]{0,6}$`,
  'u',
);
const LAST_VALUE = new RegExp(
  String.raw`^(\P{Nd}{0,4}?${LARGER_UNITS}${NUMBER})((?:${COUNTER})?)`,
  'u',
);

/** A value begins with its number, and ends with its counter. */
function parseValueEdge(text: string, side: Side, siblings: readonly string[]): Edge | undefined {
  if (side === 'first') {
    const core = FIRST_VALUE.exec(text)?.[0];
    return core ? { core, extensions: [] } : undefined;
  }
  const match = LAST_VALUE.exec(text);
  if (!match) return undefined;
  const [, number, counter] = match;
  const sharedCounter = siblings
    .map((sibling) => sibling.replace(/^.*\p{Nd}/u, ''))
    .find(
      (suffix) =>
        suffix && text.startsWith(suffix, number.length) && !counter.startsWith(`${suffix}半`),
    );
  return { core: number + (sharedCounter ?? counter), extensions: [] };
}

/** The text of a last item includes the punctuation that follows it. */
export const createJapaneseEdges = (context: ListContext): EdgeLanguage => ({
  parseEdge(text, side, siblings) {
    if (siblings.every((sibling) => VALUE.test(sibling)) && !/半[年日]|正午/.test(text))
      return parseValueEdge(text, side, siblings);
    const itemText =
      side === 'first' ? text.replace(LEAD_IN, '') : text.slice(0, CONTINUATION.exec(text)?.index);
    return parseWordEdge(itemText.trim(), side, siblings, context);
  },
  hasPhrase: hasJapanesePhrase,
});
