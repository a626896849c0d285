<!-- @component A dialog with the steps that derive `query.mark`. -->
<script lang="ts">
  import type { MarkQuery } from '#shared/kinds/deduction/check';
  import { deductionRules } from '#shared/kinds/deduction/game-rules';
  import {
    describeMarks,
    narrateSteps,
  } from '#shared/kinds/deduction/language/explanation/narrate';
  import { createReactiveJob } from '../../host/reactive-job.svelte';
  import Modal from '../../ui/Modal.svelte';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import { t } from '../../ui/i18n';
  import Walkthrough from '../../ui/Walkthrough.svelte';
  import StepView from './StepView.svelte';
  import { createSentenceRenderer, getPuzzleMessages } from './puzzle-messages';

  const { query, onclose }: { query: MarkQuery; onclose: () => void } = $props();

  const job = createReactiveJob('deduction.explainMark', () => query);
  const { value: explanation, failure } = $derived(job.current);
  const [markClause] = $derived(describeMarks([query.mark], createSentenceRenderer(query.puzzle)));
</script>

<Modal title={t().deduction.why(markClause)} large {onclose}>
  {#if explanation}
    {const { puzzle } = $derived(query)}
    {const { steps, guesses, effort } = $derived(explanation)}
    <Walkthrough
      steps={narrateSteps(puzzle, steps, getPuzzleMessages(puzzle))}
      {guesses}
      {effort}
      initialIndex={0}
    >
      {#snippet board(index)}
        <StepView {puzzle} start={deductionRules.createPosition(puzzle)} {steps} {index} />
      {/snippet}
    </Walkthrough>
  {:else}
    <JobPlaceholder {failure} />
  {/if}
</Modal>
