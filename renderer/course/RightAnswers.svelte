<!-- @component The right answers of a lesson, as a row of stars. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { range } from '#shared/core/lists';
  import { TARGET_RIGHT_COUNT } from '#shared/course/outcomes';
  import { getPlayerMessages } from '../ui/language';

  const { count }: { count: number } = $props();
  const label = $derived(getPlayerMessages().lesson.rightCount(count, TARGET_RIGHT_COUNT));
</script>

<span role="img" aria-label={label} title={label}>
  {#each range(TARGET_RIGHT_COUNT) as index (index)}
    <Star fill={index < count ? 'currentColor' : 'none'} />
  {/each}
  {#if count > TARGET_RIGHT_COUNT}{count}{/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 2px;
    align-items: center;
    color: var(--doubt);
  }
</style>
