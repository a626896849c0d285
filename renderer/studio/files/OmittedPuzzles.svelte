<!-- @component Names the puzzles that `playablePuzzles` leaves out, if there are any. -->
<script lang="ts">
  import ProblemList from '../../typeset/ProblemList.svelte';
  import { t } from '../../ui/i18n';
  import type { PlayablePuzzles } from './playable-puzzles.svelte';

  const { playablePuzzles }: { playablePuzzles: PlayablePuzzles } = $props();
  const { omissions } = $derived(playablePuzzles);
</script>

{#if omissions.length > 0}
  <ProblemList heading={t().print.leftOut(omissions.length)} lines={omissions} />
{/if}
