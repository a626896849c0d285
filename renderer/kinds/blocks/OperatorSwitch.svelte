<!-- @component Hides or shows the operators of the whole board. -->
<script lang="ts">
  import type { BlockReport } from '#shared/kinds/blocks/check';
  import {
    hideOperators,
    hideOperatorsReversibly,
    revealOperators,
  } from '#shared/kinds/blocks/hidden-operators';
  import type { BlockPuzzle, Square } from '#shared/kinds/blocks/model';
  import { t } from '../../ui/i18n';
  import Switch from '../../ui/Switch.svelte';

  interface Props {
    puzzle: BlockPuzzle;
    /** The square that determines the revealed operators that are not stored. */
    square: Square | null;
    report: BlockReport | undefined;
    onedit: (puzzle: BlockPuzzle) => void;
  }

  const { puzzle, square, report, onedit }: Props = $props();
  const needsSolution = $derived(
    puzzle.blocks.some(({ clue }) => clue?.operator === '?' && !clue.storedOperator),
  );

  function setOperatorsHidden(shouldHide: boolean): void {
    // Bare numbers that have a solution only with hidden operators were never sums.
    if (shouldHide && report?.withHiddenOperators) onedit(hideOperators(puzzle));
    else if (shouldHide) onedit(hideOperatorsReversibly(puzzle));
    else if (square || report || !needsSolution) onedit(revealOperators(puzzle, square));
    // No operator is known until the solver has a verdict, so the clues stay as they are.
    else onedit({ ...puzzle, hidesOperators: false });
  }
</script>

<Switch
  label={t().blocks.hideOperators}
  checked={puzzle.hidesOperators ?? false}
  onswitch={setOperatorsHidden}
/>
