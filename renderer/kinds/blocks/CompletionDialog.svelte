<!-- @component Searches for completions of `design` while it is open, and offers them as they arrive. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CompletionError } from '#shared/kinds/blocks/completion/complete-design';
  import { listDefaultOperators } from '#shared/kinds/blocks/completion/default-operators';
  import type { Completion } from '#shared/kinds/blocks/completion/trials';
  import type { BlockPuzzle, PuzzleWithSquare } from '#shared/kinds/blocks/model';
  import { createScopedJob, generateSeed } from '../../host/job-controller.svelte';
  import { t } from '../../ui/i18n';
  import Modal from '../../ui/Modal.svelte';
  import Switch from '../../ui/Switch.svelte';
  import CompletionGoalSelect from './CompletionGoalSelect.svelte';
  import CompletionList from './CompletionList.svelte';
  import { describeSearch } from './describe-search';
  import MaxBlockSizeSelect from './MaxBlockSizeSelect.svelte';
  import OperatorToggles from './OperatorToggles.svelte';
  import { completionGoal } from './settings';

  interface Props {
    design: BlockPuzzle;
    onchoose: (puzzle: PuzzleWithSquare) => void;
    onclose: () => void;
  }

  const { design, onchoose, onclose }: Props = $props();
  const messages = $derived(t().blockDesign);
  const job = createScopedJob();
  let modal: Modal;

  let operators = $state.raw(untrack(() => listDefaultOperators(design)));
  let largest = $state(0);
  let redrawsUnlocked = $state(false);
  let seed = $state(generateSeed());
  const grade = $derived(completionGoal.value === 'unique' ? undefined : completionGoal.value);
  const request = $derived({
    design,
    grade,
    operators,
    largest: largest || undefined,
    redrawsUnlocked,
    seed,
  });

  let completions = $state.raw<readonly Completion[]>([]);
  let error = $state.raw<CompletionError>();
  const hasUnlockedDrawing = $derived(
    design.blocks.some(({ cells, locked }) => cells.length > 1 && !locked),
  );

  async function runSearch(): Promise<void> {
    completions = [];
    error = undefined;
    const result = await job.run('blocks.completeDesign', request, (partialResults) => {
      completions = partialResults;
    });
    if (result?.ok) completions = result.value;
    else if (result) error = result.error;
  }

  $effect(() => {
    void request;
    void untrack(runSearch);
  });

  function toggleSearch(): void {
    if (job.isRunning) job.stop();
    else seed = generateSeed();
  }

  function chooseCompletion({ puzzle }: Completion): void {
    modal.close();
    onchoose(puzzle);
  }
</script>

<Modal bind:this={modal} title={messages.start} large {onclose}>
  <div class="split">
    <div class="results">
      <header>
        <p role="status">
          {job.failure
            ? t().reasoning.failed(job.failure)
            : describeSearch({ request, completions, error, isRunning: job.isRunning })}
        </p>
        <button class="button" onclick={toggleSearch}>
          {job.isRunning ? messages.stop : messages.searchAgain}
        </button>
      </header>
      <CompletionList {design} {completions} onchoose={chooseCompletion} />
    </div>
    <section class="side section">
      <CompletionGoalSelect />
      <OperatorToggles
        bind:operators={
          () => operators,
          (selectedOperators) => {
            if (selectedOperators.length > 0) operators = selectedOperators;
          }
        }
      />
      <MaxBlockSizeSelect bind:value={largest} />
      {#if hasUnlockedDrawing}
        <Switch
          label={messages.redrawUnlocked}
          checked={redrawsUnlocked}
          onswitch={(isEnabled) => (redrawsUnlocked = isEnabled)}
        />
      {/if}
      <p class="hint">{messages.aboutSearch}</p>
    </section>
  </div>
</Modal>

<style>
  .split {
    --panel-width: 300px;
  }

  .results {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  header {
    display: flex;
    gap: 16px;
    align-items: center;
    justify-content: space-between;
    min-height: 64px;
    padding: 10px 16px;
    flex: none;
  }

  header button {
    flex: none;
  }

  section {
    align-content: start;
  }
</style>
