<!-- @component A heat map of the targets in a range. Selecting a cell sets the target. -->
<script lang="ts">
  import { clamp } from '#shared/core/clamp';
  import { splitIntoChunks, range } from '#shared/core/lists';
  import { MAX_MAGNITUDE } from '#shared/kinds/numbers/generator/options';
  import { MAP_METRICS, MAX_MAP_TARGETS, type MapMetric } from '#shared/kinds/numbers/map-metrics';
  import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
  import { formatValue } from '#shared/kinds/numbers/value';
  import { createReactiveJob, getJobKey } from '../../host/reactive-job.svelte';
  import { getArrowOffset } from '../../ui/board-layout';
  import { t } from '../../ui/i18n';
  import Placeholder from '../../ui/Placeholder.svelte';
  import { describeTarget, getIntensity, getDefaultRange, createColorScale } from './color-scale';

  const { puzzle, onselect }: { puzzle: NumbersPuzzle; onselect: (target: number) => void } =
    $props();
  const messages = $derived(t().numbers.map);
  const id = $props.id();

  let metric = $state<MapMetric>('difficulty');
  /** The range that the author entered. Until then, the range follows the target. */
  let customRange = $state.raw<readonly [number | null, number | null]>();
  const [rangeStart, rangeEnd] = $derived(customRange ?? getDefaultRange(puzzle.target));
  const isValidBound = (bound: number | null): bound is number =>
    Number.isInteger(bound) && Math.abs(Number(bound)) <= MAX_MAGNITUDE;
  const firstTarget = $derived(rangeStart ?? 0);
  const targetCount = $derived(
    isValidBound(rangeStart) && isValidBound(rangeEnd) && rangeEnd - rangeStart < MAX_MAP_TARGETS
      ? rangeEnd - rangeStart + 1
      : 0,
  );

  const job = createReactiveJob(
    'numbers.mapTargets',
    () =>
      targetCount > 0
        ? { ...puzzle, firstTarget, lastTarget: firstTarget + targetCount - 1, metric }
        : undefined,
    () =>
      `${firstTarget} ${targetCount} ${metric} ${getJobKey('numbers', { ...puzzle, target: 0n })}`,
  );
  const { value: targetInfos = [], isSettled } = $derived(job.current);
  const colorScale = $derived(createColorScale(metric, puzzle.numbers.length));
  const levels = $derived(
    targetInfos.map((targetInfo) => (targetInfo ? colorScale.getLevel(targetInfo) : targetInfo)),
  );
  const getLevelIntensity = (level: number): number =>
    getIntensity(level, colorScale.legend.length);

  const columnCount = $derived(targetCount <= 150 ? 10 : targetCount <= 1000 ? 25 : 50);
  const rowsPerLabel = $derived(targetCount <= 150 ? 1 : 4);
  const rows = $derived(splitIntoChunks(range(targetCount), columnCount));
  const selectedOffset = $derived(Number(puzzle.target) - firstTarget);
  let hoveredOffset = $state<number>();
  const describedOffset = $derived(
    [hoveredOffset, selectedOffset].find((offset = -1) => offset >= 0 && offset < targetCount),
  );

  function handleKeydown(event: KeyboardEvent): void {
    const arrowOffset = getArrowOffset(event);
    if (!arrowOffset) return;
    const offsetDelta = arrowOffset[0] + arrowOffset[1] * columnCount;
    event.preventDefault();
    hoveredOffset = undefined;
    onselect(firstTarget + clamp(selectedOffset + offsetDelta, 0, targetCount - 1));
  }
</script>

<div class="settings">
  <select class="field" aria-label={messages.measure} bind:value={metric}>
    {#each MAP_METRICS as option (option)}
      <option value={option}>
        {messages.measures[option]}
      </option>
    {/each}
  </select>
  <input
    class="field"
    type="number"
    aria-label={messages.from}
    bind:value={() => rangeStart, (bound) => (customRange = [bound, rangeEnd])}
  />
  –
  <input
    class="field"
    type="number"
    aria-label={messages.to}
    bind:value={() => rangeEnd, (bound) => (customRange = [rangeStart, bound])}
  />
</div>

{#if targetCount > 0}
  <div
    class="map"
    role="grid"
    tabindex="0"
    aria-label={t().numbers.views.map}
    aria-busy={!isSettled}
    aria-activedescendant={
      selectedOffset >= 0 && selectedOffset < targetCount ? `${id}-${selectedOffset}` : undefined
    }
    style:--columns={columnCount}
    style:--gutter="{Math.max(`${firstTarget}`.length, `${firstTarget + targetCount - 1}`.length) +
    0.5}ch"
    onkeydown={handleKeydown}
    onpointerleave={() => (hoveredOffset = undefined)}
  >
    {#each rows as row, index (index)}
      <div
        role="row"
        data-label={index % rowsPerLabel === 0 ? formatValue(firstTarget + row[0]) : ''}
      >
        {#each row as offset (offset)}
          {const level = $derived(levels[offset])}
          {const intensity = $derived(
            typeof level === 'number' && level >= 0 ? getLevelIntensity(level) : undefined,
          )}
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (The grid handles the keyboard.) -->
          <div
            id="{id}-{offset}"
            role="gridcell"
            class={{
              out: level === null,
              heated: intensity !== undefined,
              dark: (intensity ?? 0) > 0.5,
            }}
            aria-label={
              level === null
                ? `${firstTarget + offset}: ${messages.unreachable}`
                : `${firstTarget + offset}`
            }
            aria-selected={offset === selectedOffset}
            style:--heat={intensity}
            onclick={() => onselect(firstTarget + offset)}
            onpointerenter={() => (hoveredOffset = offset)}
          >
            <span>{formatValue(firstTarget + offset)}</span>
          </div>
        {/each}
      </div>
    {/each}
  </div>

  <ul class="hint">
    {#each colorScale.legend as levelLabel, level (level)}
      <li><i class="heated" style:--heat={getLevelIntensity(level)}></i>{levelLabel}</li>
    {/each}
    <li><i class="out"></i>{messages.unreachable}</li>
  </ul>
  <p class="clipped" aria-live="polite">
    {#if describedOffset !== undefined}
      <strong>{formatValue(firstTarget + describedOffset)}</strong>
      {describeTarget(targetInfos[describedOffset])}
    {/if}
  </p>
  <p class="hint">
    {#if targetInfos.length > 0 && !targetInfos.includes(undefined)}
      {messages.summary(targetInfos.filter(Boolean).length, targetCount)}
    {:else}
      {t().studio.checking}
    {/if}
  </p>
{:else}
  <Placeholder>{messages.badRange(MAX_MAP_TARGETS)}</Placeholder>
{/if}

<style>
  .settings {
    display: flex;
    gap: 6px;
    align-items: center;
    margin: 10px 16px;
  }

  select {
    margin-right: auto;
  }

  input {
    width: 7em;
  }

  .map {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    gap: 1px;
    margin: 0 16px;
    container-type: size;
  }

  [role='row'] {
    display: grid;
    grid-template: minmax(0, 1fr) / var(--gutter) repeat(var(--columns), minmax(0, 1fr));
    gap: 1px;
    font-size: 12px;
  }

  [role='row']::before {
    align-self: center;
    color: var(--faint-ink);
    content: attr(data-label) / '';
  }

  [role='gridcell'] {
    display: grid;
    place-content: center;
    overflow: hidden;
    background: var(--hover);
    cursor: pointer;
    container-type: size;
  }

  /* A number is written only where it fits. */
  @container (height < 13px) or (width < 28px) {
    span {
      display: none;
    }
  }

  .heated.heated {
    background: color-mix(in oklab, var(--accent) calc(var(--heat) * 100%), var(--accent-wash));
  }

  .dark {
    color: var(--on-accent);
  }

  .out.out {
    background:
      linear-gradient(to top right, #0000 calc(50% - 1px), var(--bad) 50%, #0000 calc(50% + 1px)),
      var(--bad-wash);
    box-shadow: inset 0 0 0 1px var(--bad);
  }

  [role='gridcell']:hover,
  [aria-selected='true'] {
    z-index: 1;
    outline: 2px solid var(--ink);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    justify-content: center;
    margin: 6px 16px 2px;
  }

  li {
    display: flex;
    gap: 4px;
    align-items: center;
  }

  i {
    width: 12px;
    height: 12px;
  }

  p {
    flex: none;
    min-height: 1.45em;
    margin: 0 16px;
    text-align: center;
  }
</style>
