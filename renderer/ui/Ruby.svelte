<!-- @component Text, with its furigana set above it. -->
<script lang="ts">
  import { parseRuby } from '#shared/text/furigana';
  import Phrases from './Phrases.svelte';

  const { text }: { text: string } = $props();
</script>

<Phrases {text}>
  {#each parseRuby(text) as { text: baseText, reading }, index (index)}
    {#if reading}
      <ruby>{baseText}<rt>{reading}</rt></ruby>
    {:else}
      {baseText}
    {/if}
  {/each}
</Phrases>
