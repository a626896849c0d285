import { formatField } from '#shared/text/fields';
import type { PresetName } from '#shared/kinds/numbers/presets';
import type { Operator } from '#shared/kinds/numbers/value';

export interface RuleOptions {
  readonly rules: PresetName;
  readonly ops?: readonly Operator[];
  readonly use?: string;
  readonly fractions?: string;
  readonly negatives?: string;
  readonly order?: string;
}

/** Formats the options as fields of a .numbers file. */
export function formatRuleOptions({
  rules,
  ops,
  use,
  fractions,
  negatives,
  order,
}: RuleOptions): string {
  return Object.entries({ rules, operators: ops?.join(' '), use, fractions, negatives, order })
    .flatMap(([key, value = '']) => formatField(key, value))
    .join('\n');
}
