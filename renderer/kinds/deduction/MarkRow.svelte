<!--
  @component One row of one grid, drawn as a single SVG because a large table has thousands of
  cells.
-->
<script lang="ts">
  import type { Named } from '#shared/kinds/deduction/model';
  import { getPlayerMessages } from '../../ui/language';
  import { HIGHLIGHTS, type CellStyle } from './cell-style';

  interface Props {
    items: readonly Named[];
    cellStyles: readonly (CellStyle | undefined)[];
    cursor: number | undefined;
    cursorId: string;
    /** An accessible label per cell. If `undefined`, the row has one summary label. */
    cellLabels: readonly string[] | undefined;
  }

  const { items, cellStyles, cursor, cursorId, cellLabels }: Props = $props();

  const SQUARE_PATH = 'h1v1h-1z';
  const CROSS_PATH = 'm.34 .34l.32 .32m0 -.32l-.32 .32';

  const buildPath = (shape: string, predicate: (cellStyle: CellStyle) => boolean): string =>
    cellStyles
      .map((cellStyle, x) => (cellStyle && predicate(cellStyle) ? `M${x} 0${shape}` : ''))
      .join('');

  const hasOnlyPlainMarks = $derived(
    cellStyles.every(
      (cellStyle) => !cellStyle?.highlight && !cellStyle?.isHypothetical && !cellStyle?.isImplied,
    ),
  );

  const label = $derived.by(() => {
    const joinItemNames = (holds: boolean): string =>
      items.flatMap(({ name }, x) => (cellStyles[x]?.holds === holds ? name : [])).join(', ');
    if (joinItemNames(true)) return `○ ${joinItemNames(true)}`;
    return joinItemNames(false)
      ? `× ${joinItemNames(false)}`
      : getPlayerMessages().play.deduction.open;
  });

  const scrollCursorIntoView = (element: Element): void =>
    element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
</script>

<svg
  role={cellLabels ? 'none' : 'img'}
  aria-label={cellLabels ? undefined : label}
  viewBox="0 0 {items.length} 1"
  preserveAspectRatio="none"
>
  <path class="forced" d={buildPath(SQUARE_PATH, ({ holds, highlight }) => holds && !highlight)} />
  {#if !hasOnlyPlainMarks}
    {#each HIGHLIGHTS as highlight (highlight)}
      <path
        class={highlight}
        d={buildPath(SQUARE_PATH, (cellStyle) => cellStyle.highlight === highlight)}
      />
    {/each}
    <path
      class="crosses supposed"
      d={buildPath(CROSS_PATH, ({ holds, isHypothetical }) => !holds && !!isHypothetical)}
    />
    <path class="crosses implied" d={buildPath(CROSS_PATH, ({ isImplied }) => !!isImplied)} />
  {/if}
  <path
    class="lines"
    d={items
      .slice(1)
      .map((_, x) => `M${x + 1} 0v1`)
      .join('')}
  />
  <path
    class="crosses"
    d={buildPath(
      CROSS_PATH,
      (cellStyle) => !cellStyle.holds && !cellStyle.isHypothetical && !cellStyle.isImplied,
    )}
  />
  {#each cellStyles as cellStyle, x (x)}
    {#if cellStyle?.holds}
      <circle class={{ supposed: cellStyle.isHypothetical }} cx={x + 0.5} cy="0.5" r="0.28" />
    {/if}
  {/each}
  {#each cellLabels ?? [] as cellLabel, x (x)}
    <rect
      role="gridcell"
      id={x === cursor ? cursorId : undefined}
      aria-label={cellLabel}
      {x}
      width="1"
      height="1"
    />
  {/each}
  {#if cursor !== undefined}
    {#key cursor}
      <path class="cursor" d="M{cursor + 0.06} .06h.88v.88h-.88z" {@attach scrollCursorIntoView} />
    {/key}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: calc(var(--cell) - 1px);
    fill: none;
  }

  circle,
  path {
    vector-effect: non-scaling-stroke;
  }

  rect {
    pointer-events: fill;
  }

  .forced {
    fill: var(--accent-wash);
  }

  .used {
    fill: color-mix(in srgb, var(--accent) 32%, transparent);
  }

  .made {
    fill: color-mix(in srgb, var(--good) 38%, transparent);
    stroke: var(--good);
    stroke-width: 2px;
  }

  .followed {
    fill: var(--good-wash);
  }

  .wrong {
    fill: color-mix(in srgb, var(--bad) 34%, transparent);
    stroke: var(--bad);
    stroke-width: 2px;
  }

  circle {
    stroke: var(--accent);
    stroke-width: max(2px, var(--cell) / 13);
  }

  .lines {
    stroke: var(--rule);
    shape-rendering: crispEdges;
  }

  .crosses {
    stroke: var(--faint-ink);
    stroke-linecap: round;
    stroke-width: max(1px, var(--cell) / 18);
  }

  .implied {
    opacity: 0.45;
  }

  .supposed {
    stroke: var(--doubt);
    stroke-dasharray: 3 2;
    stroke-linecap: butt;
  }

  .cursor {
    /* Keeps a cell that is scrolled into view clear of the sticky headers. */
    scroll-margin: 12em 4px 4px 12em;
    pointer-events: none;
    stroke: var(--accent);
    stroke-width: 2px;
  }
</style>
