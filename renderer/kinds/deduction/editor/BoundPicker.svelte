<!-- @component Inline controls for a relation and an amount, such as “at most 2”. -->
<script lang="ts" generics="R extends Relation">
  import type { Relation } from '#shared/core/relation';
  import type { Category } from '#shared/kinds/deduction/model';
  import { t } from '../../../ui/i18n';
  import AmountField from './AmountField.svelte';
  import InlineSelect from './InlineSelect.svelte';

  interface Props {
    relations: readonly R[];
    bound: { readonly relation: R; readonly amount: number };
    /** Supplies the unit of the amount. If omitted, the amount is a count. */
    category?: Category;
    onchange: (changes: { relation: R } | { amount: number }) => void;
  }

  const { relations, bound, category, onchange }: Props = $props();
  const messages = $derived(t().deduction.writing);
</script>

<InlineSelect
  label={messages.slots.bound ?? ''}
  options={relations.map((value) => ({ value, name: messages.bounds[value] }))}
  value={bound.relation}
  onselect={(relation) => onchange({ relation })}
/>
<AmountField
  label={messages.slots.by ?? ''}
  {category}
  value={bound.amount}
  onchange={(amount) => amount !== undefined && onchange({ amount })}
/>
