<!-- @component Lists which way each comparison word runs, and reverses one for the whole puzzle. -->
<script lang="ts">
  import type { OrderSense } from '#shared/kinds/deduction/language/parser/reading';
  import type { ProseDraft, ProseResult } from '#shared/kinds/deduction/language/prose/draft';
  import { setDraftSense } from '#shared/kinds/deduction/language/prose/edit-draft';
  import { listSenseUses } from '#shared/kinds/deduction/review/clue-states';
  import { t } from '../../../ui/i18n';
  import SenseControls from '../editor/SenseControls.svelte';

  interface Props {
    draft: ProseDraft;
    result: ProseResult;
    edit: (draft: ProseDraft) => void;
  }

  const { draft, result, edit }: Props = $props();
  const messages = $derived(t().deductionReview.senses);
  const senseUses = $derived(listSenseUses(result));

  function applySense(sense: OrderSense): void {
    const { categories, scales } = result.puzzle;
    const measure = [...categories, ...scales].find(({ id }) => id === sense.measure);
    if (measure) edit(setDraftSense(draft, { ...sense, measure: measure.name }));
  }
</script>

{#if senseUses.length > 0}
  <section>
    <h2>{messages.heading}</h2>
    <ul>
      {#each senseUses as { sense, clueIndices, source }, index (index)}
        <li>
          <SenseControls declarations={result.puzzle} senses={[sense]} onreverse={applySense} />
          <small>
            {messages.clues(clueIndices.map((clueIndex) => clueIndex + 1))}
            {#if source}· {messages.sources[source]}{/if}
          </small>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h2 {
    padding-bottom: 4px;
    border-bottom: 1px solid var(--strong-rule);
  }

  li {
    padding-block: 5px;
  }

  li + li {
    border-top: 1px solid var(--rule);
  }

  li > :global(p) {
    display: flex;
    flex-wrap: wrap;
    column-gap: 12px;
    align-items: center;
    justify-content: space-between;
    color: var(--ink);
    font-size: 13px;
  }

  small {
    color: var(--faint-ink);
    font-size: 12px;
  }
</style>
