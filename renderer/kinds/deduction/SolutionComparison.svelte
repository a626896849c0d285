<!-- @component Compares two solutions, and suggests clues that make the intended one unique. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Plus from '@lucide/svelte/icons/plus';
  import { addCard } from '#shared/kinds/deduction/edit';
  import { MAX_COUNTED_SOLUTIONS } from '#shared/kinds/deduction/limits';
  import {
    createCard,
    type Assignment,
    type DeductionPuzzle,
    type Statement,
  } from '#shared/kinds/deduction/model';
  import { createReactiveJob } from '../../host/reactive-job.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { t } from '../../ui/i18n';
  import AnswerForm from './AnswerForm.svelte';
  import Violations from './Violations.svelte';
  import SolutionTable from './SolutionTable.svelte';
  import { createSentenceRenderer } from './puzzle-messages';

  interface Props {
    puzzle: DeductionPuzzle;
    solutions: readonly Assignment[];
    /** The solution that the author selected. The parent keeps it across edits that add clues. */
    intendedSolution: Assignment | undefined;
    onedit: (puzzle: DeductionPuzzle) => void;
  }

  let { puzzle, solutions, intendedSolution = $bindable(), onedit }: Props = $props();
  const messages = $derived(t().deduction.answers);
  const sentenceRenderer = $derived(createSentenceRenderer(puzzle));

  const answer = $derived(intendedSolution ?? solutions[0]);
  const otherSolutions = $derived(
    solutions.filter((solution) => String(solution) !== String(answer)),
  );
  let otherIndex = $state(0);
  const otherSolution = $derived(
    otherSolutions.at(
      ((otherIndex % otherSolutions.length) + otherSolutions.length) % otherSolutions.length,
    ),
  );

  // Each report holds new copies of the solutions. Comparing by JSON avoids restarting the jobs.
  const answerJson = $derived(JSON.stringify(answer));
  const query = $derived({ puzzle, answer: JSON.parse(answerJson) as Assignment });
  const checkJob = createReactiveJob('deduction.checkAnswer', () => query);
  const isSolution = $derived(checkJob.current.value && checkJob.current.value.isSolution);
  const suggestionJob = createReactiveJob('deduction.suggestClues', () =>
    isSolution ? query : undefined,
  );

  function addClue(statement: Statement): void {
    intendedSolution = answer;
    onedit(addCard(puzzle, createCard([statement])));
  }
</script>

{#if solutions.length > 1}<p class="hint">{messages.about}</p>{/if}
<div class="pair">
  <section>
    <h2 class="caption">{messages.yours}</h2>
    <AnswerForm
      categories={puzzle.categories}
      {answer}
      onchange={(newAnswer) => (intendedSolution = newAnswer)}
    />
  </section>
  <section class="suggestions" aria-live="polite">
    {#if checkJob.current.value && !isSolution}
      <Violations {puzzle} violations={checkJob.current.value} />
    {:else if solutions.length === 1}
      {#if isSolution}<p>{messages.only}</p>{/if}
    {:else if suggestionJob.current.value?.length}
      <h2 class="caption">{messages.suggestions}</h2>
      <ul>
        {#each suggestionJob.current.value as { statement, count }, index (index)}
          <li>
            <button
              class="button"
              aria-label={messages.add(sentenceRenderer.renderSentence(statement))}
              data-once
              onclick={() => addClue(statement)}
            >
              <Plus />
              <span class="sentence">{sentenceRenderer.renderSentence(statement)}</span>
              <span class="hint">{messages.leaves(count, count >= MAX_COUNTED_SOLUTIONS)}</span>
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  </section>
  {#if otherSolution}
    <section>
      <h2 class="caption">{messages.another}</h2>
      <SolutionTable categories={puzzle.categories} solution={otherSolution} baseline={answer} />
      <div class="stepper">
        <IconButton
          icon={ChevronLeft}
          label={t().reasoning.previousSolution}
          onclick={() => otherIndex--}
        />
        <button class="button" onclick={() => (intendedSolution = otherSolution)}>
          {t().reasoning.adopt}
        </button>
        <IconButton
          icon={ChevronRight}
          label={t().reasoning.nextSolution}
          onclick={() => otherIndex++}
        />
      </div>
    </section>
  {/if}
</div>

<style>
  p {
    margin-bottom: 12px;
    text-align: center;
  }

  .pair :global(table) {
    font-size: clamp(13px, 0.95vw, 18px);
  }

  .pair :global(:is(th, td)) {
    height: 2.15em;
  }

  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 18px 28px;
    justify-content: safe center;
  }

  section,
  ul {
    display: grid;
    gap: 6px;
    align-content: start;
  }

  .stepper {
    display: flex;
    justify-content: space-between;
  }

  .suggestions {
    grid-template-columns: minmax(0, 640px);
    justify-content: center;
    width: 100%;
  }

  /* If the two tables fit side by side, the suggestions span the row below them. */
  @media (width >= 1280px) {
    .suggestions {
      order: 1;
    }
  }

  li button {
    gap: 10px;
    width: 100%;
    height: auto;
    padding-block: 6px;
  }

  .sentence {
    flex: 1;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
