<!-- @component Edits the form and the contents of a statement, recursing into a compound one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import {
    convertStatement,
    getStatementForm,
    getParts,
    MIN_PART_COUNTS,
    replaceParts,
    type StatementForm,
  } from '#shared/kinds/deduction/statement-forms';
  import { createItemSet, type Declarations, type Statement } from '#shared/kinds/deduction/model';
  import { createTestimony, findRoles, findTestimony } from '#shared/kinds/deduction/testimony';
  import IconButton from '../../../ui/IconButton.svelte';
  import { t } from '../../../ui/i18n';
  import BoundPicker from './BoundPicker.svelte';
  import FormPicker from './FormPicker.svelte';
  import SetPicker from './SetPicker.svelte';
  import SimplePicker from './SimplePicker.svelte';
  import StatementPicker from './StatementPicker.svelte';
  import SumPicker from './SumPicker.svelte';

  interface Props {
    declarations: Declarations;
    statement: Statement;
    /** The words that introduce `statement` as a part of a compound one. */
    prefix?: string;
    removal?: { readonly label: string; readonly onremove: () => void };
    onchange: (statement: Statement) => void;
  }

  const { declarations, statement, prefix, removal, onchange }: Props = $props();
  const messages = $derived(t().deduction.writing);

  let previousForm = $state<StatementForm>();
  const form = $derived(getStatementForm(statement, declarations, previousForm));
  const roles = $derived(findRoles(declarations));
  const testimony = $derived(form === 'testimony' && findTestimony(statement, declarations));
  const parts = $derived(getParts(statement));
  const minPartCount = $derived(MIN_PART_COUNTS[statement.type]);

  function changeStatement(changedStatement: Statement | undefined, changedForm = form): void {
    previousForm = changedForm;
    if (changedStatement) onchange(changedStatement);
  }

  const setParts = (changedParts: readonly Statement[]): void =>
    onchange(replaceParts(statement, changedParts));
</script>

<div class="head">
  {#if prefix}<span class="caption">{prefix}</span>{/if}
  <FormPicker
    {declarations}
    value={form}
    onselect={(selectedForm) =>
      changeStatement(convertStatement(statement, selectedForm, declarations), selectedForm)
    }
  />
  {#if removal}
    <IconButton icon={X} label={removal.label} data-once onclick={removal.onremove} />
  {/if}
</div>
<div class={['body', { nested: prefix !== undefined }]}>
  {#if testimony && roles}
    <div class="bound">
      <SetPicker
        {declarations}
        label={messages.speaker}
        allows="individual"
        set={createItemSet(testimony.speaker)}
        onchange={(set) =>
          'id' in set && onchange(createTestimony({ ...testimony, speaker: set.id }, roles))
        }
      />
      {messages.frames.testimony}
    </div>
    <StatementPicker
      {declarations}
      statement={testimony.content}
      prefix=""
      onchange={(content: Statement) => onchange(createTestimony({ ...testimony, content }, roles))}
    />
  {:else if parts}
    {const partPrefixes = $derived(messages.frames[form].split('|'))}
    {#if statement.type === 'some'}
      <div class="bound">
        <BoundPicker
          relations={['=', '>=', '<='] as const}
          bound={statement}
          onchange={(changes) => onchange({ ...statement, ...changes })}
        />
      </div>
    {/if}
    {#each parts as part, index (index)}
      <StatementPicker
        {declarations}
        statement={part}
        prefix={partPrefixes.at(index) ?? ''}
        removal={
          parts.length > (minPartCount ?? Infinity)
            ? { label: messages.takeOut, onremove: () => setParts(parts.toSpliced(index, 1)) }
            : undefined
        }
        onchange={(changedPart: Statement) => setParts(parts.with(index, changedPart))}
      />
    {/each}
    {#if minPartCount}
      <IconButton
        icon={Plus}
        label={messages.another}
        data-once
        onclick={() => setParts([...parts, parts[parts.length - 1]])}
      />
    {/if}
  {:else if form === 'sum' && statement.type === 'compare'}
    <SumPicker {declarations} comparison={statement} onchange={changeStatement} />
  {:else}
    <SimplePicker {declarations} {statement} {form} {onchange} />
  {/if}
</div>

<style>
  .head,
  .bound {
    display: flex;
    flex-wrap: wrap;
    gap: 0 6px;
    align-items: center;
  }

  .head {
    margin-bottom: -4px;
  }

  .head > :global(select:first-child) {
    max-width: calc(100% - 32px);
    margin-left: -6px;
  }

  .head > :global(button) {
    margin-inline: auto -6px;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
  }

  .body > :global(button) {
    justify-self: start;
  }

  .nested {
    padding-left: 10px;
    border-left: 2px solid var(--rule);
  }
</style>
