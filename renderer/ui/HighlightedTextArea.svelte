<!-- @component A text area that is as tall as its text, with `highlights` drawn beneath the text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLTextareaAttributes } from 'svelte/elements';

  interface Props extends HTMLTextareaAttributes {
    text: string;
    /** Renders `text` with marks that change no text metrics. */
    highlights?: Snippet;
    /** Not called during an IME composition, until it ends. */
    ontype: (text: string, caret: number) => void;
    element?: HTMLTextAreaElement;
  }

  let { text, highlights, ontype, element = $bindable(), ...attributes }: Props = $props();

  let composingText = $state<string>();

  function reportInput({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }): void {
    composingText = undefined;
    ontype(field.value, field.selectionEnd);
    // The parent may normalize the text to what it was, which causes no update.
    if (field.value !== text) field.value = text;
  }

  function handleInput(event: Event & { currentTarget: HTMLTextAreaElement }): void {
    if (event instanceof InputEvent && event.isComposing) composingText = event.currentTarget.value;
    else reportInput(event);
  }
</script>

<div class="text-area">
  <div class="field backdrop" aria-hidden="true">
    {#if composingText !== undefined}
      {composingText}
    {:else if text && highlights}
      {@render highlights()}
    {:else}
      {text || attributes.placeholder}
    {/if}&ZeroWidthSpace;
  </div>
  <textarea
    bind:this={element}
    class="field"
    rows="1"
    spellcheck="false"
    {...attributes}
    value={text}
    oninput={handleInput}
    oncompositionend={reportInput}
  ></textarea>
</div>

<style>
  .text-area {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  /* The backdrop holds the same text in the same box, and so sets the height. */
  .field {
    grid-area: 1 / 1;
    margin: 0;
    line-break: inherit;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .backdrop {
    border-color: transparent;
    color: transparent;
    user-select: none;
  }

  textarea {
    overflow: hidden;
    background: none;
    resize: none;
  }
</style>
