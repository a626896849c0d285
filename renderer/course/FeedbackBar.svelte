<!--
  @component The bar below a drill's board. Enter runs `primaryAction`, unless the focused element
  has its own use for that key; Ctrl+Enter always does.
-->
<script lang="ts">
  import '../player/game.css';
  import type { NextAction } from '../player/HintBar.svelte';
  import PupilText from './PupilText.svelte';

  /** Elements that have their own use for Enter. An empty text field has none. */
  const ENTER_HANDLING_SELECTOR =
    'dialog, form :not(:placeholder-shown), button, a, summary, textarea';

  interface Props {
    tone?: 'good' | 'doubt' | 'bad';
    heading?: string;
    text: string;
    primaryAction: NextAction;
    secondaryAction?: NextAction;
  }

  const { tone, heading, text, primaryAction, secondaryAction }: Props = $props();

  /** Runs `primaryAction` if `event` is Enter, pressed outside any match of `excludedSelector`. */
  function handleEnter(event: KeyboardEvent, excludedSelector: string): void {
    const { key, target, repeat } = event;
    if (key !== 'Enter' || repeat || event.defaultPrevented) return;
    if (target instanceof Element && target.closest(excludedSelector)) return;
    event.preventDefault();
    event.stopPropagation();
    primaryAction.run();
  }
</script>

<!-- Ctrl+Enter is taken in the capture phase, before a board can treat it as Enter. -->
<svelte:window
  onkeydown={(event) => handleEnter(event, ENTER_HANDLING_SELECTOR)}
  onkeydowncapture={(event) => {
    if (event.ctrlKey || event.metaKey) handleEnter(event, 'dialog');
  }}
/>

<div class="game-bar feedback-bar" data-tone={tone}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
  <p aria-live="polite" tabindex="0">
    {#if heading}<strong>{heading}</strong>{/if}
    <PupilText {text} />
  </p>
  <div class="buttons">
    {#if secondaryAction}
      <button class="button" onclick={secondaryAction.run}>{secondaryAction.label}</button>
    {/if}
    <button class="button primary" data-primary-action onclick={primaryAction.run}>
      {primaryAction.label}
    </button>
  </div>
</div>

<style>
  .feedback-bar {
    column-gap: 16px;
    min-height: min(96px, 16vh);
  }

  strong {
    display: block;
    font-size: 1.2em;
  }

  .buttons {
    display: flex;
    gap: 8px;
    justify-content: end;
  }

  .button {
    height: 44px;
    padding: 0 16px;
  }

  .primary {
    min-width: 8em;
    font-weight: 600;
  }

  @container (width < 560px) {
    .feedback-bar {
      flex-direction: column;
      align-items: stretch;
    }

    p {
      flex: auto;
    }
  }

  @media (height < 480px) {
    .feedback-bar {
      row-gap: 4px;
    }

    strong {
      display: inline;
      font-size: 1.1em;
    }

    .button {
      height: 36px;
    }
  }
</style>
