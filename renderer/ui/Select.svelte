<!-- @component A `<select>` with a label. -->
<script lang="ts" generics="T">
  import { groupBy } from '#shared/core/lists';

  interface Props {
    label: string;
    options: readonly T[];
    getOptionLabel?: (option: T) => string;
    /** Returns the heading under which `option` is listed. */
    getOptionGroup?: (option: T) => string;
    /** Puts the label above the list, for options that are too long to fit beside it. */
    isStacked?: boolean;
    value: T;
  }

  let {
    label,
    options,
    getOptionLabel = String,
    getOptionGroup,
    isStacked = false,
    value = $bindable(),
  }: Props = $props();
  const id = $props.id();
</script>

{#snippet optionList(listedOptions: readonly T[])}
  {#each listedOptions as option (option)}
    <option value={option}>{getOptionLabel(option)}</option>
  {/each}
{/snippet}

<div class={['labelled', { isStacked }]}>
  <label for={id}>{label}</label>
  <select {id} class="field" bind:value>
    {#if getOptionGroup}
      {#each groupBy(options, getOptionGroup) as [heading, groupOptions] (heading)}
        <optgroup label={heading}>{@render optionList(groupOptions)}</optgroup>
      {/each}
    {:else}
      {@render optionList(options)}
    {/if}
  </select>
</div>

<style>
  .isStacked {
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
</style>
