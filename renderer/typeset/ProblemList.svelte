<!-- @component Lists the first few of `lines` under `heading`, and counts the rest. -->
<script lang="ts">
  import { t } from '../ui/i18n';

  const MAX_LINE_COUNT = 8;

  const { heading, lines }: { heading: string; lines: readonly string[] } = $props();
  const hiddenCount = $derived(lines.length - MAX_LINE_COUNT);
</script>

<div class="error" role="alert">
  <p>{heading}</p>
  <ul>
    {#each lines.slice(0, MAX_LINE_COUNT) as line, index (index)}<li>{line}</li>{/each}
    {#if hiddenCount > 0}<li>{t().print.more(hiddenCount)}</li>{/if}
  </ul>
</div>

<style>
  ul {
    padding-left: 1.2em;
    list-style: disc;
    overflow-wrap: anywhere;
  }
</style>
