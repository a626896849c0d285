// Finds what a story says about the direction of a numbering, as in “1 to 5 from left to right”.
import { escapePattern } from '../../../../text/escape-pattern';
import { normalizeIdentifier } from '../../../../text/names';
import type { Category, Declarations } from '../../model';
import { getAxis } from '../../values/axis';
import { classifyMeasure, SEQUENCE_KINDS } from '../parser/measure-kinds';
import type { OrderSense } from '../parser/reading';
import { createMentionCounter } from './splitter/mentions';
import { splitSentences } from './splitter/sentences';

/** The two ends of a line, and the comparison word that means towards the second. */
interface Line {
  readonly ends: readonly [string, string];
  readonly word: string;
}

const ENGLISH_LINES: readonly Line[] = [
  { ends: ['left(?:most|-most|-hand)?', 'right(?:most|-most|-hand)?'], word: 'right' },
  {
    ends: [
      'bottom(?:most)?|lowermost|ground|lowest(?![ -]number)',
      'top(?:most)?|uppermost|highest(?![ -]number)',
    ],
    word: 'above',
  },
  { ends: ['front', 'back|rear'], word: 'behind' },
  { ends: ['west(?:ernmost|ern)?', 'east(?:ernmost|ern)?'], word: 'east' },
  { ends: ['upstream|upriver', 'downstream|downriver'], word: 'downstream' },
  { ends: ['south(?:ernmost|ern)?', 'north(?:ernmost|ern)?'], word: 'north' },
];

const JAPANESE_LINES: readonly Line[] = [
  { ends: ['左|ひだり', '右|みぎ'], word: '右' },
  { ends: ['下|した', '上|うえ'], word: '上' },
  { ends: ['(?<!名)前|(?<!な)まえ|先頭', '後ろ|うしろ|最後尾'], word: '後ろ' },
  { ends: ['西', '東'], word: '東' },
  { ends: ['南', '北'], word: '北' },
];

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** Returns a pattern for the item of `category` that has `value`. */
function createItemPattern(category: Category, value: number, extraWords: string): string {
  const { name } = category.items[getAxis(category).values.indexOf(value)];
  const words = [
    escapePattern(normalizeIdentifier(name)),
    escapePattern(String(value)),
    ORDINALS[value - 1],
    extraWords,
  ];
  return String.raw`(?<![a-z\d])(?:${words.filter(Boolean).join('|')})(?![a-z\d]|人)`;
}

/** Returns the patterns that put `item` at `end`. */
const createAnchorPatterns = (item: string, end: string): string[] => [
  String.raw`${item}(?: [a-z]+)?(?: is| being| was)?(?: (?:at|on|nearest))?(?: the)?(?: far| very| extreme)? ?[(=]? ?(?:${end})\b(?! to )`,
  String.raw`\b(?:${end})(?: [a-z]+)?(?: is| being| was| =)(?: numbered| number| no\.)?(?: [a-z]+)? ${item}`,
  String.raw`(?:${end})(?:端|側|はし)?の?[^\d,]{0,3}[がは] ?${item}`,
  String.raw`${item}[^\d,]{0,4}[がは] ?(?:いちばん|一番|最も?)? ?(?:${end})(?!から)`,
];

/** Returns 1 if `sentence` says that the values rise towards the second end of `line`, or else -1. */
function findSigns(sentence: string, category: Category, { ends }: Line): number[] {
  const { values } = getAxis(category);
  const first = createItemPattern(category, Math.min(...values), '');
  const last = createItemPattern(category, Math.max(...values), 'last');
  const test = (source: string): boolean => new RegExp(source).test(sentence);
  const isDescending = test(`${last} ?(?:down to|to|through|[-~]) ?${first}`);
  const isNumbering = test(String.raw`\bnumber|${first}|\(`);
  return [1, -1].filter((sign) => {
    const [start, end] = sign > 0 ? ends : ends.toReversed();
    const [from, to] = isDescending ? [end, start] : [start, end];
    return [
      ...createAnchorPatterns(first, start),
      ...createAnchorPatterns(last, end),
      String.raw`^(?:going|heading|travell?ing|walking|rowing|sailing) (?:${end})\b`,
      ...(isNumbering ? [String.raw`\b(?:${from})(?: end)?[ -]to[ -](?:the )?(?:${to})\b`] : []),
      `(?:${start})(?:端|側|はし)?から ?(?:順に|じゅんに|数えて)?,? ?(?:${first}|何番|なんばん)`,
    ].some(test);
  });
}

/** Those who face the centre of a circle have their left hands on the clockwise side. */
function findCircleSenses(story: string, { id }: Category): OrderSense[] {
  const rotation = /(anti-?|counter-?|反)?(clockwise|時計回り|時計まわり)/.exec(story);
  if (!rotation) return [];
  const isReversed = rotation[0] !== rotation[2];
  const facesOutwards = /facing (?:out|away)|外側?を向/.test(story);
  const [clockwise, left] =
    rotation[2] === 'clockwise' ? ['clockwise', 'left'] : ['時計回り', '左'];
  return [
    { word: clockwise, measure: id, direction: isReversed ? 'less' : 'more' },
    { word: left, measure: id, direction: isReversed === facesOutwards ? 'more' : 'less' },
  ];
}

/** Contests in which the higher score wins. */
const SCORED_CONTEST =
  /\b(?:quiz|quizzes|trivia|exam|examination|test|spelling bee|bowling|basketball|football|rugby|scrabble|pinball|arcade|archery|gymnastics|talent show)\b/i;

const LOW_SCORING = /golf|penalt|fault|error|mistake|lowe(?:r|st)|fewe(?:r|st)/i;

const LOW_SCORE_WINS =
  /\b(?:lowe(?:r|st)|fewe(?:r|st)) (?:score|point|mark)s? (?:wins?|won|(?:is|was) (?:the )?(?:best|better))\b/i;

/** To beat someone is to score less if `story` says so, and to score more in a story about a quiz. */
function findScoreSenses(story: string, categories: readonly Category[]): OrderSense[] {
  const direction = LOW_SCORE_WINS.test(story) ? 'less' : 'more';
  if (direction === 'more' && (!SCORED_CONTEST.test(story) || LOW_SCORING.test(story))) return [];
  return categories
    .filter(
      ({ name, arrangement }) =>
        arrangement === 'ordered' && /^(?:score|point|mark)s?$/i.test(name),
    )
    .map(({ id }) => ({ word: 'better', measure: id, direction }));
}

/** Returns the senses that `story` and the categories' names state, without contradicting themselves. */
export function findStorySenses(story: string, { categories }: Declarations): OrderSense[] {
  const sentences = splitSentences(story).map(normalizeIdentifier);
  const sequences = categories.filter(
    (category) =>
      category.arrangement !== 'category' && SEQUENCE_KINDS.includes(classifyMeasure(category)),
  );
  const sequenceSenses = sequences.flatMap((category) => {
    const name = normalizeIdentifier(category.name);
    if (category.arrangement === 'circular')
      return findCircleSenses(`${name} ${sentences.join(' ')}`, category);
    const countMentions = createMentionCounter([name.replace(/\s*\(.*/, '')]);
    const evidence = [
      name,
      ...sentences.filter((sentence) => sequences.length === 1 || countMentions(sentence) > 0),
    ];
    return [...ENGLISH_LINES, ...JAPANESE_LINES].flatMap((line): OrderSense[] => {
      const signs = new Set(evidence.flatMap((sentence) => findSigns(sentence, category, line)));
      return signs.size === 1
        ? [{ word: line.word, measure: category.id, direction: signs.has(1) ? 'more' : 'less' }]
        : [];
    });
  });
  return [...sequenceSenses, ...findScoreSenses(story, categories)];
}
