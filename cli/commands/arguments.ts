// Parsers for option values. Commander reports each `InvalidArgumentError` that they throw.
import { InvalidArgumentError } from 'commander';
import { OPERATORS_BY_SYMBOL } from '#shared/kinds/blocks/clue';
import type { Operator } from '#shared/kinds/blocks/model';

export function createIntegerParser(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** Returns a parser that matches one of `choices`, case-insensitively. */
export function createChoiceParser<T extends string>(choices: readonly T[]): (text: string) => T {
  return (text) => {
    const choice = choices.find(
      (candidate) => candidate.toLowerCase() === text.trim().toLowerCase(),
    );
    if (choice !== undefined) return choice;
    throw new InvalidArgumentError(`The choices are ${choices.join(', ')}.`);
  };
}

export function createListParser<T extends string>(choices: readonly T[]): (text: string) => T[] {
  return (text) => text.split(',').map(createChoiceParser(choices));
}

export function parseOperators(text: string): Operator[] {
  const operatorSymbols = Array.from(text.replaceAll('−', '-').replace(/[\s,]/g, ''));
  if (
    operatorSymbols.length > 0 &&
    operatorSymbols.every((symbol) => symbol in OPERATORS_BY_SYMBOL)
  )
    return operatorSymbols.map((symbol) => OPERATORS_BY_SYMBOL[symbol]);
  throw new InvalidArgumentError('Give some of + - * /, in quotes.');
}

/** Parses `4x5` as `[categoryCount, itemCount]`. */
export function parseDimensions(text: string): [number, number] {
  const match = /^(\d{1,3})\s*[x×*]\s*(\d{1,3})$/i.exec(text.trim());
  if (match) return [Number(match[1]), Number(match[2])];
  throw new InvalidArgumentError('Give categories and items, such as 4x5.');
}

/** Parses `100-999`, or a single number, as an inclusive range. */
export function parseRange(text: string): [number, number] {
  const match = /^(-?\d+)(?:(?:-|–|\.\.)(-?\d+))?$/.exec(text.replace(/[\s,]/g, ''));
  if (match) return [Number(match[1]), Number(match.at(2) ?? match[1])];
  throw new InvalidArgumentError('Give a whole number, or a range such as 100-999.');
}

export const createTextParser =
  (maxLength: number) =>
  (text: string): string => {
    if (text.length > maxLength)
      throw new InvalidArgumentError(`Give at most ${maxLength} characters.`);
    return text;
  };
