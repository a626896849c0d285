<!-- @component Fills an empty area with an explanatory message. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="hint">{@render children()}</div>

<style>
  div {
    display: grid;
    flex: 1;
    gap: 12px;
    place-content: center;
    justify-items: center;
    padding: 24px;
    font-size: 15px;
    text-align: center;
  }
</style>
