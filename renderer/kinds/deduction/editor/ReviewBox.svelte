<!-- @component A box around text that the author must confirm or discard. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children, actions }: { label: string; children: Snippet; actions: Snippet } =
    $props();
</script>

<div class="review" role="group" aria-label={label}>
  {@render children()}
  <div class="actions">{@render actions()}</div>
</div>

<style>
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    width: 100%;
    margin-top: 4px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--doubt-wash);
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: 2px;
  }
</style>
