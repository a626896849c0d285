<!-- @component A table of `games`, which shows more of a long list on request. -->
<script lang="ts">
  import type { GameSummary } from '#shared/course/game-summary';
  import { formatDuration } from '#shared/play/attempt';
  import type { SerializedPuzzle } from '#shared/play/game-rules';
  import { t } from '../../ui/i18n';
  import { language } from '../../ui/language';
  import Ruby from '../../ui/Ruby.svelte';
  import { findResumablePuzzle, resumePracticePuzzle } from '../practice-games';
  import { getStudio } from '../studio.svelte';

  interface Props {
    title: string;
    games: readonly GameSummary[];
    /** Shown if `games` is empty. */
    placeholder: string;
    /** Whether a row has the puzzle's title and the number of hints. */
    showsDetails?: boolean;
  }

  const PAGE_SIZE = 10;

  const { title, games, placeholder, showsDetails = false }: Props = $props();
  const messages = $derived(t().progress);
  const dateFormat = $derived(new Intl.DateTimeFormat(language.value, { dateStyle: 'medium' }));
  const id = $props.id();
  let rowCount = $state(PAGE_SIZE);

  const { router, profiles } = getStudio();

  function resumeGame(puzzle: SerializedPuzzle, game: GameSummary): void {
    resumePracticePuzzle(profiles.session.owner, puzzle, game);
    router.navigate({ page: 'practice' });
  }
</script>

<section>
  <h2 {id}>{title}</h2>
  {#if games.length === 0}
    <p class="hint">{placeholder}</p>
  {:else}
    <table aria-labelledby={id}>
      <thead class="caption">
        <tr>
          <th>{messages.columns.puzzle}</th>
          <th>{messages.columns.date}</th>
          <th>{messages.columns.time}</th>
        </tr>
      </thead>
      <tbody>
        {#each games.slice(0, rowCount) as game (game.id)}
          {const resumablePuzzle = $derived(findResumablePuzzle(profiles.session.owner, game))}
          <tr>
            <td>
              {game.size}{#if game.grade}&nbsp;· {t().reasoning.grades[game.grade]}{/if}
              {#if showsDetails}
                <p class="hint"><Ruby text={game.title} /></p>
              {/if}
            </td>
            <td class="hint">{dateFormat.format(game.lastPlayed)}</td>
            <td>
              {#if game.isSolved}
                <strong>{formatDuration(game.playTimeMs)}</strong>
              {:else if resumablePuzzle}
                <button class="button" onclick={() => resumeGame(resumablePuzzle, game)}>
                  {t().practice.resume}
                </button>
              {:else}
                {messages.unfinished}
              {/if}
              {#if game.hintCount > 0}<p class="hint">{messages.hintCount(game.hintCount)}</p>{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if games.length > rowCount}
      <button class="button" onclick={() => (rowCount *= 2)}>{messages.showMore}</button>
    {/if}
  {/if}
</section>

<style>
  h2 {
    margin-bottom: 8px;
    font: 600 18px var(--serif);
  }

  table {
    width: 100%;
    margin-bottom: 8px;
    border-collapse: collapse;
  }

  :is(th, td) {
    padding: 6px 8px 6px 0;
    border-bottom: 1px solid var(--rule);
    text-align: left;
    overflow-wrap: anywhere;

    &:not(:first-child) {
      white-space: nowrap;
    }

    &:last-child {
      text-align: right;
    }
  }
</style>
