import { rankHands, computeCensus } from '#shared/kinds/numbers/diagnostics/census';
import { formatAsciiExpression } from '#shared/kinds/numbers/expression';
import { PRESETS, type PresetName } from '#shared/kinds/numbers/presets';
import { runTimed } from './solve/solution-count';
import { reportUsageError } from './errors';
import { printJson, printLine } from './terminal/output';
import { runWithProgress } from './terminal/progress';
import type { OutputOptions } from './puzzles';

export interface CensusOptions extends OutputOptions {
  readonly rules: PresetName;
  readonly list?: boolean;
}

function printHands({ rules, json }: CensusOptions): void {
  for (const { numbers, solutionCount, rating, easiestSolution } of runWithProgress(
    rankHands(rules),
  )) {
    const columns =
      rating && easiestSolution
        ? [rating.grade, rating.effort, solutionCount, formatAsciiExpression(easiestSolution)]
        : ['none'];
    const fields = {
      numbers,
      count: solutionCount,
      grade: null,
      effort: null,
      ...rating,
      best: easiestSolution ?? null,
    };
    if (json) printJson(fields);
    else printLine([numbers.join(' '), ...columns].join('\t'));
  }
}

export function runCensus(options: CensusOptions): void {
  const { rules, list, json } = options;
  const [firstTarget, lastTarget] = PRESETS[rules].targets;
  if (list && firstTarget !== lastTarget)
    return reportUsageError('--list takes --rules ticket or --rules 24.');
  if (list) return printHands(options);

  const [counts, elapsedMs] = runTimed(() =>
    runWithProgress(computeCensus(rules), ({ selections }) => `${selections} selections tried…`),
  );
  const { selections, games, solvable, perfect } = counts;
  if (json) printJson({ rules, ...counts, ms: elapsedMs });
  else if (firstTarget === lastTarget)
    printLine(`${solvable} of ${selections} selections make ${firstTarget}.`);
  else {
    printLine(
      `${selections} selections and targets ${firstTarget}–${lastTarget} give ${games} games.`,
    );
    printLine(`${solvable} are solvable, and ${perfect} selections make every target.`);
  }
}
