<!-- @component A game's overflow menu. `ui/Menu` would add its library to the player's bundle. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Snippet } from 'svelte';
  import { getPlayerMessages } from '../ui/language';

  interface Props {
    commands: readonly { label: string; run: () => void; disabled: boolean }[];
    /** The switches below the commands. */
    children: Snippet;
  }

  const { commands, children }: Props = $props();
  const label = $derived(getPlayerMessages().play.more);
  /** Undefined while the game mounts, when its autofocus already fires `focusin`. */
  let menu: HTMLDetailsElement | undefined;
  let summary: HTMLElement;

  function closeMenu(): void {
    if (menu) menu.open = false;
    summary.focus();
  }

  function closeIfOutside({ target }: Event): void {
    if (menu && target instanceof Node && !menu.contains(target)) menu.open = false;
  }
</script>

<svelte:window
  onpointerdown={closeIfOutside}
  onfocusin={closeIfOutside}
  onkeydown={({ key }) => key === 'Escape' && menu?.open && closeMenu()}
/>

<details bind:this={menu}>
  <summary bind:this={summary} class="button icon" aria-label={label} title={label}>
    <Ellipsis />
  </summary>
  <div>
    {#each commands as { label, run, disabled } (label)}
      <button
        class="button quiet"
        {disabled}
        onclick={() => {
          closeMenu();
          run();
        }}
      >
        {label}
      </button>
    {/each}
    {@render children()}
  </div>
</details>

<style>
  details {
    position: relative;
  }

  summary {
    cursor: pointer;
    list-style: none;

    &::-webkit-details-marker {
      display: none;
    }
  }

  div {
    position: absolute;
    right: 0;
    display: grid;
    width: max-content;
    max-height: calc(100dvh - 56px);
    padding: 6px;
    overflow-y: auto;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: var(--sheet);
    box-shadow: var(--shadow);
    white-space: nowrap;

    :global(label) {
      padding: 8px 11px;
    }
  }

  button {
    justify-content: start;
  }
</style>
