import { err, ok } from '#shared/core/result';
import { splitProse } from '#shared/kinds/deduction/language/prose/split-prose';
import { removeBlankClues } from '#shared/kinds/deduction/review/edit-clues';
import { isWholePuzzle } from '#shared/kinds/deduction/review/whole-puzzle';
import { host } from '../../../host/host';
import { describeCause, t } from '../../../ui/i18n';
import type { ProseViews } from '../../contract';
import Review from './Review.svelte';

export const proseViews: ProseViews<'deduction'> = {
  Review,
  createDraft: splitProse,
  isWholePuzzle,
  async createPuzzle(draft) {
    const outcome = await host.run('deduction.readProse', removeBlankClues(draft));
    if (outcome.status !== 'done')
      return err(t().reasoning.failed(outcome.status === 'failed' ? outcome.reason : ''));
    const result = outcome.value;
    return result.ok ? ok(result.value.puzzle) : err(describeCause(result.error));
  },
};
