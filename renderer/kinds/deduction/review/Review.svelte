<!-- @component A pasted puzzle, set as an editable page, with each clue beside its reading. -->
<script lang="ts">
  import {
    findClues,
    findItemMarks,
    numberCategories,
  } from '#shared/kinds/deduction/review/clue-states';
  import { selectUndecidedFacts } from '#shared/kinds/deduction/review/edit-clues';
  import { readPrintedAnswer } from '#shared/kinds/deduction/review/printed-answer';
  import { createCheckJob, createReactiveJob } from '../../../host/reactive-job.svelte';
  import { memoizeByJson, retainLastValue } from '../../../ui/debounce.svelte';
  import { createFocusScope } from '../../../ui/focus';
  import HighlightedTextArea from '../../../ui/HighlightedTextArea.svelte';
  import { t } from '../../../ui/i18n';
  import type { ReviewProps, VerdictLine } from '../../contract';
  import SolutionTable from '../SolutionTable.svelte';
  import CategoryList from './CategoryList.svelte';
  import ClueList from './ClueList.svelte';
  import { describeInvalidDraft, describeReading } from './describe-verdict';
  import SelectableText from './SelectableText.svelte';
  import SenseList from './SenseList.svelte';
  import StoryFactList from './StoryFactList.svelte';

  /** Most edits are read and checked sooner, and so cause no flicker in the verdict bar. */
  const VERDICT_RETENTION_MS = 250;

  const { draft, text, edit, frame }: ReviewProps = $props();
  const messages = $derived(t().deductionReview);

  const readJob = createReactiveJob('deduction.readProse', () => draft);
  const lastRead = retainLastValue(() => {
    const { value: outcome } = readJob.current;
    return outcome && { draft, outcome };
  });
  const reading = $derived(
    lastRead.current?.outcome.ok
      ? { draft: lastRead.current.draft, result: lastRead.current.outcome.value }
      : undefined,
  );
  const answerRows = $derived(
    reading ? readPrintedAnswer(reading.result.puzzle, reading.draft.notes) : [],
  );
  const storyFacts = $derived(selectUndecidedFacts(draft, reading?.result.storyFacts ?? []));
  const checkJob = createCheckJob('deduction', () => reading?.result.puzzle);
  const failure = $derived(readJob.current.failure ?? checkJob.current.failure);

  const currentVerdict = retainLastValue(() => {
    const { value: outcome } = readJob.current;
    const { value: report } = checkJob.current;
    if (outcome?.ok === false) return { line: describeInvalidDraft(draft, outcome.error) };
    if (!outcome || !reading || !report) return undefined;
    return {
      line: describeReading(reading, report, answerRows),
      report,
      puzzle: reading.result.puzzle,
    };
  }, VERDICT_RETENTION_MS);
  const verdictLine = $derived.by((): VerdictLine => {
    if (failure) return { verdict: 'error', headline: t().studio.checkFailed, detail: failure };
    return currentVerdict.current?.line ?? { verdict: 'pending', headline: t().studio.checking };
  });
  const report = $derived(currentVerdict.current?.report);

  /** The clues that need the author: those that are not read, and those that conflict. */
  const problemIndices = $derived.by(() => {
    if (!reading) return [];
    const indices = [
      findClues(reading, 'unread'),
      findClues(reading, 'ambiguous'),
      report?.conflict ?? [],
    ];
    return indices.flat().sort((a, b) => a - b);
  });
  let lastShownIndex = $state(-1);
  const nextProblemIndex = $derived(
    problemIndices.find((index) => index > lastShownIndex) ?? problemIndices.at(0),
  );

  const numberedCategories = memoizeByJson(() => numberCategories(draft));
  const isPickingWords = $derived(
    draft.categories.length < 2 || draft.categories.some(({ line }) => line === undefined),
  );

  let clueList = $state<{ focusClue(index: number): Promise<void> }>();

  function showClue(index: number): void {
    lastShownIndex = index;
    void clueList?.focusClue(index);
  }

  function retryJobs(): void {
    readJob.retry();
    checkJob.retry();
  }

  const editStory = (field: 'title' | 'intro' | 'question', typedText: string): void => {
    if (typedText !== draft[field])
      edit({ ...draft, [field]: typedText.replaceAll('\n', ' ') }, field);
  };
</script>

{@render frame({ line: verdictLine, canAdd: reading !== undefined }, actions, sheet)}

{#snippet actions()}
  {#if failure}
    <button class="button" onclick={retryJobs}>{t().studio.tryAgain}</button>
  {:else if nextProblemIndex !== undefined}
    <button class="button" onclick={() => showClue(nextProblemIndex)}>
      {messages.verdict.showClue(nextProblemIndex + 1)}
    </button>
  {/if}
{/snippet}

{#snippet storyField(field: 'intro' | 'question')}
  <div class={field}>
    <SelectableText
      label={t().deduction.story[field]}
      placeholder={messages.storyPlaceholders[field]}
      marks={findItemMarks(reading ? [] : numberedCategories.current, draft[field])}
      categories={numberedCategories.current}
      {draft}
      {edit}
      {isPickingWords}
      ontype={(typedText) => editStory(field, typedText)}
    />
  </div>
{/snippet}

{#snippet sheet()}
  <div class="scroller">
    <article tabindex="-1" {@attach createFocusScope((article) => article)}>
      <header>
        <div class="title">
          <HighlightedTextArea
            aria-label={t().studio.puzzleTitle}
            placeholder={t().studio.untitledPuzzle}
            text={draft.title}
            ontype={(typedText) => editStory('title', typedText)}
          />
        </div>
        {@render storyField('intro')}
        {@render storyField('question')}
      </header>
      <StoryFactList {draft} {edit} facts={storyFacts} />

      <CategoryList {draft} {reading} {edit} />
      <ClueList
        bind:this={clueList}
        {draft}
        {reading}
        {edit}
        {isPickingWords}
        draftCategories={numberedCategories.current}
        conflict={report?.conflict}
      />
      {#if reading}<SenseList {draft} result={reading.result} {edit} />{/if}

      <footer>
        {#if verdictLine.verdict === 'unique' && currentVerdict.current?.puzzle}
          {const {
            puzzle,
            report: { solutions },
          } = $derived(currentVerdict.current)}
          <details class="drawer">
            <summary>{messages.solution}</summary>
            <div class="solution">
              <SolutionTable categories={puzzle.categories} solution={solutions[0]} />
            </div>
          </details>
        {/if}
        {#if draft.notes.length > 0}
          <details class="drawer">
            <summary>{messages.notes}</summary>
            <pre>{draft.notes.join('\n')}</pre>
          </details>
        {/if}
        <details class="drawer">
          <summary>{messages.original}</summary>
          <pre>{text}</pre>
        </details>
      </footer>
    </article>
  </div>
{/snippet}

<style>
  .scroller {
    position: relative;
    flex: 1;
    padding: min(16px, 1.6vw);
    overflow-y: auto;
    scroll-padding-block: 48px 96px;
  }

  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 18px;
    max-width: 1020px;
    margin-inline: auto;
    padding: 18px clamp(14px, 4%, 44px) 24px;
    border: 1px solid var(--rule);
    outline: none;
    background: var(--sheet);
    line-break: strict;
  }

  /* The fields read as set type, and show their boxes only under the pointer or the focus. */
  article :global(.field) {
    border-color: transparent;
    outline-offset: -2px;
    background: none;
  }

  article :global(:is(input, textarea, select).field:is(:hover, :focus)) {
    border-color: var(--strong-rule);
  }

  article :global(h2) {
    color: var(--faint-ink);
    font-size: 12px;
    font-weight: 600;
    letter-spacing: 0.03em;
  }

  header {
    margin-inline: -10px;
    font: 15px/1.55 var(--serif);
  }

  .title {
    font: 600 25px/1.25 var(--serif);
  }

  .question {
    font-weight: 700;
  }

  .question :global(::placeholder) {
    font-weight: normal;
  }

  summary {
    padding-left: 0;
  }

  .solution,
  pre {
    margin: 0 0 12px 16px;
  }

  pre {
    font: 14px/1.5 var(--serif);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
