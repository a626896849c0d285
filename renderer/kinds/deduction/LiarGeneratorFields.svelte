<!-- @component The generator's options for a puzzle with testimony. -->
<script lang="ts">
  import {
    getLiarReadingLevel,
    listLiarCounts,
    listLiarGrades,
    SPEAKER_RANGE,
    type LiarSetting,
  } from '#shared/kinds/deduction/generator/options';
  import { READING_LEVELS } from '#shared/kinds/deduction/model';
  import Select from '../../ui/Select.svelte';
  import { t } from '../../ui/i18n';
  import { generatorForm } from './generator-settings.svelte';
  import { listCounts } from './list-counts';

  const { setting }: { setting: LiarSetting } = $props();
  const messages = $derived(t().deduction.generator);
  const { options } = $derived(generatorForm);
</script>

<section class="section">
  <Select
    label={t().deduction.story.readingLevel}
    options={READING_LEVELS}
    getOptionLabel={(level) => t().deduction.story.readingLevels[level]}
    bind:value={
      () => getLiarReadingLevel(options), (readingLevel) => generatorForm.update({ readingLevel })
    }
  />
  <Select
    label={messages.speakers}
    options={listCounts(...SPEAKER_RANGE)}
    bind:value={() => setting.speakers, (speakers) => generatorForm.update({ speakers })}
  />
  {#if setting.type === 'liars'}
    <Select
      label={messages.liars}
      options={listLiarCounts(setting.speakers)}
      bind:value={() => setting.liars, (liars) => generatorForm.update({ liars })}
    />
  {/if}
  <Select
    label={t().reasoning.grade}
    options={listLiarGrades(setting)}
    getOptionLabel={(option) => t().reasoning.grades[option]}
    bind:value={() => options.grade, (grade) => generatorForm.update({ grade })}
  />
  <p class="hint">
    {setting.type === 'liars' ? messages.gradeByLiars : messages.about[options.grade]}
  </p>
</section>
