<!-- @component The whole text of a generated puzzle, with its reveal. -->
<script lang="ts">
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { createExplanationJob } from '../../../host/reactive-job.svelte';
  import { t } from '../../../ui/i18n';
  import Ruby from '../../../ui/Ruby.svelte';

  const { puzzle }: { puzzle: DeductionPuzzle } = $props();
  const job = createExplanationJob(() => ({ kind: 'deduction', puzzle, moves: [] }));
  const reveal = $derived(job.current.value?.ok ? job.current.value.value.reveal : undefined);
</script>

<article class="section" aria-label={t().deduction.story.sample}>
  <h2><Ruby text={puzzle.title} /></h2>
  <p><Ruby text={puzzle.intro} /></p>
  <p>
    <strong><Ruby text={puzzle.question} /></strong>
  </p>
  <p class="reveal"><Ruby text={reveal ?? '…'} /></p>
  <ol>
    {#each puzzle.cards as { text }, index (index)}
      <li><Ruby {text} /></li>
    {/each}
  </ol>
</article>

<style>
  article {
    font: 14.5px/1.45 var(--serif);
  }

  h2 {
    font: 700 18px/1.3 var(--serif);
  }

  .reveal {
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--good-wash);
  }

  ol {
    display: grid;
    gap: 4px;
    margin: 0;
    padding-left: 2em;
    list-style: decimal;
  }
</style>
