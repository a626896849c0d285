import type { ErrorMessages, NumberErrorDetails } from '../../../core/errors';
import { truncateText } from '../../truncate';
import { formatCount } from '../format-count';
import { joinWithOr } from '../../../text/english-lists';
import { describeFound, quote, suggestName } from './fragments';

export const numberErrors: ErrorMessages<NumberErrorDetails> = {
  unknownField: (keys, suggestion) =>
    `Expected a line that starts ${joinWithOr(keys.map((key) => quote(`${key}:`)))}.${suggestName(suggestion)}`,
  unknownChoice: (choices, actual) =>
    `Expected ${joinWithOr(choices.map(quote))}, ${describeFound(actual || undefined)}`,
  unknownSign: (actual) => `${quote(actual)} is not one of + − × ÷.`,
  noSigns: () => 'Give at least one of + − × ÷.',
  missingSign: (actual) => `There is no operator before ${quote(actual)}.`,
  unopenedBracket: () => 'A bracket closes that was never opened.',
  expressionTooLong: () => 'That is longer than any solution can be.',
  badTile: (actual) =>
    `Expected a tile of up to nine digits, or a run such as 1-9, but found ${quote(actual)}.`,
  tooManyTiles: (max) => `There can be at most ${max} tiles.`,
  tooFewTiles: (drawn, tiles) =>
    `${formatCount(drawn, 'number')} cannot be drawn from ${formatCount(tiles, 'tile')}.`,
  badTargets: (max) =>
    `The targets are whole numbers no larger than ${max}, the smaller one first.`,
  fractionsForbidden: () => 'A game can need a fraction only if fractions and ÷ are allowed.',
  divisionForbidden: () => 'A game can need division only if ÷ is allowed.',
  strategyNeedsOperator: (operator, inverseOperator) =>
    `A game can need this strategy only if ${operator} or ${inverseOperator} is allowed.`,
  targetsTooLarge: (drawSize, firstTarget) =>
    `No ${drawSize} of these tiles make ${firstTarget} or more. Lower the target, or draw more tiles.`,
  noNumbers: () => 'There are no numbers. Give some, as in “numbers: 3 4 7 8”.',
  noTarget: () => 'There is no target. Give one, as in “target: 10”.',
  tooManyNumbers: (max) => `These rules take at most ${max} numbers.`,
  negativeNumber: (actual) => `The numbers cannot be negative, but one is ${truncateText(actual)}.`,
  zeroInCountdown: () => '0 is allowed under ticket rules, but not under Countdown rules.',
  ambiguousSpace: (actual) =>
    `${quote(actual)} is ambiguous: it could be one number or more. Remove the space, or put a comma before it.`,
  ambiguousComma: (actual) =>
    `${quote(actual)} is ambiguous: it could be one number or more. Remove the comma, or put a space after it.`,
  ambiguousDecimalComma: (actual) =>
    `${quote(actual)} is ambiguous: it could be a decimal or two numbers. Only whole numbers are allowed; for two, put a space after the comma.`,
};
