<!-- @component Confirms the end of `lesson`, and then opens its Results. -->
<script lang="ts">
  import { listDeviceHolders } from '#shared/lesson/class-overview';
  import type { Presence } from '#shared/lesson/control';
  import type { LessonState } from '#shared/lesson/state';
  import { classStore } from '../../classes/class-store.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/i18n';
  import { getStudio } from '../studio.svelte';
  import { runCommand } from './lesson-host';

  interface Props {
    lesson: LessonState;
    presences: readonly Presence[];
    onclose: () => void;
  }

  const { lesson, presences, onclose }: Props = $props();
  const { router, store } = getStudio();
  const messages = $derived(t().live);
  const offlinePupils = $derived(
    listDeviceHolders(lesson, presences).filter(
      (pupil) => !presences.some(({ pupilId }) => pupilId === pupil.id),
    ),
  );

  async function endLesson(): Promise<void> {
    const { classId, handout } = lesson;
    if (!(await runCommand({ type: 'endLesson' }))) return;
    classStore.selectClass(classId);
    // The project may have been moved to the bin during the lesson.
    const id = store.projects.find((project) => project.id === handout.projectId)?.id;
    router.navigate(
      id === undefined ? { page: 'classes' } : { page: 'project', id, tab: 'results' },
    );
  }
</script>

<Dialog
  title={messages.end}
  confirmLabel={messages.end}
  onconfirm={() => {
    void endLesson();
    return true;
  }}
  {onclose}
>
  <p>{messages.endHow}</p>
  {#if offlinePupils.length > 0}
    <p class="hint">{messages.endOffline(offlinePupils.map(({ name }) => name))}</p>
  {/if}
</Dialog>
