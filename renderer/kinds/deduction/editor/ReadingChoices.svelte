<!-- @component Offers the readings of an ambiguous clue, each as plain sentences. -->
<script lang="ts">
  import type { Reading } from '#shared/kinds/deduction/language/parser/reading';
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import ClaimSentences from './ClaimSentences.svelte';
  import { describeSense } from './describe-reading';

  interface Props {
    puzzle: DeductionPuzzle;
    readings: readonly Reading[];
    onchoose: (readingIndex: number) => void;
  }

  const { puzzle, readings, onchoose }: Props = $props();
</script>

{#each readings as { claims, senses }, readingIndex (readingIndex)}
  <button onclick={() => onchoose(readingIndex)}>
    <ClaimSentences {puzzle} {claims} />
    {#each senses as sense, senseIndex (senseIndex)}
      <small>{describeSense(puzzle, sense)}</small>
    {/each}
  </button>
{/each}

<style>
  button {
    padding: 6px 10px;
    border: 1px solid var(--strong-rule);
    border-radius: var(--radius);
    background: var(--sheet);
    color: var(--ink);
  }

  button:hover {
    border-color: var(--accent);
  }

  small {
    display: block;
    color: var(--faint-ink);
    font-size: 12px;
  }
</style>
