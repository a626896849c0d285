// The Japanese phrases of a declaration that has none, going by its name and the shape of its items.
import type { ReadingLevel } from '../../model';
import {
  lookUpPhrases,
  type IndividualNoun,
  type PhraseContext,
  type Phrases,
  type Shape,
} from '../phrase-rules';
import {
  CLASS_HEADING,
  isPersonalAttribute,
  ORDER_HEADING,
  ORIGIN_YEAR,
  PROPERTY_HEADING,
  THING_MEASURE,
} from './headings';
import { createSpeller } from './spelling';

export const TIME_SHAPES: readonly Shape[] = ['clock', 'date', 'weekday', 'month'];

/** Whether the items date an event, as times, days and years do. */
export const areTimes = ({ shape, itemNames }: PhraseContext): boolean =>
  TIME_SHAPES.includes(shape) ||
  (shape === 'quantity' && itemNames.every((name) => /\p{Nd}{4}年$/u.test(name)));

const GENERIC_PERSON =
  /^$|名$|^..者$|^(名前|なまえ|名字|苗字|姓|人物|ひと|だれ|メンバー|メンツ|家族|兄弟|姉妹|きょうだい|常連|持ち主|落とし主|.+ネーム)$/;
const PERSON =
  /([人者手員生徒客長師士民官主優童嫁婿]|[作画噺語芸楽真]家|^子|[のき]子|[子こ]ども|子供|友だち|友達|ともだち|男性|女性|男子|女子|探偵|メンバー|ランナー|シェフ|どうぶつ|夫婦|さん)$/;

/** Matches a number that labels a position, so that a difference is counted in つ. */
const POSITION_LABEL = /(番[地線]?|号.?|区|目|ばんめ)$/;

/** Matches a number that labels a turn, such as 2時間目. */
const SEQUENCE_LABEL = /(区|目|ばんめ)$/;

/** Matches the name of a category of things that have a colour. 食べ物 and 飲み物 do not. */
const COLORED_THING = /(品|(?<![べみ])(物|もの)|器|車|服|花)$/;

/** Matches a measure whose value is said of the individual itself: Aは3位だ, and not Aの順位は3位だ. */
const SELF_EVIDENT_MEASURE =
  /^(年齢|年れい|とし|歳|順位|着順|学年|得点|点数|番号|順番|じゅんばん|[^ー日年]数|さっ数)$/;

export function inferNoun(categoryName: string): IndividualNoun {
  const noun = categoryName
    .replace(/^屋号$/, '店')
    .replace(/^ジャンル$/, '作品')
    .replace(/(?<=店|チーム|会社|商品|作品|学校)名$/, '');
  const singular = GENERIC_PERSON.test(noun) ? '人' : noun;
  return { singular, plural: singular, isPerson: PERSON.test(singular) };
}

/** Returns the noun phrase for an individual who is not the same one, such as 別人. */
export function describeOther({ singular, isPerson }: IndividualNoun, level: ReadingLevel): string {
  const spell = createSpeller(level);
  if (!isPerson || singular.endsWith('子')) return spell`別の ${isPerson ? '子' : singular}`;
  return level === 'child' ? spell`別の 人` : '別人';
}

/** Returns the name of the category whose items `context` measures, such as 本 for 値段. */
const findMeasuredThing = (context: PhraseContext): string | undefined =>
  context.noun.isPerson &&
  context.hasDistinctItems &&
  THING_MEASURE.test(context.name) &&
  !CLASS_HEADING.test(context.precedingName ?? '')
    ? context.precedingName
    : undefined;

/** Returns the predicate that says where an individual is on the axis of `context`, such as 右にいる. */
export function getLocation(direction: string, context: PhraseContext): string {
  const { name, noun, level } = context;
  const spell = createSpeller(level);
  const isOwnPlace = !noun.isPerson && !name.endsWith('席');
  return isOwnPlace || /(番号|順番?|じゅん(ばん)?|位置)$/.test(name)
    ? spell`より {} ${direction}に ${noun.isPerson ? 'いる' : 'ある'}`
    : spell`より ${name}が {} ${direction}である`;
}

/** Returns the predicate of two individuals who are a number of positions apart. */
export function describeDistance({ name, noun, level }: PhraseContext): string {
  const spell = createSpeller(level);
  return name === noun.singular ? spell`{} 離れている` : spell`${name}が {} 離れている`;
}

export const canNameIndividuals = (categoryName: string): boolean =>
  !/(色|いろ|曜日|出身地?|国|行き先|場所)$/.test(categoryName);

/** Returns rows whose patterns match `name:shape:person` or `name:shape:thing`. */
function createTable(context: PhraseContext): [RegExp, Phrases][] {
  const { name, level, noun, itemNames, hasDistinctItems, precedingName } = context;
  const spell = createSpeller(level);
  const thing = findMeasuredThing(context);
  const attributeNoun = thing ? spell`${thing}の ${name}` : name;
  const compareBy = (more: string, less: string, attribute = attributeNoun): Phrases => ({
    more: spell`より ${attribute}が {} ${more}`,
    less: spell`より ${attribute}が {} ${less}`,
  });
  const compareDirectly = (more: string, less: string): Phrases => ({
    more: spell`より {} ${more}`,
    less: spell`より {} ${less}`,
  });
  const compareSize = (more: string, less: string): Phrases =>
    thing ? compareBy(more, less, thing) : compareDirectly(more, less);
  const record: Phrases = {
    is: spell`記録が {}である`,
    ...compareBy('上である', '下である', spell`記録`),
  };
  const numbering: Phrases = {
    ...compareBy('大きい', '小さい', spell`${name}の 番号`),
    ...(context.isConsecutive && { next: spell`の となりである` }),
    apart: describeDistance(context),
    unit: 'つ',
  };
  const createCounter = (counter: string): Phrases => ({ is: `{}${counter}である`, unit: counter });
  const sequence: Phrases = {
    ...(!isPersonalAttribute(name) || (!noun.isPerson && /^順[番序]$/.test(name))
      ? compareDirectly
      : compareBy)('後である', '前である'),
    ...(context.isConsecutive && { next: spell`と ${name}が 連続している` }),
    apart: spell`${name}が {} 離れている`,
  };
  const exists = noun.isPerson ? 'いる' : 'ある';
  const floors: Phrases = {
    is: spell`{}に ${exists}`,
    who: spell`{}の ${noun.singular}`,
    ...compareDirectly(spell`上に ${exists}`, spell`下に ${exists}`),
    apart: spell`{} 離れている`,
    ...(context.isConsecutive && { next: spell`の すぐ 上か すぐ 下に ${exists}` }),
  };
  const allMatch = (pattern: RegExp): boolean => itemNames.every((item) => pattern.test(item));
  const isSelfEvident =
    hasDistinctItems &&
    (SELF_EVIDENT_MEASURE.test(name) ||
      !isPersonalAttribute(name) ||
      (noun.isPerson && allMatch(SEQUENCE_LABEL)) ||
      (name.length > 1 && itemNames.every((item) => item.endsWith(name))));
  const forgettingStem = /^(?:忘れ|わすれ)(?=物|もの|た)/m.exec(
    [name, ...context.linkWords].join('\n'),
  )?.[0];
  const hasHonorific = itemNames.some((item) => /(さん|くん|君|ちゃん|先生|氏|様)$/.test(item));
  return [
    [
      /:name:person/,
      level === 'child' && !hasHonorific ? { is: '{}さんである', who: '{}さん' } : {},
    ],
    [/:name:/, { is: '{}である', who: '{}' }],
    [/^(めがね|メガネ|眼鏡):trait/, { is: spell`${name}を かけている` }],
    [/^(帽子|ぼうし):trait/, { is: spell`${name}を かぶっている` }],
    [/^(車|傘|かさ|自転車|免許):trait/, { is: spell`${name}を もっている` }],
    [/([うくぐすつぶむるた]|[がの].+い):trait/, { is: name }],
    [/:trait:/, { is: `${name}である` }],
    [/^(年齢|年れい|とし|歳):number/, createCounter(spell`歳`)],
    [/^(年齢|年れい|とし|歳):(number|quantity|scale)/, compareDirectly('年上である', '年下である')],
    [/^[^:]+:quantity:/, allMatch(SEQUENCE_LABEL) ? sequence : {}],
    [/^(身長|背|せ):(number|quantity|scale)/, compareBy('高い', spell`低い`, spell`背`)],
    // For a person, these measure a catch or a piece of work, and not the body.
    [/^(大きさ|長さ|重さ):quantity:person/, thing ? {} : record],
    [/^大きさ:(number|quantity|scale)/, compareSize('大きい', '小さい')],
    [/^重さ:(number|quantity|scale)/, compareSize(spell`重い`, spell`軽い`)],
    [/^長さ:(number|quantity|scale)/, compareSize('長い', spell`短い`)],
    [/^高さ:(number|quantity|scale)/, compareDirectly('高い', spell`低い`)],
    [
      /^(点数|得点|スコア|気温|標高|.丈|.+率):(number|quantity|scale)/,
      compareBy('高い', spell`低い`),
    ],
    [/^体重:(number|quantity|scale)/, compareBy(spell`重い`, spell`軽い`)],
    [/(距離|時間|期間|[日年]数|樹齢):(number|quantity|scale)/, compareBy('長い', spell`短い`)],
    [/^(速さ|はやさ|速度):(number|quantity|scale)/, compareDirectly(spell`速い`, spell`遅い`)],
    [/(値段|ねだん|価格|代金|料金|家賃):(number|quantity)/, compareBy('高い', spell`安い`)],
    [/([^点]数|^数|かず|金額|量):(number|quantity)/, compareBy('多い', '少ない')],
    [
      /^[^:]+:quantity/,
      allMatch(/\d ?(k?g|m?[lL]|[円個こ匹冊枚回])$/) ? compareBy('多い', '少ない') : {},
    ],
    [/^階数?:number/, { is: spell`{}階に ${exists}`, unit: spell`階` }],
    [/^階数?:number/, floors],
    [
      /^[^:]+:quantity/,
      allMatch(/(階|かい)$/) && !/数$/.test(name.replace('階数', '')) ? floors : {},
    ],
    [/^(順位|着順):number/, { is: spell`{}位である`, unit: 'つ' }],
    [/^(順位|着順):(number|ordinal|quantity)/, compareBy('下である', '上である', spell`順位`)],
    [/^(年齢|年れい|とし|歳|順位|着順):(quantity|ordinal)/, { is: '{}である' }],
    [/^[製制]作年:quantity:thing/, { is: '{}製である', ...compareDirectly('新しい', '古い') }],
    [/^(刊行|出版|発行)年:quantity:thing/, { is: '{}刊である' }],
    [/^[^:]+:quantity:thing/, ORIGIN_YEAR.test(name) ? compareDirectly('新しい', '古い') : {}],
    [/^(創業|開業)年?:quantity/, { is: `{}${name.replace(/年$/, '')}である` }],
    [
      /^(席|座席|せき|部屋|へや|家|列|場所):(number|quantity|ordinal)/,
      allMatch(SEQUENCE_LABEL) ? {} : numbering,
    ],
    [
      /^[^:]+(?<!番号):quantity:/,
      allMatch(/(番[地線]?|号.?)$/) ? compareBy('大きい', '小さい', spell`${name}の 番号`) : {},
    ],
    [/^学年:.+:person/, allMatch(/年生$/) ? { who: '{}' } : {}],
    [/^学年:/, { ...compareBy('上である', '下である'), unit: 'つ' }],
    [
      /^発車(時刻)?:clock:person/,
      {
        is: spell`{}発に 乗った`,
        who: spell`{}発の ${noun.singular}`,
        ...compareDirectly(spell`後の 便に 乗った`, spell`前の 便に 乗った`),
      },
    ],
    [
      /^(発車|出発|出航)(時刻)?:clock:thing/,
      { is: '{}発である', ...compareDirectly(spell`後に 出る`, spell`前に 出る`) },
    ],
    [
      /^(発車|出発|到着|出社|来店|起床|就寝):clock/,
      { is: spell`${name}時刻が {}である`, ...compareBy('後である', '前である', `${name}時刻`) },
    ],
    [/^[^:]+:(clock|date|weekday|month|ordinal):/, sequence],
    [
      /:(clock|date|weekday|month|ordinal):|(年|創業|開業):(number|quantity)/,
      compareBy('後である', '前である'),
    ],
    [/:rank:/, { unit: 'つ' }],
    [/:quantity:/, allMatch(POSITION_LABEL) ? { unit: 'つ' } : {}],
    [
      /:rank:/,
      compareBy('後である', '前である', ORDER_HEADING.test(name) ? name : spell`${name}の 順番`),
    ],
    [/^(席|座席):number/, { is: spell`${name}が {}番である`, who: spell`{}番の ${noun.singular}` }],
    [/^位置:number/, { unit: 'つ' }],
    [/:scale:/, compareBy('上である', '下である')],
    [
      /^係:label/,
      itemNames.some((item) => /(係|がかり|当番)$/.test(item))
        ? {}
        : { is: '{}係である', who: '{}係' },
    ],
    [/^(学?部|課|学科):label:person/, { is: spell`所属が {}である` }],
    [/^(職業|本業|仕事|役職|役|係|犬種):label/, { is: '{}である' }],
    [/^楽器:label:person/, level === 'child' ? {} : { is: '{}を演奏する' }],
    [
      /:label:person/,
      PROPERTY_HEADING.test(name) && precedingName && COLORED_THING.test(precedingName)
        ? {
            is: spell`${precedingName}の ${name}が {}である`,
            who: spell`{}の ${precedingName}の ${noun.singular}`,
          }
        : {},
    ],

    [/^(種類|しゅるい|品種):label:thing/, { is: '{}である' }],
    [
      /^(本|贈り物|プレゼント|おみやげ|土産|品物?|商品|メニュー|料理|.?弁当?|食べ物|飲み物|デザート|ケーキ|花|コース):label:person/,
      { who: spell`{}を ${level === 'child' ? 'えらんだ' : '選んだ'} ${noun.singular}` },
    ],
    [/^(趣味|好物|専攻|担当|得意.+):label:person/, { who: spell`{}が ${name}の ${noun.singular}` }],
    [/^[^:]+:label:person/, forgettingStem ? { is: spell`{}を ${forgettingStem}た` } : {}],
    [/^持ち物:label:person/, { is: spell`{}を もっている` }],

    [/^ペット:label:person/, { is: spell`{}を 飼っている` }],
    [/^(行き?先|目的地):label:thing/, { is: spell`{}行きである` }],
    [/^(行き?先|目的地):label/, { who: spell`{}行きの ${noun.singular}` }],
    [/^(配送|送り|宛て?)先:label:thing/, { who: spell`{}宛ての ${noun.singular}` }],
    [/^出身地?:label/, { is: spell`{}出身である` }],
    [
      /:label:person/,
      hasDistinctItems && !isPersonalAttribute(name)
        ? { is: '{}である', who: spell`{}の ${noun.singular}` }
        : {},
    ],
    [/:quantity:/, thing ? { who: spell`{}の ${thing}の ${noun.singular}` } : {}],
    [/:(quantity|clock|date|weekday|month|ordinal):/, isSelfEvident ? { is: '{}である' } : {}],
    [/:(?!scale)\w+:/, { is: spell`${thing ?? name}が {}である` }],
    [/:/, { ...compareBy('大きい', '小さい'), apart: spell`${attributeNoun}が {} ちがう` }],
  ];
}

export function getDefaultPhrases(context: PhraseContext, isGeneric = false): Phrases {
  const { name, shape, noun, level, isCircular } = context;
  const key = `${isGeneric ? '' : name.replaceAll(':', '')}:${shape}:${noun.isPerson ? 'person' : 'thing'}`;
  const phrases = lookUpPhrases(createTable(context), key);
  if (shape === 'trait') return { is: phrases.is };
  return { ...phrases, ...(isCircular && { next: createSpeller(level)`の となりである` }) };
}
