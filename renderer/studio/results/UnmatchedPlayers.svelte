<!-- @component Names the players who are matched to no class member, and offers to match them. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { groupBy } from '#shared/core/lists';
  import { joinNames } from '#shared/text/english-lists';
  import { t } from '../../ui/i18n';
  import type { ClassResults } from './load-results';
  import MatchDialog from './MatchDialog.svelte';

  const MAX_NAME_COUNT = 8;

  const { results, isClass }: { results: ClassResults; isClass: boolean } = $props();
  const messages = $derived(t().results.match);
  const { unmatchedPlayers, listCopies } = $derived(results);
  const names = $derived([...new Set(unmatchedPlayers.map(({ name }) => name))]);
  let isMatching = $state(false);

  // The dialog can delete the last unmatched record.
  $effect(() => {
    if (names.length === 0) isMatching = false;
  });
</script>

{#if names.length > 0}
  <div class="toolbar">
    <p class="hint">
      {#if isClass}
        {messages.notCounted(
          joinNames(names.slice(0, MAX_NAME_COUNT)) + (names.length > MAX_NAME_COUNT ? '…' : ''),
        )}
      {:else}
        {messages.inNoClass(names.length)}
      {/if}
    </p>
    <button class="button" onclick={() => (isMatching = true)}><Users />{messages.name}</button>
  </div>
{/if}

{#if isMatching}
  <MatchDialog
    groups={unmatchedPlayers.flatMap(({ summaries }) => [
      ...groupBy(summaries, ({ handout }) => handout?.classId).values(),
    ])}
    {listCopies}
    onclose={() => (isMatching = false)}
  />
{/if}

<style>
  p {
    flex: 1 1 16em;
    white-space: normal;
  }
</style>
