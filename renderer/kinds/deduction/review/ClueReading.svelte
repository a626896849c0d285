<!-- @component How one clue is read: its statements, the choice among several, or why it is unread. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { ProseDraft, ProseResult } from '#shared/kinds/deduction/language/prose/draft';
  import {
    chooseReading,
    confirmDraftLinks,
  } from '#shared/kinds/deduction/language/prose/edit-draft';
  import { updateCategory } from '#shared/kinds/deduction/review/edit-categories';
  import { switchAssumptions } from '#shared/kinds/deduction/review/edit-clues';
  import { findOrderRepairs } from '#shared/kinds/deduction/review/order-repairs';
  import { getStatedClaims } from '#shared/kinds/deduction/wording/card-reader';
  import { t } from '../../../ui/i18n';
  import Switch from '../../../ui/Switch.svelte';
  import ClaimSentences from '../editor/ClaimSentences.svelte';
  import { describeUnread } from '../editor/describe-reading';
  import LinkProposal from '../editor/LinkProposal.svelte';
  import ReadingChoices from '../editor/ReadingChoices.svelte';

  interface Props {
    draft: ProseDraft;
    index: number;
    /** It may be of an earlier draft, in which the clue is at `readIndex`. */
    result: ProseResult;
    readIndex: number;
    isInConflict: boolean;
    edit: (draft: ProseDraft) => void;
  }

  const { draft, index, result, readIndex, isInConflict, edit }: Props = $props();
  const messages = $derived(t().deductionReview.clues);
  const { puzzle } = $derived(result);
  const clue = $derived(result.clues[readIndex]);
  const { text } = $derived(puzzle.cards[readIndex]);
  const usesAssumptions = $derived(draft.clues[index].usesAssumptions ?? puzzle.useAssumptions);

  let showsChoices = $state(false);

  function selectReading(readingIndex: number): void {
    showsChoices = false;
    if (readIndex === index) edit(chooseReading(draft, result, index, readingIndex));
  }

  function orderCategory(name: string): void {
    const categoryIndex = draft.categories.findIndex((category) => category.name === name);
    if (categoryIndex >= 0) edit(updateCategory(draft, categoryIndex, { arrangement: 'ordered' }));
  }
</script>

{#if clue.status === 'unread'}
  <div class="problem">
    <p><strong>{messages.unread}</strong> {describeUnread(text, clue)}</p>
    {#if clue.proposals}
      <LinkProposal
        {puzzle}
        proposals={clue.proposals}
        onconfirm={(links) => edit(confirmDraftLinks(draft, result, links))}
      />
    {/if}
    {#each clue.reason === 'measure' ? findOrderRepairs(puzzle, text) : [] as { name } (name)}
      <button class="button" onclick={() => orderCategory(name)}>
        {messages.putInOrder(name)}
      </button>
    {/each}
  </div>
{:else if clue.status === 'ambiguous' || (showsChoices && clue.readings.length > 1)}
  <div class="problem choices">
    <p><strong>{t().deduction.wording.ambiguous(clue.readings.length)}</strong></p>
    <ReadingChoices {puzzle} readings={clue.readings} onchoose={selectReading} />
  </div>
{:else}
  {const { claims } = $derived(clue.readings[clue.chosenIndex])}
  {const assumedClaims = $derived(claims.filter(({ assumed }) => assumed))}
  <div class="statements">
    {#if isInConflict}<X aria-hidden="true" />{:else}<Check aria-hidden="true" />{/if}
    <div>
      <ClaimSentences {puzzle} claims={getStatedClaims(claims)} />
      {#if assumedClaims.length > 0}
        <div class={['assumptions', { isUnused: !usesAssumptions }]}>
          <div><ClaimSentences {puzzle} claims={assumedClaims} /></div>
          <Switch
            aria-label={messages.assumptions(index + 1)}
            checked={usesAssumptions}
            onswitch={(isOn) => edit(switchAssumptions(draft, result, index, isOn))}
          />
        </div>
      {/if}
      {#if isInConflict}<span class="tag bad">{t().deduction.conflicting}</span>{/if}
      {#if clue.readings.length > 1}
        <button class="link" onclick={() => (showsChoices = true)}>{messages.otherReadings}</button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .problem,
  .statements {
    display: flex;
    gap: 6px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  .problem {
    flex-wrap: wrap;
    padding: 7px 10px;
    border-radius: var(--radius);
    background: var(--doubt-wash);
  }

  .problem > :global(p),
  .choices > :global(button) {
    width: 100%;
  }

  strong {
    color: var(--doubt);
  }

  .statements {
    padding-block: 7px 4px;
  }

  .statements > div {
    flex: 1;
  }

  .statements > :global(.lucide) {
    margin-top: 1px;
    color: var(--faint-ink);
  }

  .assumptions {
    display: flex;
    gap: 8px;
    align-items: start;
    justify-content: space-between;
    margin-top: 4px;
    color: var(--faint-ink);
    font-size: 12px;
  }

  .isUnused {
    text-decoration: line-through;
  }

  .link {
    min-height: 24px;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
