<!-- @component Edits an atomic statement with pickers that read as a sentence. -->
<script lang="ts">
  import { RELATIONS } from '#shared/core/relation';
  import {
    toOrdering,
    fromOrdering,
    type StatementForm,
    type Ordering,
  } from '#shared/kinds/deduction/statement-forms';
  import {
    createItemSet,
    type Declarations,
    type Membership,
    type Statement,
  } from '#shared/kinds/deduction/model';
  import { Lexicon } from '#shared/kinds/deduction/language/lexicon';
  import { t } from '../../../ui/i18n';
  import AmountField from './AmountField.svelte';
  import BoundPicker from './BoundPicker.svelte';
  import InlineSelect from './InlineSelect.svelte';
  import SetPicker from './SetPicker.svelte';

  interface Props {
    declarations: Declarations;
    statement: Statement;
    form: StatementForm;
    onchange: (statement: Statement) => void;
  }

  const { declarations, statement, form, onchange }: Props = $props();
  const messages = $derived(t().deduction.writing);
  const lexicon = $derived(new Lexicon(declarations, t().sentences));

  const membership = $derived(
    statement.type === 'count' ? statement.of : statement.type === 'is' ? statement : undefined,
  );
  const ordering = $derived(toOrdering(statement));
  const orderedCategories = $derived(
    declarations.categories.filter(({ arrangement }) => arrangement !== 'category'),
  );

  /** Literal text at even indices, and picker slot names at odd indices. */
  const segments = $derived(messages.frames[form].split(/\{(\w+)\}/));

  function changeMembership(currentMembership: Membership, changes: Partial<Membership>): void {
    const changedMembership = { ...currentMembership, ...changes };
    onchange(
      statement.type === 'count' ? { ...statement, of: changedMembership } : changedMembership,
    );
  }

  const changeOrdering = (currentOrdering: Ordering, changes: Partial<Ordering>): void =>
    onchange(fromOrdering({ ...currentOrdering, ...changes }, declarations));

  const factOptions = $derived(
    declarations.traits.flatMap(({ id }) =>
      [false, true].map((negated) => ({
        value: { id, negated },
        name: lexicon.describePhrase(id, negated ? 'not' : 'is'),
      })),
    ),
  );
  const directionOptions = $derived(
    [...declarations.scales, ...orderedCategories].flatMap(({ id: measure }) =>
      (['more', 'less'] as const).map((direction) => ({
        value: { measure, direction },
        name: lexicon.describePhrase(measure, direction),
      })),
    ),
  );
</script>

{#snippet picker(slot: string)}
  {const label = $derived(messages.slots[slot] ?? slot)}
  {#if membership && slot === 'subject'}
    <SetPicker
      {declarations}
      {label}
      set={membership.subject}
      onchange={(subject) => changeMembership(membership, { subject })}
    />
  {:else if membership && slot === 'verb'}
    <InlineSelect
      {label}
      options={[false, true].map((value) => ({ value, name: messages.verbs[+value] }))}
      value={membership.negated}
      onselect={(negated) => changeMembership(membership, { negated })}
    />
  {:else if membership && slot === 'target' && membership.target.type !== 'trait'}
    <SetPicker
      {declarations}
      {label}
      set={membership.target}
      onchange={(target) => changeMembership(membership, { target })}
    />
  {:else if membership && slot === 'fact' && membership.target.type === 'trait'}
    <InlineSelect
      {label}
      options={factOptions}
      value={{ id: membership.target.id, negated: membership.negated }}
      onselect={({ id, negated }) =>
        changeMembership(membership, { negated, target: { type: 'trait', id } })
      }
    />
  {:else if ordering && (slot === 'left' || slot === 'right')}
    <SetPicker
      {declarations}
      {label}
      set={ordering[slot]}
      onchange={(set) => changeOrdering(ordering, { [slot]: set })}
    />
  {:else if ordering && slot === 'direction'}
    <InlineSelect
      {label}
      options={directionOptions}
      value={{ measure: ordering.measure, direction: ordering.direction }}
      onselect={(selectedDirection) => changeOrdering(ordering, selectedDirection)}
    />
  {:else if ordering && slot === 'by' && statement.type === 'compare'}
    <span>{messages.by}</span>
    <AmountField
      {label}
      category={orderedCategories.find(({ id }) => id === ordering.measure)}
      placeholder={messages.anyAmount}
      value={ordering.difference}
      onchange={(difference) => changeOrdering(ordering, { difference })}
    />
  {:else if statement.type === 'different'}
    <SetPicker
      {declarations}
      {label}
      allows="list"
      set={statement.items}
      onchange={(items) => onchange({ ...statement, items })}
    />
  {:else if statement.type === 'are' && (slot === 'left' || slot === 'right')}
    <SetPicker
      {declarations}
      {label}
      allows="list"
      set={statement[slot]}
      onchange={(set) => onchange({ ...statement, [slot]: set })}
    />
  {:else if 'amount' in statement && slot === 'bound'}
    <BoundPicker
      relations={RELATIONS}
      bound={statement}
      category={orderedCategories.find(
        ({ id }) => statement.type === 'distance' && id === statement.category,
      )}
      onchange={(changes) => onchange({ ...statement, ...changes })}
    />
  {:else if 'category' in statement && slot === 'line'}
    <InlineSelect
      {label}
      options={(statement.type === 'same' ? declarations.categories : orderedCategories).map(
        ({ id, name }) => ({ value: id, name }),
      )}
      value={statement.category}
      onselect={(category) => onchange({ ...statement, category })}
    />
  {:else if 'category' in statement}
    {const itemIndex = $derived(['first', 'second', 'third'].indexOf(slot))}
    <SetPicker
      {declarations}
      {label}
      allows={statement.type === 'between' ? 'individual' : 'item'}
      set={createItemSet(statement.items[itemIndex])}
      onchange={(set) =>
        'id' in set && onchange({ ...statement, items: statement.items.with(itemIndex, set.id) })
      }
    />
  {/if}
{/snippet}

<div>
  {#each segments as segment, index (index)}
    {#if index % 2 === 1}
      {@render picker(segment)}
    {:else if segment.trim()}
      <span>
        {segment}
      </span>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
  }
</style>
