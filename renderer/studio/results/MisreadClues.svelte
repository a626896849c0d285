<!-- @component The cards to which the wrong marks of `learners` are most often attributed. -->
<script lang="ts">
  import { rankMisreadClues } from '#shared/results/misread-clues';
  import { joinNames } from '#shared/text/english-lists';
  import { t } from '../../ui/i18n';
  import Ruby from '../../ui/Ruby.svelte';
  import { getPuzzleTitle } from './columns';
  import type { Learner } from './learner';

  const MAX_CLUE_COUNT = 5;
  const MAX_NAME_COUNT = 12;

  const { learners }: { learners: readonly Learner[] } = $props();
  const messages = $derived(t().results.misread);
  const clues = $derived(rankMisreadClues(learners).slice(0, MAX_CLUE_COUNT));
</script>

{#if clues.length > 0}
  <h2>{messages.title}</h2>
  <ol aria-label={messages.title}>
    {#each
      clues as {
        summary,
        index,
        text,
        playerNames,
        attemptCount,
        mistakeCount,
      } (`${summary.puzzle} ${index}`)
    }
      <li>
        <p class="caption">{messages.card(getPuzzleTitle(summary), index + 1)}</p>
        <blockquote><Ruby {text} /></blockquote>
        <p class="hint">
          {messages.wrongMarks(mistakeCount)}
          {#if learners.length > 1}
            · {messages.byPlayers(playerNames.length, attemptCount)}
            {#if playerNames.length <= MAX_NAME_COUNT}· {joinNames(playerNames)}{/if}
          {/if}
        </p>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
    gap: 12px;
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 4px;
    padding: 10px 12px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--sheet);
    overflow-wrap: anywhere;
  }

  blockquote {
    margin: 0;
    font: 15px/1.6 var(--serif);
  }
</style>
