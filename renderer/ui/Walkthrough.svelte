<!-- @component An explanation of any kind: a board beside the list of steps. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { clamp } from '#shared/core/clamp';
  import type { Narration } from '#shared/core/explanation';
  import Ruby from './Ruby.svelte';
  import { t } from './i18n';
  import { scrollIntoView } from './scroll';
  import Stepper from './Stepper.svelte';
  import { insertNoBreakSpaces } from './no-break';

  interface Props {
    steps: readonly Narration[];
    guesses: number;
    effort: number;
    summary?: string;
    reveal?: string;
    initialIndex?: number;
    /** Renders step `index`. −1 is the initial position, and `steps.length` the final one. */
    board: Snippet<[index: number]>;
  }

  const { steps, guesses, effort, summary, reveal, initialIndex = -1, board }: Props = $props();
  const messages = $derived(t().reasoning);

  let selectedIndex = $state(untrack(() => initialIndex));
  const index = $derived(Math.min(selectedIndex, steps.length));
  let listElement: HTMLElement;

  function selectStep(targetIndex: number): void {
    selectedIndex = clamp(targetIndex, -1, steps.length);
    const item = listElement.children[clamp(selectedIndex, 0, steps.length - 1)];
    if (listElement.contains(document.activeElement)) item.querySelector('button')?.focus();
    scrollIntoView(item);
  }

  function handleKeydown(event: KeyboardEvent): void {
    const indexByKey: Record<string, number | undefined> = {
      ArrowLeft: index - 1,
      ArrowUp: index - 1,
      PageUp: index - 1,
      ArrowRight: index + 1,
      ArrowDown: index + 1,
      PageDown: index + 1,
      Home: -1,
      End: steps.length,
    };
    const targetIndex = indexByKey[event.key];
    const target = event.target instanceof Element ? event.target : undefined;
    const isHandledElsewhere =
      target?.closest('input, [role="menu"], nav, .short-solution') ??
      target?.closest('dialog') !== listElement.closest('dialog');
    if (targetIndex === undefined || isHandledElsewhere || event.defaultPrevented || event.altKey)
      return;
    event.preventDefault();
    selectStep(targetIndex);
  }
</script>

<svelte:window onkeydown={handleKeydown} />

<div class="split walkthrough">
  <Stepper {steps} {guesses} {effort} {reveal} {index} {board} onmove={selectStep} />

  <div class="side">
    {#if summary}
      <details class="drawer">
        <summary>{messages.shortSolution}</summary>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
        <p class="short-solution" tabindex="0"><Ruby text={summary} /></p>
      </details>
    {/if}
    <ol bind:this={listElement} aria-label={messages.steps}>
      {#each steps as { heading, text: stepText, supposed }, i (i)}
        <li class={{ supposed }}>
          <button
            aria-current={i === index ? 'step' : undefined}
            tabindex={i === clamp(index, 0, steps.length - 1) ? 0 : -1}
            onclick={() => selectStep(i)}
          >
            <span class="number hint">{i + 1}</span>
            <span class="caption">{heading}</span>
            <span class="step-text"><Ruby text={insertNoBreakSpaces(stepText)} /></span>
          </button>
        </li>
      {/each}
    </ol>
  </div>
</div>

<style>
  /* Both rows fit a phone, so that scrolling to a step cannot scroll the board out of view. */
  .walkthrough {
    --panel-width: clamp(min(300px, 34vw), 34%, 460px);
    --main-area-height: minmax(0, 1fr);
    --stacked-panel-height: 18%;
    min-height: min(100dvh - 60px, 470px);
  }

  .side {
    scroll-padding-block: 60px;
  }

  .drawer {
    border-top: 0;
    border-bottom: 1px solid var(--rule);
  }

  .short-solution {
    max-height: 36vh;
    padding: 0 16px 14px;
    overflow-y: auto;
    outline-offset: -2px;
    font-size: 13px;
  }

  li button {
    display: grid;
    grid-template-columns: 2.2em 1fr;
    gap: 0 8px;
    align-items: baseline;
    width: 100%;
    padding: 8px 16px 8px 6px;
    outline-offset: -2px;
  }

  li button:hover {
    background: var(--hover);
  }

  li button[aria-current] {
    background: var(--accent-wash);
  }

  .number {
    text-align: right;
  }

  .step-text {
    grid-column: 2;
    font-size: 13px;
  }

  .supposed {
    margin-left: 18px;
    border-left: 3px dotted var(--doubt);
  }
</style>
