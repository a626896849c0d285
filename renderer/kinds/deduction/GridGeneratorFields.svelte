<!-- @component The generator's options for a puzzle from a theme or from an author's categories. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { toggleItem } from '#shared/core/lists';
  import { deductionFormat } from '#shared/kinds/deduction/format';
  import {
    CATEGORY_RANGE,
    CLUE_TYPES,
    getMaxSize,
    ITEM_RANGE,
    listGrades,
    MAX_DECOYS,
    requiresScale,
  } from '#shared/kinds/deduction/generator/options';
  import { loadTheme } from '#shared/kinds/deduction/themes/built-in';
  import { THEME_NAMES } from '#shared/kinds/deduction/themes/names';
  import { isTheme } from '#shared/project/puzzle-source';
  import { stripReadings } from '#shared/text/furigana';
  import type { GeneratorFormProps } from '../contract';
  import Select from '../../ui/Select.svelte';
  import { t } from '../../ui/i18n';
  import { language } from '../../ui/language';
  import Switch from '../../ui/Switch.svelte';
  import { generatorForm } from './generator-settings.svelte';
  import { listCounts } from './list-counts';

  const { projectPuzzles, add }: GeneratorFormProps<'deduction'> = $props();
  const messages = $derived(t().deduction.generator);
  const { source, settings, resolvedSettings } = $derived(generatorForm);
  const { grade } = $derived(resolvedSettings);
  const { clueTypes, usesHiddenAttributes = false, decoys } = $derived(settings);
  const [maxCategoryCount, maxItemCount] = $derived(getMaxSize(source));
  const [categoryCount, itemCount] = $derived(
    source.isTheme ? [resolvedSettings.categories, resolvedSettings.items] : getMaxSize(source),
  );

  const usablePuzzles = $derived(projectPuzzles.filter(({ text }) => text));
  const savedSource = $derived(usablePuzzles.find(({ id }) => id === settings.sourceId));

  /** The label of each choice: the project's themes by id, the built-in ones, then its puzzles. */
  const sourceLabels = $derived.by(() => {
    const themeLabels = usablePuzzles
      .filter(isTheme)
      .map(({ id, title }) => [id, messages.ownTheme(title)] as const);
    const builtInLabels = THEME_NAMES.map((name) => {
      const { title, readingLevel = 'adult' } = loadTheme(name, language.value);
      return [name, messages.builtInTheme(title, readingLevel)] as const;
    });
    const puzzleLabels = usablePuzzles
      .filter((puzzle) => !isTheme(puzzle))
      .map(({ id, title }) => [id, messages.own(title || t().studio.untitledPuzzle)] as const);
    return new Map<string, string>([...themeLabels, ...builtInLabels, ...puzzleLabels]);
  });

  $effect.pre(() => {
    const parseResult = savedSource && deductionFormat.parse(savedSource.text);
    generatorForm.projectSource = parseResult?.ok ? parseResult.value : undefined;
  });

  function selectSource(key: string): void {
    const theme = THEME_NAMES.find((name) => name === key);
    if (theme) generatorForm.update({ theme, sourceId: undefined, readingLevel: undefined });
    else generatorForm.selectProjectSource(key);
  }
</script>

<section class="section">
  <Select
    isStacked
    label={messages.theme}
    options={[...sourceLabels.keys()]}
    getOptionLabel={(key) => stripReadings(sourceLabels.get(key) ?? '')}
    bind:value={() => savedSource?.id ?? settings.theme, selectSource}
  />
  {#if !savedSource}
    <button type="button" class="button" onclick={() => add(source)}>
      <Pencil />{messages.copyTheme}
    </button>
  {/if}
  <Select
    label={t().deduction.story.readingLevel}
    options={generatorForm.readingLevels}
    getOptionLabel={(level) => t().deduction.story.readingLevels[level]}
    bind:value={
      () => resolvedSettings.readingLevel, (readingLevel) => generatorForm.update({ readingLevel })
    }
  />
  {#if source.isTheme}
    <Select
      label={messages.categories}
      options={listCounts(CATEGORY_RANGE[0], maxCategoryCount)}
      bind:value={
        () => resolvedSettings.categories, (categories) => generatorForm.update({ categories })
      }
    />
    <Select
      label={messages.items}
      options={listCounts(ITEM_RANGE[0], maxItemCount)}
      bind:value={() => resolvedSettings.items, (items) => generatorForm.update({ items })}
    />
  {/if}
  <Select
    label={t().reasoning.grade}
    options={listGrades(resolvedSettings.readingLevel)}
    getOptionLabel={(option) => t().reasoning.grades[option]}
    bind:value={() => grade, (grade) => generatorForm.update({ grade })}
  />
  <p class="hint">{messages.about[grade]}</p>
  {#if
    !usesHiddenAttributes &&
    clueTypes.includes('order') &&
    requiresScale(grade, categoryCount, itemCount)
  }
    <p class="hint">
      {messages.scaleRequired}
    </p>
  {/if}
</section>

{#snippet clueTypeSwitch(type: (typeof CLUE_TYPES)[number])}
  <Switch
    label={messages.clueTypes[type]}
    checked={clueTypes.includes(type)}
    onswitch={() => generatorForm.update({ clueTypes: toggleItem(CLUE_TYPES, clueTypes, type) })}
  />
{/snippet}

<section class="section">
  {#each CLUE_TYPES.filter((type) => type !== 'fact') as type (type)}
    {@render clueTypeSwitch(type)}
  {/each}
  <Switch
    label={messages.hidden}
    checked={usesHiddenAttributes}
    onswitch={(isChecked) => generatorForm.update({ usesHiddenAttributes: isChecked || undefined })}
  />
  {#if usesHiddenAttributes}{@render clueTypeSwitch('fact')}{/if}
  <Select
    label={messages.decoys}
    options={listCounts(0, MAX_DECOYS)}
    bind:value={() => decoys, (decoys) => generatorForm.update({ decoys })}
  />
</section>
