<!--
  @component The text field of a card, which completes names. `highlights` is drawn beneath the text.
  Enter takes a completion only if the arrow keys have selected it.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Declarations } from '#shared/kinds/deduction/model';
  import {
    listNameCompletions,
    type Completion,
  } from '#shared/kinds/deduction/wording/completions';
  import HighlightedTextArea from '../../../ui/HighlightedTextArea.svelte';
  import { t } from '../../../ui/i18n';
  import { scrollIntoView } from '../../../ui/scroll';

  interface Props {
    declarations: Declarations;
    text: string;
    placeholder: string;
    highlights: Snippet;
    ontype: (text: string) => void;
    /** Called with the text that the first completion would give, if there is one. */
    onpredict: (text: string | undefined) => void;
    /** Returns whether it has handled `pastedText`. */
    onpaste: (pastedText: string, replacesAll: boolean) => boolean;
    onenter: () => void;
    onescape: () => void;
  }

  const {
    declarations,
    text,
    placeholder,
    highlights,
    ontype,
    onpredict,
    onpaste,
    onenter,
    onescape,
  }: Props = $props();
  const id = $props.id();
  const messages = $derived(t().deduction.typing);

  let field = $state<HTMLTextAreaElement>();

  /** The last input. Completions are offered until the text or the caret changes otherwise. */
  let lastInput = $state.raw<{ text: string; caret: number }>();
  let activeIndex = $state<number>();

  const completions = $derived(
    lastInput?.text === text ? listNameCompletions(declarations, text, lastInput.caret) : [],
  );

  const predictedText = $derived.by(() => {
    const completion = completions.at(0);
    return (
      completion && text.slice(0, completion.start) + completion.name + text.slice(completion.end)
    );
  });
  $effect(() => onpredict(predictedText));

  function handleTyping(typedText: string, caret: number): void {
    activeIndex = undefined;
    lastInput = { text: typedText, caret };
    if (typedText !== text) ontype(typedText);
  }

  function closeCompletions(): void {
    lastInput = undefined;
    activeIndex = undefined;
  }

  function handleSelectionChange(): void {
    if (field?.selectionStart !== lastInput?.caret) closeCompletions();
  }

  function acceptCompletion({ name, start, end }: Completion): void {
    if (!field) return;
    field.setRangeText(name, start, end, 'end');
    ontype(field.value);
    closeCompletions();
  }

  /** Moves the selection by `step`, in a cycle that includes no selection. */
  function moveSelection(step: 1 | -1): void {
    const stateCount = completions.length + 1;
    const index = ((activeIndex ?? completions.length) + step + stateCount) % stateCount;
    activeIndex = index < completions.length ? index : undefined;
  }

  function findKeyAction({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const activeCompletion = activeIndex === undefined ? undefined : completions.at(activeIndex);
    if (key === 'Enter')
      return activeCompletion ? () => acceptCompletion(activeCompletion) : onenter;
    if (key === 'Escape') return completions.length > 0 ? closeCompletions : onescape;
    if (completions.length === 0 || shiftKey) return undefined;
    if (key === 'Tab') return () => acceptCompletion(activeCompletion ?? completions[0]);
    if (key === 'ArrowDown') return () => moveSelection(1);
    return key === 'ArrowUp' ? () => moveSelection(-1) : undefined;
  }

  function handleKeydown(event: KeyboardEvent): void {
    const action = event.isComposing ? undefined : findKeyAction(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** An on-screen keyboard may send its Enter key as an input, with no `keydown` that names it. */
  function handleBeforeInput(event: InputEvent): void {
    if (event.inputType !== 'insertLineBreak') return;
    event.preventDefault();
    onenter();
  }

  function handlePaste(event: ClipboardEvent): void {
    const replacesAll = field?.selectionStart === 0 && field.selectionEnd === text.length;
    if (onpaste(event.clipboardData?.getData('text/plain') ?? '', replacesAll))
      event.preventDefault();
  }
</script>

<!-- A `textarea` may not have the role `combobox`, so its wrapper has it, as in ARIA 1.1. -->
<div
  class="text-field"
  role="combobox"
  aria-label={messages.completions}
  aria-expanded={completions.length > 0}
  aria-controls="{id}-list"
>
  <HighlightedTextArea
    bind:element={field}
    {text}
    {highlights}
    enterkeyhint="next"
    aria-label={t().deduction.writing.cardText}
    aria-autocomplete="list"
    aria-controls="{id}-list"
    aria-describedby="{id}-hint"
    aria-activedescendant={activeIndex === undefined ? undefined : `${id}-${activeIndex}`}
    {placeholder}
    ontype={handleTyping}
    oncompositionstart={closeCompletions}
    onbeforeinput={handleBeforeInput}
    onselectionchange={handleSelectionChange}
    onkeydown={handleKeydown}
    onpaste={handlePaste}
    onblur={closeCompletions}
  />
</div>

<!-- The completions take the line of the hint, so they neither cover nor move the statements. -->
<div class="assistance">
  <ul
    id="{id}-list"
    role="listbox"
    aria-label={messages.completions}
    hidden={completions.length === 0}
  >
    {#each completions as completion, index (index)}
      <!-- svelte-ignore a11y_click_events_have_key_events (The text field handles the keys.) -->
      <li
        id="{id}-{index}"
        role="option"
        aria-selected={index === activeIndex}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => acceptCompletion(completion)}
        {@attach (option) => void (index === activeIndex && scrollIntoView(option))}
      >
        {completion.name}{#if index === (activeIndex ?? 0)}<kbd aria-hidden="true">Tab</kbd>{/if}
      </li>
    {/each}
  </ul>
  <p id="{id}-hint" class="clipped" hidden={completions.length > 0}>{messages.keys}</p>
</div>

<style>
  .text-field :global(.field) {
    min-height: 52px;
    font: 14.5px/1.5 var(--serif);
  }

  .assistance {
    display: grid;
    align-items: center;
    height: 28px;
    margin-block: -2px;
    font-size: 12px;
  }

  p {
    color: var(--faint-ink);
  }

  ul {
    display: flex;
    gap: 4px;
    overflow-x: auto;
    scrollbar-width: none;
  }

  li {
    flex: none;
    padding: 0 9px;
    border: 1px solid var(--strong-rule);
    border-radius: 13px;
    background: var(--sheet);
    font-size: 13px;
    line-height: 24px;
    cursor: pointer;
  }

  li:hover {
    border-color: var(--accent);
  }

  li[aria-selected='true'] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }

  kbd {
    margin-left: 6px;
    font: 10.5px var(--sans);
  }
</style>
