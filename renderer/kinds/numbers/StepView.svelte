<!-- @component A solution's tree, expanded from the root up to the step at `index`. -->
<script lang="ts">
  import { toEvaluatedNode } from '#shared/kinds/numbers/partial-expression/validate';
  import type { Step } from '#shared/kinds/numbers/reasoning/step';
  import { formatValue } from '#shared/kinds/numbers/value';
  import type { StepProps } from '../contract';
  import ExpressionTree from './ExpressionTree.svelte';

  const { puzzle, start, steps, index, hidesConclusions = false }: StepProps<'numbers'> = $props();

  const [solution] = $derived(
    steps.flatMap((step) => (step.rule === 'check' ? step.solution : [])),
  );
  const revealedSteps = $derived(steps.slice(0, hidesConclusions ? index : index + 1));

  const getStepPath = (step: Step | undefined): string | undefined =>
    step && 'path' in step ? step.path : undefined;
  /** The tree is hidden during requirement steps, since its root's position hints at its shape. */
  const isTreeVisible = $derived(revealedSteps.some((step) => step.rule !== 'need'));
</script>

<div class={{ asking: !isTreeVisible }} style:--tile-count={start.length}>
  <p>
    {#each start as { expression }, tileIndex (tileIndex)}
      <span class="clipped">{formatValue(expression.value)}</span>
    {/each}
  </p>
  {#if isTreeVisible}
    <ExpressionTree
      root={toEvaluatedNode(solution)}
      highlightedPath={getStepPath(steps[index])}
      isExpanded={(path) => revealedSteps.some((step) => getStepPath(step) === path)}
    />
  {:else}
    <strong class="clipped">→ {formatValue(puzzle.target)}</strong>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 12px;
    place-self: stretch;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
  }

  span {
    min-width: 2em;
    max-width: 9em;
    padding: 0.25em 0.4em;
    border: 1.5px solid var(--ink);
    border-radius: 6px;
    background: var(--sheet);
    font-size: clamp(16px, 4cqh, 40px);
    font-weight: 600;
    text-align: center;
  }

  .asking {
    gap: 4cqh;
    justify-content: center;
    width: 100cqw;

    span {
      font-size: clamp(16px, min(8cqmin, 42cqw / var(--tile-count)), 80px);
    }
  }

  strong {
    color: var(--accent);
    font-size: 12cqmin;
    text-align: center;
  }
</style>
