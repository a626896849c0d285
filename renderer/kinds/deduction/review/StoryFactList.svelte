<!-- @component The sentences of a pasted story that may be clues, for the author to decide. -->
<script lang="ts">
  import { dismissStoryFact, moveFactToClues } from '#shared/kinds/deduction/review/edit-clues';
  import type { StoryFact } from '#shared/kinds/deduction/language/prose/draft';
  import { t } from '../../../ui/i18n';
  import type { ReviewProps } from '../../contract';
  import ReviewBox from '../editor/ReviewBox.svelte';

  type Props = Pick<ReviewProps, 'draft' | 'edit'> & { facts: readonly StoryFact[] };

  const { draft, edit, facts }: Props = $props();
  const messages = $derived(t().deductionReview.storyFacts);
</script>

{#each facts as fact (fact.sentence)}
  <ReviewBox label={fact.clueText}>
    <p>{messages.question(fact.clueText)}</p>
    {#snippet actions()}
      <button class="button" onclick={() => edit(moveFactToClues(draft, fact))}>
        {messages.makeClue}
      </button>
      <button class="button" onclick={() => edit(dismissStoryFact(draft, fact))}>
        {messages.dismiss}
      </button>
    {/snippet}
  </ReviewBox>
{/each}
