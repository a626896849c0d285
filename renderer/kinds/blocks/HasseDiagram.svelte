<!-- @component The neighborhood of `puzzle` in the Hasse diagram of its square's partitions. -->
<script lang="ts">
  import type { PuzzleWithSquare } from '#shared/kinds/blocks/model';
  import { createReactiveJob } from '../../host/reactive-job.svelte';
  import PagedItems from '../../ui/PagedItems.svelte';
  import { t } from '../../ui/i18n';
  import HasseNode from './HasseNode.svelte';

  interface Props {
    puzzle: PuzzleWithSquare;
    isUnique: boolean | undefined;
    onmove: (target: PuzzleWithSquare) => void;
  }

  const { puzzle, isUnique, onmove }: Props = $props();
  const messages = $derived(t().blocks.hasse);

  const neighborhoodJob = createReactiveJob(
    'blocks.findNeighbors',
    () => puzzle,
    ({ blocks }) => blocks,
  );
  const { above, below, chain } = $derived(
    neighborhoodJob.current.value ?? { above: [], below: [], chain: [] },
  );
  const nodes = $derived([...above, ...below, ...chain]);
  const uniquenessJob = createReactiveJob(
    'blocks.checkUniqueness',
    () => neighborhoodJob.current.value && nodes,
    () => neighborhoodJob.current.value,
  );

  /** Returns list items for `tier`, whose first puzzle is at `firstIndex` in `nodes`. */
  const createItems = (
    tier: readonly PuzzleWithSquare[],
    firstIndex: number,
  ): { id: string; index: number }[] =>
    tier.map((_, i) => ({ id: String(firstIndex + i), index: firstIndex + i }));

  let currentElement: HTMLElement;

  function moveToNode(target: PuzzleWithSquare): void {
    // Move the focus first, because the clicked button is about to be removed.
    currentElement.focus({ preventScroll: true });
    onmove(target);
  }
</script>

{#snippet tier(
  name: 'above' | 'below' | 'chain',
  puzzles: readonly PuzzleWithSquare[],
  firstIndex: number,
)}
  <section class={name} aria-label={messages[name](puzzles.length)}>
    <h2 class="caption">{neighborhoodJob.current.value ? messages[name](puzzles.length) : ''}</h2>
    <ul>
      <PagedItems items={createItems(puzzles, firstIndex)}>
        {#snippet item({ index })}
          {const node = $derived(nodes[index])}
          <li class="node">
            <button onclick={() => moveToNode(node)}>
              <HasseNode
                puzzle={node}
                reference={name === 'chain' && index > firstIndex ? nodes[index - 1] : puzzle}
                isUnique={uniquenessJob.current.value?.[index]}
              />
            </button>
          </li>
        {/snippet}
      </PagedItems>
    </ul>
  </section>
{/snippet}

<div class="diagram">
  {@render tier('above', above, 0)}
  <div class="middle">
    <div class="current" tabindex="-1" bind:this={currentElement}>
      <HasseNode {puzzle} reference={puzzle} {isUnique} />
    </div>
    {@render tier('chain', chain, above.length + below.length)}
  </div>
  {@render tier('below', below, above.length)}
</div>

<style>
  .diagram {
    --node: clamp(44px, min(17cqh, 33cqh - 85px), 150px);
    --link: 1.5px solid var(--faint-ink);
    --stem: 12px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    max-height: 100cqh;
    overflow-y: auto;
  }

  h2 {
    min-height: 1.45em;
  }

  ul {
    display: flex;
    min-height: calc(var(--node) + 46px);
    overflow-x: auto;
  }

  li {
    position: relative;
    flex: none;
    padding: 0 6px;
  }

  /* The item that `Paged` adds to show more. */
  ul > :global(li:not(.node)) {
    align-self: center;
  }

  button {
    width: var(--node);
    border-radius: 4px;
    outline-offset: -2px;
  }

  button:hover {
    background: var(--hover);
  }

  /* Each node has a vertical link to a horizontal line, which links to the current puzzle. */
  :is(.above, .below) li::before {
    content: '';
    position: absolute;
    left: 50%;
    height: var(--stem);
    border-left: var(--link);
  }

  .above li {
    padding-bottom: var(--stem);
    border-bottom: var(--link);

    &::before {
      bottom: 0;
    }
  }

  .below {
    display: flex;
    flex-direction: column-reverse;
  }

  .below li {
    padding-top: var(--stem);
    border-top: var(--link);

    &::before {
      top: 0;
    }
  }

  .middle {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
  }

  .current {
    --stems: linear-gradient(var(--faint-ink) 0 0);
    width: calc(var(--node) * 1.6);
    padding-block: 16px;
    background:
      var(--stems) calc(var(--node) / 2 + 6px) top / 1.5px 16px no-repeat,
      var(--stems) calc(var(--node) / 2 + 6px) bottom / 1.5px 16px no-repeat;
  }

  .chain h2 {
    padding-left: 24px;
  }

  .chain li {
    padding: 0 0 0 24px;

    &::before {
      content: '';
      position: absolute;
      top: calc(var(--node) / 2);
      left: 0;
      width: 24px;
      border-top: var(--link);
    }
  }
</style>
