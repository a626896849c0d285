// The units of money, length, weight and time, and conversions between them.
import { groupBy } from '../../../core/lists';
import { normalizeUnit } from './quantity';

export interface Unit {
  readonly base: 'money' | 'length' | 'weight' | 'minute' | 'day' | 'month';
  /** Units convert only within a system, such as one currency. */
  readonly system: string;
  readonly size: number;
}

type UnitRow = readonly [base: Unit['base'], system: string, sizes: Record<string, number>];

/** Each key lists the spellings of one unit, as `normalizeUnit` returns them. */
const UNIT_ROWS: readonly UnitRow[] = [
  ['money', 'dollar', { '$ dollar buck ドル': 100, '¢ c cent セント': 1 }],
  ['money', 'pound', { '£ pound quid ポンド': 100, 'p penny': 1 }],
  ['money', 'euro', { '€ euro ユーロ': 100, 'c cent': 1 }],
  ['money', 'yen', { '¥ yen 円 えん': 1 }],
  [
    'length',
    'metric',
    {
      'mm millimetre millimeter ミリ ミリメートル': 1,
      'cm centimetre centimeter センチ センチメートル': 10,
      'm metre meter メートル': 1000,
      'km kilometre kilometer キロ キロメートル': 1e6,
    },
  ],
  ['length', 'imperial', { 'in inch "': 1, "ft foot '": 12, 'yd yard': 36, 'mi mile': 63_360 }],
  [
    'weight',
    'metric',
    { 'g gram gramme グラム': 1, 'kg kilo kilogram キロ キログラム': 1000, 't tonne トン': 1e6 },
  ],
  ['weight', 'imperial', { 'oz ounce': 1, 'lb pound': 16, stone: 224 }],
  [
    'minute',
    'time',
    {
      's sec second 秒 びょう': 1,
      'min minute 分 分間 ふん ぷん': 60,
      'h hr hour 時間 じかん': 3600,
    },
  ],
  ['day', 'time', { 'day night 日 日間 にち 泊': 1, 'week 週 週間 しゅうかん': 7, fortnight: 14 }],
  [
    'month',
    'time',
    {
      'month か月 ヶ月 カ月 ケ月 ヵ月 箇月 かげつ': 1,
      'year yr yearold 年 年間 ねん 歳 才 さい': 12,
      decade: 120,
      century: 1200,
    },
  ],
];

const UNITS_BY_SPELLING = groupBy(
  UNIT_ROWS.flatMap(([base, system, sizes]) =>
    Object.entries(sizes).flatMap(([spellings, size]) =>
      spellings.split(' ').map((spelling) => ({ spelling, unit: { base, system, size } })),
    ),
  ),
  ({ spelling }) => spelling,
);

export const toUnitKey = (text: string): string => normalizeUnit(text).replace(/-|\/.*/g, '');

/** Returns every unit that `text` may spell. `pound` is both money and weight. */
export const findUnits = (text: string): Unit[] =>
  UNITS_BY_SPELLING.get(toUnitKey(text))?.map(({ unit }) => unit) ?? [];

/** Removes the rounding error of a conversion between decimal units. */
export const roundDecimal = (value: number): number => Number(value.toPrecision(12));

const isConvertible = (first: Unit, second: Unit): boolean =>
  first.base === second.base && first.system === second.system;

/** Returns `value`, which is in the unit that `spelling` names, in `targetUnit`, if it converts. */
export function convertValue(
  value: number,
  spelling: string,
  targetUnit: Unit,
): number | undefined {
  const unit = findUnits(spelling).find((candidate) => isConvertible(candidate, targetUnit));
  return unit && roundDecimal((value * unit.size) / targetUnit.size);
}
