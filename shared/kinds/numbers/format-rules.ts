import { splitFieldWords } from '../../text/fields';
import { getLocation, type Line } from '../../text/lines';
import { throwParseError } from '../../core/parse-error';
import { OPERATORS_BY_SYMBOL } from './expression';
import { PRESET_NAMES, PRESETS, type PresetName } from './presets';
import { DEFAULT_RULES, RULE_FLAGS, type Rules, type RuleFlag } from './rules';
import { OPERATORS, type Operator } from './value';

/** For each flag, its field key and its values for off and on. */
const FLAG_FIELDS: Readonly<Record<RuleFlag, readonly [key: string, off: string, on: string]>> = {
  useAll: ['use', 'any', 'all'],
  fractions: ['fractions', 'no', 'yes'],
  negatives: ['negatives', 'no', 'yes'],
  inOrder: ['order', 'any', 'kept'],
};

export const RULE_KEYS = ['rules', 'operators', ...RULE_FLAGS.map((flag) => FLAG_FIELDS[flag][0])];

function parseChoice<T extends string>(line: Line, choices: readonly T[]): T {
  const words = splitFieldWords(line);
  const text = words.map((word) => word.text.toLowerCase()).join(' ');
  const stripSeparators = (text: string): string => text.replace(/[\s-]/g, '');
  return (
    choices.find((choice) => stripSeparators(choice) === stripSeparators(text)) ??
    throwParseError(words.at(0) ?? getLocation(line), 'unknownChoice', choices, text)
  );
}

function parseOperators(line: Line): Operator[] {
  const listedOperators = splitFieldWords(line).flatMap((word) =>
    Array.from(
      word.text,
      (symbol) => OPERATORS_BY_SYMBOL.get(symbol) ?? throwParseError(word, 'unknownSign', symbol),
    ),
  );
  if (listedOperators.length === 0) throwParseError(getLocation(line), 'noSigns');
  return OPERATORS.filter((operator) => listedOperators.includes(operator));
}

export function parsePresetName(fields: ReadonlyMap<string, Line>): PresetName {
  const line = fields.get('rules');
  return line ? parseChoice(line, PRESET_NAMES) : 'countdown';
}

export function parseRules(fields: ReadonlyMap<string, Line>): Rules {
  const rules = { ...DEFAULT_RULES[PRESETS[parsePresetName(fields)].base] };
  const operatorsLine = fields.get('operators');
  if (operatorsLine) rules.operators = parseOperators(operatorsLine);
  for (const flag of RULE_FLAGS) {
    const [key, offWord, onWord] = FLAG_FIELDS[flag];
    const line = fields.get(key);
    if (line) rules[flag] = parseChoice(line, [onWord, offWord]) === onWord;
  }
  return rules;
}

/** Returns the `rules` field and a field for each setting that differs from the base's default. */
export function toRuleFields(rules: Rules): Map<string, string> {
  const fields = new Map<string, string>([['rules', rules.base]]);
  if (rules.operators.length < OPERATORS.length) fields.set('operators', rules.operators.join(' '));
  for (const flag of RULE_FLAGS) {
    const [key, offWord, onWord] = FLAG_FIELDS[flag];
    if (rules[flag] !== DEFAULT_RULES[rules.base][flag])
      fields.set(key, rules[flag] ? onWord : offWord);
  }
  return fields;
}
