<!-- @component The editable rows of `pupils`, with what has changed since `storedPupils`. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import type { Pupil } from '#shared/classes/class-list';
  import { MAX_NAME_LENGTH } from '#shared/play/attempt';
  import IconButton from '../ui/IconButton.svelte';
  import { t } from '../ui/i18n';

  const FIELDS = ['number', 'name', 'reading'] as const;

  interface Props {
    pupils: readonly Pupil[];
    storedPupils: readonly Pupil[];
  }

  let { pupils = $bindable(), storedPupils }: Props = $props();
  const messages = $derived(t().classes);
  const storedIds = $derived(new Set(storedPupils.map(({ id }) => id)));
  const removedPupils = $derived(
    pupils.filter(({ id, isRemoved }) => isRemoved && storedIds.has(id)),
  );

  function updatePupil({ id }: Pupil, patch: Partial<Pupil>): void {
    pupils = pupils.map((pupil) => (pupil.id === id ? { ...pupil, ...patch } : pupil));
  }

  /** Gives the new `pupil` the id, and so the results, of the removed pupil `removedId`. */
  function linkPupil(pupil: Pupil, removedId: string): void {
    const aliases = pupils.find(({ id }) => id === removedId)?.aliases;
    pupils = pupils.filter(({ id }) => id !== removedId);
    updatePupil(pupil, { id: removedId, aliases });
  }

  const focusIfUnnamed = (input: HTMLInputElement): void =>
    void (input.name === 'name' && input.value === '' && input.focus());
</script>

{#if pupils.length > 0}
  <section>
    <table aria-label={messages.pupils}>
      <thead>
        <tr>
          {#each FIELDS as field (field)}
            <th scope="col" class={field}>
              {messages.fields[field]}
            </th>
          {/each}
          <td></td>
          <td></td>
        </tr>
      </thead>
      <tbody>
        {#each pupils as pupil, index (pupil.id)}
          <tr>
            {#each FIELDS as field (field)}
              <td>
                <input
                  class="field"
                  name={field}
                  aria-label={messages.fieldOfRow(messages.fields[field], index + 1)}
                  autocomplete="off"
                  maxlength={MAX_NAME_LENGTH}
                  disabled={pupil.isRemoved}
                  value={pupil[field] ?? ''}
                  oninput={(event) => updatePupil(pupil, { [field]: event.currentTarget.value })}
                  {@attach focusIfUnnamed}
                />
              </td>
            {/each}
            <td class="hint">
              {#if pupil.isRemoved}
                {messages.removed}
              {:else if !storedIds.has(pupil.id) && removedPupils.length > 0}
                <select
                  class="field"
                  aria-label={messages.identityOf(pupil.name)}
                  onchange={(event) => linkPupil(pupil, event.currentTarget.value)}
                >
                  <option>{messages.added}</option>
                  {#each removedPupils as { id, name } (id)}
                    <option value={id}>{messages.formerly(name)}</option>
                  {/each}
                </select>
              {:else if !storedIds.has(pupil.id) && storedIds.size > 0}
                {messages.added}
              {/if}
            </td>
            <td>
              <IconButton
                icon={pupil.isRemoved ? Undo : X}
                label={(pupil.isRemoved ? messages.restore : messages.remove)(pupil.name)}
                data-once
                onclick={() => updatePupil(pupil, { isRemoved: !pupil.isRemoved })}
              />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

<style>
  section {
    max-height: 34vh;
    overflow-y: auto;
  }

  table,
  input {
    width: 100%;
  }

  th {
    color: var(--faint-ink);
    font-weight: normal;
    text-align: start;
  }

  th.number {
    width: min(4.5em, 11vw);
  }

  th.name {
    width: 45%;
  }

  td {
    padding: 2px;
    white-space: nowrap;
  }

  select {
    width: 8em;
  }

  input:disabled {
    text-decoration: line-through;
  }
</style>
