<!-- @component Edits one mystery of a theme. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Category, Mystery } from '#shared/kinds/deduction/model';
  import { namesSoughtItem } from '#shared/kinds/deduction/story/reveal';
  import IconButton from '../../../ui/IconButton.svelte';
  import { t } from '../../../ui/i18n';
  import InlineSelect from '../editor/InlineSelect.svelte';
  import TemplateField from './TemplateField.svelte';

  interface Props {
    mystery: Mystery;
    categories: readonly Category[];
    number: number;
    /** The theme's opening. */
    story: string | undefined;
    /** `field` is set for typing, which is coalesced into one undo step. */
    onchange: (changes: Partial<Mystery>, field?: string) => void;
    onremove: () => void;
  }

  const PLACEHOLDERS = { evidence: [''], question: [], reveal: ['who', ''] } as const;

  const { mystery, categories, number, story, onchange, onremove }: Props = $props();
  const messages = $derived(t().deduction.story);
</script>

<fieldset aria-label={messages.mystery(number)}>
  <p>
    <strong>{messages.mystery(number)}</strong>
    {messages.mysteryCategory}
    <InlineSelect
      label={messages.mysteryCategory}
      options={categories.map(({ id, name }) => ({ value: id, name }))}
      value={mystery.category}
      onselect={(category) => onchange({ category })}
    />
    <IconButton
      icon={X}
      label={t().deduction.setup.remove(messages.mystery(number))}
      data-once
      onclick={onremove}
    />
  </p>
  <TemplateField
    label={messages.titles}
    value={mystery.titles.join('\n')}
    isList
    ontype={(text) =>
      onchange({ titles: text.split('\n').flatMap((title) => title.trim() || []) }, 'titles')
    }
  />
  {#each ['evidence', 'question', 'reveal'] as const as field (field)}
    <TemplateField
      label={messages[field]}
      value={mystery[field]}
      placeholders={PLACEHOLDERS[field]}
      ontype={(text) => onchange({ [field]: text.trim() }, field)}
    />
  {/each}
  {#if !namesSoughtItem(mystery, story)}
    <p class="notice" role="alert">{messages.unusedMystery}</p>
  {/if}
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 8px 12px 12px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }

  p {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  .notice {
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--doubt-wash);
    font-size: 13px;
  }

  strong {
    flex: 1;
  }
</style>
