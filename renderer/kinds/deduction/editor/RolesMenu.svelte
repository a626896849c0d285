<!-- @component A menu that adds honest and lying roles, with or without a number of liars. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { range } from '#shared/core/lists';
  import { addRoles } from '#shared/kinds/deduction/add-roles';
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { t } from '../../../ui/i18n';
  import Menu from '../../../ui/Menu.svelte';
  import type { MenuGroups, MenuItem } from '../../../ui/menu';

  const { puzzle, onadd }: { puzzle: DeductionPuzzle; onadd: (puzzle: DeductionPuzzle) => void } =
    $props();
  const messages = $derived(t().deduction.setup.roles);

  const createItem = (label: string, liarCount?: number): MenuItem => ({
    label,
    action: () => onadd(addRoles(puzzle, messages.names, liarCount)),
  });

  const createGroups = (): MenuGroups => [
    [createItem(messages.anyNumber)],
    range(puzzle.categories[0].items.length)
      .slice(1)
      .map((liarCount) => createItem(messages.exactly(liarCount), liarCount)),
  ];
</script>

<Menu icon={Plus} label={messages.add} showsLabel groups={createGroups} />
