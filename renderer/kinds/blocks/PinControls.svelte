<!-- @component Pins and shades the block at `cell`, and pins a value in `cell`. -->
<script lang="ts">
  import { range } from '#shared/core/lists';
  import {
    getPinnedValue,
    withPinnedClue,
    withPinnedValue,
    withShading,
  } from '#shared/kinds/blocks/design';
  import {
    getBlockIndices,
    getColumn,
    getRow,
    isShaded,
    type BlockPuzzle,
    type Cell,
  } from '#shared/kinds/blocks/model';
  import { t } from '../../ui/i18n';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';

  interface Props {
    puzzle: BlockPuzzle;
    cell: Cell;
    onedit: (puzzle: BlockPuzzle) => void;
  }

  const { puzzle, cell, onedit }: Props = $props();
  const messages = $derived(t().blockDesign);
  const { size } = $derived(puzzle);
  const blockIndex = $derived(getBlockIndices(puzzle)[cell]);
  const { cells, pinned = false } = $derived(puzzle.blocks[blockIndex]);
</script>

<div>
  <Switch
    label={messages.pinClue}
    checked={pinned}
    onswitch={(isEnabled) => onedit(withPinnedClue(puzzle, blockIndex, isEnabled))}
  />
  <Switch
    label={messages.shadeBlock}
    checked={cells.every((blockCell) => isShaded(puzzle, blockCell))}
    onswitch={(isEnabled) => onedit(withShading(puzzle, cells, isEnabled))}
  />
</div>
<Select
  label={messages.pinValue(getRow(cell, size) + 1, getColumn(cell, size) + 1)}
  options={range(size + 1)}
  getOptionLabel={(value) => (value === 0 ? messages.noPin : String(value))}
  bind:value={
    () => getPinnedValue(puzzle, cell) ?? 0,
    (value) => onedit(withPinnedValue(puzzle, cell, value || undefined))
  }
/>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 18px;
  }
</style>
