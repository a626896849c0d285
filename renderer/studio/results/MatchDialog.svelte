<!-- @component Matches each of `groups`, the records of one player, to a member of the chosen class. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { SvelteMap } from 'svelte/reactivity';
  import { addAlias, listMembers, type ClassList } from '#shared/classes/class-list';
  import { createNameIndex } from '#shared/classes/name-index';
  import type { AttemptSummary } from '#shared/results/attempt-summary';
  import { getTypedName, NO_PUPIL } from '#shared/results/match-pupils';
  import { classStore } from '../../classes/class-store.svelte';
  import ClassPicker from '../../classes/ClassPicker.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/i18n';
  import IconButton from '../../ui/IconButton.svelte';
  import { getHandoutTitle, getPuzzleTitle } from './columns';
  import DeleteRecordsDialog from './DeleteRecordsDialog.svelte';
  import { assignPupils } from './edit-records';
  import type { CopyLookup } from './load-results';

  type RecordGroup = readonly AttemptSummary[];

  interface Props {
    groups: readonly RecordGroup[];
    listCopies: CopyLookup;
    onclose: () => void;
  }

  const { groups, listCopies, onclose }: Props = $props();

  /** Two groups can start with copies of one record, which different owners store. */
  function getGroupKey([first]: readonly AttemptSummary[]): string {
    const copy = listCopies(first).find(({ summary }) => summary === first);
    return `${copy?.ownerId ?? ''} ${first.id}`;
  }

  const messages = $derived(t().results.match);
  const classList = $derived(classStore.current);
  const members = $derived(classList ? listMembers(classList) : []);
  const nameIndex = $derived(classList && createNameIndex(classList));

  /** The teacher's choices, by the id of a group's first record. `null` leaves it as it is. */
  const choices = new SvelteMap<string, string | null>();

  let groupToDelete = $state.raw<RecordGroup>();

  /** Returns the teacher's choice, or else the group's current pupil, or else the only candidate. */
  function getPupilId([summary]: RecordGroup): string | null {
    const candidates = nameIndex?.findCandidates(getTypedName(summary)) ?? [];
    const isOption = (id: string | null | undefined): boolean =>
      id === null || id === NO_PUPIL || members.some((member) => member.id === id);
    const suggestedId = candidates.length === 1 && !summary.pupilId ? candidates[0].id : null;
    return [choices.get(summary.id), summary.pupilId, suggestedId].find(isOption) ?? null;
  }

  /** Remembers each typed name that suggests no pupil, such as a nickname, for later hand-ins. */
  function addAliases(list: ClassList): ClassList {
    const aliasGroups = groups.filter(([summary]) => {
      const typedName = getTypedName(summary);
      return /\p{L}/u.test(typedName) && nameIndex?.findCandidates(typedName).length === 0;
    });
    const pupils = list.pupils.map((pupil) =>
      aliasGroups
        .filter((group) => getPupilId(group) === pupil.id)
        .map(([summary]) => getTypedName(summary))
        .reduce((updatedPupil, alias) => addAlias(updatedPupil, alias), pupil),
    );
    // A later `updatedAt` would make this copy replace edits that were made on another computer.
    const isChanged = pupils.some((pupil, index) => pupil !== list.pupils[index]);
    return isChanged ? { ...list, pupils, updatedAt: Date.now() } : list;
  }

  function applyMatches(): boolean {
    const matches = groups.flatMap((group) => {
      const pupilId = getPupilId(group);
      return pupilId === null ? [] : group.map((summary) => ({ summary, pupilId }));
    });
    const updatedClass = classList && addAliases(classList);
    assignPupils(matches, listCopies);
    if (updatedClass) classStore.saveClass(updatedClass);
    return true;
  }
</script>

<Dialog
  title={messages.name}
  confirmLabel={t().results.identity.apply}
  canConfirm={classList !== undefined}
  wide
  onconfirm={applyMatches}
  {onclose}
>
  <p class="hint">{messages.instructions}</p>
  <ClassPicker />
  {#if classList}
    <ul>
      {#each groups as group (getGroupKey(group))}
        {const [summary] = $derived(group)}
        <li>
          <p>
            <strong>{getTypedName(summary)}</strong>
            <span class="hint">
              {messages.describe(getHandoutTitle(summary) ?? getPuzzleTitle(summary), group.length)}
            </span>
          </p>
          <select
            class="field"
            aria-label={messages.pupilOf(getTypedName(summary))}
            bind:value={() => getPupilId(group), (id) => choices.set(summary.id, id)}
          >
            <option value={null}>{messages.undecided}</option>
            <option value={NO_PUPIL}>{messages.nobody}</option>
            {#each members as { id, number, name } (id)}
              <option value={id}>{number ?? ''} {name}</option>
            {/each}
          </select>
          <IconButton
            icon={Trash}
            label={t().classes.deleteRecordsOf(getTypedName(summary))}
            onclick={() => (groupToDelete = group)}
          />
        </li>
      {/each}
    </ul>
  {/if}
</Dialog>

{#if groupToDelete}
  <DeleteRecordsDialog
    name={getTypedName(groupToDelete[0])}
    summaries={groupToDelete}
    {listCopies}
    onclose={() => (groupToDelete = undefined)}
  />
{/if}

<style>
  ul {
    max-height: 45vh;
    overflow-y: auto;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
    padding: 4px 2px;
    border-top: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }

  li p {
    flex: 1 1 16em;
  }

  select {
    width: 15em;
  }
</style>
