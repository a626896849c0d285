<!-- @component Chooses a grade, and opens the search for puzzles that complete the author's design. -->
<script lang="ts">
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import type { BlockPuzzle, PuzzleWithSquare } from '#shared/kinds/blocks/model';
  import { t } from '../../ui/i18n';
  import CompletionDialog from './CompletionDialog.svelte';
  import CompletionGoalSelect from './CompletionGoalSelect.svelte';

  interface Props {
    design: BlockPuzzle;
    onchoose: (puzzle: PuzzleWithSquare) => void;
  }

  const { design, onchoose }: Props = $props();
  /** `design` when the dialog was opened. A later report on it must not restart the search. */
  let searchedDesign = $state.raw<BlockPuzzle>();

  // Close on any edit, such as an import, so that a result for the old design cannot overwrite it.
  const blocks = $derived(design.blocks);
  $effect(() => {
    void blocks;
    searchedDesign = undefined;
  });
</script>

<CompletionGoalSelect />
<button class="button" onclick={() => (searchedDesign = design)}>
  <WandSparkles />{t().blockDesign.start}
</button>
<p class="hint">{t().blockDesign.about}</p>
{#if searchedDesign}
  <CompletionDialog
    design={searchedDesign}
    {onchoose}
    onclose={() => (searchedDesign = undefined)}
  />
{/if}
