<!-- @component The overlay of `Painter`: marks removable, required and suggested walls. -->
<script lang="ts">
  import type { Wall } from '#shared/kinds/blocks/diagnostics/walls';
  import { getCellOrigin, getEdgePath, CELL_SIZE } from '#shared/kinds/blocks/drawing';
  import { getEdges, getBlockIndices, type BlockPuzzle } from '#shared/kinds/blocks/model';

  interface Props {
    puzzle: BlockPuzzle;
    walls: readonly Wall[];
    /** `puzzle` after the suggested splits. */
    split: BlockPuzzle | null | undefined;
  }

  const { puzzle, walls, split }: Props = $props();
  const { size } = $derived(puzzle);
  const radius = $derived(4 + size * 0.6);

  /** Returns a path with `shape` at the midpoint of each edge whose wall matches `removable`. */
  function getMarksPath(removable: boolean, shape: string): string {
    return walls
      .flatMap((wall) => (wall.removable === removable ? wall.edges : []))
      .map(([firstCell, secondCell]) => {
        const { x, y } = getCellOrigin(secondCell, size);
        return secondCell === firstCell + 1
          ? `M${x} ${y + CELL_SIZE / 2}${shape}`
          : `M${x + CELL_SIZE / 2} ${y}${shape}`;
      })
      .join('');
  }

  const ringPath = $derived(`m${-radius} 0a1 1 0 0 0 ${2 * radius} 0a1 1 0 0 0 ${-2 * radius} 0`);
  const crossPath = $derived.by(() => {
    const halfWidth = radius * 0.6;
    return `m${-halfWidth} ${-halfWidth}l${2 * halfWidth} ${2 * halfWidth}m0 ${-2 * halfWidth}l${-2 * halfWidth} ${2 * halfWidth}`;
  });

  const suggestedWalls = $derived.by(() => {
    const currentIndices = getBlockIndices(puzzle);
    const splitIndices = getBlockIndices(split ?? puzzle);
    return getEdges(size).filter(
      ([firstCell, secondCell]) =>
        currentIndices[firstCell] === currentIndices[secondCell] &&
        splitIndices[firstCell] !== splitIndices[secondCell],
    );
  });
</script>

<g stroke-width={1.4 + size / 5}>
  <path class="removable" d={getMarksPath(true, ringPath)} />
  <path class="backing" d={getMarksPath(false, ringPath)} />
  <path class="needed" d={getMarksPath(false, crossPath)} />
</g>
<path
  class="cut"
  d={suggestedWalls.map((edge) => getEdgePath(edge, size)).join('')}
  stroke-width={3 + size / 2}
/>

<style>
  .removable {
    fill: var(--good-wash);
    stroke: var(--good);
  }

  .backing {
    fill: var(--sheet);
  }

  .needed {
    stroke: var(--bad);
    stroke-linecap: round;
  }

  .cut {
    stroke: var(--good);
    stroke-dasharray: 12 10;
  }
</style>
