import { PATTERNS } from '../../../core/patterns';

/** What a drill asks for: a value in a cell, a candidate to strike, or a hidden operator. */
export type AnswerType = 'value' | 'strike' | 'operator';

const VALUE_RULES: readonly string[] = [...PATTERNS, 'candidates', 'hiddenSingle'];

/** Returns what `rule` concludes. `band` may also give a value, which strikes the cell's others. */
export function getAnswerType(rule: string): AnswerType {
  if (rule === 'operator') return 'operator';
  return VALUE_RULES.includes(rule) ? 'value' : 'strike';
}
