<!-- @component The generator of `kind`: its options, its progress and the generated puzzles. -->
<script lang="ts" generics="K extends Kind">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { isShortfall } from '#shared/core/batch';
  import { MAX_SEED } from '#shared/core/random';
  import type { Kind, Puzzles } from '#shared/kinds/registry';
  import { describeError } from '#shared/messages/errors';
  import { serializeForPlay } from '#shared/play/game-rules';
  import { createSourceFromPuzzle } from '#shared/project/puzzle-source';
  import { createScopedJob, generateSeed } from '../../host/job-controller.svelte';
  import { VIEWS } from '../../kinds/views';
  import { Preference } from '../../storage/preference.svelte';
  import { scrollIntoView } from '../../ui/scroll';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import Select from '../../ui/Select.svelte';
  import { getKindName, t } from '../../ui/i18n';
  import Placeholder from '../../ui/Placeholder.svelte';
  import Candidates from './Candidates.svelte';
  import { createPuzzles } from '../commands';
  import { GENERATOR_STATES } from './generator-state.svelte';
  import PageHeader from '../PageHeader.svelte';
  import SpoilerGuard from '../present/SpoilerGuard.svelte';
  import Worksheets from '../print/Worksheets.svelte';
  import { getStudio } from '../studio.svelte';

  const BATCH_SIZES = [1, 4, 6, 12, 20, 24, 60];

  const { kind }: { kind: K } = $props();
  const { generator } = VIEWS[untrack(() => kind)];
  const generatorState = GENERATOR_STATES[untrack(() => kind)];
  const messages = $derived(t().reasoning);
  const id = $props.id();

  const studio = getStudio();
  const projectPuzzles = $derived(
    studio.store.listPuzzles(studio.project?.id ?? '').filter((puzzle) => puzzle.kind === kind),
  );

  const { job, keyCache } = generatorState;
  const savedIdsByKey = $derived(keyCache.indexPuzzles(projectPuzzles));
  const keyJob = createScopedJob();
  $effect(() => {
    const puzzles = projectPuzzles;
    untrack(() => void keyCache.loadKeys(puzzles, keyJob));
  });

  const batchSize = new Preference('batch-size', v.picklist(BATCH_SIZES), 12);
  let seedInput = $state('');
  const normalizedSeed = $derived(seedInput.normalize('NFKC').trim());
  const isSeedValid = $derived(/^\d*$/.test(normalizedSeed) && Number(normalizedSeed) <= MAX_SEED);

  const { batch, requestError } = $derived(generatorState);
  const candidates = $derived(batch ? batch.candidates.concat(batch.provisional ?? []) : []);

  const pages = $derived([
    'generate' as const,
    ...(generator.Browser ? ['browse' as const] : []),
    ...(candidates.length > 0 ? ['print' as const] : []),
  ]);

  async function generateBatch(): Promise<void> {
    if (!isSeedValid) return;
    const { seed, requestedCount, isStopped } = generatorState;
    const previousState = { batch, seed, requestedCount, isStopped };
    generatorState.requestError = undefined;
    generatorState.seed = normalizedSeed ? Number(normalizedSeed) : generateSeed();
    generatorState.requestedCount = generator.isOpenEnded() ? 1 : batchSize.value;
    generatorState.batch = { candidates: [] };
    generatorState.isStopped = false;
    // The page may be closed while the keys load.
    const puzzles = projectPuzzles;
    if (!(await keyCache.loadKeys(puzzles, job))) return;
    const request = {
      count: generatorState.requestedCount,
      seed: generatorState.seed,
      excludedKeys: [...keyCache.indexPuzzles(puzzles).keys()],
    };
    const finalBatch = await generator.run(
      job,
      request,
      (partialBatch) => (generatorState.batch = partialBatch),
    );
    if (finalBatch?.error && finalBatch.candidates.length === 0)
      Object.assign(generatorState, previousState, { requestError: finalBatch.error });
    else if (finalBatch) generatorState.batch = finalBatch;
  }

  const addPuzzle = (puzzle: Puzzles[K]): void =>
    createPuzzles(studio, [createSourceFromPuzzle(kind, puzzle)]);

  function stopBatch(): void {
    job.stop();
    // Stopping is how an open-ended search is meant to end.
    generatorState.isStopped = candidates.length < generatorState.requestedCount;
  }

  let resultsElement = $state<HTMLElement>();

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    // On a phone, the results are below the form.
    if (resultsElement) scrollIntoView(resultsElement);
    if (job.isRunning) stopBatch();
    else void generateBatch();
  }
</script>

<PageHeader subject={messages.generator(getKindName(kind))}>
  {#if pages.length > 1}
    <SegmentedControl
      label={messages.modes}
      options={pages}
      getOptionLabel={(option) => messages[option]}
      bind:value={generatorState.page}
    />
  {/if}
</PageHeader>

{#if generator.Browser && generatorState.page === 'browse'}
  <SpoilerGuard>
    <div class="split page"><generator.Browser add={addPuzzle} /></div>
  </SpoilerGuard>
{:else if generatorState.page === 'print'}
  <SpoilerGuard>
    <Worksheets
      subjectId={kind}
      title={getKindName(kind)}
      puzzles={candidates.map(({ puzzle }) => serializeForPlay(kind, puzzle))}
    />
  </SpoilerGuard>
{:else}
  <div class="split page">
    <div class="results" bind:this={resultsElement}>
      {#if requestError}
        <div class="request-error">{@render errorMessage(requestError)}</div>
      {/if}
      {#if batch}
        <Candidates {kind} {candidates} {generator} {savedIdsByKey}>
          <p role="status">
            {#if generatorState.isStopped}
              {messages.stoppedAt(
                candidates.length,
                generatorState.requestedCount,
                generatorState.seed,
              )}
            {:else if !job.isRunning}
              {messages.made(candidates.length, generatorState.seed)}
            {:else}
              {batch.provisional
                ? messages.improving
                : messages.making(candidates.length, generatorState.requestedCount)}
            {/if}
          </p>
          {#if job.isRunning}
            <progress
              aria-label={messages.generate}
              max={generatorState.requestedCount}
              {...batch.candidates.length > 0 && { value: batch.candidates.length }}
            ></progress>
          {/if}
          {#if batch.error}
            {@render errorMessage(batch.error)}
          {:else if job.failure}
            <p class="error" role="alert">{messages.failed(job.failure)}</p>
          {/if}
        </Candidates>
      {:else if !requestError}
        <Placeholder>{messages.invitation}</Placeholder>
      {/if}
    </div>

    <form class="side settings" aria-label={messages.settings} onsubmit={handleSubmit}>
      <div class="fields">
        <generator.Form {projectPuzzles} add={addPuzzle} />
        <section class="section">
          {#if !generator.isOpenEnded()}
            <Select label={messages.count} options={BATCH_SIZES} bind:value={batchSize.value} />
          {/if}
          <div class="labelled">
            <label for={id}>{messages.seed}</label>
            <input
              {id}
              class="field"
              inputmode="numeric"
              autocomplete="off"
              placeholder={messages.anySeed}
              aria-invalid={!isSeedValid}
              bind:value={seedInput}
            />
          </div>
          {#if !isSeedValid}<p class="error" role="alert">{messages.badSeed}</p>{/if}
        </section>
      </div>
      <button class={['button', { primary: !job.isRunning }]} data-once>
        {#if job.isRunning}{messages.stop}{:else}<Sparkles />{messages.generate}{/if}
      </button>
    </form>
  </div>
{/if}

{#snippet errorMessage(error: NonNullable<typeof requestError>)}
  <p class="error" role="alert">
    {describeError(error, t().errors)}
    {#if isShortfall(error) && savedIdsByKey.size > 0}{messages.skipsProject}{/if}
  </p>
{/snippet}

<style>
  .request-error {
    padding: 16px var(--page-margin) 0;
  }

  .page {
    border-top: 1px solid var(--rule);
  }

  .results,
  form {
    display: flex;
    flex-direction: column;
  }

  .fields {
    flex: auto;
    overflow-y: auto;
    border-bottom: 1px solid var(--rule);
  }

  form > button {
    position: sticky;
    bottom: 12px;
    height: 38px;
    margin: 12px 16px;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
