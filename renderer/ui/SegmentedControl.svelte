<!-- @component A radio group drawn as a row of buttons. -->
<script lang="ts" generics="T extends string">
  interface Props {
    label: string;
    options: readonly T[];
    getOptionLabel: (option: T) => string;
    /** Makes an arrow key move only the focus, for a choice that discards work. Space selects. */
    isManual?: boolean;
    value: T;
  }

  let { label, options, getOptionLabel, isManual = false, value = $bindable() }: Props = $props();
  const groupName = $props.id();
  const inputs = $state<HTMLInputElement[]>([]);

  function moveFocus(event: KeyboardEvent, index: number): void {
    if (!isManual || !event.key.startsWith('Arrow')) return;
    event.preventDefault();
    const offset = ['ArrowLeft', 'ArrowUp'].includes(event.key) ? -1 : 1;
    inputs.at((index + offset) % options.length)?.focus();
  }
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option, index (option)}
    <label class={{ checked: option === value }}>
      <input
        type="radio"
        name={groupName}
        value={option}
        bind:group={value}
        bind:this={inputs[index]}
        onkeydown={(event) => moveFocus(event, index)}
      />
      {getOptionLabel(option)}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    flex-wrap: wrap;
    max-width: 100%;
    padding: 2px;
    border: 1px solid var(--strong-rule);
    border-radius: var(--radius);
    background: var(--sheet);
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    min-height: 26px;
    padding: 0 clamp(6px, 2.2vw, 11px);
    border-radius: 5px;
    white-space: nowrap;
  }

  .checked {
    background: var(--accent);
    color: var(--on-accent);
  }

  input {
    position: absolute;
    inset: 0;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
