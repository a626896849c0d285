import { rejectThousandsSeparators, rejectDecimalComma } from '../../../text/number-syntax';
import { failWith, type InputError } from '../../../core/errors';
import type { RuleGrade } from '../../../core/explanation';
import { splitWords, splitLines } from '../../../text/lines';
import { formatRanges } from '../../../core/lists';
import { catchParseError, throwParseError, type ParseResult } from '../../../core/parse-error';
import { ok, type Result } from '../../../core/result';
import { isAdditive } from '../expression';
import type { Preset } from '../presets';
import type { StrategyId } from '../reasoning/strategies';
import { getDomain, getMaxNumberCount, type Rules } from '../rules';
import { extendUpperBound, getInitialUpperBound } from '../upper-bound';

export const CONDITIONS = ['unique', 'everyNumber', 'division', 'fractions'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** The maximum magnitude of a tile or target in the generator and the target map. */
export const MAX_MAGNITUDE = 999_999_999;
const MAX_TILES = 1000;

export interface GeneratorOptions extends Omit<Preset, 'base'> {
  readonly rules: Rules;
  readonly grade?: RuleGrade;
  /** The simplest strategy by which a puzzle can be solved. */
  readonly strategy?: StrategyId;
  readonly conditions: readonly Condition[];
  /** The least number of tiles that every solution uses. Default: 2. */
  readonly minUsedTileCount?: number;
}

/**
 * Parses a list of tiles, in which `1-9` is an inclusive range. Returns them in ascending order.
 */
export function parseTiles(text: string): ParseResult<number[]> {
  return catchParseError(() => {
    const lines = splitLines(text);
    for (const line of lines) {
      rejectThousandsSeparators(line);
      rejectDecimalComma(line);
    }
    const tiles: number[] = [];
    for (const word of lines.flatMap((line) => splitWords(line))) {
      const [, firstText, lastText = firstText] =
        /^(0|[1-9]\d{0,8})(?:[-~〜](\d{1,9}))?$/.exec(word.text) ??
        throwParseError(word, 'badTile', word.text);
      if (Number(lastText) < Number(firstText)) throwParseError(word, 'badTile', word.text);
      for (let tile = Number(firstText); tile <= Number(lastText); tile++) {
        tiles.push(tile);
        if (tiles.length > MAX_TILES) throwParseError(word, 'tooManyTiles', MAX_TILES);
      }
    }
    return tiles.sort((a, b) => a - b);
  });
}

/** Formats ascending `tiles` as ranges: the first copy of each, then the second, and so on. */
export function formatTiles(tiles: readonly number[]): string {
  if (tiles.length === 0) return '';
  const duplicates = tiles.filter((tile, i) => tile === tiles[i - 1]);
  return `${formatRanges([...new Set(tiles)], '-')} ${formatTiles(duplicates)}`.trim();
}

/** Returns `options.conditions`, and the one that `options.strategy` implies. */
export const listConditions = ({ conditions, strategy }: GeneratorOptions): readonly Condition[] =>
  strategy === 'fraction' ? [...conditions, 'fractions'] : conditions;

/** Returns an upper bound on the values that any draw can produce. */
const getValueUpperBound = ({ rules, tiles, drawn }: GeneratorOptions): number =>
  tiles
    .toSorted((a, b) => b - a)
    .slice(0, drawn)
    .reduce((bound, tile) => extendUpperBound(bound, tile, rules), getInitialUpperBound(rules));

const STRATEGIES_WITH_PRODUCT: readonly StrategyId[] = ['factor', 'adjust', 'distribute'];
const STRATEGIES_WITH_SUM: readonly StrategyId[] = ['adjust', 'distribute', 'fraction'];

/** Rejects `options` that no puzzle can satisfy, where that is provable without a search. */
export function validateOptions(options: GeneratorOptions): Result<GeneratorOptions, InputError> {
  const { rules, tiles, drawn, targets, strategy } = options;
  const conditions = listConditions(options);
  const allowsDivision = rules.operators.includes('/');
  if (drawn > getMaxNumberCount(rules)) return failWith('tooManyNumbers', getMaxNumberCount(rules));
  if (drawn > tiles.length) return failWith('tooFewTiles', drawn, tiles.length);
  if (tiles.includes(0) && !getDomain(rules).zero) return failWith('zeroInCountdown');
  if (
    !targets.every((target) => Number.isInteger(target) && Math.abs(target) <= MAX_MAGNITUDE) ||
    targets[0] > targets[1]
  )
    return failWith('badTargets', MAX_MAGNITUDE);
  if (conditions.includes('fractions') && !(rules.fractions && allowsDivision))
    return failWith('fractionsForbidden');
  if ((conditions.includes('division') || strategy === 'divide') && !allowsDivision)
    return failWith('divisionForbidden');
  if (strategy && STRATEGIES_WITH_PRODUCT.includes(strategy) && rules.operators.every(isAdditive))
    return failWith('strategyNeedsOperator', '×', '÷');
  if (strategy && STRATEGIES_WITH_SUM.includes(strategy) && !rules.operators.some(isAdditive))
    return failWith('strategyNeedsOperator', '+', '−');
  if (targets[0] > getValueUpperBound(options))
    return failWith('targetsTooLarge', drawn, targets[0]);
  return ok(options);
}
