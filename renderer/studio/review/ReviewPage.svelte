<!-- @component The review of a pasted puzzle of any kind, which ends in adding or discarding it. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack, type Snippet } from 'svelte';
  import type { ReviewStatus } from '../../kinds/contract';
  import Delayed from '../../ui/Delayed.svelte';
  import { t } from '../../ui/i18n';
  import IconButton from '../../ui/IconButton.svelte';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import { getItemName } from '../commands';
  import PageHeader from '../PageHeader.svelte';
  import SpoilerGuard from '../present/SpoilerGuard.svelte';
  import { hidesAnswers } from '../present/state';
  import { getStudio } from '../studio.svelte';
  import VerdictBar from '../workspace/VerdictBar.svelte';
  import { createProseViewsLoader } from './prose-views.svelte';
  import { addReviewedPuzzle, discardReview } from './review-commands';
  import type { Review } from './review-store.svelte';
  import ReviewSwitcher from './ReviewSwitcher.svelte';

  const props: { review: Review } = $props();
  // A field that commits as it is removed must not edit the review that replaces this one.
  const review = untrack(() => props.review);
  const studio = getStudio();
  const messages = $derived(t().review);
  const projectName = $derived(
    studio.project ? getItemName(studio.project) : t().studio.untitledProject,
  );
  const viewsLoader = createProseViewsLoader(() => review.kind);
  const views = $derived(viewsLoader.current);
</script>

<PageHeader subject={messages.title}>
  {#snippet iconButtons()}
    <IconButton
      icon={Trash}
      label={messages.discard}
      onclick={() => discardReview(studio, review)}
    />
  {/snippet}
</PageHeader>
{#if studio.reviewStore.reviews.length > 1}<ReviewSwitcher />{/if}
{#if !review.isSaved}<p role="alert">{messages.notStored}</p>{/if}

{#if views}
  <views.Review
    draft={review.draft}
    text={review.text}
    edit={(draft, field) => review.edit(draft, field)}
  >
    {#snippet frame({ line, canAdd }: ReviewStatus, actions: Snippet, sheet: Snippet)}
      <VerdictBar {line} isValid={line.verdict === 'unique'}>
        {#if !hidesAnswers.value}{@render actions()}{/if}
        <button
          class="button primary"
          disabled={!canAdd}
          data-once
          onclick={() => addReviewedPuzzle(studio, review, views)}
        >
          <Plus />{messages.add(projectName)}
        </button>
      </VerdictBar>
      <SpoilerGuard>{@render sheet()}</SpoilerGuard>
    {/snippet}
  </views.Review>
{:else}
  <Delayed><JobPlaceholder failure={viewsLoader.failure} /></Delayed>
{/if}

<style>
  p {
    padding: 8px 20px;
    background: var(--bad-wash);
  }
</style>
