<!-- @component Chooses whether a category is ordered, and whether by its values or as listed. -->
<script lang="ts">
  import type { Category } from '#shared/kinds/deduction/model';
  import { hasDistinctValues } from '#shared/kinds/deduction/values/axis';
  import { t } from '../../../ui/i18n';
  import InlineSelect from './InlineSelect.svelte';

  type Ordering = Pick<Category, 'arrangement' | 'isRanked'>;

  const ORDERINGS = [
    ['category', 'category', false],
    ['ordered', 'ordered', false],
    ['circular', 'circular', false],
    ['ranked', 'ordered', true],
    ['rankedCircular', 'circular', true],
  ] as const;

  const { category, onchange }: { category: Category; onchange: (ordering: Ordering) => void } =
    $props();
  const messages = $derived(t().deduction.setup);
  const isAlwaysOrdered = $derived(category.isAttribute && hasDistinctValues(category.items));
</script>

<InlineSelect
  label={messages.arrangementOf(category.name)}
  options={ORDERINGS.map(([key, arrangement, isRanked]) => ({
    value: { arrangement, isRanked },
    name: messages.orderings[key],
    disabled: arrangement === 'category' && isAlwaysOrdered,
  }))}
  value={{ arrangement: category.arrangement, isRanked: category.isRanked ?? false }}
  onselect={onchange}
/>
