// Classifies what a category or a scale measures, from its values and its English or Japanese name.
import type { Category, Declaration } from '../../model';
import { getAxis } from '../../values/axis';
import { findAxisUnit } from './units';

export type MeasureKind =
  | 'time'
  | 'year'
  | 'birth'
  /** Years counted backwards, as B.C. */
  | 'antiquity'
  | 'duration'
  | 'age'
  | 'money'
  | 'weight'
  | 'length'
  | 'height'
  | 'depth'
  | 'size'
  | 'speed'
  | 'temperature'
  | 'loudness'
  /** A count, a score, or any other plain number. */
  | 'count'
  /** A place in a contest, where the first is the best. */
  | 'rank'
  /** A turn in a sequence. */
  | 'order'
  /** A place along a line or round a circle. */
  | 'position'
  | 'row'
  | 'floor'
  | 'shelf'
  /** Words in an order that only their list gives. */
  | 'list';

export const createPattern = (english: string, japanese: string): RegExp =>
  new RegExp(String.raw`\b(?:${english})(?:e?s|e?d|ing)?\b|${japanese}`, 'i');

/** The words that suggest each kind. The first match classifies a name. */
const KIND_PATTERNS: readonly (readonly [MeasureKind, RegExp])[] = [
  ['birth', createPattern('birth|birthday|birthdate|born', '誕生|生まれ|うまれ|生年|たんじょう')],
  [
    'age',
    createPattern('age|old|grade level', '[年樹月]齢|年れい|ねんれい|^とし$|^[年歳]$|学年|年生'),
  ],
  [
    'money',
    createPattern(
      'price|cost|bill|fare|fee|pay|paid|spend|spent|charge|earn|earning|salary|wage|rent|tip|money|budget|fine|bid|dollar|worth',
      '値段|ねだん|価格|金額|料金|代金|予算|[支し]払|払|はら[いっ]|家賃|給|こづかい|小遣|お金|会計|出費|費用|^総?額$',
    ),
  ],
  ['weight', createPattern('weigh|weight|mass', '体重|重さ|おもさ|重量|たいじゅう')],
  ['depth', createPattern('depth', '深さ|水深')],
  [
    'height',
    createPattern(
      'height|elevation|altitude',
      '身長|^[背せ]$|背の|高さ|たかさ|標高|しんちょう|[草背]丈|[樹体全]高',
    ),
  ],
  ['duration', createPattern('duration|runtime', '所要|期間|タイム|日数')],
  [
    'length',
    createPattern(
      'length|distance|width|wingspan|diameter|mileage',
      '長さ|ながさ|距離|きょり|幅|全長|体長',
    ),
  ],
  ['size', createPattern('size|area|volume|footage', '大きさ|おおきさ|サイズ|広さ|面積|容量')],
  ['speed', createPattern('speed|pace(?!s)', '速さ|はやさ|速度|走力|^足$')],
  ['temperature', createPattern('temperature', '温度|気温|体温')],
  ['loudness', createPattern('decibel|loudness', '音量')],
  ['floor', createPattern('floor|storey|story|stories|level|deck', '階|かい$|フロア')],
  ['shelf', createPattern('shelf|shelves|drawer|layer|tier|bunk|rung', '段(?!位)|棚|だん')],
  [
    'count',
    createPattern(
      'score|point|vote|goal|mark|count|rating|star|win|loss',
      '点|段位|得票|票|[個枚冊本回人匹者解]数|^評価$|^レベル$|の数|^数$|かず',
    ),
  ],
  [
    'rank',
    createPattern(
      'place|placing|placement|rank|ranking|finish|standing|prize|result|award|medal|seed',
      '順位|着順|じゅんい|成績|ランキング|位$|賞',
    ),
  ],
  ['row', createPattern('row|queue|line', '列|れつ|並び順|車両|号車')],
  [
    'position',
    createPattern(
      'position|seat|chair|house|room|office|berth|lane|stall|booth|plot|locker|spot|space|door|cabin|table|desk|bay|stand|pitch|apartment|flat|pen|cage|site|lot|address|box|peg',
      '位置|席|せき|部屋|へや|号室|家$|場所|ばしょ|区画|レーン|コース|ロッカー|番地',
    ),
  ],
  [
    'order',
    createPattern(
      'order|turn|slot|sequence|round|chapter|period|session|track|act|stop|leg|week|day|quarter|semester|episode|heat',
      '順|じゅん|時間目|時限|曲目|日目',
    ),
  ],
  ['year', createPattern('year|vintage', '年$|年度|西暦')],
];

/** Returns the kind of measure that `words` suggest, if any. */
export const classifyWords = (words: string): MeasureKind | undefined =>
  KIND_PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];

/** The kinds whose values label places, so that any counted noun is a number of steps. */
export const SEQUENCE_KINDS: readonly MeasureKind[] = [
  'rank',
  'order',
  'position',
  'row',
  'floor',
  'shelf',
  'list',
];

/** The sequences that a noun identifies, so that a shelf is never a turn or a seat. */
export const LEVEL_KINDS: readonly MeasureKind[] = ['floor', 'shelf', 'row'];

/** The names of counts of which fewer is a better result. `Penalties` may count goals. */
export const FAULT_NAME =
  /\b(?:mistakes|errors|faults|typos|misses|losses|defeats|demerits|(?:wrong|incorrect) answers|penalty points)\b|(?:^|の)(?:ミス|エラー|まちが[いえ]|間違[いえ]|誤答|失敗|失点|減点)(?:の?回?数|した回?数|た回?数)?$/i;

const isYear = (value: number): boolean => Number.isInteger(value) && value > 999 && value < 2200;

/** Matches a name such as `Days overdue`, whose numbers count units of time and do not label them. */
const ELAPSED_TIME_NAME =
  /^(?:(?:minutes|hours|days|weeks|months|years) (?!old\b)\w|(?:number|no\.) of (?:days|weeks)$|(?:journey|commute|(?:journey|travel|lap|race) time|time taken)$)/i;

const NUMBERED_THINGS =
  /(number|bed|bench|caravan|carriage|cell|chalet|compartment|cottage|garage|gate|hook|hut|kennel|machine|platform|shop|stable|tank|tent|window)e?s$/i;

/** Whether `name` is a plural such as `Scoops`, whose values 1, 2, 3… count things and do not number them. */
const isCountName = (name: string): boolean =>
  /^[A-Z][a-z]+[^su]s$/.test(name) && !NUMBERED_THINGS.test(name);

/** The Japanese counters that count things, and never number a position. */
const QUANTITY_COUNTER = /(?:[つ個本枚冊杯匹泊問周皿箱袋件頭羽人勝辛]|^[こコ]|まい|ひき)$/;

function classifyNumbers(category: Category, nameKind: MeasureKind | undefined): MeasureKind {
  const { values, sample } = getAxis(category);
  const affixes = `${sample?.prefix ?? ''} ${sample?.suffix ?? ''}`.trim();
  if (/\bb\.?c\b|\bbce|紀元前|ago|年前/i.test(affixes)) return 'antiquity';
  const unit = findAxisUnit(category);
  const isMagnitude = ['size', 'length', 'height', 'depth', 'weight'].includes(nameKind ?? '');
  const isDated = /\b(a\.?d|c\.?e)\b/i.test(affixes) || (values.every(isYear) && !isMagnitude);
  if (isDated && (!unit || unit.base === 'month') && nameKind !== 'count')
    return nameKind === 'birth' || nameKind === 'money' ? nameKind : 'year';
  switch (unit?.base) {
    case 'money':
    case 'weight':
      return unit.base;
    case 'length':
      return nameKind === 'height' || nameKind === 'depth' || nameKind === 'size'
        ? nameKind
        : 'length';
    case 'month':
      return nameKind === 'age' || /old|歳|才|さい/.test(affixes) ? 'age' : 'duration';
    case 'minute':
    case 'day':
      return nameKind === 'age' ? 'age' : 'duration';
    case undefined: {
      const isConsecutive = values.every((value, index) => value === values[0] + index);
      const isNumbering =
        isConsecutive && (values[0] === 1 || values[0] % 100 === 1) && !isCountName(category.name);
      if (affixes === '' && ELAPSED_TIME_NAME.test(category.name)) return 'duration';
      if (FAULT_NAME.test(category.name)) return 'count';
      // 1級 is the highest grade, and 1段 the lowest.
      if (affixes === '級') return 'rank';
      if (category.name === '段位' || category.items.at(0)?.name === '初段') return 'count';
      return (
        classifyWords(affixes) ??
        nameKind ??
        (isNumbering && !QUANTITY_COUNTER.test(affixes) ? 'position' : 'count')
      );
    }
  }
}

export function classifyMeasure(measure: Category | Declaration): MeasureKind {
  const nameKind = classifyWords(measure.name);
  if (!('items' in measure)) return nameKind ?? 'list';
  const { notation, sample } = getAxis(measure);
  if (measure.arrangement === 'circular') return 'position';
  const itemKind = classifyWords(
    notation === 'rank' ? measure.items[0].name : (sample?.suffix ?? ''),
  );
  switch (notation) {
    case 'number':
      return classifyNumbers(measure, nameKind);
    case 'ordinal':
      return [itemKind, nameKind].find((kind) => kind && SEQUENCE_KINDS.includes(kind)) ?? 'order';
    case 'rank':
      return nameKind ?? itemKind ?? 'list';
    case 'clock':
      return nameKind === 'duration' || nameKind === 'length' ? 'duration' : 'time';
    default:
      return nameKind === 'birth' ? 'birth' : 'time';
  }
}
