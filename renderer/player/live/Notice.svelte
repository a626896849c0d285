<!-- @component A message that fills the page. It takes the focus, so that it is read out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { heading, children }: { heading: string; children?: Snippet } = $props();
</script>

<div>
  <h1 tabindex="-1" {@attach (element) => element.focus()}>{heading}</h1>
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    gap: 16px;
    place-content: center;
    justify-items: center;
    padding: 24px;
    font-size: 17px;
    text-align: center;
    overflow-wrap: anywhere;
    word-break: keep-all;
  }

  h1 {
    outline: none;
    font: 600 28px/1.4 var(--serif);
  }
</style>
