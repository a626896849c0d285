<!-- @component An expression as a tree, with the value at every node. -->
<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import type { EvaluatedNode } from '#shared/kinds/numbers/partial-expression/validate';
  import type { NodePath } from '#shared/kinds/numbers/partial-expression/partial-expression';
  import { OPERATOR_SYMBOLS } from '#shared/kinds/numbers/expression';
  import { t } from '../../ui/i18n';
  import { layoutTree, LINE_HEIGHT, type NodeBox } from './tree-layout';

  const MARGIN = 6;
  const OPERATOR_RADIUS = 14;

  interface Props {
    root: EvaluatedNode;
    /** The root of the highlighted subtree. */
    highlightedPath?: NodePath;
    onhover?: (path: NodePath | undefined) => void;
    /** Returns whether the operands of the node at `path` are shown. Defaults to `true`. */
    isExpanded?: (path: NodePath) => boolean;
    /** Returns extra attributes, such as event handlers, for a node's value or operator. */
    getNodeAttributes?: (node: EvaluatedNode, part: 'value' | 'sign') => SVGAttributes<SVGGElement>;
  }

  const {
    root,
    highlightedPath,
    onhover,
    isExpanded = () => true,
    getNodeAttributes,
  }: Props = $props();
  const layout = $derived(layoutTree(root));
  const [width, height] = $derived([layout.width + 2 * MARGIN, layout.height + 2 * MARGIN]);
</script>

{#snippet subtree({ node, lines, x, y, width, height, children }: NodeBox)}
  {const { path, operator, value, violation } = $derived(node)}
  {const operatorY = $derived(y + height + OPERATOR_RADIUS + 6)}
  {const isHighlighted = $derived(
    highlightedPath !== undefined && path.startsWith(highlightedPath),
  )}
  {const hoverHandlers = $derived({
    onpointerenter: () => onhover?.(path),
    onpointerleave: () => onhover?.(undefined),
  })}
  {#each isExpanded(path) ? children : [] as child, side (side)}
    <path
      class={{ highlighted: isHighlighted }}
      d="M{x} {y + height}V{operatorY}L{child.x} {child.y}"
    />
    {@render subtree(child)}
  {/each}
  <g
    class={[
      'value',
      operator ? 'made' : value === undefined ? 'gap' : 'given',
      { highlighted: isHighlighted, violated: violation },
    ]}
    {...hoverHandlers}
    {...getNodeAttributes?.(node, 'value')}
  >
    <rect x={x - width / 2} {y} {width} {height} rx={operator ? 19 : 6} />
    {#each lines as line, index (index)}
      <text {x} y={y + height / 2 + (index - (lines.length - 1) / 2) * LINE_HEIGHT}>{line}</text>
    {/each}
    {#if violation}<text class="violation-icon" x={x + width / 2} y={y + 3}>!</text>{/if}
  </g>
  {#if operator && isExpanded(path)}
    <g
      class={['sign', { highlighted: isHighlighted }]}
      {...hoverHandlers}
      {...getNodeAttributes?.(node, 'sign')}
    >
      <circle cx={x} cy={operatorY} r={OPERATOR_RADIUS} />
      <text {x} y={operatorY}>{OPERATOR_SYMBOLS[operator]}</text>
    </g>
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
<div role="group" aria-label={t().numbers.tree} tabindex="0">
  <svg viewBox="{-MARGIN} {-MARGIN} {width} {height}" style:--width={width} style:--height={height}>
    {@render subtree(layout.root)}
  </svg>
</div>

<style>
  div {
    display: flex;
    flex: 1;
    place-self: stretch;
    min-width: 0;
    overflow: auto;
    container-type: size;
  }

  svg {
    flex: none;
    /* As large as fits, but never too small to read. */
    width: calc(
      var(--width) *
        clamp(0.34px, min(99cqw / var(--width), 99cqh / var(--height)), var(--largest, 1.5px))
    );
    margin: auto;
    overflow: visible;
    stroke-width: 1.4;
    user-select: none;
  }

  path,
  circle {
    fill: none;
    stroke: var(--strong-rule);
    stroke-linejoin: round;
  }

  circle {
    fill: var(--paper);
  }

  text {
    fill: var(--ink);
    font-size: 20px;
    font-weight: 600;
    dominant-baseline: central;
    text-anchor: middle;
  }

  .given rect,
  .gap rect {
    fill: var(--sheet);
    stroke: var(--ink);
  }

  .gap rect {
    stroke-dasharray: 5 4;
  }

  .made rect {
    fill: var(--accent-wash);
  }

  .made text {
    fill: var(--accent);
  }

  path.highlighted,
  .highlighted :is(rect, circle) {
    stroke: var(--doubt);
    stroke-width: 2.4;
  }

  .highlighted :is(rect, circle) {
    fill: var(--doubt-wash);
  }

  .highlighted text {
    fill: var(--ink);
  }

  .violated rect {
    fill: var(--bad-wash);
    stroke: var(--bad);
  }

  .violated text {
    fill: var(--bad);
  }

  .violation-icon {
    stroke: var(--paper);
    stroke-width: 6;
    paint-order: stroke;
  }

  g[role='button'] {
    cursor: grab;
    touch-action: none;
  }

  g[aria-pressed='true'] :is(rect, circle) {
    stroke: var(--accent);
    stroke-width: 4;
  }
</style>
