<!-- @component Edits a puzzle's introduction, its question and the reveal that answers it. -->
<script lang="ts">
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { getDefaultReveal, listSoughtCategories } from '#shared/kinds/deduction/story/reveal';
  import { t } from '../../../ui/i18n';
  import InlineSelect from '../editor/InlineSelect.svelte';
  import TemplateField from './TemplateField.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    onedit: (puzzle: DeductionPuzzle, field?: string) => void;
  }

  const { puzzle, onedit }: Props = $props();
  const messages = $derived(t().deduction.story);
  const itemOptions = $derived([
    { value: null, name: messages.nothingSought },
    ...listSoughtCategories(puzzle).flatMap((category) =>
      category.items.map(({ id, name }) => ({ value: id, name, group: category.name })),
    ),
  ]);
</script>

{#each ['intro', 'question'] as const as field (field)}
  <TemplateField
    label={messages[field]}
    value={puzzle[field]}
    ontype={(text) => onedit({ ...puzzle, [field]: text }, field)}
  />
{/each}
<p>
  {messages.sought}
  <InlineSelect
    label={messages.sought}
    options={itemOptions}
    value={puzzle.sought ?? null}
    onselect={(sought) => onedit({ ...puzzle, sought: sought ?? undefined })}
  />
</p>
{#if puzzle.sought !== undefined || puzzle.reveal}
  <TemplateField
    label={messages.reveal}
    value={puzzle.reveal}
    defaultText={getDefaultReveal(puzzle)}
    placeholders={['who', '']}
    ontype={(reveal) => onedit({ ...puzzle, reveal }, 'reveal')}
  />
{/if}
