<!-- @component Stored records, each of which can be played back or deleted. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { OutcomeResult } from '#shared/course/outcomes';
  import { formatDuration, type Attempt } from '#shared/play/attempt';
  import { wereHintsAllowed, type AttemptSummary } from '#shared/results/attempt-summary';
  import { readAttempt } from '../../storage/results/read';
  import { formatDateTime } from '../../ui/date-time';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { t } from '../../ui/i18n';
  import type { Column } from '../../ui/data-table';
  import DataTable from '../../ui/DataTable.svelte';
  import { describeRecord, getHandoutTitle, createPuzzleColumns } from './columns';
  import { deleteSummaries } from './edit-records';
  import { reportStorageError } from './import-attempts.svelte';
  import type { CopyLookup } from './load-results';
  import Replay from './Replay.svelte';

  interface Props {
    listCopies: CopyLookup;
    label: string;
    summaries: readonly AttemptSummary[];
    /** Those of `summaries` that were begun after their puzzle had been solved in the same handout. */
    replays?: readonly AttemptSummary[];
    showsPlayer?: boolean;
  }

  const { listCopies, label, summaries, replays = [], showsPlayer = false }: Props = $props();
  const messages = $derived(t().results);

  function describeTime(summary: AttemptSummary): string {
    if (summary.isDrillsOnly) return messages.drillsOnly;
    const time = summary.solved ? formatDuration(summary.ms) : messages.unfinished;
    if (summary.isTeamGame) return messages.inTeam(time);
    return replays.includes(summary) ? messages.playedAgain(time) : time;
  }

  function describeDrills({ drillOutcomes = [] }: AttemptSummary): string {
    const countResults = (result: OutcomeResult): number =>
      drillOutcomes.filter((outcome) => outcome.result === result).length;
    return messages.drillCounts(
      countResults('right'),
      countResults('wrong'),
      countResults('shown'),
    );
  }

  const playerColumns = $derived<Column<AttemptSummary>[]>(
    showsPlayer ? [{ heading: messages.columns.player, value: ({ player }) => player }] : [],
  );
  const columns = $derived<Column<AttemptSummary>[]>([
    ...playerColumns,
    ...createPuzzleColumns(),
    { heading: messages.columns.handout, value: getHandoutTitle },
    {
      heading: messages.columns.hintsAllowed,
      value: (summary) =>
        summary.handout && (wereHintsAllowed(summary) ? messages.hintsOn : messages.hintsOff),
    },
    {
      heading: messages.columns.start,
      value: ({ start }) => start,
      text: ({ start }) => formatDateTime(start),
    },
    {
      heading: t().play.time,
      value: ({ ms, solved }) => (solved ? ms : undefined),
      text: describeTime,
      tone: ({ solved }) => (solved ? undefined : 'doubt'),
    },
    ...(['mistakes', 'hints'] as const).map((field) => ({
      heading: messages.columns[field],
      value: (summary: AttemptSummary) => (summary.isDrillsOnly ? undefined : summary[field]),
    })),
  ]);

  let openedRecord = $state.raw<{ summary: AttemptSummary; attempt: Attempt }>();
  let pendingDeletion = $state.raw<AttemptSummary>();

  function openRecord(summary: AttemptSummary): void {
    const [copy] = listCopies(summary);
    readAttempt(copy.ownerId, copy.summary).then(
      (attempt) => (openedRecord = { summary, attempt }),
      reportStorageError,
    );
  }

  function deleteRecord(summary: AttemptSummary): boolean {
    deleteSummaries([summary], listCopies);
    return true;
  }
</script>

<DataTable
  {label}
  rows={summaries.toSorted((a, b) => a.start - b.start)}
  {columns}
  link={{ column: playerColumns.length, open: openRecord }}
>
  {#snippet actions(summary)}
    <IconButton
      icon={Trash}
      label={messages.deleteRecord(describeRecord(summary))}
      onclick={() => (pendingDeletion = summary)}
    />
  {/snippet}
</DataTable>

{#if openedRecord}
  <Modal
    title={describeRecord(openedRecord.summary)}
    large={!openedRecord.summary.isDrillsOnly}
    onclose={() => (openedRecord = undefined)}
  >
    {#if openedRecord.summary.isDrillsOnly}
      <p class="section">{describeDrills(openedRecord.summary)}</p>
    {:else}
      <Replay attempt={openedRecord.attempt} />
    {/if}
  </Modal>
{/if}

{#if pendingDeletion}
  {const summary = $derived(pendingDeletion)}
  <Dialog
    title={messages.confirmDelete(describeRecord(summary))}
    confirmLabel={t().studio.deleteForever}
    onconfirm={() => deleteRecord(summary)}
    onclose={() => (pendingDeletion = undefined)}
  >
    <p>{formatDateTime(summary.start)} · {describeTime(summary)}</p>
    <p>{t().studio.cannotUndo}</p>
  </Dialog>
{/if}
