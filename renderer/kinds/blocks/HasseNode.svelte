<!-- @component A thumbnail of `puzzle` with its verdict, highlighting the blocks not in `reference`. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Layers from '@lucide/svelte/icons/layers';
  import type { PuzzleWithSquare } from '#shared/kinds/blocks/model';
  import { t } from '../../ui/i18n';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    puzzle: PuzzleWithSquare;
    reference: PuzzleWithSquare;
    isUnique: boolean | undefined;
  }

  const { puzzle, reference, isUnique }: Props = $props();

  const highlightedCells = $derived.by(() => {
    const referenceKeys = new Set(reference.blocks.map(({ cells }) => String(cells)));
    return puzzle.blocks.flatMap(({ cells }) => (referenceKeys.has(String(cells)) ? [] : cells));
  });
  const verdict = $derived(isUnique === undefined ? undefined : isUnique ? 'unique' : 'multiple');
  const Icon = $derived(verdict ? { unique: CircleCheck, multiple: Layers }[verdict] : Ellipsis);
  const label = $derived(
    `${t().blocks.summary(puzzle.size, puzzle.blocks.length)}: ${verdict ? t().studio.verdicts[verdict] : t().studio.checking}`,
  );
</script>

<span class={['node', verdict]} role="img" aria-label={label} title={label}>
  <span class="picture">
    <Thumbnail {puzzle} highlighted={highlightedCells} hidesClues={puzzle !== reference} />
  </span>
  <span class="mark"><Icon />{puzzle.blocks.length}</span>
</span>

<style>
  .node {
    --highlight-fill: color-mix(in srgb, var(--accent) 25%, transparent);
    display: block;
    color: var(--faint-ink);
  }

  .unique {
    --highlight-fill: color-mix(in srgb, var(--good) 35%, transparent);
    color: var(--good);
  }

  .multiple {
    --highlight-fill: color-mix(in srgb, var(--doubt) 35%, transparent);
    color: var(--doubt);
  }

  .picture {
    display: block;
    aspect-ratio: 1;
    container-type: size;
  }

  .mark {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
    font-size: 12px;
    font-weight: 600;
  }
</style>
