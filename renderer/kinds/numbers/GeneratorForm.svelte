<script lang="ts">
  import { toggleItem } from '#shared/core/lists';
  import { CONDITIONS } from '#shared/kinds/numbers/generator/options';
  import Select from '../../ui/Select.svelte';
  import { t } from '../../ui/i18n';
  import Switch from '../../ui/Switch.svelte';
  import RuleSwitches from './RuleSwitches.svelte';
  import {
    HAND_SIZES,
    PRESET_CHOICES,
    GRADE_CHOICES,
    STRATEGY_CHOICES,
    settings,
    getStrategySettings,
    getPresetSettings,
    type Settings,
  } from './settings.svelte';

  const messages = $derived(t().numbers.generator);
  const id = $props.id();
  const { game, rules, tiles, drawn, first, last, grade, strategy, conditions } = $derived(
    settings.value,
  );

  function updateSettings(changes: Partial<Settings>): void {
    settings.value = { ...settings.value, ...changes };
  }
</script>

<section class="section">
  <Select
    isStacked
    label={t().reasoning.ruleToPractise}
    options={STRATEGY_CHOICES}
    getOptionLabel={(option) =>
      option === 'any' ? t().reasoning.anyRule : t().numberDrills.strategies[option].name
    }
    bind:value={() => strategy, (strategy) => updateSettings(getStrategySettings(strategy))}
  />
  {#if strategy !== 'any'}<p class="hint">{t().numberDrills.strategies[strategy].summary}</p>{/if}
  <Select
    label={messages.preset}
    options={PRESET_CHOICES}
    getOptionLabel={(option) => t().numbers.presets[option]}
    bind:value={() => game, (game) => updateSettings(getPresetSettings(game))}
  />
  <Select
    label={t().reasoning.grade}
    options={GRADE_CHOICES}
    getOptionLabel={(option) =>
      ({ ...t().reasoning.grades, any: messages.anyGrade, rising: messages.rising })[option]
    }
    bind:value={() => grade, (grade) => updateSettings({ grade })}
  />
  {#each CONDITIONS as condition (condition)}
    <Switch
      label={messages.conditions[condition]}
      checked={conditions.includes(condition)}
      onswitch={() => updateSettings({ conditions: toggleItem(CONDITIONS, conditions, condition) })}
    />
  {/each}
</section>

<section class="section">
  <RuleSwitches {rules} onchange={(rules) => updateSettings({ rules })} />
  <div class="labelled">
    <label for={id}>{messages.tiles}</label>
    <input
      {id}
      class="field"
      autocomplete="off"
      bind:value={() => tiles, (tiles) => updateSettings({ tiles })}
    />
  </div>
  <Select
    label={messages.drawn}
    options={HAND_SIZES}
    bind:value={() => drawn, (drawn) => updateSettings({ drawn })}
  />
  <div class="labelled" role="group" aria-labelledby="{id}-targets">
    <span id="{id}-targets">{messages.targets}</span>
    <div class="range">
      <input
        class="field"
        type="number"
        aria-label={t().numbers.map.from}
        bind:value={() => first, (first) => updateSettings({ first })}
      />
      –
      <input
        class="field"
        type="number"
        aria-label={t().numbers.map.to}
        bind:value={() => last, (last) => updateSettings({ last })}
      />
    </div>
  </div>
</section>

<style>
  .range {
    display: flex;
    gap: 4px;
    align-items: center;
  }

  .range input {
    width: 100%;
    appearance: textfield;
  }

  /* The arrows would leave no room for three digits. */
  .range input::-webkit-inner-spin-button {
    display: none;
  }
</style>
