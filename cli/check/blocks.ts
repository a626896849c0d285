import { diagnoseContradiction } from '#shared/kinds/blocks/diagnostics/contradiction';
import { splitToUnique } from '#shared/kinds/blocks/diagnostics/split';
import { isMaximal } from '#shared/kinds/blocks/diagnostics/walls';
import { formatClueEntry } from '#shared/kinds/blocks/clue';
import { attachSquare } from '#shared/kinds/blocks/edit';
import { countInParts } from '#shared/kinds/blocks/solver/split-search';
import { blocksFormat } from '#shared/kinds/blocks/format';
import type { BlockPuzzle } from '#shared/kinds/blocks/model';
import { runOnAllCores } from '../all-cores';
import { runWithProgress } from '../terminal/progress';
import type { CommandOutput } from '../puzzles';

function checkUnsolvable(puzzle: BlockPuzzle): CommandOutput {
  const { blocks } = puzzle;
  const contradiction = runWithProgress(diagnoseContradiction(puzzle));
  const { conflict, isConflictMinimal, areCorrectionsComplete } = contradiction;
  const corrections = contradiction.corrections.map(({ block, clue }) =>
    formatClueEntry(puzzle, { ...blocks[block], clue }),
  );
  const clues = conflict.map((block) => formatClueEntry(puzzle, blocks[block]));
  const hiddenVerdict = contradiction.withHiddenOperators;
  return {
    fields: {
      verdict: 'none',
      maximal: false,
      conflict: conflict.map((block) => blocks[block].label),
      conflict_minimal: isConflictMinimal,
      corrections,
      corrections_complete: areCorrectionsComplete,
      ...(hiddenVerdict && { with_hidden_operators: hiddenVerdict }),
    },
    lines: [
      `No solution. These clues conflict: ${clues.join(' ')}`,
      isConflictMinimal ? '' : 'The search reached its limit, so this conflict may not be minimal.',
      hiddenVerdict
        ? `With hidden operators it has ${hiddenVerdict === 'unique' ? 'exactly one' : 'several'}. Add the line “operators: hidden”.`
        : '',
      corrections.length > 0
        ? `Any one of these changes leaves exactly one: ${corrections.join(' ')}`
        : '',
      areCorrectionsComplete
        ? ''
        : 'The search for corrections reached its limit, so it may have missed some.',
    ],
  };
}

export async function checkBlockPuzzle(puzzle: BlockPuzzle): Promise<CommandOutput> {
  const { verdict, solutions } = await runOnAllCores((delegate) =>
    countInParts(puzzle, { limit: 2 }, delegate),
  );
  if (verdict === 'none') return checkUnsolvable(puzzle);
  const solvedPuzzle = attachSquare(puzzle, solutions[0]);
  if (verdict === 'unique') {
    const maximal = await runOnAllCores((delegate) => isMaximal(solvedPuzzle, delegate));
    const maximalityText = maximal
      ? 'Maximal: any merge would admit another.'
      : 'Not maximal: some blocks can still be merged.';
    return {
      fields: { verdict, maximal, conflict: [] },
      lines: [`Exactly one solution. ${maximalityText}`],
    };
  }
  const splitPuzzle = runWithProgress(splitToUnique(solvedPuzzle));
  if (!splitPuzzle) {
    return {
      fields: { verdict, maximal: false, conflict: [], split: null },
      lines: ['Several solutions. Two differ only inside locked blocks, which are never split.'],
    };
  }
  const splitPuzzleText = blocksFormat.print({
    ...splitPuzzle,
    title: '',
    comments: [],
    square: null,
  });
  return {
    fields: { verdict, maximal: false, conflict: [], split: splitPuzzleText },
    lines: [
      'Several solutions. Split like this, it has exactly one:',
      ...splitPuzzleText
        .trimEnd()
        .split('\n')
        .map((line) => `  ${line}`),
    ],
  };
}
