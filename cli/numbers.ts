import type { SolveOptions } from './solve/solution-count';
import { runOnPuzzle } from './puzzles';
import { formatRuleOptions, type RuleOptions } from './rule-options';
import { createSolveHandler } from './solve/solve';

interface NumbersOptions extends SolveOptions, RuleOptions {
  readonly target?: string;
}

export function runNumbers(
  numberArguments: readonly string[],
  options: NumbersOptions,
): Promise<void> {
  const target = options.target === undefined ? '' : `target: ${options.target}`;
  const text = `numbers: ${numberArguments.join(' ')}\n${target}\n${formatRuleOptions(options)}`;
  return runOnPuzzle(
    { kind: 'numbers', text, file: 'arguments' },
    createSolveHandler(options),
    options,
  );
}
