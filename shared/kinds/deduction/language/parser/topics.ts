// Classifies what a category is about, from its items and its English or Japanese name.
import type { Category, Declaration } from '../../model';
import { TIME_UNITS } from '../../values/amount';
import { getAxis } from '../../values/axis';
import { classifyMeasure, classifyWords, createPattern, type MeasureKind } from './measure-kinds';

type ThingTopic = keyof typeof THING_PATTERNS;

/** Every kind of measure that dates an event has the topic `time`. */
export type Topic = ThingTopic | MeasureKind;

/** A topic, `any` topic, any `event` that a measure may date, count or price, or the `denial` of a food or a drink. */
export type WordListKey = Topic | 'any' | 'event' | 'denial';

/** Words, separated by white space, by topic. */
export type WordLists = Readonly<Partial<Record<WordListKey, string>>>;

/** For each topic, the nouns for the class and then its commonest members. */
const THING_PATTERNS = {
  animal: createPattern(
    'pet|animal|breed|dog|cat|bird|fish|goldfish|rabbit|hamster|parrot|horse|snake|tortoise|turtle|goat|zebra',
    'ペット|動物|どうぶつ|生き物|いきもの|犬|猫|^(?:いぬ|イヌ|ねこ|ネコ|うさぎ|ウサギ|カメ|かめ|鳥|金魚|インコ|ハムスター)$',
  ),
  drink: createPattern(
    'drink|beverage|wine|beer|cocktail|tea|coffee|milk|juice|water|cola|cocoa|lemonade|latte|smoothie',
    '飲み?物|のみもの|ドリンク|茶$|酒$|コーヒー|ジュース|牛乳|ミルク|ココア|ワイン|コーラ',
  ),
  food: createPattern(
    'food|dish|meal|snack|dessert|starter|main|lunch|dinner|breakfast|fruit|vegetable|flavou?r|filling|topping|cake|pie|bread|soup|salad|pizza|pasta|sandwich|curry|apple|banana|cherry|orange|lemon|chocolate',
    '食|たべもの|料理|おやつ|菓子|おかし|デザート|ランチ|弁当|果物|くだもの|フルーツ|野菜|やさい|味$|(?<![道家文房玩器用雨寝工遊防])具$|ケーキ|パン$|カレー|うどん|そば$|ラーメン|りんご|みかん|いちご|バナナ|ぶどう',
  ),
  clothing: createPattern(
    'clothe|clothing|outfit|costume|hat|cap|shirt|dress|coat|jacket|scarf|shoe|boot|jersey|jumper|sweater|vest|bib|apron|uniform|helmet|glove|sock|ribbon|collar|tie|glasse|mask|accessory|accessorie',
    '服|衣装|仮装|帽子|ぼうし|シャツ|靴|くつ|マフラー|浴衣|ゆかた|着物|めがね|メガネ|眼鏡|リボン|お面|エプロン|首輪|はちまき',
  ),
  colour: createPattern(
    'colou?r|red|blue|green|yellow|white|black|pink|purple|orange|brown|gr[ae]y|silver',
    '色|いろ|カラー|^(?:[赤青緑黄白黒紫茶]|あか|あお|みどり|しろ|くろ|ピンク|オレンジ)$',
  ),
  pastime: createPattern(
    'sport|game|hobby|hobbie|football|soccer|tennis|golf|rugby|cricket|hockey|baseball|basketball|swimming|chess|judo|darts|archery|bowling',
    'スポーツ|競技|種目|趣味|しゅみ|部活|クラブ|習い事|遊び|あそび|サッカー|テニス|野球|水泳|卓球|バスケ|将棋',
  ),
  music: createPattern(
    'instrument|song|piece|tune|music|piano|violin|cello|flute|guitar|drum|trumpet|harp|clarinet|oboe',
    '楽器|がっき|曲$|歌$|音楽|ピアノ|バイオリン|ギター|フルート|ドラム|トランペット|太鼓',
  ),
  job: createPattern(
    'job|occupation|profession|career|trade|role|part|position|task|chore|duty|department|doctor|teacher|baker|nurse|pilot|lawyer|chef|engineer',
    '職|仕事|しごと|役|係|かかり|がかり|当番|担当|部署|ポジション|守備|医[師者]|教師|弁護士|看護師',
  ),
  profession: createPattern(
    'occupation|profession|career|doctor|teacher|baker|nurse|dentist|lawyer|plumber|florist',
    '職業|本業',
  ),
  subject: createPattern(
    'subject|course|class|lesson|major|language|topic|math|science|history|english|french|biology|physic|chemistry',
    '教科|科目|専攻|学部|授業|講座|言語|テーマ|国語|算数|数学|理科|英語',
  ),
  region: createPattern(
    'destination|country|countrie|city|citie|town|hometown|village|state|island|location|venue|street|origin|nationality|nationalitie|paris|rome|london|france|spain|italy|japan',
    '行き?先|旅行|出張先|出身|場所|ばしょ|国$|都市|[町県島]$|地域|地方|産地|会場|京都|東京|大阪|北海道|沖縄',
  ),
  route: createPattern('route|trail|path|mountain|peak|summit|hill|cave|river', 'ルート|山$|洞窟'),
  residence: createPattern(
    'house|home|flat|apartment|cottage|address',
    '^家$|住所|住まい|自宅|号室$',
  ),
  income: createPattern('salary|salarie|wage|earning|income', '給料|給与|年収|月収|時給'),
  expense: createPattern('spent|spending|bill|fare', '代金|会計|使った'),
  price: createPattern('price|cost|fee', '値段|ねだん|価格|料金'),
  supplier: createPattern(
    'company|companie|manufacturer|vendor|supplier|shop|store',
    '会社|メーカー|店$',
  ),
  destination: createPattern(
    'destination',
    '行き?先|目的地|(?:旅行|出張|転[居勤]|引っ?越し?|留学)先',
  ),
  origin: createPattern('origin|hometown|birthplace', '出身|産地'),
  arrival: createPattern('arrival', '到着|来[店場館園院校]'),
  departure: createPattern('departure', '出発'),
  vehicle: createPattern(
    'vehicle|transport|car|bike|bicycle|boat|bus|train|ride|van|tram|taxi|scooter',
    '乗り物|のりもの|交通|手段|車$|バス$|船$|飛行機',
  ),
  plant: createPattern(
    'plant|flower|tree|crop|herb|vegetable|rose|tulip|daisy|lily|tomato|carrot|bean',
    '花$|^はな$|植物|苗|作物|野菜|やさい|バラ|チューリップ|ひまわり|トマト',
  ),
  book: createPattern(
    'book|novel|story|storie|tale|poem|essay|article|magazine|newspaper|title|genre',
    '本$|^ほん$|小説|雑誌|ジャンル',
  ),
  craft: createPattern(
    'craft|project|model|picture|painting|artwork|sculpture|creation|invention|design|entry|entrie|exhibit',
    '作品|工作|制作|自由研究|発明',
  ),
  problem: createPattern(
    'problem|complaint|grievance|fault|hazard|pest|ailment|illness|injury|symptom|mishap',
    '苦情|害虫|症状|故障',
  ),
  show: createPattern('film|movie|show|programme|play|genre', '映画|番組|演目|ジャンル'),
};

const EVENT_KINDS: readonly MeasureKind[] = ['time', 'year', 'antiquity', 'order'];

function listMeasureTopics(category: Category): Topic[] {
  const { arrangement, name } = category;
  const kind = arrangement === 'category' ? classifyWords(name) : classifyMeasure(category);
  // An unordered `Place` is a location, and not a result.
  if (arrangement === 'category' && /\b(place|location)s?$/i.test(name)) return ['position'];
  // An unordered `Story` is a tale, and not a floor.
  if (arrangement === 'category' && /\bstor(y|ies)$/i.test(name)) return [];
  if (!kind) return TIME_UNITS[getAxis(category).notation] ? ['time'] : [];
  return [EVENT_KINDS.includes(kind) ? 'time' : kind];
}

const THING_TOPICS = Object.keys(THING_PATTERNS) as ThingTopic[];

/** Returns the topics that `noun` names, or of which it is a common member. */
export const listNounTopics = (noun: string): Topic[] => [
  ...THING_TOPICS.filter((topic) => THING_PATTERNS[topic].test(noun)),
  ...[classifyWords(noun) ?? []].flat(),
];

/** Returns the topics that the name of `declaration` has, or that half of its items have. */
export function listTopics(declaration: Category | Declaration): Topic[] {
  const items = 'items' in declaration ? declaration.items : [];
  const isOfTopic = ({ name }: Declaration, topic: ThingTopic): boolean =>
    THING_PATTERNS[topic].test(name);
  // An island, a team or a costume may be named after an animal.
  const hasNamedTopic = THING_TOPICS.some((topic) => isOfTopic(declaration, topic));
  const thingTopics = THING_TOPICS.filter(
    (topic) =>
      isOfTopic(declaration, topic) ||
      (!(hasNamedTopic && topic === 'animal') &&
        2 * items.filter((item) => isOfTopic(item, topic)).length >= Math.max(items.length, 3)),
  );
  return 'items' in declaration ? [...thingTopics, ...listMeasureTopics(declaration)] : thingTopics;
}

/** The range of a person's weight in kilograms or pounds, and height in centimetres or inches. */
const MIN_BODY_VALUE = 30;
const MAX_BODY_VALUE = 250;

/** Whether the values of `category` may be the ages, weights or heights of people. */
export function mayMeasureBody(category: Category): boolean {
  const [topic] = listMeasureTopics(category);
  if (topic !== 'weight' && topic !== 'height') return topic === 'age';
  const minValue = topic === 'height' ? 2 * MIN_BODY_VALUE : MIN_BODY_VALUE;
  return getAxis(category).values.every((value) => value >= minValue && value <= MAX_BODY_VALUE);
}

/** Whether the items of `declaration` are colours, and its name says of what, as `Car` does. */
export const isColourOfThing = (declaration: Declaration): boolean =>
  listTopics(declaration).includes('colour') &&
  !/^((favou?rite )?colou?rs?|(好きな|すきな)?(色|いろ|カラー))$/i.test(declaration.name);
