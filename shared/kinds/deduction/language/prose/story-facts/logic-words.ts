// Recognizes the words of logic, and the phrases with such words that every grid satisfies.
import type { Category } from '../../../model';
import { isOneToOne } from '../../../multiplicity';
import { KANJI_DIGITS } from '../../../values/japanese-numerals';
import { spellNumber } from '../../en/frames';
import { createMentionCounter } from '../splitter/mentions';

const createPattern = (english: string, japanese: string): RegExp =>
  new RegExp(String.raw`\b(?:${english})\b|${japanese}`, 'gi');

const LOGIC_WORDS = [
  // Negation
  createPattern(
    String.raw`no|not|\w+n['’]t|cannot|none|nobody|nothing|neither|nor|never|without|except|unlike`,
    'ない|なかっ|なく(?!し)|ません|ず[に,]|以外',
  ),
  // Quantifiers and conditions
  createPattern(
    String.raw`each|every\w*|all|both|either|some(?:one|body| of)|any\w*|only|whoever|if|unless`,
    'それぞれ|全員|ぜんいん|みんな|すべて|全て|各|[ど誰]の?.{0,3}も|だれも|[誰れ]かが|どちら|だけ|のみ|なら|れば|[人者子]もい',
  ),
  // Counts
  createPattern(
    String.raw`one|two|three|four|five|six|seven|eight|nine|ten|\d+(?:st|nd|rd|th)?|twice|half|double|total|sum of|odd|even`,
    String.raw`\d|[一二三四五六七八九][人名つ]|ひとり|ふたり|半分|倍|合計|[奇偶]数`,
  ),
  // Identity
  createPattern(
    String.raw`same|differ\w*|alike|share[ds]?|match(?:ed|es|ing)|(?:his|her|their)(?: own)? (?:sur)?names?|initials?|tie|tied(?! up)|respectively`,
    '同[じい点着時率順]|おなじ|ちが[いうっ]|違|異な|一致|頭文字|自分の名',
  ),
  // Comparison
  createPattern(
    String.raw`than|\w{3,}est(?<!contest|forest|harvest|interest|request)|more|less|fewer|most|least|best|worst|before|after|earlier|later|first|second|third|last|next|between|beside|above|below|left|right|ahead|behind|opposite|adjacent|beat|won|winner|in \w+ order|alphabetical\w*|alternat\w+`,
    '(?<!た)より|[一い][番ち]ば?ん?|最[初後も]|[のり] ?(?:[前後次上下左右間]|まえ|あと)|先に|隣|となり|端|[真ま]ん[中な]|順に|順で|交互|優勝',
  ),
];

/** Phrases whose words of logic date the story, refer to the sheet, or say that its clues hold. */
const NARRATIVE_PHRASE = createPattern(
  String.raw`(?:one|last|next|every) (?:\w+ )?(?:morning|afternoon|evening|night|\w*day|week(?:end)?|month|year|spring|summer|autumn|winter)|(?:only |all )?the (?:\w+ )?(?:clues|hints|statements)(?: below| above)?|every\w+ is telling the truth|(?:not necessarily in (?:that|this)|in (?:some|no particular)) order|from (?:left to right|right to left)`,
  String.raw`(?:次|以下)の(?:[ア-ン][~〜][ア-ン])?|[左右]から(?:[左右]へ|順に)?|\d+(?:年生|年\d組|点満点)|(?:全員|みんな),?本当のこと|順不同|うそ[はを].{0,8}ません`,
);

/** Says that no item is shared. What differs “from” something else is a further rule. */
const DISTINCTNESS = createPattern(
  String.raw`(?:different|separate|distinct)(?! to\b|(?: \w+){0,2} (?:from|than) (?:his|her|their|its))|no (?:two|2) [^,;]*?(?:same(?:[^,;]*? or [^,;]*?same)*|alike|shared?)|(?:no|without an?|without) ties?|no [^,;]*? more than (?:once|one \w+(?=[.,;]))`,
  String.raw`(?<!と[はも]? ?)(?:ちが[いうっ]|違[いうっ]|異な)|別々|別の|ばらばら|バラバラ|(?<!と ?)(?:同|おなじ)[^,]{0,12}?(?:ません|ない|なかっ|なく|おらず)`,
);
const DISTRIBUTION = createPattern(
  String.raw`each|every\w*|all|per|at a time`,
  'それぞれ|全員|ぜんいん|みんな|すべて|全て|各|ずつ|どの.{1,3}も',
);
const SINGLE_COUNT = createPattern(
  '(?:exactly )?one(?! of them)|an?',
  String.raw`(?<!\d)[1一](?![\d位番着]|.?(?:[~〜]|から))|ひとり`,
);

const hasMatch = (text: string, pattern: RegExp): boolean => text.search(pattern) >= 0;

const removeMatches = (text: string, pattern: RegExp): string => text.replace(pattern, ' ');

/** Matches the number of individuals, unless it counts what each of them has. */
function createSizePattern(size: number): RegExp {
  const numeral = KANJI_DIGITS.charAt(size) || size;
  return createPattern(
    String.raw`(?<!\bno |\b(?:each|every\w+) (?!of )[^,;]{0,60})(?:all |numbered (?:from )?1 (?:to|through) )?(?:${spellNumber(size)}|${size})(?! of them)`,
    String.raw`(?<!\w)(?:1.?(?:[~〜]|から))?${size}(?![\w ])|${numeral}[人名つ]`,
  );
}

const statesOneEachRule = (text: string): boolean =>
  hasMatch(text, DISTINCTNESS) || (hasMatch(text, DISTRIBUTION) && hasMatch(text, SINGLE_COUNT));

/**
 * Whether `text` has a word of logic, or the name of a category as “The girls have furry pets” has,
 * other than to give the number of individuals or a one-each rule that `categories` do have.
 *
 * @param text A statement, in normalized characters and without its enumerations.
 */
export function mayConstrain(
  text: string,
  [names, ...categories]: readonly Category[],
  hadEnumeration: boolean,
): boolean {
  const namedCategories = categories.filter(({ name }) => createMentionCounter([name])(text) > 0);
  const isTrueRule =
    statesOneEachRule(text) &&
    (namedCategories.length > 0 ? namedCategories : categories).every(isOneToOne);
  const sizePattern = createSizePattern(names.items.length);
  const safePatterns = [
    NARRATIVE_PHRASE,
    sizePattern,
    ...(isTrueRule ? [DISTINCTNESS, SINGLE_COUNT, DISTRIBUTION] : []),
  ];
  const isSetting = hadEnumeration || isTrueRule || hasMatch(text, sizePattern);
  if (namedCategories.length > 0 && !isSetting) return true;
  const remainder = safePatterns.reduce(removeMatches, text);
  return LOGIC_WORDS.some((pattern) => hasMatch(remainder, pattern));
}
