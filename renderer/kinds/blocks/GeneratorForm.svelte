<script lang="ts">
  import { OPERATORS, SIZES } from '#shared/kinds/blocks/model';
  import { RULE_NAMES, RULES } from '#shared/kinds/blocks/reasoning/step';
  import { SYMMETRIES } from '#shared/kinds/blocks/symmetry';
  import { toggleItem } from '#shared/core/lists';
  import { PATTERNS, type Pattern } from '#shared/core/patterns';
  import Select from '../../ui/Select.svelte';
  import { t } from '../../ui/i18n';
  import Switch from '../../ui/Switch.svelte';
  import MaxBlockSizeSelect from './MaxBlockSizeSelect.svelte';
  import OperatorToggles from './OperatorToggles.svelte';
  import {
    DEFAULT_RULE,
    EXPERIMENT_SETTINGS,
    getRuleSettings,
    GOALS,
    settings,
    type Settings,
  } from './settings';

  const messages = $derived(t().blocks.generator);
  const {
    size,
    goal,
    rule = DEFAULT_RULE,
    patterns,
    practised,
    operators,
    hideOperators,
    largest,
    noSingles,
    symmetry,
  } = $derived(settings.value);
  const goalNames = $derived({ ...t().reasoning.grades, ...messages.goals });

  function updateSettings(changes: Partial<Settings>): void {
    settings.value = { ...settings.value, ...changes };
  }

  /** The experiment's limit on block size suits only its own board and goal. */
  function updateBoard(changes: Partial<Settings>): void {
    const isExperiment = (['size', 'goal', 'largest'] as const).every(
      (key) => settings.value[key] === EXPERIMENT_SETTINGS[key],
    );
    updateSettings({ largest: isExperiment ? 0 : largest, ...changes });
  }

  function setOperatorsHidden(isHidden: boolean): void {
    // If every clue has the same operator, there is nothing to deduce.
    const needsMoreOperators = isHidden && operators.length < 2;
    updateSettings({
      hideOperators: isHidden,
      operators: needsMoreOperators ? [...OPERATORS] : operators,
    });
  }

  function togglePattern(pattern: Pattern): void {
    const selectedPatterns = toggleItem(PATTERNS, patterns, pattern);
    updateSettings({
      patterns: selectedPatterns,
      practised: selectedPatterns.includes(practised)
        ? practised
        : selectedPatterns[selectedPatterns.length - 1],
    });
  }
</script>

<section class="section">
  <Select
    label={t().blocks.size}
    options={SIZES}
    getOptionLabel={(sideLength) => `${sideLength}×${sideLength}`}
    bind:value={() => size, (size) => updateBoard({ size })}
  />
  <Select
    label={messages.goal}
    options={GOALS}
    getOptionLabel={(option) => goalNames[option]}
    bind:value={
      () => goal, (goal) => updateBoard(goal === 'rule' ? getRuleSettings(rule) : { goal })
    }
  />
  <p class="hint">{messages.about[goal]}</p>
  {#if goal === 'rule'}
    <Select
      label={messages.rule}
      options={RULE_NAMES}
      getOptionLabel={(option) => t().blockSteps.rules[option]}
      getOptionGroup={(option) => goalNames[RULES[option].grade]}
      bind:value={() => rule, (rule) => updateSettings(getRuleSettings(rule))}
    />
    <p class="hint">{t().blockSteps.summaries[rule]}</p>
  {:else if goal === 'patterns'}
    {#each PATTERNS as pattern (pattern)}
      <Switch
        label={t().blockSteps.rules[pattern]}
        checked={patterns.includes(pattern)}
        disabled={patterns.length === 1 && patterns.includes(pattern)}
        onswitch={() => togglePattern(pattern)}
      />
    {/each}
    <Select
      label={messages.practised}
      options={patterns}
      bind:value={() => practised, (practised) => updateSettings({ practised })}
    />
  {/if}
  <button type="button" class="button" onclick={() => updateSettings(EXPERIMENT_SETTINGS)}>
    {messages.experiment}
  </button>
</section>

<section class="section">
  <OperatorToggles bind:operators={() => operators, (operators) => updateSettings({ operators })} />
  <Switch
    label={t().blocks.hideOperators}
    checked={hideOperators ?? false}
    onswitch={setOperatorsHidden}
  />
  <MaxBlockSizeSelect bind:value={() => largest, (largest) => updateSettings({ largest })} />
  <Select
    label={messages.symmetry}
    options={SYMMETRIES}
    getOptionLabel={(option) => messages.symmetries[option]}
    bind:value={() => symmetry, (symmetry) => updateSettings({ symmetry })}
  />
  <Switch
    label={messages.noSingles}
    checked={noSingles}
    onswitch={(noSingles) => updateSettings({ noSingles })}
  />
</section>
