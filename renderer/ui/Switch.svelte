<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    checked: boolean;
    onswitch: (checked: boolean) => void;
    /** Called when a toggle is likely: on focus, on `pointerdown`, and on `keydown` of the space bar. */
    onintent?: () => void;
    /** Shown beside the switch. Without it, give an `aria-label`. */
    label?: string;
  }

  const { checked, onswitch, onintent, label, ...attributes }: Props = $props();
</script>

<label>
  <input
    type="checkbox"
    role="switch"
    bind:checked={() => checked, onswitch}
    onfocus={onintent}
    onpointerdown={onintent}
    onkeydown={({ key }) => key === ' ' && onintent?.()}
    {...attributes}
  />
  {label}
</label>

<style>
  label {
    display: inline-flex;
    gap: 8px;
    align-items: center;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 30px;
    height: 18px;
    margin: 0;
    border-radius: 9px;
    appearance: none;
    background: radial-gradient(circle, var(--sheet) 6px, transparent 6.8px) left / 18px no-repeat
      var(--strong-rule);
    cursor: inherit;
    transition: background 120ms;
  }

  input:checked {
    background-color: var(--accent);
    background-position: right;
  }
</style>
