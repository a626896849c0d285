<!-- @component Renders `children`, or else `text`. If `text` is spaced Japanese, no line breaks inside a phrase. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isSpacedJapanese } from './no-break';

  const { text, children }: { text: string; children?: Snippet } = $props();
</script>

{#snippet content()}
  {#if children}{@render children()}{:else}{text}{/if}
{/snippet}

{#if isSpacedJapanese(text)}
  <span>{@render content()}</span>
{:else}
  {@render content()}
{/if}

<style>
  /* `auto-phrase` splits words that are written in kana. */
  span {
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
</style>
