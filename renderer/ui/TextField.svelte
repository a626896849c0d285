<!-- @component An input that keeps the typed text, even if the parent normalizes or rejects it. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    value: string;
    ontype: (text: string) => void;
  }

  const { value, ontype, ...attributes }: Props = $props();

  /** `text` is displayed as long as the `value` prop equals the `value` that it produced. */
  let lastInput = $state.raw<{ text: string; value: string }>();

  function handleInput(text: string): void {
    ontype(text);
    lastInput = { text, value };
  }
</script>

<input
  class="field"
  autocomplete="off"
  spellcheck="false"
  {...attributes}
  value={lastInput?.value === value ? lastInput.text : value}
  oninput={(event) => handleInput(event.currentTarget.value)}
/>
