<!-- @component Confirms the deletion of `summaries`, which are records of the player `name`. -->
<script lang="ts">
  import type { AttemptSummary } from '#shared/results/attempt-summary';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/i18n';
  import { deleteSummaries } from './edit-records';
  import type { CopyLookup } from './load-results';

  interface Props {
    name: string;
    summaries: readonly AttemptSummary[];
    listCopies: CopyLookup;
    onclose: () => void;
  }

  const { name, summaries, listCopies, onclose }: Props = $props();

  function deleteRecords(): boolean {
    deleteSummaries(summaries, listCopies);
    return true;
  }
</script>

<Dialog
  title={t().results.confirmForget(name)}
  confirmLabel={t().studio.deleteForever}
  onconfirm={deleteRecords}
  {onclose}
>
  <p>{t().results.summary(1, summaries.length)}</p>
  <p>{t().studio.cannotUndo}</p>
</Dialog>
