<!-- @component Offers to split or weaken the cards of `puzzle`, until `teamSize` are needed. -->
<script lang="ts">
  import Scissors from '@lucide/svelte/icons/scissors';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { createReactiveJob } from '../../host/reactive-job.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/i18n';
  import Ruby from '../../ui/Ruby.svelte';
  import { createSentenceRenderer } from './puzzle-messages';

  interface Props {
    puzzle: DeductionPuzzle;
    teamSize: number;
    /** Receives the edited puzzle, once the teacher has read and confirmed the new cards. */
    onapply: (puzzle: DeductionPuzzle) => void;
  }

  const { puzzle, teamSize, onapply }: Props = $props();
  const messages = $derived(t().classes.splitCards);
  const renderer = $derived(createSentenceRenderer(puzzle));

  /** `undefined` while the dialog is closed. */
  let seed = $state<number>();
  const request = $derived(
    seed === undefined ? undefined : { puzzle, teamSize, seed, language: t().language },
  );
  const job = createReactiveJob('deduction.splitCards', () => request);
  const { value: result, failure } = $derived(job.current);

  function applySplit(): boolean {
    if (result?.ok) onapply(result.value.puzzle);
    return true;
  }
</script>

<button type="button" class="button" onclick={() => (seed = 1)}><Scissors />{messages.name}</button>

{#if request}
  <Dialog
    title={messages.title(teamSize)}
    confirmLabel={messages.apply}
    canConfirm={result?.ok === true}
    wide
    onconfirm={applySplit}
    onclose={() => (seed = undefined)}
  >
    {#if result?.ok}
      <p class="hint">{messages.about}</p>
      <dl>
        {#each result.value.replacements as { card, texts } (card)}
          <dt>
            <del><Ruby text={renderer.renderCard(puzzle.cards[card])} /></del>
          </dt>
          {#each texts as text, index (index)}
            <dd><Ruby {text} /></dd>
          {:else}
            <dd class="hint">{messages.spare}</dd>
          {/each}
        {/each}
      </dl>
    {:else if result}
      <p class="error" role="alert">{messages.notFound(teamSize, result.error)}</p>
    {:else}
      <p role="status">{failure ? t().reasoning.failed(failure) : messages.searching}</p>
    {/if}
    <p>
      <button type="button" class="button" onclick={() => (seed = request.seed + 1)}>
        <Shuffle />{messages.again}
      </button>
    </p>
  </Dialog>
{/if}

<style>
  dl {
    max-height: 45vh;
    margin: 0;
    overflow-y: auto;
  }

  dt {
    margin-top: 8px;
    color: var(--faint-ink);
  }

  dd {
    margin-left: 12px;
    padding: 2px 0 2px 10px;
    border-left: 3px solid var(--accent);
  }
</style>
