<!--
  @component Edits a set of individuals, recursing into members that are sets. `allows` restricts it
  to an item with one holder, any item, a list of items, or any set.
-->
<script lang="ts">
  import {
    createItemSet,
    type Declarations,
    type IndividualSet,
  } from '#shared/kinds/deduction/model';
  import { getSharedItemIds } from '#shared/kinds/deduction/multiplicity';
  import {
    appendMember,
    EMPTY_SET,
    isCompoundSet,
    replaceMember,
    SET_SIDES,
    splitSet,
    type SetSide,
  } from '#shared/kinds/deduction/pickers/sets';
  import { t } from '../../../ui/i18n';
  import InlineSelect from './InlineSelect.svelte';
  import SetPicker from './SetPicker.svelte';

  interface Props {
    declarations: Declarations;
    label: string;
    set: IndividualSet;
    allows?: 'individual' | 'item' | 'list' | 'set';
    /** The label of the menu that adds a member, where `+` would read as addition. */
    extendSymbol?: string;
    onchange: (set: IndividualSet) => void;
  }

  interface MemberOption {
    readonly value: IndividualSet | 'remove' | 'except';
    readonly name: string;
    readonly group?: string;
  }

  const {
    declarations,
    label,
    set,
    allows = 'set',
    extendSymbol = '+',
    onchange,
  }: Props = $props();
  const messages = $derived(t().deduction.writing);
  const sides = $derived(splitSet(set));

  const isSingleItem = $derived(allows === 'individual' || allows === 'item');
  const hiddenIds = $derived(
    allows === 'individual' ? getSharedItemIds(declarations.categories) : undefined,
  );

  const setOptions = $derived<MemberOption[]>([
    ...declarations.categories.flatMap(({ name: group, items }) =>
      items
        .filter(({ id }) => !hiddenIds?.has(id))
        .map(({ id, name }) => ({ value: createItemSet(id), name, group })),
    ),
    ...(isSingleItem ? [] : declarations.groups).map(({ id, name }) => ({
      value: { type: 'group' as const, id },
      name,
      group: messages.groups,
    })),
  ]);

  function listOptions(side: SetSide, member: IndividualSet): MemberOption[] {
    const options = [...setOptions];
    if (allows === 'set') options.push({ value: { type: 'everyone' }, name: messages.everyone });
    if (allows === 'set' || member.type === 'union')
      options.push({ value: EMPTY_SET, name: messages.nobody });
    if (allows === 'set' && isCompoundSet(set))
      options.push({ value: 'except', name: messages.exception });
    if (side === 'excluded' || sides.included.length > 1)
      options.push({ value: 'remove', name: messages.takeOut });
    return options;
  }

  function selectMember(side: SetSide, index: number, value: MemberOption['value']): void {
    const member =
      value === 'except' ? appendMember(sides[side][index], 'excluded', declarations) : value;
    onchange(replaceMember(set, side, index, member === 'remove' ? undefined : member));
  }
</script>

{#each SET_SIDES as side (side)}
  {#if side === 'excluded' && sides.excluded.length > 0}<span>{messages.except}</span>{/if}
  {#each sides[side] as member, index (index)}
    {#if isCompoundSet(member)}
      <span class="nested">
        <SetPicker
          {declarations}
          {label}
          {allows}
          {extendSymbol}
          set={member}
          onchange={(changedMember: IndividualSet) => selectMember(side, index, changedMember)}
        />
      </span>
    {:else}
      <InlineSelect
        {label}
        options={listOptions(side, member)}
        value={member}
        onselect={(value) => selectMember(side, index, value)}
      />
    {/if}
  {/each}
{/each}
{#if !isSingleItem}
  <span class="more">
    <InlineSelect
      label={messages.extend(label)}
      options={[
        { value: null, name: extendSymbol },
        { value: 'included' as const, name: messages.another },
        ...(allows === 'set' ? [{ value: 'excluded' as const, name: messages.exception }] : []),
      ]}
      value={null}
      onselect={(side) => side && onchange(appendMember(set, side, declarations))}
      isSubdued
    />
  </span>
{/if}

<style>
  /* The rounded side borders are the brackets. */
  .nested {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    min-width: 0;
    padding: 3px 6px;
    border-inline: 2px solid var(--faint-ink);
    border-radius: 10px;
  }

  .more :global(select) {
    width: 24px;
    padding: 0;
    margin-inline: -2px;
    appearance: none;
    text-align: center;
    cursor: pointer;
  }
</style>
