<!-- @component Opens a dialog that takes a team's answer, and lists the cards that it violates. -->
<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import { createInitialAssignment } from '#shared/kinds/deduction/assignments';
  import type { Assignment, DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { createReactiveJob } from '../../host/reactive-job.svelte';
  import { t } from '../../ui/i18n';
  import Modal from '../../ui/Modal.svelte';
  import AnswerForm from './AnswerForm.svelte';
  import Violations from './Violations.svelte';

  const { puzzle }: { puzzle: DeductionPuzzle } = $props();
  const messages = $derived(t().deduction.deal);

  let isOpen = $state(false);
  let enteredAnswer = $state.raw<Assignment>();
  const answer = $derived(enteredAnswer ?? createInitialAssignment(puzzle.categories));
  const query = $derived(enteredAnswer && { puzzle, answer: enteredAnswer });
  const checkJob = createReactiveJob('deduction.checkAnswer', () => query);
</script>

<button class="button" onclick={() => (isOpen = true)}><ListChecks />{messages.check}</button>

{#if isOpen}
  <Modal title={messages.check} fitsContent onclose={() => (isOpen = false)}>
    <section class="section">
      <div class="form">
        <AnswerForm
          categories={puzzle.categories}
          {answer}
          onchange={(newAnswer) => (enteredAnswer = newAnswer)}
        />
      </div>
      <button class="button" onclick={() => (enteredAnswer = answer)}>{messages.checkThis}</button>
      <div aria-live="polite">
        {#if checkJob.current.value}<Violations {puzzle} violations={checkJob.current.value} />{/if}
      </div>
    </section>
  </Modal>
{/if}

<style>
  section {
    overflow-y: auto;
  }

  .form {
    flex: none;
    max-width: 100%;
    overflow-x: auto;
  }
</style>
