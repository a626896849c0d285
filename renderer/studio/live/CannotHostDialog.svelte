<!-- @component Says that a static site cannot host a lesson, and offers a handout instead. -->
<script lang="ts">
  import type { Kind } from '#shared/kinds/registry';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/i18n';
  import { getStudio } from '../studio.svelte';

  const { courseKind, onclose }: { courseKind: Kind | undefined; onclose: () => void } = $props();
  const studio = getStudio();

  function openHandoutDialog(): boolean {
    const { project, router } = studio;
    if (courseKind) router.openDialog({ type: 'handOutLessons', kind: courseKind });
    else if (project) router.openDialog({ type: 'handOut', item: project });
    return true;
  }
</script>

<Dialog
  title={t().live.start.name}
  confirmLabel={t().handOut.name}
  onconfirm={openHandoutDialog}
  {onclose}
>
  <p>{t().live.start.cannotHost}</p>
</Dialog>
