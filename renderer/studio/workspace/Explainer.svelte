<!-- @component The steps that solve a puzzle of any kind, with its clues numbered as in print. -->
<script lang="ts" generics="K extends Kind">
  import { DEFINITIONS, type Kind, type Puzzles } from '#shared/kinds/registry';
  import { createExplanationJob } from '../../host/reactive-job.svelte';
  import { VIEWS } from '../../kinds/views';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import Walkthrough from '../../ui/Walkthrough.svelte';

  const { kind, puzzle: authoredPuzzle }: { kind: K; puzzle: Puzzles[K] } = $props();
  const { rules } = $derived(DEFINITIONS[kind]);
  const puzzle = $derived(rules.stripAuthorData(authoredPuzzle));
  const { StepView } = $derived(VIEWS[kind]);
  const initialPosition = $derived(rules.createPosition(puzzle));

  const job = createExplanationJob(() => ({ kind, puzzle, moves: [] }));
  const { value: result, failure } = $derived(job.current);
  const explanation = $derived(result?.ok ? result.value : undefined);
</script>

{#if explanation}
  <Walkthrough
    steps={explanation.hintSteps}
    guesses={explanation.guesses}
    effort={explanation.effort}
    summary={explanation.summary}
    reveal={explanation.reveal}
  >
    {#snippet board(index)}
      <StepView {puzzle} start={initialPosition} steps={explanation.steps} {index} />
    {/snippet}
  </Walkthrough>
{:else}
  <JobPlaceholder {failure} />
{/if}
