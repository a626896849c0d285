// Says why a comparison rules out a value: nobody is beyond it.
import { getScaledValues, type Id } from '../../../model';
import type { Lexicon } from '../../lexicon';
import { createSpeller } from '../spelling';
import { hasCopula, type Clause } from './clause';

/** Matches the direction of a comparison. It captures a noun, or else the stem of an adjective. */
const DIRECTION =
  /(年[上下]|手前|後ろ|[上下前右左]|あと|おく|うしろ)|(多|少な|高|ひく|長|みじか|大き|小さ|早|はや|おそ)[いく]/;

function findExtremeKey(option: Id, lexicon: Lexicon): 'more' | 'less' | undefined {
  const category = lexicon.getCategory(option);
  if (category.arrangement !== 'ordered') return undefined;
  const values = getScaledValues(category);
  const value = values[category.items.findIndex(({ id }) => id === option)];
  if (values.every((other) => other <= value)) return 'more';
  return values.every((other) => other >= value) ? 'less' : undefined;
}

/** Says that the value which `clause` rules out is at an end of its order, if it is: いちばん 年上の 5さい. */
export function markExtreme(clause: Clause, lexicon: Lexicon): Clause {
  const { row, predicate } = clause;
  if (!row?.negated || row.options.length > 1 || !hasCopula(predicate)) return clause;
  // いちばん 前の 1番目 says one thing twice.
  if (/^1(番目|位|着)/.test(predicate)) return clause;
  const key = findExtremeKey(row.options[0], lexicon);
  const comparison = key && lexicon.getPhrases(row.options[0], key).at(0);
  const match = comparison && DIRECTION.exec(comparison.replace(/^.*\{\}/, ''));
  if (!match) return clause;
  // いちばん少ない1匹 would denote one particular fish.
  if (lexicon.level !== 'child' && /^[多少]/.test(match[0]))
    return { ...clause, modifier: key === 'more' ? '最多の' : '最少の' };
  const direction = match.at(1) ? `${match[1]}の` : `${match[2]}い`;
  return { ...clause, modifier: createSpeller(lexicon.level)`いちばん ${direction} ` };
}
