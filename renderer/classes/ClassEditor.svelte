<!-- @component Edits `classList`, or creates a class. Nothing is stored until it is confirmed. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Plus from '@lucide/svelte/icons/plus';
  import { nanoid } from 'nanoid';
  import { onMount, untrack } from 'svelte';
  import {
    addAlias,
    getNextNumber,
    MAX_PUPIL_COUNT,
    reconcilePupils,
    restoreRemovedPupils,
    type ClassList,
    type Pupil,
  } from '#shared/classes/class-list';
  import { parsePupils } from '#shared/classes/parse-pupils';
  import { MAX_NAME_LENGTH } from '#shared/play/attempt';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../ui/i18n';
  import { classStore } from './class-store.svelte';
  import PupilRows from './PupilRows.svelte';

  interface Props {
    classList?: ClassList;
    /** If true, the editor opens with the focus on a blank row. */
    startsWithNewRow?: boolean;
    onclose: () => void;
  }

  const { classList, startsWithNewRow = false, onclose }: Props = $props();
  const messages = $derived(t().classes);
  const storedPupils = untrack(() => classList?.pupils ?? []);

  let name = $state(untrack(() => classList?.name ?? ''));
  let pupils = $state.raw(storedPupils);
  /** The list that the pasted text is a new version of. */
  let pasteBase = storedPupils;
  let isPasting = $state(storedPupils.length === 0);
  let pastedText = $state('');
  /** Set once the table is edited, after which a change to `pastedText` would discard that edit. */
  let isTextLocked = $state(false);
  let pasteError = $state<string>();
  let saveError = $state<string>();
  const memberCount = $derived(pupils.filter(({ isRemoved }) => !isRemoved).length);

  const getDefaultName = (): string => messages.defaultName(classStore.classes.length + 1);

  function startPasting(): void {
    pupils = pupils.filter(
      (pupil) => pupil.name.trim() !== '' || storedPupils.some(({ id }) => id === pupil.id),
    );
    pasteBase = pupils;
    pastedText = '';
    isPasting = true;
    isTextLocked = false;
  }

  function editPupils(editedPupils: readonly Pupil[]): void {
    pupils = editedPupils;
    pasteError = undefined;
    isTextLocked = true;
  }

  function addRow(): void {
    editPupils([...pupils, { id: nanoid(), name: '', number: getNextNumber(pupils) }]);
  }

  onMount(() => {
    if (startsWithNewRow) addRow();
  });

  function applyPastedText(text: string): void {
    pastedText = text;
    const result = parsePupils(text);
    pupils = result.ok ? reconcilePupils(pasteBase, result.value, nanoid) : pasteBase;
    pasteError = result.ok || !text.trim() ? undefined : messages.describeError(result.error);
  }

  /** Returns `pupil` as it is stored. A stored pupil whose name was erased keeps that name. */
  function finalizePupil(pupil: Pupil): Pupil[] {
    const storedPupil = storedPupils.find(({ id }) => id === pupil.id);
    const trimmedPupil = {
      ...pupil,
      name: pupil.name.trim(),
      number: pupil.number?.trim() || undefined,
      reading: pupil.reading?.trim() || undefined,
    };
    if (!storedPupil) return trimmedPupil.name && !pupil.isRemoved ? [trimmedPupil] : [];
    if (!trimmedPupil.name) return [{ ...trimmedPupil, name: storedPupil.name }];
    return [addAlias(trimmedPupil, storedPupil.name)];
  }

  function saveClass(): boolean {
    if (pasteError) return false;
    const updatedClass = {
      ...classList,
      id: classList?.id ?? nanoid(),
      name: name.trim() || getDefaultName(),
      pupils: restoreRemovedPupils(pupils.flatMap(finalizePupil), storedPupils),
      updatedAt: Date.now(),
    };
    if (updatedClass.pupils.length === 0) saveError = messages.describeError({ code: 'noNames' });
    else saveError = classStore.saveClass(updatedClass) ? undefined : messages.notSaved;
    if (!saveError) classStore.selectClass(updatedClass.id);
    return !saveError;
  }
</script>

<Dialog
  title={classList ? messages.edit : messages.create}
  confirmLabel={messages.save}
  wide
  hasUnsavedInput={pupils !== storedPupils}
  onconfirm={saveClass}
  {onclose}
>
  <label>
    {messages.className}
    <input
      class="field"
      maxlength={MAX_NAME_LENGTH}
      placeholder={getDefaultName()}
      bind:value={name}
    />
  </label>
  {#if isPasting}
    <label>
      {messages.pasteLabel}
      <textarea
        class="field"
        rows="4"
        placeholder={messages.pasteHow}
        disabled={isTextLocked}
        bind:value={() => pastedText, applyPastedText}
        {@attach (field) => void (!isTextLocked && pasteBase.length > 0 && field.focus())}
      ></textarea>
    </label>
  {/if}
  {#if pasteError ?? saveError}<p class="error" role="alert">{pasteError ?? saveError}</p>{/if}
  <PupilRows bind:pupils={() => pupils, editPupils} {storedPupils} />
  <footer>
    <p role="status">{messages.pupilCount(memberCount)}</p>
    {#if !isPasting || isTextLocked}
      <button class="button" onclick={startPasting}><ClipboardPaste />{messages.pasteAgain}</button>
    {/if}
    <button class="button" disabled={memberCount >= MAX_PUPIL_COUNT} onclick={addRow}>
      <Plus />{messages.addPupil}
    </button>
  </footer>
</Dialog>

<style>
  label {
    display: grid;
    gap: 4px;
  }

  textarea {
    resize: none;

    &:disabled {
      opacity: 0.45;
    }
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }

  footer p {
    flex: 1;
  }
</style>
