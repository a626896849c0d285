// The properties of a puzzle's categories on which the sense of a word can depend.
import { listMeasures, type Category, type Declarations, type Id } from '../../../../model';
import { getAxis } from '../../../../values/axis';
import { listCrossedPeriods } from '../../../parser/crossed-periods';
import { classifyMeasure, type MeasureKind } from '../../../parser/measure-kinds';
import { getSingular } from '../vocabulary/singular';
import { listBaseForms } from '../vocabulary/verbs';

export interface PuzzleFacts {
  readonly individualCount: number;
  /** The notations of the categories. */
  readonly notations: ReadonlySet<string>;
  /** The nouns `week` and `year`, if a category's weekdays or months continue into the next one. */
  readonly crossedPeriods: ReadonlySet<string>;
  /** Whether a category orders the individuals in space, so that “near” and “behind” may compare. */
  readonly hasSpatialOrder: boolean;
  /** What the ordered categories and the scales measure. */
  readonly measureKinds: readonly MeasureKind[];
  /** The base forms of the words in each category's name and `links` phrases. */
  readonly relationLemmas: ReadonlyMap<Id | undefined, ReadonlySet<string>>;
  /** The part of the day that contains every time of the puzzle, if one does. */
  readonly commonPeriod?: 'morning' | 'afternoon';
  /** The last words of the names of the categories that number positions or turns. */
  readonly positionNouns: ReadonlySet<string>;
  /** The names of the categories, in lower case. */
  readonly categoryNames: ReadonlyMap<Id | undefined, string>;
}

const MINUTES_PER_HOUR = 60;
const NOON = 12 * MINUTES_PER_HOUR;

/** An earlier time, such as `2:30`, is taken to be after noon. */
const EARLIEST_MORNING_TIME = 6 * MINUTES_PER_HOUR;

function findCommonPeriod(categories: readonly Category[]): PuzzleFacts['commonPeriod'] {
  const times = categories
    .map((category) => getAxis(category))
    .flatMap(({ notation, values }) => (notation === 'clock' ? values : []));
  const isMorning = (time: number): boolean => time >= EARLIEST_MORNING_TIME && time < NOON;
  if (times.every(isMorning)) return 'morning';
  return times.some(isMorning) ? undefined : 'afternoon';
}

const isSpatialOrder = (category: Category): boolean =>
  category.arrangement !== 'category' &&
  ['position', 'row', 'floor', 'shelf', 'list'].includes(classifyMeasure(category));

const listRelationLemmas = ({ name, wording }: Category): string[] =>
  `${name} ${wording?.links ?? ''}`
    .toLowerCase()
    .match(/\p{L}+/gu)
    ?.flatMap(listBaseForms) ?? [];

export const createPuzzleFacts = ({ categories, scales }: Declarations): PuzzleFacts => ({
  measureKinds: listMeasures({ categories, scales }).map(classifyMeasure),
  relationLemmas: new Map(
    categories.map((category) => [category.id, new Set(listRelationLemmas(category))]),
  ),
  individualCount: categories.at(0)?.items.length ?? 0,
  notations: new Set(categories.map((category) => getAxis(category).notation)),
  crossedPeriods: listCrossedPeriods(categories),
  hasSpatialOrder: categories.some(isSpatialOrder),
  commonPeriod: findCommonPeriod(categories),
  positionNouns: new Set(
    categories
      .filter(
        (category) =>
          category.arrangement !== 'category' &&
          ['position', 'order', 'row', 'floor', 'shelf'].includes(classifyMeasure(category)),
      )
      .map(({ name }) => getSingular(name.toLowerCase().replace(/.* /, ''))),
  ),
  categoryNames: new Map(categories.map(({ id, name }) => [id, name.toLowerCase()])),
});
