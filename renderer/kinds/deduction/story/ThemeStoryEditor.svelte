<!-- @component Edits the parts from which a theme's stories are put together. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { updateDeclaration } from '#shared/kinds/deduction/declarations';
  import type { DeductionPuzzle, Mystery } from '#shared/kinds/deduction/model';
  import { listSoughtCategories } from '#shared/kinds/deduction/story/reveal';
  import { t } from '../../../ui/i18n';
  import MysteryEditor from './MysteryEditor.svelte';
  import TemplateField from './TemplateField.svelte';

  interface Props {
    theme: DeductionPuzzle;
    onedit: (theme: DeductionPuzzle, field?: string) => void;
  }

  const { theme, onedit }: Props = $props();
  const messages = $derived(t().deduction.story);
  const categories = $derived(listSoughtCategories(theme));
  const mysteries = $derived(theme.mysteries ?? []);
  let addButton: HTMLButtonElement;

  function updateMystery(index: number, changes: Partial<Mystery>, field?: string): void {
    const mystery = { ...mysteries[index], ...changes };
    onedit({ ...theme, mysteries: mysteries.with(index, mystery) }, field && `${field} ${index}`);
  }

  function removeMystery(index: number): void {
    addButton.focus();
    onedit({ ...theme, mysteries: mysteries.toSpliced(index, 1) });
  }

  function addMystery(): void {
    const mystery = {
      category: categories[0].id,
      titles: [],
      evidence: '',
      question: '',
      reveal: '',
    };
    onedit({ ...theme, mysteries: [...mysteries, mystery] });
  }
</script>

<TemplateField
  label={messages.opening}
  value={theme.story ?? ''}
  placeholders={['count', 'names']}
  ontype={(story) => onedit({ ...theme, story }, 'story')}
/>
<p class="hint">{messages.aboutHint}</p>
{#each [...categories, ...theme.traits, ...theme.scales] as declaration, index (index)}
  {const category = $derived(categories.at(index))}
  <TemplateField
    label={messages.about(declaration.name)}
    value={declaration.about ?? ''}
    placeholders={category && (category.arrangement === 'category' ? ['items'] : ['first', 'last'])}
    ontype={(about) =>
      onedit(updateDeclaration(theme, declaration.id, { about }), `about ${index}`)
    }
  />
{/each}

<h2 class="caption">{messages.mysteries}</h2>
<p class="hint">{messages.mysteriesHint}</p>
{#each mysteries as mystery, index (index)}
  <MysteryEditor
    {mystery}
    {categories}
    number={index + 1}
    story={theme.story}
    onchange={(changes, field) => updateMystery(index, changes, field)}
    onremove={() => removeMystery(index)}
  />
{/each}
<button class="button" bind:this={addButton} data-once onclick={addMystery}>
  <Plus />{messages.addMystery}
</button>

<style>
  h2 {
    margin-top: 16px;
  }

  button {
    justify-self: start;
  }
</style>
