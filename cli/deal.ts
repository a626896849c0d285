import { randomInt } from 'node:crypto';
import type { Language } from '#shared/core/language';
import { err, ok } from '#shared/core/result';
import { dealCards } from '#shared/kinds/deduction/diagnostics/deal';
import { deductionRules } from '#shared/kinds/deduction/game-rules';
import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
import { hasMismatchedCard } from '#shared/kinds/deduction/wording/check-wording';
import { detectPuzzleLanguage } from '#shared/kinds/deduction/wording/puzzle-language';
import { isUnfinished } from '#shared/kinds/deduction/wording/status';
import { CATALOGS } from '#shared/messages/catalogs';
import { describeError } from '#shared/messages/errors';
import { PLAYER_MESSAGES } from '#shared/messages/player';
import { FALSE_WORDING_MESSAGE } from './errors';
import { runWithProgress } from './terminal/progress';
import { runOnFiles, dispatchByKind, type CommandResult, type OutputOptions } from './puzzles';

export interface DealOptions extends OutputOptions {
  readonly hands: number;
  readonly seed?: number;
  readonly language?: Language;
}

function dealPuzzle(
  puzzle: DeductionPuzzle,
  {
    hands: playerCount,
    seed = randomInt(2 ** 31),
    language = detectPuzzleLanguage(puzzle),
  }: DealOptions,
): CommandResult {
  if (isUnfinished(puzzle)) return err(CATALOGS.en.reasoning.unexplained.unfinished);
  if (runWithProgress(hasMismatchedCard(puzzle))) return err(FALSE_WORDING_MESSAGE);
  // As in Deal and in print, a clue's number is its position in the puzzle that readers get.
  const readerPuzzle = deductionRules.stripAuthorData(puzzle);
  const [deal] = runWithProgress(
    dealCards({ puzzle: readerPuzzle, teams: [{ playerCount, seed }] }),
  );
  if (!deal.ok) return err(describeError(deal.error));
  const { clues } = deductionRules.getPuzzleText(readerPuzzle, PLAYER_MESSAGES[language]);
  const fileNumbers = puzzle.cards.flatMap(({ enabled }, index) => (enabled ? index + 1 : []));
  return ok({
    fields: { seed, hands: deal.value.map((hand) => hand.map((card) => fileNumbers[card])) },
    lines: deal.value.flatMap((hand, index) => [
      CATALOGS[language].deduction.deal.hand(index + 1),
      ...hand.map((card) => `  ${card + 1}. ${clues[card]}`),
    ]),
  });
}

export const runDeal = (file: string, options: DealOptions): Promise<void> =>
  runOnFiles(
    [file],
    dispatchByKind('deal', { deduction: (puzzle) => dealPuzzle(puzzle, options) }),
    options,
  );
