<!-- @component Worksheets for puzzles of any kinds, with an answer key and worked solutions. -->
<script lang="ts">
  import * as v from 'valibot';
  import { toggleItem } from '#shared/core/lists';
  import type { SerializedPuzzle } from '#shared/play/game-rules';
  import { selectDocumentLanguage } from '#shared/print/document-language';
  import {
    DEFAULT_PER_PAGE,
    MAX_PRINTED_PUZZLES,
    PAPERS,
    PER_PAGE_CHOICES,
    WORKSHEET_OPTIONS,
    type WorksheetOption,
  } from '#shared/print/options';
  import { stripReadings } from '#shared/text/furigana';
  import type { DocumentRequest } from '#shared/typeset/documents';
  import { VIEWS } from '../../kinds/views';
  import { Preference } from '../../storage/preference.svelte';
  import DocumentPreview from '../../typeset/DocumentPreview.svelte';
  import { paper } from '../../typeset/paper';
  import ProblemList from '../../typeset/ProblemList.svelte';
  import { ReactivePreparations } from '../../typeset/reactive-preparations.svelte';
  import { t } from '../../ui/i18n';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import { language } from '../../ui/language';
  import Placeholder from '../../ui/Placeholder.svelte';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';

  interface Props {
    /** Identifies the project, puzzle or generator for which the heading is stored. */
    subjectId: string;
    title: string;
    /** An element is `undefined` if its text does not parse. */
    puzzles: readonly (SerializedPuzzle | undefined)[];
    /** The name by which each of `puzzles` is reported if it is left out. Default: its number. */
    names?: readonly string[];
  }

  const { subjectId, title: defaultTitle, puzzles, names }: Props = $props();
  const messages = $derived(t().print);
  const id = $props.id();

  const heading = $derived(new Preference(`worksheet-heading.${subjectId}`, v.string(), ''));
  const title = $derived(heading.value.trim() || defaultTitle);
  const isSinglePuzzle = $derived(puzzles.length === 1);

  const perPage = new Preference('per-page', v.picklist(PER_PAGE_CHOICES), DEFAULT_PER_PAGE);
  const enabledOptions = new Preference<WorksheetOption[]>(
    'worksheet',
    v.array(v.picklist(WORKSHEET_OPTIONS)),
    ['nameLines', 'grades', 'key'],
  );
  const isEnabled = (option: WorksheetOption): boolean => enabledOptions.value.includes(option);

  const requestedPuzzles = $derived(puzzles.slice(0, MAX_PRINTED_PUZZLES));
  const parsedPuzzles = $derived(requestedPuzzles.filter((puzzle) => puzzle !== undefined));
  const documentLanguage = $derived(selectDocumentLanguage(parsedPuzzles, language.value));
  const preparations = new ReactivePreparations(() =>
    parsedPuzzles.map(({ kind, text }) => ({
      kind,
      text,
      language: documentLanguage,
      includesSteps: isEnabled('worked'),
    })),
  );
  const results = $derived(preparations.current?.results);
  const preparedPuzzles = $derived(results?.flatMap((result) => (result?.ok ? result.value : [])));

  const omissions = $derived(
    requestedPuzzles.flatMap((puzzle, index) => {
      const result = puzzle && results?.[parsedPuzzles.indexOf(puzzle)];
      if (!results || result?.ok) return [];
      const reason = result?.error ?? (puzzle ? 'slow' : 'mistake');
      const name = names?.[index] ?? t().play.numbered(index + 1);
      return messages.omission(name, messages.reasons[reason]);
    }),
  );

  const request = $derived.by((): DocumentRequest | undefined => {
    if (!preparations.current || !preparedPuzzles?.length) return undefined;
    const input = {
      language: documentLanguage,
      paper: paper.value,
      title,
      puzzles: preparedPuzzles,
      pictures: preparations.current.pictures,
      perPage: perPage.value,
      options: [...enabledOptions.value],
    };
    return { name: 'worksheets', input };
  });
  const isEmpty = $derived(preparedPuzzles?.length === 0 || preparations.failure !== undefined);
</script>

{#snippet emptyState()}
  {#if !results || results.includes(undefined)}
    <JobPlaceholder failure={preparations.failure} />
  {:else}
    <Placeholder>{messages.nothing}</Placeholder>
  {/if}
{/snippet}

<DocumentPreview {title} {request} fallback={isEmpty ? emptyState : undefined}>
  {#snippet options()}
    {#if omissions.length > 0}
      <ProblemList heading={messages.leftOut(omissions.length)} lines={omissions} />
    {/if}
    {#if puzzles.length > MAX_PRINTED_PUZZLES}
      <p class="error">{messages.firstOnly(MAX_PRINTED_PUZZLES)}</p>
    {/if}
    <Select label={messages.paper} options={PAPERS} bind:value={paper.value} />
    <div class="labelled">
      <label for={id}>{messages.heading}</label>
      <input
        {id}
        class="field"
        autocomplete="off"
        placeholder={stripReadings(defaultTitle)}
        bind:value={heading.value}
      />
    </div>
    {#if !isSinglePuzzle}
      <Select label={messages.perPage} options={PER_PAGE_CHOICES} bind:value={perPage.value} />
      <p class="hint">{messages.roomy}</p>
    {/if}
    {#each WORKSHEET_OPTIONS.slice(Number(isSinglePuzzle)) as option (option)}
      <Switch
        label={messages[option]}
        checked={isEnabled(option)}
        onswitch={() =>
          (enabledOptions.value = toggleItem(WORKSHEET_OPTIONS, enabledOptions.value, option))
        }
      />
    {/each}
    {#if isSinglePuzzle && preparedPuzzles?.some(({ kind }) => VIEWS[kind].modes.deal)}
      <p class="hint">{messages.cardsHint}</p>
    {/if}
  {/snippet}
</DocumentPreview>
