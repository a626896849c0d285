<!--
  @component A labelled field for one paragraph, with a button that inserts each of `placeholders`.
-->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Placeholder } from '#shared/kinds/deduction/story/placeholders';
  import { t } from '../../../ui/i18n';

  interface Props {
    label: string;
    value: string;
    /** The text that applies while `value` is empty. */
    defaultText?: string;
    placeholders?: readonly Placeholder[];
    /** Whether `value` is a list with one entry a line. */
    isList?: boolean;
    ontype: (text: string) => void;
  }

  const { label, value, defaultText, placeholders = [], isList = false, ontype }: Props = $props();
  const id = $props.id();
  let textarea: HTMLTextAreaElement;

  /** `text` is displayed as long as the `value` prop equals the `value` that it produced. */
  let lastInput = $state.raw<{ text: string; value: string }>();

  function handleInput(typedText: string): void {
    const text = isList ? typedText : typedText.replace(/[\r\n\u2028\u2029]+/g, ' ');
    ontype(text);
    lastInput = { text, value };
  }

  async function insertPlaceholder(key: Placeholder): Promise<void> {
    textarea.setRangeText(`{${key}}`, textarea.selectionStart, textarea.selectionEnd, 'end');
    handleInput(textarea.value);
    await tick();
    textarea.focus();
  }
</script>

<div class="template">
  <label class="hint" for={id}>{label}</label>
  {#each placeholders as key (key)}
    <button class="hint" data-once onclick={() => insertPlaceholder(key)}>
      {t().deduction.story.placeholders[key || 'item']} <code>{`{${key}}`}</code>
    </button>
  {/each}
  <textarea
    {id}
    class="field"
    rows="1"
    placeholder={defaultText}
    bind:this={textarea}
    value={lastInput?.value === value ? lastInput.text : value}
    oninput={(event) => handleInput(event.currentTarget.value)}
  ></textarea>
</div>

<style>
  .template {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 6px;
    align-items: end;
    font-size: 12px;
  }

  label {
    flex: auto;
    font-size: inherit;
  }

  button {
    min-height: 24px;
    padding: 0 8px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    font-size: inherit;
  }

  code {
    color: var(--accent);
  }

  textarea {
    width: 100%;
    font: 14.5px/1.45 var(--serif);
    field-sizing: content;
    resize: vertical;
  }
</style>
