<!-- @component Lists the cards that the answer on a complete board violates. -->
<script lang="ts">
  import { readAssignment } from '#shared/kinds/deduction/assignments';
  import type { DeductionPosition } from '#shared/kinds/deduction/game-rules';
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { createReactiveJob } from '../../host/reactive-job.svelte';
  import Violations from './Violations.svelte';

  const { puzzle, position }: { puzzle: DeductionPuzzle; position: DeductionPosition } = $props();

  const query = $derived.by(() => {
    const { marks, houseCategory = 0 } = position;
    const answer =
      readAssignment(puzzle.categories, marks, 0) ??
      readAssignment(puzzle.categories, marks, houseCategory);
    return answer && { puzzle, answer };
  });
  const checkJob = createReactiveJob('deduction.checkAnswer', () => query);
  const violations = $derived(checkJob.current.value);
</script>

{#if violations && !violations.isSolution}<Violations {puzzle} {violations} />{/if}
