<!-- @component An inline number field: a count, or an amount in the unit of `category`. -->
<script lang="ts">
  import { MAX_CONSTANT_DIGITS } from '#shared/kinds/deduction/limits';
  import type { Category } from '#shared/kinds/deduction/model';
  import { formatPoint, parseAmount, parsePoint } from '#shared/kinds/deduction/values/amount';
  import { formatNumber } from '#shared/kinds/deduction/values/exact';
  import { describeAmount } from '#shared/kinds/deduction/language/amounts';
  import { t } from '../../../ui/i18n';
  import TextField from '../../../ui/TextField.svelte';

  interface Props {
    label: string;
    category?: Category;
    /** Whether the value is a point on the axis of `category`, such as `9:45`, and not a difference. */
    isPoint?: boolean;
    /** If given, the field is optional: it accepts empty text or a positive amount. */
    placeholder?: string;
    value: number | undefined;
    onchange: (value: number | undefined) => void;
  }

  const { label, category, isPoint = false, placeholder, value, onchange }: Props = $props();
  let isInvalid = $state(false);

  const displayValue = $derived.by(() => {
    if (value === undefined) return '';
    const formattedPoint = isPoint && category && formatPoint(value, category);
    if (formattedPoint) return formattedPoint;
    const formattedAmount = category && describeAmount(value, category, t().sentences);
    return formattedAmount && parseAmount(formattedAmount, category) === value
      ? formattedAmount
      : formatNumber(value);
  });

  function isAllowed(amount: number | undefined): boolean {
    if (amount === undefined || Math.abs(amount) >= 10 ** MAX_CONSTANT_DIGITS) return false;
    return (category !== undefined || Number.isInteger(amount)) && (amount > 0 || !placeholder);
  }

  function handleInput(text: string): void {
    const point = isPoint && category ? parsePoint(text, category) : undefined;
    const amount = point ?? parseAmount(text, category);
    isInvalid = text.trim() ? !isAllowed(amount) : !placeholder;
    if (!isInvalid) onchange(amount);
  }
</script>

<TextField
  style="min-width: {category
    ? 4.2
    : 2.4}em; max-width: 12em; min-height: 28px; padding-block: 2px; field-sizing: content"
  inputmode={category ? undefined : 'numeric'}
  aria-label={label}
  aria-invalid={isInvalid}
  {placeholder}
  value={displayValue}
  ontype={handleInput}
/>
