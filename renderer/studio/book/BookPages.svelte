<!-- @component The spreads of a book, beside its imprint, its format and its check. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { updateSettings } from '#shared/book/edit-book';
  import { formatDefaultSubtitle } from '#shared/book/headings';
  import type { Manuscript } from '#shared/book/manuscript';
  import { MAX_FIELD_LENGTH, STYLE_NAMES, TRIM_NAMES } from '#shared/book/choices';
  import { IMPRINT_FIELDS, type BookSettings } from '#shared/book/plan';
  import { createBookInput, createManuscriptRequest } from '#shared/book/requests';
  import { getGutter, MILLIMETER, MIN_PAGE_COUNT, TRIMS } from '#shared/book/trims';
  import { getErrorMessage } from '#shared/jobs/contract';
  import type { Project } from '#shared/project/library';
  import { loadPictures, type PictureSet } from '#shared/text/picture-set';
  import type { DocumentRequest } from '#shared/typeset/documents';
  import { createReactiveJob } from '../../host/reactive-job.svelte';
  import DocumentPreview from '../../typeset/DocumentPreview.svelte';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import Placeholder from '../../ui/Placeholder.svelte';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { t } from '../../ui/i18n';
  import { fetchPictureSet } from '../../ui/pictures.svelte';
  import { getItemName } from '../commands';
  import type { BookEditor } from './book-editor.svelte';

  const SWITCHES = ['techniques', 'hints', 'easiestFirst'] as const;

  interface Props {
    editor: BookEditor;
    project: Project;
    /** The check. */
    children: Snippet;
  }

  const { editor, project, children }: Props = $props();
  const id = $props.id();
  const messages = $derived(t().book);
  const { settings } = $derived(editor.plan);
  const trim = $derived(TRIMS[settings.trim]);

  const manuscriptRequest = $derived(createManuscriptRequest(editor.outline, settings));
  const isEmpty = $derived(editor.isChecked && manuscriptRequest.puzzles.length === 0);
  const manuscriptJob = createReactiveJob(
    'createManuscript',
    () => (editor.isChecked && !isEmpty ? manuscriptRequest : undefined),
    JSON.stringify,
  );
  const manuscript = $derived(manuscriptJob.current.value);

  let loadedPictures = $state.raw<{ manuscript: Manuscript; pictures: PictureSet }>();
  let pictureFailure = $state<string>();
  $effect(() => {
    if (!manuscript) return;
    const requested = manuscript;
    pictureFailure = undefined;
    loadPictures(requested.pictureIds, fetchPictureSet).then(
      (pictures) => (loadedPictures = { manuscript: requested, pictures }),
      (error: unknown) => (pictureFailure = getErrorMessage(error)),
    );
  });
  const failure = $derived(manuscriptJob.current.failure ?? pictureFailure);

  const request = $derived.by((): DocumentRequest | undefined => {
    if (!loadedPictures || loadedPictures.manuscript !== manuscript) return undefined;
    const contents = { ...loadedPictures, defaultTitle: project.name };
    return { name: 'book', input: createBookInput(editor.outline, settings, contents) };
  });

  const placeholders = $derived.by((): Partial<Record<keyof BookSettings, string>> => {
    const kinds = manuscriptRequest.puzzles.map(({ kind }) => kind);
    const subtitle = kinds.length > 0 ? formatDefaultSubtitle(kinds, settings.language) : '';
    return { title: project.name, subtitle };
  });

  const editSettings = (edits: Partial<BookSettings>, field?: string): void =>
    editor.edit((state) => updateSettings(state, edits), field && `${project.id} book ${field}`);
</script>

{#snippet emptyState()}
  {#if isEmpty}<Placeholder>{messages.empty}</Placeholder>{:else}<JobPlaceholder {failure} />{/if}
{/snippet}

<DocumentPreview
  title={settings.title.trim() || getItemName(project)}
  {request}
  showsSpreads
  prefersPdf
  isBlocked={editor.progress !== undefined}
  fallback={isEmpty || failure ? emptyState : undefined}
>
  {#snippet options(layout)}
    {#if layout}
      {const pageCount = $derived(layout.pageSizes.length)}
      <p class="hint">{messages.gutter(Math.round(getGutter(trim, pageCount) / MILLIMETER))}</p>
      {#if pageCount < MIN_PAGE_COUNT}
        <p class="error">{messages.tooFewPages(pageCount, MIN_PAGE_COUNT)}</p>
      {:else if pageCount > trim.maxPageCount}
        <p class="error">{messages.tooManyPages(pageCount, trim.maxPageCount)}</p>
      {/if}
    {/if}
    {@render children()}
    <fieldset disabled={editor.progress !== undefined}>
      {#each IMPRINT_FIELDS as field (field)}
        <div class="labelled">
          <label for="{id}-{field}">{messages.imprint[field]}</label>
          <TextField
            id="{id}-{field}"
            placeholder={placeholders[field]}
            maxlength={MAX_FIELD_LENGTH}
            value={settings[field]}
            ontype={(text) => editSettings({ [field]: text }, field)}
          />
        </div>
      {/each}
      <Select
        label={messages.trim}
        options={TRIM_NAMES}
        getOptionLabel={(name) => messages.trims[name]}
        bind:value={() => settings.trim, (name) => editSettings({ trim: name })}
      />
      <Select
        label={messages.style}
        options={STYLE_NAMES}
        getOptionLabel={(name) => messages.styles[name]}
        bind:value={() => settings.style, (style) => editSettings({ style })}
      />
      {#if settings.style === 'large-print' && trim.width < TRIMS.a4.width}
        <p class="hint">{messages.largePrintHint}</p>
      {/if}
      {#each SWITCHES as name (name)}
        <Switch
          label={messages.switches[name]}
          checked={settings[name]}
          onswitch={(isChecked) => editSettings({ [name]: isChecked })}
        />
      {/each}
    </fieldset>
  {/snippet}
</DocumentPreview>

<style>
  fieldset {
    display: grid;
    gap: 8px;
    width: 100%;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
</style>
