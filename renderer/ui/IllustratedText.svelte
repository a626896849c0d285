<!-- @component Text with its furigana, and a picture before each name that has one in `labels`. -->
<script lang="ts">
  import type { PictureLabel } from '#shared/core/play';
  import { illustrateText, type IllustratedSegment } from '#shared/text/illustrate';
  import Phrases from './Phrases.svelte';
  import Picture from './Picture.svelte';

  const { text, labels }: { text: string; labels: readonly PictureLabel[] | undefined } = $props();
</script>

{#snippet words({ text: baseText, reading }: IllustratedSegment)}
  {#if reading}
    <ruby>{baseText}<rt>{reading}</rt></ruby>
  {:else}
    {baseText}
  {/if}
{/snippet}

<Phrases {text}>
  {#each illustrateText(text, labels) as segment, index (index)}
    {#if segment.picture}
      <span><Picture id={segment.picture} />{@render words(segment)}</span>
    {:else}
      {@render words(segment)}
    {/if}
  {/each}
</Phrases>

<style>
  span {
    white-space: nowrap;

    > :global(.picture) {
      margin-inline: 0.08em 0.12em;
      translate: 0 -0.08em;
    }
  }
</style>
