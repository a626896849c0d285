<!-- @component A table of a project's puzzles, with their verdicts, grades and positions in the book. -->
<script lang="ts">
  import FileOutput from '@lucide/svelte/icons/file-output';
  import Pin from '@lucide/svelte/icons/pin';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { setKept, updateSettings } from '#shared/book/edit-book';
  import type { OutlineEntry, Placement } from '#shared/book/outline';
  import { getZipLabels } from '#shared/book/zip-labels';
  import { getErrorMessage } from '#shared/jobs/contract';
  import { serializeSourceForPlay } from '#shared/play/game-rules';
  import { loadPuzzlePictures } from '#shared/play/puzzle-pictures';
  import { isPending, type PuzzleValidation } from '#shared/print/validation';
  import type { Project, SavedPuzzle } from '#shared/project/library';
  import { stripReadings } from '#shared/text/furigana';
  import { createFileName } from '../../host/files';
  import { createScopedJob } from '../../host/job-controller.svelte';
  import { sortRows, type Column, type Sorting } from '../../ui/data-table';
  import DataTable from '../../ui/DataTable.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { getKindName, t } from '../../ui/i18n';
  import { fetchPictureSet } from '../../ui/pictures.svelte';
  import { getItemName } from '../commands';
  import { saveFile } from '../files/save-file';
  import { notices } from '../notices.svelte';
  import { createRatingColumns } from '../rating-columns';
  import { getStudio } from '../studio.svelte';
  import type { BookEditor } from './book-editor.svelte';

  interface Row extends PuzzleValidation {
    readonly entry: OutlineEntry<SavedPuzzle>;
    readonly name: string;
    /** Absent if the puzzle is left out of the book. */
    readonly placement?: Placement;
  }

  const { editor, project }: { editor: BookEditor; project: Project } = $props();
  const studio = getStudio();
  const messages = $derived(t().book);

  /** In the book's order, followed by the puzzles that are left out. */
  const rows = $derived.by((): Row[] => {
    const {
      placements,
      outline: { entries },
    } = editor;
    return [...placements.keys(), ...entries.filter((entry) => !placements.has(entry))].map(
      (entry) => ({
        ...entry.validation,
        entry,
        name: stripReadings(getItemName(entry.source)),
        placement: placements.get(entry),
      }),
    );
  });
  const isBroken = (row: Row): boolean => row.verdict !== 'playable' && !isPending(row);
  const isRepeat = ({ entry }: Row): boolean => entry.originalIndex !== undefined;

  const columns = $derived<Column<Row>[]>([
    { heading: t().results.columns.puzzle, value: ({ name }) => name },
    { heading: t().results.columns.kind, value: ({ entry }) => getKindName(entry.source.kind) },
    {
      heading: messages.verdict,
      value: (row) => (isBroken(row) ? 0 : isRepeat(row) ? 1 : 2),
      text: ({ verdict, entry: { originalIndex } }: Row) =>
        [
          messages.verdicts[verdict],
          originalIndex !== undefined && editor.describeRepeat(originalIndex),
        ]
          .filter(Boolean)
          .join(' · '),
      tone: (row) => (isBroken(row) ? 'bad' : isRepeat(row) ? 'doubt' : undefined),
    },
    ...createRatingColumns(),
    {
      heading: messages.inBook,
      value: ({ placement }) => placement?.number,
      text: ({ placement }) =>
        placement ? messages.placement(placement.number, placement.chapter) : '—',
    },
  ]);
  let sorting = $state.raw<Sorting>();
  const sortedRows = $derived(sortRows(rows, columns, sorting));
  const isReordered = $derived(sortedRows.some((row, index) => row !== rows[index]));

  function saveSortOrder(): void {
    const puzzles = sortedRows.map(({ entry }, index) => ({
      id: entry.source.id,
      position: editor.outline.entries[index].source.position,
    }));
    editor.edit((state) => ({ ...updateSettings(state, { easiestFirst: false }), puzzles }));
    sorting = undefined;
  }

  const exportJob = createScopedJob();
  const exportedRows = $derived(sortedRows.filter(({ placement }) => placement));

  const reportFailure = (error: unknown): void =>
    notices.post({ text: t().studio.exportFailed(getErrorMessage(error)), isError: true });

  async function exportZip(): Promise<void> {
    const puzzles = exportedRows.flatMap(({ entry, placement }) => {
      const puzzle = serializeSourceForPlay(entry.source);
      return puzzle && placement ? { ...puzzle, placement } : [];
    });
    const pictures = await loadPuzzlePictures(puzzles, fetchPictureSet);
    const zipBytes = await exportJob.run('exportZip', {
      puzzles,
      pictures,
      language: editor.plan.settings.language,
      labels: getZipLabels(t()),
    });
    if (zipBytes) await saveFile(createFileName(getItemName(project), 'zip'), zipBytes);
  }
</script>

<div class="toolbar">
  <h2>{messages.tabs.puzzles}</h2>
  {#if isReordered}
    <button class="button" disabled={!editor.canGenerate} onclick={saveSortOrder}>
      {messages.keepOrder}
    </button>
  {/if}
  <button
    class="button"
    disabled={!editor.isChecked || exportedRows.length === 0 || exportJob.isRunning}
    data-once
    onclick={() => exportZip().catch(reportFailure)}
  >
    <FileOutput />{messages.export}
  </button>
</div>
<p class="hint">{messages.exportHint}</p>
{#if exportJob.failure}<p class="error">{t().reasoning.failed(exportJob.failure)}</p>{/if}
<DataTable
  label={messages.tabs.book}
  {rows}
  {columns}
  bind:sorting
  link={{ column: 0, open: ({ entry }) => studio.select(entry.source.id) }}
>
  {#snippet actions({ entry, name })}
    {const { generatedFor: chapter, origin } = $derived(entry)}
    <span>
      {#if chapter}
        <IconButton
          icon={Pin}
          label={messages.keep(name)}
          aria-pressed={origin === 'kept'}
          disabled={!editor.canGenerate}
          onclick={() => editor.edit((state) => setKept(state, entry, chapter, origin !== 'kept'))}
        />
      {/if}
      <IconButton
        icon={RefreshCw}
        label={messages.swapPuzzle(name)}
        aria-disabled={!editor.canGenerate}
        onclick={() => editor.swapPuzzle(entry)}
      />
    </span>
  {/snippet}
</DataTable>

<style>
  span {
    display: flex;
    justify-content: end;
  }

  span :global([aria-disabled='true']) {
    opacity: 0.4;
  }

  span :global([aria-pressed='true'] svg) {
    fill: currentcolor;
  }
</style>
