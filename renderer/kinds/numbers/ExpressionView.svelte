<!-- @component An expression as text, tree and steps, with a shared hover highlight. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { Validation } from '#shared/kinds/numbers/partial-expression/validate';
  import {
    toDisplayTokens,
    type PartialExpression,
    type NodePath,
  } from '#shared/kinds/numbers/partial-expression/partial-expression';
  import type { Bracketing } from '#shared/kinds/numbers/expression';
  import { formatValue } from '#shared/kinds/numbers/value';
  import { t } from '../../ui/i18n';
  import { formatNode } from './format-node';
  import ExpressionTree from './ExpressionTree.svelte';

  interface Props extends Pick<ComponentProps<typeof ExpressionTree>, 'getNodeAttributes'> {
    tree: PartialExpression;
    validation: Validation;
    bracketing?: Bracketing;
    /** Rendered below the list of operations. */
    children?: Snippet;
  }

  const { tree, validation, bracketing = 'needed', getNodeAttributes, children }: Props = $props();
  const { root, nodes } = $derived(validation);

  let hoveredPath = $state<NodePath>();
  // A node that is removed under the pointer fires no `pointerleave` event.
  const highlightedPath = $derived(
    nodes.some(({ path }) => path === hoveredPath) ? hoveredPath : undefined,
  );
  const isHighlighted = (path: NodePath): boolean =>
    highlightedPath !== undefined && path.startsWith(highlightedPath);
  const createHoverHandlers = (path: NodePath): Record<string, () => void> => ({
    onpointerenter: () => (hoveredPath = path),
    onpointerleave: () => (hoveredPath = undefined),
    onfocus: () => (hoveredPath = path),
    onblur: () => (hoveredPath = undefined),
  });
</script>

<p class="equation">
  {#each tree === null ? [] : toDisplayTokens(tree, bracketing) as { text, path }, index (index)}
    <span class={{ highlighted: isHighlighted(path) }} {...createHoverHandlers(path)}>
      {text}
    </span>
  {/each}{#if root.value !== undefined}{` = ${formatValue(root.value)}`}{/if}
</p>
<div class="views">
  <ExpressionTree
    {root}
    {highlightedPath}
    {getNodeAttributes}
    onhover={(path) => (hoveredPath = path)}
  />
  <div class="aside">
    <ol aria-label={t().numbers.working}>
      {#each nodes as node (node.path)}
        {#if node.operator && node.value !== undefined}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (Focus highlights it, as hover does.) -->
          <li
            class={{ highlighted: isHighlighted(node.path) }}
            tabindex="0"
            {...createHoverHandlers(node.path)}
          >
            {formatNode(node)} = <strong>{formatValue(node.value)}</strong>
          </li>
        {/if}
      {/each}
    </ol>
    {@render children?.()}
  </div>
</div>

<style>
  .equation {
    flex: none;
    min-height: 1.45em;
    max-height: 4.4em;
    margin: 12px 22px 0;
    overflow: hidden;
    font-size: clamp(18px, 1.5vw, 26px);
    text-align: center;
    overflow-wrap: anywhere;
    cursor: default;
  }

  .views {
    display: flex;
    flex: 1;
    gap: 12px;
    min-height: 0;
    margin: 8px 16px 0;
  }

  .aside {
    display: grid;
    flex: none;
    gap: 10px;
    align-content: safe center;
    justify-items: end;
    max-width: max(40%, 11em);
    padding: 3px;
    overflow-y: auto;
  }

  li {
    padding: 2px 6px;
    border-radius: 5px;
    font-size: clamp(14px, 1.1vw, 20px);
    text-align: right;
    overflow-wrap: anywhere;
  }

  .highlighted {
    background: var(--doubt-wash);
  }

  span.highlighted {
    box-shadow: 0 2px var(--doubt);
  }
</style>
