<!-- @component A row with a button for each pasted puzzle that awaits review. -->
<script lang="ts">
  import { t } from '../../ui/i18n';
  import { scrollIntoView } from '../../ui/scroll';
  import { getStudio } from '../studio.svelte';
  import { getReviewName, openReview } from './review-commands';

  const studio = getStudio();
  const { reviews } = $derived(studio.reviewStore);
</script>

<ul aria-label={t().review.pending(reviews.length)}>
  {#each reviews as review (review.id)}
    {const isCurrent = $derived(review === studio.review)}
    <li>
      <button
        class="button quiet"
        aria-current={isCurrent ? 'page' : undefined}
        title={getReviewName(review)}
        onclick={() => openReview(studio, review)}
        {@attach isCurrent && scrollIntoView}
      >
        <span class="clipped">{getReviewName(review)}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    gap: 4px;
    padding: 3px 16px 8px;
    overflow-x: auto;
  }

  button {
    max-width: 220px;
  }
</style>
