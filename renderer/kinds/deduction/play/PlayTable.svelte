<!-- @component The cross table of some of a puzzle's categories and traits, with a player's marks. -->
<script lang="ts">
  import type { ElementIndex } from '#shared/core/play';
  import { getCellIndex, getItemOffsets } from '#shared/kinds/deduction/cells';
  import { getTraitCellIndex } from '#shared/kinds/deduction/elements';
  import type { DeductionPuzzle, Id } from '#shared/kinds/deduction/model';
  import CrossTable from '../CrossTable.svelte';
  import type { CellAddress, GetRowStyles } from '../cell-style';
  import type { MarkStyles } from './mark-styles';

  interface Props {
    puzzle: DeductionPuzzle;
    /** The indices of the displayed categories and traits. */
    categories: readonly number[];
    traits: readonly number[];
    styles: MarkStyles;
    emphasizedIds?: ReadonlySet<Id>;
    isCompact: boolean;
    onpick?: (element: ElementIndex) => void;
  }

  const { puzzle, categories, traits, styles, emphasizedIds, isCompact, onpick }: Props = $props();
  const itemOffsets = $derived(getItemOffsets(puzzle.categories));
  const shownCategories = $derived(categories.map((category) => puzzle.categories[category]));
  const shownTraits = $derived(traits.map((trait) => puzzle.traits[trait]));

  const getItemNumber = (category: number, item: number): number =>
    itemOffsets[categories[category]] + item;

  function toElement(address: CellAddress): ElementIndex {
    const { rowCategory, rowItem, columnCategory, columnItem } = address;
    if (rowCategory === categories.length)
      return getTraitCellIndex(getItemNumber(columnCategory, columnItem), traits[rowItem]);
    const rowNumber = getItemNumber(rowCategory, rowItem);
    return columnCategory === categories.length
      ? getTraitCellIndex(rowNumber, traits[columnItem])
      : getCellIndex(rowNumber, getItemNumber(columnCategory, columnItem));
  }

  const getRowStyles: GetRowStyles = (rowCategory, rowItem, columnCategory) =>
    (shownCategories.at(columnCategory)?.items ?? shownTraits).map((_, columnItem) =>
      styles.get(toElement({ rowCategory, rowItem, columnCategory, columnItem })),
    );
</script>

<CrossTable
  categories={shownCategories}
  traits={shownTraits}
  {getRowStyles}
  {emphasizedIds}
  {isCompact}
  onpick={onpick && ((address) => onpick(toElement(address)))}
  labelsCells
/>
