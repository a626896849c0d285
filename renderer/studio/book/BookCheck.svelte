<!-- @component Names each of a book's `problems`, with the actions that fix it. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { countVacancies, isPrintable } from '#shared/book/outline';
  import type { BookProblem } from '#shared/book/problems';
  import type { SavedPuzzle } from '#shared/project/library';
  import { stripReadings } from '#shared/text/furigana';
  import PagedItems from '../../ui/PagedItems.svelte';
  import { createFocusScope } from '../../ui/focus';
  import { t } from '../../ui/i18n';
  import { getItemName } from '../commands';
  import { getStudio } from '../studio.svelte';
  import type { BookEditor } from './book-editor.svelte';

  type Problem = BookProblem<SavedPuzzle>;

  const { editor, problems }: { editor: BookEditor; problems: readonly Problem[] } = $props();
  const studio = getStudio();
  const messages = $derived(t().book);

  const planWarnings = $derived.by((): string[] => {
    if (!editor.isChecked) return [];
    const { chapters, surplus } = editor.outline;
    return [
      ...chapters.flatMap((chapter, index) =>
        chapter.planned && countVacancies(chapter) > 0
          ? messages.shortChapter(index + 1, chapter.entries.length, chapter.planned.count)
          : [],
      ),
      ...(surplus.length > 0 ? [messages.surplus(surplus.length)] : []),
    ];
  });

  function describeProblem(problem: Problem): string {
    switch (problem.type) {
      case 'broken':
        return messages.leftOut(messages.verdicts[problem.verdict]);
      case 'unchecked':
        return messages.leftOut(messages.verdicts.slow);
      case 'repeat':
        return messages.leftOut(editor.describeRepeat(problem.originalIndex));
      case 'unconfirmed':
        return messages.unconfirmed(problem.cards);
      case 'diagonal':
        return messages.diagonal;
    }
  }
</script>

{#each planWarnings as warning (warning)}
  <p class="error"><TriangleAlert />{warning}</p>
{/each}
{#if problems.length > 0}
  <ul
    aria-label={messages.check}
    {@attach createFocusScope((list) => list.querySelector('button'))}
  >
    <PagedItems items={problems}>
      {#snippet item(problem: Problem)}
        {const entry = $derived(problem.entry)}
        {const { id } = $derived(entry.source)}
        {const placement = $derived(editor.placements.get(entry))}
        <li class={isPrintable(entry) ? 'doubt' : 'bad'}>
          <p>
            {#if isPrintable(entry)}<TriangleAlert />{:else}<CircleX />{/if}
            <span>
              <strong>
                {placement && `${placement.number}. `}{stripReadings(getItemName(entry.source))}
              </strong>
              {describeProblem(problem)}
            </span>
          </p>
          <span class="actions">
            {#if problem.type === 'diagonal'}
              <button
                class="button"
                onclick={() =>
                  studio.applyChange({ puzzles: [{ id, text: problem.repairedText }] })
                }
              >
                {messages.mixUp}
              </button>
            {:else}
              <button class="button" onclick={() => studio.select(id)}>{messages.fix}</button>
              <button
                class="button"
                aria-disabled={!editor.canGenerate}
                onclick={() => editor.swapPuzzle(entry)}
              >
                {messages.swap}
              </button>
            {/if}
          </span>
        </li>
      {/snippet}
    </PagedItems>
  </ul>
{:else if editor.isChecked && editor.outline.entries.length > 0}
  <p class="good"><CircleCheck />{messages.noProblems}</p>
{/if}

<style>
  ul {
    display: grid;
    gap: 4px;
    width: 100%;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
    padding: 5px 6px 5px 10px;
    border-radius: var(--radius);
  }

  p {
    display: flex;
    gap: 8px;
    align-items: center;
    overflow-wrap: anywhere;
  }

  li p {
    flex: 1 1 220px;
  }

  strong {
    margin-right: 0.4em;
  }

  .actions {
    display: flex;
    gap: 4px;
    margin-left: auto;
  }

  [aria-disabled='true'] {
    opacity: 0.4;
  }

  .good {
    color: var(--good);
  }

  .doubt {
    background: var(--doubt-wash);
  }

  .bad {
    background: var(--bad-wash);
  }
</style>
