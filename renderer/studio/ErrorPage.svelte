<!-- @component Replaces the studio after a fatal error, and shows `message`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { message, children }: { message: string; children: Snippet } = $props();
</script>

<main>
  <img src="./icon.svg" alt="" width="56" height="56" />
  <h1>{message}</h1>
  <div>{@render children()}</div>
</main>

<style>
  main {
    display: grid;
    gap: 20px;
    place-content: center;
    justify-items: center;
    height: 100dvh;
    padding: var(--page-margin);
  }

  h1 {
    max-width: 30em;
    font: 18px/1.5 var(--serif);
    text-align: center;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    justify-content: center;
  }
</style>
