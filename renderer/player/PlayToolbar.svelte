<!-- @component The bar above a game: timer, pause, rules, undo controls and the player's options. -->
<script lang="ts" generics="K extends Kind">
  import Flag from '@lucide/svelte/icons/flag';
  import Info from '@lucide/svelte/icons/info';
  import Pause from '@lucide/svelte/icons/pause';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import type { Kind } from '#shared/kinds/registry';
  import { formatDuration } from '#shared/play/attempt';
  import { createPlayerSetting } from '../storage/player-settings';
  import type { Preference } from '../storage/preference.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { getPlayerMessages } from '../ui/language';
  import Switch from '../ui/Switch.svelte';
  import type { Game } from './game.svelte';
  import MoreMenu from './MoreMenu.svelte';

  interface Props {
    game: Game<K>;
    marksMistakes: Preference<boolean>;
    /** Omitted if mistakes must not be revealed. */
    onrewind?: () => void;
    onshowrules: () => void;
    leading?: Snippet;
    /** The board's kind-specific switches. */
    options?: Snippet;
  }

  const { game, marksMistakes, onrewind, onshowrules, leading, options }: Props = $props();
  const messages = $derived(getPlayerMessages().play);
  const { moves, savepoint, isFinished } = $derived(game);
  const isRewindDisabled = $derived(isFinished || moves.length === 0);
  const showsTimer = createPlayerSetting('timer', false);

  const commands = $derived([
    { label: messages.save, run: () => game.annotate({ type: 'save' }), disabled: isFinished },
    ...(onrewind ? [{ label: messages.rewind, run: onrewind, disabled: isRewindDisabled }] : []),
    { label: messages.restart, run: () => game.rewindTo(0), disabled: isRewindDisabled },
  ]);

  function startTimerDisplay(timerElement: HTMLElement): () => void {
    const updateTimerText = (): string =>
      (timerElement.textContent = formatDuration(game.getElapsedMs()));
    const intervalId = setInterval(updateTimerText, 250);
    updateTimerText();
    return () => clearInterval(intervalId);
  }
</script>

<!--
  With `aria-disabled` a button keeps the focus, so an extra key press activates nothing else.
-->
<div class="bar">
  <div class="lead">{@render leading?.()}</div>
  {#if showsTimer.value}
    <span role="timer" aria-label={messages.time} {@attach startTimerDisplay}></span>
  {/if}
  {#if savepoint !== undefined && !isFinished}
    <button
      class="button spot"
      aria-label={messages.restore}
      aria-disabled={savepoint === moves.length}
      onclick={() => game.rewindTo(savepoint)}
    >
      <Flag /><span>{messages.restore}</span>
    </button>
  {/if}
  <IconButton
    icon={Pause}
    label={messages.pause}
    aria-disabled={isFinished}
    onclick={() => (game.isPaused = !isFinished)}
  />
  <IconButton icon={Info} label={messages.howToPlay} onclick={onshowrules} />
  <IconButton
    icon={Undo}
    label={messages.undo}
    aria-disabled={!game.canUndo}
    onclick={() => game.undo()}
  />
  <IconButton
    icon={Redo}
    label={messages.redo}
    aria-disabled={!game.canRedo}
    onclick={() => game.redo()}
  />
  <MoreMenu {commands}>
    <Switch
      label={messages.showTimer}
      checked={showsTimer.value}
      onswitch={(isChecked) => (showsTimer.value = isChecked)}
    />
    {#if onrewind}
      <Switch
        label={messages.markMistakes}
        checked={marksMistakes.value}
        onswitch={(isChecked) => (marksMistakes.value = isChecked)}
      />
    {/if}
    {@render options?.()}
  </MoreMenu>
</div>

<style>
  .bar,
  .lead {
    display: flex;
    gap: 4px;
    align-items: center;
  }

  .bar {
    padding: 6px 12px;
  }

  .bar :global([aria-disabled='true']) {
    cursor: default;

    > :global(*) {
      opacity: 0.4;
    }
  }

  .lead {
    flex: 1;
    min-width: 0;
  }

  [role='timer'] {
    padding: 0 6px;
    font-size: 16px;
  }

  @container (width < 560px) {
    .bar,
    .lead {
      gap: 0;
    }

    .bar {
      padding: 3px 4px;
    }

    .spot span {
      display: none;
    }
  }
</style>
