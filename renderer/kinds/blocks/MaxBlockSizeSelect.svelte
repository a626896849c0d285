<!-- @component Selects the maximum number of cells in a block. 0 selects the goal's default. -->
<script lang="ts">
  import { t } from '../../ui/i18n';
  import Select from '../../ui/Select.svelte';

  const MAX_BLOCK_SIZE_OPTIONS = [0, 2, 3, 4, 5, 6, 8, 10];

  let { value = $bindable() }: { value: number } = $props();
  const messages = $derived(t().blocks.generator);
</script>

<Select
  label={messages.largest}
  options={MAX_BLOCK_SIZE_OPTIONS}
  getOptionLabel={(cellCount) => (cellCount === 0 ? messages.toSuit : messages.cells(cellCount))}
  bind:value
/>
