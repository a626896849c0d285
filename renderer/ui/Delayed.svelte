<!--
  @component Renders `children` only after `DELAY_MS`, so that a short-lived state does not flicker.
-->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';

  const DELAY_MS = 600;

  const { children }: { children: Snippet } = $props();
  let isVisible = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (isVisible = true), DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if isVisible}{@render children()}{/if}
