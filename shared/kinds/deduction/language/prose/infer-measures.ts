// Decides which categories of a draft are ordered or circular, and which hidden scales it needs.
import type { Task } from '../../../../core/task';
import { normalizeIdentifier } from '../../../../text/names';
import {
  listDeclarations,
  type Arrangement,
  type Category,
  type DeductionPuzzle,
} from '../../model';
import { collectReferences } from '../../references';
import { getAxis } from '../../values/axis';
import { classifyMeasure, classifyWords } from '../parser/measure-kinds';
import { listCandidates } from '../parser/reading';
import { getClaimsKey } from '../parser/statement-key';
import { canArrange, declareLists, type ArrangedList } from './declare';
import type { DraftCategory, ProseDraft } from './draft';
import { hasNameLabel, hasValues } from './naming-category';
import { parseClues, type ParsedClue } from './parse-clues';

type UnreadDraft = Pick<ProseDraft, 'title' | 'intro' | 'categories' | 'groups' | 'clues'>;

const CIRCLE =
  /\b(?:(?:round|circular) table|in a (?:circle|ring)|(?:a)?round (?:a|the) (?:\w+ )?(?:table|campfire)\b.*\bclockwise)|円卓|円形|丸い?テーブル|まるい ?テーブル|円陣|[輪円わ]に ?なって/i;

/** Words that have an order of their own, from the least. Synonyms share a position. */
const WORD_SEQUENCES = [
  'tiny mini xs|small s little 小 小さい|medium m regular 中 並|large l big 大 大きい|extra-large xl x-large huge giant jumbo 特大',
  'short low 低い|medium average 中くらい|tall long high 高い',
  'light 軽い|medium middle|heavy 重い',
  'easy beginner novice 初級|medium intermediate 中級|hard advanced 上級|expert',
  'gold 金 金賞 金メダル 優勝|silver 銀 銀賞 銀メダル 準優勝|bronze 銅 銅賞 銅メダル',
  'far-left leftmost 左端|left 左 ひだり|middle centre center 中央 真ん中 まんなか 中|right 右 みぎ|far-right rightmost 右端',
  'front 前 まえ 前列|middle 中央 真ん中 まんなか 中列|back rear 後ろ うしろ 後列',
  'basement 地下|bottom ground lower 下 下段|middle 中 中段|top upper 上 上段',
  'basement|ground|first 1st 1|second 2nd 2|third 3rd 3|fourth 4th 4|fifth 5th 5|sixth 6th 6|last top',
  'dawn 早朝|morning breakfast 朝 午前|noon midday lunch 昼|afternoon 午後|evening dinner 夕方|night 夜',
  'spring 春 はる|summer 夏 なつ|autumn fall 秋 あき|winter 冬 ふゆ',
  'freshman|sophomore|junior|senior',
].map((sequence) => sequence.split('|').map((synonyms) => synonyms.split(' ')));

/** A remark, as in `Rank (lowest to highest)`, that the items are listed in order. */
const ORDER_REMARK = /[(（].*(?:\bin order\b|\w to \w|から|順)/;

/** Returns the items of `category` from the least, if they have an order that a reader would know. */
function sortWords({ name, items }: DraftCategory): readonly string[] | undefined {
  if (ORDER_REMARK.test(name)) return items;
  const keys = items.map((item) =>
    normalizeIdentifier(item)
      .replace(/ (?:floor|shelf|row|medal)$/, '')
      .replaceAll(' ', '-'),
  );
  for (const sequence of WORD_SEQUENCES) {
    const positions = keys.map((key) => sequence.findIndex((synonyms) => synonyms.includes(key)));
    if (!positions.includes(-1) && new Set(positions).size === items.length)
      return items.toSorted((a, b) => positions[items.indexOf(a)] - positions[items.indexOf(b)]);
  }
  if (/^grades?$/i.test(name) && keys.every((key) => /^[a-f]$/.test(key)))
    return items.toSorted().toReversed();
  const isLettered = keys.every(
    (key, index) => key.replace(/^\w+-/, '') === String.fromCharCode(97 + index),
  );
  return isLettered && classifyWords(name) ? items : undefined;
}

/** Returns the category that can be the places round a circle, if exactly one can. */
function findSeats(categories: readonly DraftCategory[]): DraftCategory | undefined {
  const candidates = categories.filter((category) => {
    const items = category.items.map((name, id) => ({ id, name }));
    const kind = classifyMeasure({ id: -1, name: category.name, arrangement: 'ordered', items });
    const isNumberedPlace =
      kind === 'position' || kind === 'order' || (kind === 'rank' && /place/i.test(category.name));
    return (
      isNumberedPlace &&
      (hasValues(category) || sortWords(category)) &&
      canArrange(category, 'circular')
    );
  });
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** Matches what follows a list that the story gives in order. */
const LIST_ORDER = /^(?:,? \(?in that order|の順に(?:止|停|とま|並|なら))/;

/** Whether `intro` lists the items of `category` as they stand, and says that this is their order. */
function isListedInOrder({ items }: DraftCategory, intro: string): boolean {
  const starts = items.map((item) => intro.indexOf(item));
  const end = Math.max(...starts) + (items.at(-1)?.length ?? 0);
  const isAscending = starts.every((start, index) => start > (index > 0 ? starts[index - 1] : -1));
  return isAscending && LIST_ORDER.test(intro.slice(end));
}

function arrangeByValues({ title, intro, categories }: UnreadDraft): ArrangedList[] {
  const seats = CIRCLE.test(`${intro} ${title}`) ? findSeats(categories) : undefined;
  function inferArrangement(category: DraftCategory): Arrangement {
    if (category === seats) return 'circular';
    const hasOrder =
      hasValues(category) || (category !== categories[0] && isListedInOrder(category, intro));
    return hasOrder && !hasNameLabel(category) && canArrange(category, 'ordered')
      ? 'ordered'
      : 'category';
  }
  return categories.map((category) => ({
    ...category,
    arrangement: category.arrangement ?? inferArrangement(category),
  }));
}

/** Returns the declarations that the items and the story give. Throws a parse error if they are invalid. */
export const declareDraft = (draft: UnreadDraft): DeductionPuzzle =>
  declareLists(arrangeByValues(draft), draft.groups);

/** Comparisons that can mean only one thing, and the name of the scale for each. */
const SCALE_NAMES: readonly (readonly [RegExp, string])[] = [
  [/\btall(?:er|est)\b/i, 'height'],
  [/\b(?:old|young)(?:er|est)\b/i, 'age'],
  [/\bheavi(?:er|est)\b/i, 'weight'],
  [/\b(?:fast|slow)(?:er|est)\b/i, 'speed'],
  [/背が|身長/, '身長'],
  [/年上|年下|年長|年少/, '年齢'],
  [/体重/, '体重'],
];

/** Matches the name of a category that “youngest” may be about, although it lists no ages. */
const SCHOOL_YEAR = /^(grade|year group|school year)s?$/i;

/** Whether `candidate` reads more clues than `current`, and changes no reading of the others. */
function isImprovement(current: readonly ParsedClue[], candidate: readonly ParsedClue[]): boolean {
  const getKeys = (clue: ParsedClue): string =>
    listCandidates(clue)
      .map(({ claims }) => getClaimsKey(claims))
      .join('\n\n');
  return (
    current.some((clue, index) => getKeys(clue) === '' && getKeys(candidate[index]) !== '') &&
    current.every((clue, index) => ['', getKeys(candidate[index])].includes(getKeys(clue)))
  );
}

/** Whether some clue compares by each ordered category, so that none can be a scale in disguise. */
function usesEveryMeasure({ categories }: DeductionPuzzle, clues: readonly ParsedClue[]): boolean {
  const ids = clues.flatMap(listCandidates).flatMap(({ claims }) => collectReferences(claims));
  return categories.every(({ id, arrangement }) => arrangement === 'category' || ids.includes(id));
}

/** Whether neither the name nor a unit says what the numbers of `category` measure. */
function hasUnknownUnit(category: Category): boolean {
  if (category.arrangement === 'category' || classifyMeasure(category) !== 'count') return false;
  const { sample } = getAxis(category);
  const isCountNoun = classifyWords(category.name) !== undefined || category.name.endsWith('s');
  return !isCountNoun && sample?.prefix === '' && sample.suffix === '';
}

function addScale(puzzle: DeductionPuzzle, name: string): DeductionPuzzle {
  const id = Math.max(...listDeclarations(puzzle).map((declaration) => declaration.id)) + 1;
  return { ...puzzle, scales: [...puzzle.scales, { id, name }] };
}

/**
 * Returns the declarations of `draft` as a puzzle with no cards. A list of words is ordered, and a
 * scale is added, only if a clue cannot be read otherwise. Throws a parse error if a list is invalid.
 */
export function* inferMeasures(draft: UnreadDraft): Task<DeductionPuzzle> {
  const texts = draft.clues.map(({ text }) => text);
  let categories = arrangeByValues(draft);
  let puzzle = declareLists(categories, draft.groups);
  let clues: ParsedClue[] | undefined;

  function* adoptIfBetter(candidate: DeductionPuzzle): Task<boolean> {
    clues ??= yield* parseClues(puzzle, texts);
    const candidateClues = yield* parseClues(candidate, texts);
    if (!isImprovement(clues, candidateClues)) return false;
    puzzle = candidate;
    clues = candidateClues;
    return true;
  }

  for (const [index, category] of draft.categories.entries()) {
    const isUndecided =
      !category.arrangement && categories[index].arrangement === 'category' && !hasValues(category);
    const items = isUndecided ? sortWords(category) : undefined;
    if (!items || !canArrange({ ...category, items }, 'ordered')) continue;
    const orderedCategories = categories.with(index, {
      ...category,
      items,
      arrangement: 'ordered',
    });
    if (yield* adoptIfBetter(declareLists(orderedCategories, draft.groups)))
      categories = orderedCategories;
  }
  // Such a category may be what any comparison is about.
  if (puzzle.categories.some(hasUnknownUnit)) return puzzle;
  for (const [pattern, name] of SCALE_NAMES) {
    const isListed = categories.some(
      (category) =>
        classifyWords(category.name.replace(SCHOOL_YEAR, 'age')) === classifyWords(name),
    );
    if (isListed || !texts.some((text) => pattern.test(text))) continue;
    clues ??= yield* parseClues(puzzle, texts);
    if (usesEveryMeasure(puzzle, clues)) yield* adoptIfBetter(addScale(puzzle, name));
  }
  return puzzle;
}
