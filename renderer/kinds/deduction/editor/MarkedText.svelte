<!-- @component A clue's text, with its mentions highlighted and its unread words underlined. -->
<script lang="ts">
  import type { Category, Id } from '#shared/kinds/deduction/model';
  import { splitTextRuns, type TextMarks } from '#shared/kinds/deduction/wording/text-marks';
  import MentionMark from './MentionMark.svelte';

  const { categories, ...marks }: TextMarks & { categories: readonly Category[] } = $props();

  const findCategoryIndex = (itemId: Id): number =>
    categories.findIndex(({ items }) => items.some(({ id }) => id === itemId));
</script>

{#each splitTextRuns(marks) as { text, mentionId, isUnread }, index (index)}
  {#snippet words()}<span class={{ isUnread }}>{text}</span>{/snippet}
  {#if mentionId === undefined}
    {@render words()}
  {:else}
    <MentionMark categoryIndex={findCategoryIndex(mentionId)} children={words} />
  {/if}
{/each}

<style>
  .isUnread {
    text-decoration: underline wavy var(--doubt) 1px;
    text-decoration-skip-ink: none;
    text-underline-offset: 3px;
  }
</style>
