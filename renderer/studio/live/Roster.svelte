<!-- @component Who has joined. Pressing a name offers to release it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { hasJoined } from '#shared/lesson/class-overview';
  import type { Presence } from '#shared/lesson/control';
  import type { LessonState, PupilState } from '#shared/lesson/state';
  import { classStore } from '../../classes/class-store.svelte';
  import ClassEditor from '../../classes/ClassEditor.svelte';
  import { t } from '../../ui/i18n';
  import Switch from '../../ui/Switch.svelte';
  import { runCommand } from './lesson-host';
  import ReleaseDialog from './ReleaseDialog.svelte';

  const { lesson, presences }: { lesson: LessonState; presences: readonly Presence[] } = $props();
  const messages = $derived(t().live.join);
  const { pupils } = $derived(lesson);
  const classList = $derived(classStore.getClass(lesson.classId));
  let releasedPupil = $state.raw<PupilState>();
  let isEditingClass = $state(false);
</script>

<section class="section">
  <h2>{messages.count(pupils.filter(hasJoined).length, pupils.length)}</h2>
  <Switch
    label={messages.allow}
    checked={lesson.isJoiningOpen}
    onswitch={(isOpen) => void runCommand({ type: 'setJoining', isOpen })}
  />
  <ul>
    {#each pupils as pupil (pupil.id)}
      <li>
        {#if hasJoined(pupil)}
          {const isOnline = $derived(presences.some(({ pupilId }) => pupilId === pupil.id))}
          <button
            class={['name', isOnline ? 'online' : 'offline']}
            title={messages.release(pupil.name)}
            onclick={() => (releasedPupil = pupil)}
          >
            {#if isOnline}
              <Check />
            {:else}
              <WifiOff aria-label={t().live.overview.offline} />
            {/if}
            {pupil.name}
          </button>
        {:else}
          <span class="name">{pupil.name}</span>
        {/if}
      </li>
    {/each}
  </ul>
  <p class="hint">{messages.releaseTip}</p>
  {#if classList}
    <button class="button" onclick={() => (isEditingClass = true)}>
      <Pencil />{messages.addPupil}
    </button>
  {/if}
</section>

{#if releasedPupil}
  <ReleaseDialog {pupils} pupil={releasedPupil} onclose={() => (releasedPupil = undefined)} />
{/if}

{#if isEditingClass}
  <ClassEditor {classList} startsWithNewRow onclose={() => (isEditingClass = false)} />
{/if}

<style>
  h2 {
    font: 600 22px var(--serif);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }

  .name {
    display: flex;
    gap: 4px;
    align-items: center;
    min-height: 28px;
    padding: 0 10px;
    border: 1px dashed var(--strong-rule);
    border-radius: 14px;
    color: var(--faint-ink);
    overflow-wrap: anywhere;
  }

  .online {
    border: 1px solid var(--good);
    background: var(--good-wash);
    color: var(--ink);
  }

  .offline {
    border: 1px solid var(--doubt);
    background: var(--doubt-wash);
    color: var(--ink);
  }
</style>
