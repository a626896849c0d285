<!-- @component A confirmation dialog that is open while it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from './i18n';
  import { showModal } from './open-dialogs';

  interface Props {
    title: string;
    confirmLabel: string;
    canConfirm?: boolean;
    wide?: boolean;
    /** If true, Esc moves the focus to the cancel button instead of closing the dialog. */
    hasUnsavedInput?: boolean;
    /** Returns false to keep the dialog open. */
    onconfirm: () => boolean;
    onclose: () => void;
    children: Snippet;
  }

  const {
    title,
    confirmLabel,
    canConfirm = true,
    wide = false,
    hasUnsavedInput = false,
    onconfirm,
    onclose,
    children,
  }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let cancelButton: HTMLButtonElement;

  function handleCancel(event: Event): void {
    if (!hasUnsavedInput) return;
    event.preventDefault();
    cancelButton.focus();
  }
</script>

<dialog
  bind:this={dialog}
  class={{ wide }}
  aria-labelledby={id}
  {onclose}
  oncancel={handleCancel}
  {@attach showModal}
>
  <h2 {id}>{title}</h2>
  {@render children()}
  <div>
    <button bind:this={cancelButton} class="button" onclick={() => dialog.close()}>
      {t().studio.cancel}
    </button>
    <button
      class="button primary"
      disabled={!canConfirm}
      onclick={() => onconfirm() && dialog.close()}
    >
      {confirmLabel}
    </button>
  </div>
</dialog>

<style>
  dialog[open] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    width: 420px;
    padding: min(22px, 4vw);
  }

  dialog[open].wide {
    width: 620px;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    justify-content: end;
  }
</style>
