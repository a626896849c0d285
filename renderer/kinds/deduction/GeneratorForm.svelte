<script lang="ts">
  import { PUZZLE_TYPES } from '#shared/kinds/deduction/generator/options';
  import { RULE_NAMES, type Rule } from '#shared/kinds/deduction/reasoning/step';
  import type { GeneratorFormProps } from '../contract';
  import Select from '../../ui/Select.svelte';
  import { t } from '../../ui/i18n';
  import { generatorForm } from './generator-settings.svelte';
  import GridGeneratorFields from './GridGeneratorFields.svelte';
  import LiarGeneratorFields from './LiarGeneratorFields.svelte';

  const props: GeneratorFormProps<'deduction'> = $props();
  const messages = $derived(t().deduction.generator);
  const { settings, liarSetting, source } = $derived(generatorForm);
  const { rule } = $derived(generatorForm.options);
  const ruleOption: Rule | 'any' = $derived(rule ?? 'any');
  const hasOwnCategories = $derived(!liarSetting && !source.isTheme);
</script>

<section class="section">
  <Select
    isStacked
    label={t().reasoning.ruleToPractise}
    options={['any', ...RULE_NAMES] as const}
    getOptionLabel={(option) =>
      option === 'any' ? t().reasoning.anyRule : t().deductionSteps.rules[option]
    }
    bind:value={
      () => ruleOption, (option) => generatorForm.selectRule(option === 'any' ? undefined : option)
    }
  />
  {#if rule}<p class="hint">{t().deductionSteps.summaries[rule]}</p>{/if}
  <Select
    isStacked
    label={messages.type}
    options={PUZZLE_TYPES}
    getOptionLabel={(type) => messages.types[type]}
    bind:value={() => settings.type, (type) => generatorForm.update({ type })}
  />
  {#if settings.type !== 'matching'}
    <p class="hint">
      {hasOwnCategories ? messages.ownCategories : messages.aboutTypes[settings.type]}
    </p>
  {/if}
</section>

{#if liarSetting}
  <LiarGeneratorFields setting={liarSetting} />
{:else}
  <GridGeneratorFields {...props} />
{/if}
