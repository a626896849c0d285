<!-- @component A `<select>` styled to appear within a sentence. -->
<script lang="ts" generics="T">
  interface Option {
    readonly value: T;
    readonly name: string;
    readonly group?: string;
    readonly disabled?: boolean;
  }

  interface Props {
    label: string;
    options: readonly Option[];
    value: T;
    onselect: (value: T) => void;
    /** Styles it as a control, so that it does not read as a word of the sentence. */
    isSubdued?: boolean;
  }

  const { label, options, value, onselect, isSubdued = false }: Props = $props();

  const getValueKey = (optionValue: T): string => JSON.stringify(optionValue);
  const groups = $derived([...new Set(options.map(({ group }) => group))]);

  function handleChange({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const selectedOption = options.find((option) => getValueKey(option.value) === select.value);
    // The parent owns `value` and may reject the change, so the element is reset first.
    select.value = getValueKey(value);
    if (selectedOption) onselect(selectedOption.value);
  }
</script>

{#snippet groupOptions(group: string | undefined)}
  {#each options.filter((option) => option.group === group) as option (getValueKey(option.value))}
    <option value={getValueKey(option.value)} disabled={option.disabled}>{option.name}</option>
  {/each}
{/snippet}

<select
  class={['field', { quiet: isSubdued }]}
  aria-label={label}
  title={label}
  value={getValueKey(value)}
  onchange={handleChange}
>
  {#each groups as group (group)}
    {#if group === undefined}
      {@render groupOptions(group)}
    {:else}
      <optgroup label={group}>
        {@render groupOptions(group)}
      </optgroup>
    {/if}
  {/each}
</select>

<style>
  select {
    max-width: 100%;
    min-height: 28px;
    padding: 2px 4px;
    field-sizing: content;
  }

  .quiet {
    border-color: transparent;
    color: var(--faint-ink);
  }

  .quiet:hover {
    border-color: var(--strong-rule);
  }
</style>
