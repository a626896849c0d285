<!--
  @component The printout of a deal: each team's cards and cross table, and the facilitator's sheet.
-->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { getActiveClaims, type DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { PAPERS } from '#shared/print/options';
  import type { DocumentInput, DocumentRequest } from '#shared/typeset/documents';
  import { getJobKey } from '../../host/reactive-job.svelte';
  import DocumentPreview from '../../typeset/DocumentPreview.svelte';
  import { paper } from '../../typeset/paper';
  import { ReactivePreparations } from '../../typeset/reactive-preparations.svelte';
  import { t } from '../../ui/i18n';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import { language } from '../../ui/language';
  import Select from '../../ui/Select.svelte';
  import { createSentenceRenderer } from './puzzle-messages';

  interface Props {
    puzzle: DeductionPuzzle;
    teams: DocumentInput<'teamCards'>['teams'];
    onback: () => void;
  }

  const { puzzle, teams, onback }: Props = $props();
  const messages = $derived(t().print);
  const sentenceRenderer = $derived(createSentenceRenderer(puzzle));
  const title = $derived(puzzle.title || t().studio.untitledPuzzle);

  const preparations = new ReactivePreparations(() => [
    {
      kind: 'deduction',
      text: getJobKey('deduction', puzzle),
      language: language.value,
      includesSteps: true,
    },
  ]);
  const result = $derived(preparations.current?.results[0]);
  const failure = $derived(
    result?.ok === false ? messages.reasons[result.error] : preparations.failure,
  );

  const readings = $derived(
    puzzle.cards.flatMap((card, index) =>
      getActiveClaims(puzzle, card)
        .filter(({ assumed }) => assumed)
        .map(({ statement }) =>
          messages.cards.reading(index + 1, sentenceRenderer.renderSentence(statement)),
        ),
    ),
  );

  const request = $derived.by((): DocumentRequest | undefined => {
    if (!preparations.current || !result?.ok) return undefined;
    const input = {
      language: language.value,
      paper: paper.value,
      title,
      puzzle: result.value,
      pictures: preparations.current.pictures,
      teams,
      readings,
    };
    return { name: 'teamCards', input };
  });
</script>

{#snippet placeholder()}<JobPlaceholder {failure} />{/snippet}

<DocumentPreview {title} {request} fallback={failure ? placeholder : undefined}>
  {#snippet options()}
    <Select label={messages.paper} options={PAPERS} bind:value={paper.value} />
    <button class="button" onclick={onback} {@attach (button) => button.focus()}>
      <ChevronLeft />{messages.cards.back}
    </button>
  {/snippet}
</DocumentPreview>
