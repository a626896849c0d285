<!--
  @component
  Assigns selected records of `player` to a name, to rename, merge or split players.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_NAME_LENGTH, normalizePlayerName } from '#shared/play/attempt';
  import type { AttemptSummary } from '#shared/results/attempt-summary';
  import { createAssignments, type PlayerIdentity } from '#shared/results/identity';
  import { formatDateTime } from '../../ui/date-time';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/i18n';
  import { describeHandout, getPuzzleTitle } from './columns';
  import { assignRecords } from './edit-records';
  import { reportStorageError } from './import-attempts.svelte';
  import type { CopyLookup } from './load-results';
  import { groupBy } from '#shared/core/lists';

  interface Props {
    listCopies: CopyLookup;
    player: PlayerIdentity;
    players: readonly PlayerIdentity[];
    /** Receives the key of the player who now has the selected records. */
    onassign: (key: string) => void;
    onclose: () => void;
  }

  const { listCopies, player, players, onassign, onclose }: Props = $props();
  const messages = $derived(t().results.identity);
  const id = $props.id();

  let nameInput = $state(untrack(() => player.name));
  let excludedIds = $state.raw<readonly string[]>([]);
  let nameField: HTMLInputElement;

  const name = $derived(nameInput.trim());
  const otherPlayers = $derived(players.filter(({ key }) => key !== player.key));
  const targetPlayer = $derived(otherPlayers.find(({ key }) => key === normalizePlayerName(name)));
  const summaryGroups = $derived([
    ...groupBy(player.summaries, ({ playerId }) => playerId).values(),
  ]);

  const isSelected = (summary: AttemptSummary): boolean => !excludedIds.includes(summary.id);

  function setSelected(summaries: readonly AttemptSummary[], isChecked: boolean): void {
    const ids = summaries.map((summary) => summary.id);
    const otherIds = excludedIds.filter((excludedId) => !ids.includes(excludedId));
    excludedIds = isChecked ? otherIds : [...otherIds, ...ids];
  }

  function applyName(): boolean {
    if (!nameField.reportValidity()) return false;
    const selectedSummaries = player.summaries.filter(isSelected);
    if (selectedSummaries.length === 0) return true;
    const assignments = createAssignments(players, player, selectedSummaries, name);
    const key = normalizePlayerName(name);
    assignRecords(assignments, listCopies).then(() => onassign(key), reportStorageError);
    return true;
  }
</script>

<Dialog title={messages.edit} confirmLabel={messages.apply} onconfirm={applyName} {onclose}>
  <p class="hint">{messages.instructions}</p>
  <label>
    <span>{messages.name}</span>
    <input
      bind:this={nameField}
      class="field"
      list={id}
      required
      pattern=".*\S.*"
      autocomplete="off"
      maxlength={4 * MAX_NAME_LENGTH}
      bind:value={nameInput}
      onkeydown={(event) => event.key === 'Enter' && !event.isComposing && applyName() && onclose()}
    />
  </label>
  <datalist {id}>
    {#each otherPlayers as otherPlayer (otherPlayer.key)}
      <option value={otherPlayer.name}></option>
    {/each}
  </datalist>
  <p class="hint" aria-live="polite">{targetPlayer ? messages.joins(targetPlayer.name) : ''}</p>
  <ul>
    {#each summaryGroups as group (group[0].id)}
      <li>
        <label>
          <input
            type="checkbox"
            indeterminate={group.some(isSelected) && !group.every(isSelected)}
            bind:checked={
              () => group.every(isSelected), (isChecked) => setSelected(group, isChecked)
            }
          />
          <strong>{group[0].player} · {describeHandout(group[0])}</strong>
        </label>
        {#each group as summary (summary.id)}
          <label class="record">
            <input
              type="checkbox"
              bind:checked={
                () => isSelected(summary), (isChecked) => setSelected([summary], isChecked)
              }
            />
            {getPuzzleTitle(summary)} · {formatDateTime(summary.start)}
          </label>
        {/each}
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  label {
    display: flex;
    gap: 8px;
    align-items: center;
    padding-block: 3px;
    overflow-wrap: anywhere;
  }

  .field {
    flex: 1;
  }

  ul {
    max-height: 40vh;
    overflow-y: auto;
  }

  .record {
    padding-left: 22px;
  }
</style>
