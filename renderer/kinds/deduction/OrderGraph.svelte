<!--
  @component Draws each order's constraints as a directed graph, and highlights a cycle in
  `conflict`.
-->
<script lang="ts">
  import type { DeductionPuzzle, IndividualSet } from '#shared/kinds/deduction/model';
  import {
    buildArcs,
    findShortestCycle,
    listOrders,
    mergeCards,
    selectArcs,
  } from '#shared/kinds/deduction/order-graph';
  import { t } from '../../ui/i18n';
  import Placeholder from '../../ui/Placeholder.svelte';
  import { toCardNumbers } from './describe-report';
  import { computeOrderLayout } from './order-layout';
  import { createSentenceRenderer } from './puzzle-messages';

  /** Labels are illegible below this scale, so a wider graph scrolls instead. */
  const MIN_SCALE = 0.8;

  const { puzzle, conflict = [] }: { puzzle: DeductionPuzzle; conflict?: readonly number[] } =
    $props();
  const id = $props.id();
  const messages = $derived(t().deduction.order);
  const sentenceRenderer = $derived(createSentenceRenderer(puzzle));

  const getNodeLabel = (set: IndividualSet): string =>
    set.type === 'item'
      ? sentenceRenderer.lexicon.getName(set.id)
      : sentenceRenderer.renderSet(set);

  const scrollToArc = (arcElement: Element): void =>
    arcElement.scrollIntoView({ block: 'nearest', inline: 'center' });

  const graphs = $derived(
    listOrders(puzzle)
      .map((order) => ({ order, arcs: buildArcs(puzzle, order.id, conflict) }))
      .filter(({ arcs }) => arcs.length > 0)
      .map((graph) => ({
        ...graph,
        cycle: findShortestCycle(selectArcs(graph.arcs, conflict)),
      }))
      .sort((a, b) => b.cycle.length - a.cycle.length),
  );
</script>

<div>
  {#each graphs as { order, arcs, cycle } (order.id)}
    {const { width, height, nodes, edges } = $derived(computeOrderLayout(arcs, getNodeLabel))}
    {const cycleMessage = $derived(
      messages.cycle(toCardNumbers(mergeCards(cycle.map(({ cards }) => cards)))),
    )}
    <figure>
      <figcaption>
        <strong>{order.name}</strong>
        <span class={cycle.length > 0 ? 'error' : 'hint'}>
          {cycle.length > 0 ? cycleMessage : messages.about}
        </span>
      </figcaption>
      <svg
        {width}
        style:min-width="{MIN_SCALE * width}px"
        viewBox="0 0 {width} {height}"
        role="img"
        aria-label={order.name}
      >
        <marker
          id="{id}-{order.id}"
          viewBox="0 0 10 10"
          refX="9"
          refY="5"
          markerUnits="userSpaceOnUse"
          markerWidth="11"
          markerHeight="11"
          orient="auto"
        >
          <path d="M0 0L10 5L0 10z" fill="context-stroke" />
        </marker>
        {#each arcs as arc, index (index)}
          {const { x, y, points } = $derived(edges[index])}
          <g
            class={{ same: arc.isIdentity, circular: cycle.includes(arc) }}
            {@attach arc === cycle[0] && scrollToArc}
          >
            <polyline
              points={points.map((point) => `${point.x},${point.y}`).join(' ')}
              marker-end={arc.isIdentity ? undefined : `url(#${id}-${order.id})`}
            />
            <text class="card" {x} y={y + 4}>
              {arc.isIdentity ? '= ' : ''}{toCardNumbers(arc.cards).join(', ')}
            </text>
          </g>
        {/each}
        {#each nodes as { x, y, label, truncatedLabel, ...size }, index (index)}
          <rect
            x={x - size.width / 2}
            y={y - size.height / 2}
            width={size.width}
            height={size.height}
            rx="8"
          />
          <text {x} y={y + 5}><title>{label}</title>{truncatedLabel}</text>
        {/each}
      </svg>
    </figure>
  {:else}
    <Placeholder>{messages.none}</Placeholder>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 24px;
    justify-content: safe center;
    margin: auto;
  }

  figure,
  figcaption {
    display: grid;
    gap: 2px;
    align-content: start;
    justify-items: center;
    margin: 0;
    text-align: center;
  }

  figcaption {
    position: sticky;
    inset-inline: 0;
  }

  svg {
    max-width: 100%;
  }

  rect {
    fill: var(--sheet);
    stroke: var(--ink);
  }

  text {
    fill: var(--ink);
    font-size: 14px;
    text-anchor: middle;
  }

  polyline {
    fill: none;
    stroke: var(--faint-ink);
    stroke-linejoin: round;
    stroke-width: 1.3;
  }

  .card {
    fill: var(--accent);
    font-size: 12px;
    font-weight: 600;
    paint-order: stroke;
    stroke: var(--paper);
    stroke-width: 7;
  }

  .same polyline {
    stroke-dasharray: 4 3;
  }

  .circular polyline {
    stroke: var(--bad);
    stroke-width: 3.2;
  }

  .circular .card {
    fill: var(--bad);
  }
</style>
