<!--
  @component Shows the numeric values of an ordered category's items, unless they equal the names.
-->
<script lang="ts">
  import type { Category } from '#shared/kinds/deduction/model';
  import { TIME_UNITS } from '#shared/kinds/deduction/values/amount';
  import { getAxis } from '#shared/kinds/deduction/values/axis';
  import { formatNumber } from '#shared/kinds/deduction/values/exact';
  import { t } from '../../../ui/i18n';

  const { category }: { category: Category } = $props();

  const hint = $derived.by(() => {
    const messages = t().deduction.setup.values;
    const { notation, values, outlier } = getAxis(category);
    if (outlier) return messages.outlier(outlier.name);
    if (notation === 'rank') return messages.rank;
    const unit = TIME_UNITS[notation];
    if (unit) {
      const earliestValue = Math.min(...values);
      const offsets = values.map((value) => String(value - earliestValue));
      return messages.offsets(unit, category.items[values.indexOf(earliestValue)].name, offsets);
    }
    const formattedValues = values.map(formatNumber);
    return category.items.every(({ name }, index) => name === formattedValues[index])
      ? ''
      : messages.list(formattedValues);
  });
</script>

{#if hint}<p class="hint">{hint}</p>{/if}

<style>
  p {
    width: 132px;
    font-size: 11px;
    font-weight: normal;
    overflow-wrap: anywhere;
  }
</style>
