<!--
  @component Shows `board` at step `index` of an explanation, with the step's text and navigation
  buttons.
-->
<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import { clamp } from '#shared/core/clamp';
  import type { Narration } from '#shared/core/explanation';
  import IconButton from './IconButton.svelte';
  import Ruby from './Ruby.svelte';
  import { t } from './i18n';
  import { insertNoBreakSpaces } from './no-break';

  interface Props {
    steps: readonly Narration[];
    guesses: number;
    effort: number;
    /** The answer to the puzzle's question, which the final position shows. */
    reveal?: string;
    /** An index into `steps`. −1 is the initial position, and `steps.length` the final one. */
    index: number;
    onmove: (index: number) => void;
    board: Snippet<[index: number]>;
  }

  const { steps, guesses, effort, reveal, index, onmove, board }: Props = $props();
  const messages = $derived(t().reasoning);
  const selectStep = (targetIndex: number): void => onmove(clamp(targetIndex, -1, steps.length));

  /** Focuses `button`, unless the arrow keys are moving through a radio group, such as the modes. */
  function takeFocus(button: HTMLElement): void {
    if (!document.activeElement?.matches('[type=radio]:focus-visible')) button.focus();
  }
</script>

<div class="main">
  <div class="stage">{@render board(index)}</div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
  <p class="caption-line" aria-live="polite" tabindex="0">
    {#if index >= 0 && index < steps.length}
      <strong>{steps[index].heading}</strong>
      <Ruby text={insertNoBreakSpaces(steps[index].text)} />
    {:else}
      <strong>{index < 0 ? messages.start : messages.solved}</strong>
      {#if reveal && index >= 0}<Ruby text={reveal} /><br />{/if}
      {messages.summary(steps.length, guesses, effort)}
    {/if}
  </p>
  <div class="controls">
    <IconButton icon={ChevronFirst} label={messages.first} onclick={() => selectStep(-1)} />
    <IconButton
      icon={ChevronLeft}
      label={messages.previous}
      onclick={() => selectStep(index - 1)}
    />
    <span class="hint">{messages.position(Math.min(index + 1, steps.length), steps.length)}</span>
    <button class="button primary" onclick={() => selectStep(index + 1)} {@attach takeFocus}>
      {messages.next}<ChevronRight />
    </button>
    <IconButton icon={ChevronLast} label={messages.last} onclick={() => selectStep(steps.length)} />
  </div>
</div>

<style>
  .main {
    display: flex;
    flex-direction: column;
  }

  .caption-line {
    flex: none;
    height: min(7.4em, 15vh);
    margin: 10px var(--page-margin) 0;
    overflow-y: auto;
    font-size: clamp(13px, 1.1vw, 18px);
    text-align: center;
  }

  .caption-line strong {
    display: block;
    color: var(--accent);
  }

  .controls {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
    padding: 6px 8px min(14px, 2.2vmin);
  }

  .controls span {
    flex: 0 1 9em;
    text-align: center;
  }
</style>
