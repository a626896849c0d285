<!--
  @component A text field that commits on blur or Enter, because a partly typed name is also a valid
  name.
-->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { pendingEdit } from '../../../ui/pending-edit.svelte';
  import { getUndoDirection } from '../../../ui/undo';

  interface Props extends HTMLInputAttributes {
    value: string;
    oncommit: (name: string) => void;
    /** Called on Enter, after the name is committed. */
    onenter?: () => void;
  }

  const { value, oncommit, onenter, ...attributes }: Props = $props();

  const clearPendingEdit = (): void => (pendingEdit.commit = undefined);

  function registerPendingEdit({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    pendingEdit.commit = () => commitName({ currentTarget });
  }

  $effect(() => clearPendingEdit);

  function commitName({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typedName = input.value.trim();
    // Restores `value` first, so that it is displayed if the parent rejects the new name.
    input.value = value;
    clearPendingEdit();
    if (typedName !== value) oncommit(typedName);
  }

  function handleKeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter') return;
    commitName(event);
    onenter?.();
  }

  /** Handles Escape and undo by discarding uncommitted text, if there is any. */
  function revertPendingEdit(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const isUndo = event.key === 'Escape' || getUndoDirection(event) === 'undo';
    if (!isUndo || event.currentTarget.value === value) return;
    event.currentTarget.value = value;
    clearPendingEdit();
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<input
  class="field"
  autocomplete="off"
  spellcheck="false"
  {...attributes}
  {value}
  oninput={registerPendingEdit}
  onchange={commitName}
  onblur={clearPendingEdit}
  onkeydown={handleKeydown}
  onkeydowncapture={revertPendingEdit}
/>
