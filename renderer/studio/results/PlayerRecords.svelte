<!-- @component One player's records. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { groupBy } from '#shared/core/lists';
  import { t } from '../../ui/i18n';
  import DeleteRecordsDialog from './DeleteRecordsDialog.svelte';
  import type { Learner } from './learner';
  import type { ClassResults } from './load-results';
  import MatchDialog from './MatchDialog.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import RecordTable from './RecordTable.svelte';

  interface Props {
    results: ClassResults;
    learner: Learner;
    /** Receives the key of the player who now has the reassigned records. */
    onassign: (key: string) => void;
  }

  const { results, learner, onassign }: Props = $props();
  const { players, listCopies } = $derived(results);
  const player = $derived(players.find(({ key }) => key === learner.key));
  const hasRecords = $derived(!!player?.summaries.length);
  const messages = $derived(t().results);

  let isConfirmingDeletion = $state(false);
  let isEditing = $state(false);
</script>

<div class="toolbar">
  <h2>{messages.attempts}</h2>
  {#if hasRecords}
    <button class="button" onclick={() => (isEditing = true)}>
      <Pencil />{learner.pupilId ? messages.match.correct : messages.identity.edit}
    </button>
    <button class="button" onclick={() => (isConfirmingDeletion = true)}>
      <Trash />{messages.forget}
    </button>
  {/if}
</div>
<RecordTable
  {listCopies}
  label={messages.attempts}
  summaries={learner.summaries}
  replays={learner.replays}
/>

{#if isEditing && player?.pupilId}
  <MatchDialog
    groups={[
      ...groupBy(
        player.summaries,
        (summary) => `${summary.handout?.id} ${summary.playerId} ${summary.player}`,
      ).values(),
    ]}
    {listCopies}
    onclose={() => (isEditing = false)}
  />
{:else if isEditing && player}
  <PlayerDialog
    {listCopies}
    {player}
    players={players.filter(({ pupilId }) => pupilId === undefined)}
    {onassign}
    onclose={() => (isEditing = false)}
  />
{/if}

{#if isConfirmingDeletion}
  <!-- Another project's records under the same name may be another pupil's, so they stay. -->
  <DeleteRecordsDialog
    name={learner.name}
    summaries={learner.summaries}
    {listCopies}
    onclose={() => (isConfirmingDeletion = false)}
  />
{/if}
