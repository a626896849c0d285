<!-- @component A dialog with a close button, open while it is mounted. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import { getPlayerMessages } from './language';
  import { showModal } from './open-dialogs';

  interface Props {
    title: string;
    /** Fills nearly the whole window, and leaves the layout to `children`. */
    large?: boolean;
    /** Grows to the width of `children`, within the window, and keeps its top edge fixed. */
    fitsContent?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, large = false, fitsContent = false, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  /** Closes the dialog, which restores the focus and then calls `onclose`. */
  export function close(): void {
    dialog.close();
  }
</script>

<dialog
  bind:this={dialog}
  class={{ large, fitsContent }}
  aria-labelledby={id}
  {onclose}
  {@attach showModal}
>
  <header>
    <h2 {id}>{title}</h2>
    <IconButton icon={X} label={getPlayerMessages().play.close} onclick={close} />
  </header>
  {@render children()}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: 520px;
    padding: 0;
  }

  dialog.fitsContent[open] {
    width: min-content;
    min-width: min(520px, 94vw);
    max-width: 94vw;
    max-height: 88vh;
    margin-top: 6vh;
  }

  dialog.large[open] {
    width: 100%;
    max-width: min(1500px, 94vw);
    height: 100%;
    max-height: 92vh;
    background: var(--paper);
  }

  @media (width < 600px) or (height < 480px) {
    dialog.large[open] {
      max-width: none;
      max-height: none;
      border: 0;
      border-radius: 0;
    }
  }

  .large h2 {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  header {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    padding: 12px 12px 12px 16px;
    border-bottom: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }
</style>
