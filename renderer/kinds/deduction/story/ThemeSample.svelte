<!-- @component A puzzle from `theme`. Its seed is kept, so that an edit changes only the words. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { untrack } from 'svelte';
  import type { Batch } from '#shared/core/batch';
  import {
    CATEGORY_RANGE,
    CLUE_TYPES,
    getMaxSize,
  } from '#shared/kinds/deduction/generator/options';
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { describeError } from '#shared/messages/errors';
  import { createScopedJob } from '../../../host/job-controller.svelte';
  import { debounceValue } from '../../../ui/debounce.svelte';
  import { t } from '../../../ui/i18n';
  import { language } from '../../../ui/language';
  import Select from '../../../ui/Select.svelte';
  import { listCounts } from '../list-counts';
  import SampleText from './SampleText.svelte';

  const MAX_ITEM_COUNT = 4;
  const TYPING_DELAY_MS = 200;

  const props: { theme: DeductionPuzzle } = $props();
  const messages = $derived(t().deduction.story);
  const debouncedTheme = debounceValue(() => props.theme, TYPING_DELAY_MS);
  const theme = $derived(debouncedTheme.current);
  const [maxCategoryCount, maxItemCount] = $derived(getMaxSize(theme));

  let seed = $state(1);
  // Every category is shown at first, so that any edit has a visible effect.
  let requestedCategoryCount = $state<number>(CATEGORY_RANGE[1]);
  const categoryCount = $derived(Math.min(requestedCategoryCount, maxCategoryCount));

  const job = createScopedJob();
  let batch = $state.raw<Batch<DeductionPuzzle>>();
  const sample = $derived(batch?.candidates.at(0)?.puzzle);

  $effect(() => {
    const options = {
      setting: { theme, categories: categoryCount, items: Math.min(maxItemCount, MAX_ITEM_COUNT) },
      language: language.value,
      grade: 'easy' as const,
      clueTypes: CLUE_TYPES,
      usesHiddenAttributes: true,
      decoys: 0,
    };
    const request = { options, count: 1, seed };
    void untrack(() => job.generate('deduction', request)).then(
      (result) => (batch = result ?? batch),
    );
  });
</script>

<div class="section">
  <Select
    label={t().deduction.generator.categories}
    options={listCounts(CATEGORY_RANGE[0], maxCategoryCount)}
    bind:value={() => categoryCount, (count) => (requestedCategoryCount = count)}
  />
  <button class="button" onclick={() => seed++}><Shuffle />{messages.anotherSample}</button>
</div>
{#if job.failure}
  <p class="section error" role="alert">{t().reasoning.failed(job.failure)}</p>
{:else if batch?.error}
  <p class="section error" role="alert">{describeError(batch.error, t().errors)}</p>
{:else if sample}
  <SampleText puzzle={sample} />
{/if}
