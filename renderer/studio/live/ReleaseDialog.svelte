<!-- @component Releases the name of `pupil`, and moves its work if another of `pupils` did that. -->
<script lang="ts">
  import type { PupilState } from '#shared/lesson/state';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/i18n';
  import { runCommand } from './lesson-host';

  interface Props {
    pupil: PupilState;
    pupils: readonly PupilState[];
    onclose: () => void;
  }

  const { pupil, pupils, onclose }: Props = $props();
  const messages = $derived(t().live.join);
  let workOwnerId = $derived(pupil.id);
  const otherPupil = $derived(pupils.find(({ id }) => id === workOwnerId && id !== pupil.id));

  function releaseName(): boolean {
    void runCommand(
      otherPupil
        ? { type: 'swapWork', pupilIds: [pupil.id, otherPupil.id] }
        : { type: 'releaseName', pupilId: pupil.id },
    );
    return true;
  }
</script>

<Dialog
  title={messages.release(pupil.name)}
  confirmLabel={messages.releaseConfirm}
  onconfirm={releaseName}
  {onclose}
>
  <p>{messages.releaseHow}</p>
  {#if pupil.attempts.length > 0}
    <label>
      {messages.workOwner}
      <select class="field" bind:value={workOwnerId}>
        {#each pupils as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    {#if otherPupil}<p class="hint">{messages.swapHow(pupil.name, otherPupil.name)}</p>{/if}
  {/if}
</Dialog>

<style>
  label {
    display: grid;
    gap: 4px;
  }
</style>
