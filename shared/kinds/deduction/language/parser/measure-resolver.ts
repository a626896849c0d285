// Decides which category or scale a comparison is about, and which way it runs.
import { hasOrder, type Declarations } from '../../model';
import { getAxis } from '../../values/axis';
import {
  createMeasure,
  isNamedBy,
  listCueWords,
  type Measure,
  type MeasureQuery,
  type Resolution,
} from './measure';
import { classifyWords, LEVEL_KINDS, SEQUENCE_KINDS, type MeasureKind } from './measure-kinds';
import { scoreMeasure, SCORES } from './measure-scores';
import { BIB_NAME, FINISH_VERB, RESULT_POSITION_NAME } from './measure-words';
import { findStoredSign } from './order-senses';
import { findFit, type Dimension } from './order-words';
import { Refusal } from './refusal';

/** Whether `measure` numbers several rooms on each of several floors, as 101, 102, 201 and 202 do. */
function spansFloors({ kind, category }: Measure): boolean {
  if (kind !== 'position' || !category) return false;
  const { values } = getAxis(category);
  const floorCount = new Set(values.map((value) => Math.floor(value / 100))).size;
  const areRoomNumbers = values.every((value) => value > 100 && value % 100 < 50);
  return areRoomNumbers && floorCount > 1 && floorCount < values.length;
}

const EVENT_DIMENSIONS: readonly Dimension[] = ['merit', 'front', 'sequence', 'time', 'speed'];

/** Whether `query` is about a result or an event, and `measure` only numbers bibs, locations or days. */
function isUnrelatedNumbering(measure: Measure, { cues, direction }: MeasureQuery): boolean {
  if (typeof direction !== 'object' || cues.measure !== undefined) return false;
  const { declaration, category, kind } = measure;
  const { dimensions } = direction;
  const words = listCueWords(cues);
  if (
    !dimensions.some((dimension) => EVENT_DIMENSIONS.includes(dimension)) ||
    words.some((word) => isNamedBy(measure, word)) ||
    findStoredSign(declaration, direction)
  )
    return false;
  const isLocation =
    kind === 'position' &&
    classifyWords(declaration.name) === kind &&
    !RESULT_POSITION_NAME.test(declaration.name);
  const isResult = dimensions.includes('merit') || words.some((word) => FINISH_VERB.test(word));
  const isCalendar =
    category !== undefined && ['weekday', 'date', 'month'].includes(getAxis(category).notation);
  return (
    BIB_NAME.test(declaration.name) ||
    (isLocation && isResult) ||
    (isCalendar && dimensions.includes('merit'))
  );
}

export class MeasureResolver {
  private readonly measures: readonly Measure[];
  /** What the names of the unordered categories would measure. */
  private readonly unorderedKinds: readonly MeasureKind[];

  constructor({ categories, scales }: Declarations) {
    this.measures = [
      ...categories.filter(hasOrder).map((category) => createMeasure(category, category)),
      ...scales.map((scale) => createMeasure(scale)),
    ];
    this.unorderedKinds = categories.flatMap(({ arrangement, name }) =>
      arrangement === 'category' ? (classifyWords(name) ?? []) : [],
    );
  }

  /** Returns the measures that fit `query` best. Throws a `Refusal` if none fits. */
  resolve(query: MeasureQuery): Resolution[] {
    const { cues, amount, accepts } = query;
    const candidates = this.measures.filter(
      (measure) =>
        (cues.measure ?? measure.declaration.id) === measure.declaration.id &&
        accepts?.(measure) !== false &&
        !isUnrelatedNumbering(measure, query) &&
        !this.isOtherSequence(measure, query),
    );
    const resolutions = candidates.flatMap((measure) => scoreMeasure(measure, query) ?? []);
    if (resolutions.length > 0) {
      const maxScore = Math.max(...resolutions.map(({ score }) => score));
      if (maxScore === 0 && this.isAboutUnordered(query)) throw new Refusal('measure', cues.span);
      const alternative = maxScore <= SCORES.usualFit ? query.alternative : undefined;
      return resolutions.filter(
        ({ score, measure }) => score === maxScore || measure.declaration.id === alternative,
      );
    }
    const isAmountAtFault =
      amount &&
      candidates.some((measure) => scoreMeasure(measure, { ...query, amount: undefined }));
    throw isAmountAtFault
      ? new Refusal('amount', amount.span ?? cues.span)
      : new Refusal('measure', cues.span);
  }

  /** Whether `query` is about floors, shelves or rows that the sequence `measure` does not number. */
  private isOtherSequence(measure: Measure, { cues, direction, amount }: MeasureQuery): boolean {
    const dimensions = typeof direction === 'object' ? direction.dimensions : [];
    if (!SEQUENCE_KINDS.includes(measure.kind) || dimensions.includes('time')) return false;
    const words = [...(cues.measureWords ?? []), amount?.unit ?? ''];
    const kinds = words.flatMap((word) => classifyWords(word) ?? []);
    if (spansFloors(measure))
      return kinds.includes('floor') || dimensions.includes('vertical') || cues.extent === 'space';
    // The noun of a Japanese subject, as in `Aの棚は最後だ`, is a context word.
    const allWords = [...words, ...(cues.contextWords ?? [])];
    if (cues.measure !== undefined || allWords.some((word) => isNamedBy(measure, word)))
      return false;
    return allWords
      .flatMap((word) => classifyWords(word) ?? [])
      .some(
        (kind) =>
          kind !== measure.kind && LEVEL_KINDS.includes(kind) && this.unorderedKinds.includes(kind),
      );
  }

  /** Whether the word of `query` usually compares an unordered category, as `larger` does sizes. */
  private isAboutUnordered({ cues, direction }: MeasureQuery): boolean {
    if (cues.measure !== undefined || typeof direction !== 'object') return false;
    return direction.dimensions.some((dimension) =>
      this.unorderedKinds.some((kind) => findFit(dimension, kind)?.isUsual),
    );
  }
}
