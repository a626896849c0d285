import { SentenceRenderer } from '#shared/kinds/deduction/language/renderer/sentence-renderer';
import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
import { detectPuzzleLanguage } from '#shared/kinds/deduction/wording/puzzle-language';
import { PLAYER_MESSAGES, type PlayerMessages } from '#shared/messages/player';
import { t } from '../../ui/i18n';

/** Returns the messages for sentences about `puzzle`, which are in its own language if it has one. */
export const getPuzzleMessages = (puzzle: DeductionPuzzle): PlayerMessages =>
  PLAYER_MESSAGES[detectPuzzleLanguage(puzzle, t().language)];

export const createSentenceRenderer = (puzzle: DeductionPuzzle): SentenceRenderer =>
  new SentenceRenderer(puzzle, getPuzzleMessages(puzzle).sentences);
