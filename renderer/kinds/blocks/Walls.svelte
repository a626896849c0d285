<!-- @component A board's shading, grid lines, walls and clues, for use inside an SVG. -->
<script lang="ts">
  import { OPERATOR_SIGNS } from '#shared/kinds/blocks/clue';
  import { layoutClue, getGridPaths, getShadingPaths } from '#shared/kinds/blocks/drawing';
  import type { Block, BlockPuzzle } from '#shared/kinds/blocks/model';
  import type { BlockPosition } from '#shared/kinds/blocks/play';

  interface Props {
    puzzle: BlockPuzzle;
    flaggedBlocks?: readonly Block[];
    /** Each is drawn in place of its clue's `?`. */
    notedOperators?: BlockPosition['notedOperators'];
    hidesClues?: boolean;
  }

  const { puzzle, flaggedBlocks = [], notedOperators = {}, hidesClues = false }: Props = $props();
  const { lines, walls, wallWidth } = $derived(getGridPaths(puzzle));
  const shadingPaths = $derived(getShadingPaths(puzzle));
</script>

<g aria-hidden="true">
  <path class="lines" d={lines} />
  {#if shadingPaths}
    <path class="shading" d={shadingPaths.fill} />
    <path class="hatching" d={shadingPaths.hatching} />
  {/if}
  <path class="walls" d={walls} stroke-width={wallWidth} />
  {#each hidesClues ? [] : puzzle.blocks as block, index (block.cells[0])}
    {const { text, x, y, fontSize } = $derived(layoutClue(puzzle, block))}
    {const operator = $derived(notedOperators[index])}
    <text
      class={{ flagged: flaggedBlocks.includes(block), absent: !block.clue }}
      {x}
      {y}
      font-size={fontSize}
    >
      {#if operator}{text.slice(0, -1)}<tspan>{OPERATOR_SIGNS[operator]}</tspan>{:else}{text}{/if}
    </text>
  {/each}
</g>

<style>
  path {
    fill: none;
  }

  /* Shading is translucent and hatched, so that it and any highlight below it both show. */
  .shading {
    fill: var(--ink);
    opacity: 0.11;
  }

  .hatching {
    opacity: 0.15;
    stroke: var(--ink);
    stroke-width: 1.5;
  }

  .lines {
    stroke: var(--strong-rule);
    stroke-width: 1.2;
  }

  .walls {
    stroke: var(--ink);
    stroke-linecap: square;
  }

  text {
    fill: var(--ink);
    font-weight: 600;
  }

  /* With an underline, + would read as ± and − as =. */
  tspan {
    fill: var(--accent);
    font-weight: 800;
  }

  .absent {
    fill: var(--faint-ink);
    font-weight: 400;
  }

  .flagged {
    fill: var(--bad);
    text-decoration: underline;
  }
</style>
