<!-- @component Lists every hand of Make 10 or the 24 game, sorted by effort. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { GRADES } from '#shared/core/explanation';
  import type { RankedHand } from '#shared/kinds/numbers/diagnostics/census';
  import { formatAsciiExpression } from '#shared/kinds/numbers/expression';
  import { createPuzzle, type NumbersPuzzle } from '#shared/kinds/numbers/model';
  import { PRESETS } from '#shared/kinds/numbers/presets';
  import { DEFAULT_RULES } from '#shared/kinds/numbers/rules';
  import { formatHand } from '#shared/kinds/numbers/title';
  import { createReactiveJob } from '../../host/reactive-job.svelte';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import Select from '../../ui/Select.svelte';
  import { t } from '../../ui/i18n';
  import VirtualList from '../../ui/VirtualList.svelte';
  import Thumbnail from './Thumbnail.svelte';

  const { add }: { add: (puzzle: NumbersPuzzle) => void } = $props();
  const messages = $derived(t().numbers.hands);
  const id = $props.id();

  let presetName = $state<'make-10' | '24'>('make-10');
  let sortOrder = $state<'easiest' | 'hardest'>('easiest');
  let gradeFilter = $state<'any' | (typeof GRADES)[number] | 'none'>('any');
  let query = $state('');

  const job = createReactiveJob('numbers.rankHands', () => presetName);
  const { value: hands, failure } = $derived(job.current);
  const solvableHands = $derived(hands?.filter(({ rating }) => rating) ?? []);

  const getHandGrade = ({ rating }: RankedHand): typeof gradeFilter => rating?.grade ?? 'none';
  const getGradeLabel = (gradeOption: typeof gradeFilter): string =>
    ({
      ...t().reasoning.grades,
      any: t().numbers.generator.anyGrade,
      none: t().studio.verdicts.none,
    })[gradeOption];

  /** In Make 10 each digit of `query` is a number, so spaces are optional. */
  const queryNumbers = $derived(
    query
      .normalize('NFKC')
      .match(presetName === '24' ? /\d+/g : /\d/g)
      ?.map(Number) ?? [],
  );
  const matchesQuery = ({ numbers }: RankedHand): boolean =>
    queryNumbers.every(
      (number) => countOccurrences(numbers, number) >= countOccurrences(queryNumbers, number),
    );
  const countOccurrences = (numbers: readonly number[], number: number): number =>
    numbers.filter((element) => element === number).length;

  const visibleHands = $derived(
    [
      ...(sortOrder === 'easiest' ? solvableHands : solvableHands.toReversed()),
      ...(hands?.slice(solvableHands.length) ?? []),
    ]
      .filter((hand) => gradeFilter === 'any' || getHandGrade(hand) === gradeFilter)
      .filter(matchesQuery),
  );
  let clickedHand = $state.raw<RankedHand>();
  const selectedHand = $derived(
    clickedHand && visibleHands.includes(clickedHand) ? clickedHand : visibleHands.at(0),
  );

  const countHarderHands = (effort: number): number =>
    solvableHands.filter(({ rating }) => rating && rating.effort > effort).length;

  function createHandPuzzle({ numbers }: RankedHand): NumbersPuzzle {
    const { base, targets } = PRESETS[presetName];
    const puzzle = createPuzzle(DEFAULT_RULES[base], numbers, targets[0]);
    return { ...puzzle, title: formatHand(t().numbers.presets[presetName], puzzle) };
  }
</script>

<div class="main">
  <header>
    <SegmentedControl
      label={t().numbers.generator.preset}
      options={['make-10', '24'] as const}
      getOptionLabel={(option) => messages.all[option]}
      bind:value={presetName}
    />
    {#if hands}
      <p class="hint" role="status">
        {messages.summary(visibleHands.length, hands.length, solvableHands.length)}
      </p>
    {/if}
  </header>
  {#if hands}
    <div class="headings caption" aria-hidden="true">
      <span class="numbers">{messages.hand}</span>
      <span class="grade">{t().reasoning.grade}</span>
      <span class="effort">{t().reasoning.effort}</span>
      <span>{messages.easiest}</span>
    </div>
    <VirtualList
      label={messages.all[presetName]}
      items={visibleHands}
      selected={selectedHand}
      onselect={(hand) => (clickedHand = hand)}
    >
      {#snippet row(hand)}
        <strong class="numbers">{hand.numbers.join(' ')}</strong>
        <span class="grade">{getGradeLabel(getHandGrade(hand))}</span>
        <span class="effort hint">{hand.rating?.effort}</span>
        <span class="clipped">{formatAsciiExpression(hand.easiestSolution ?? '')}</span>
      {/snippet}
    </VirtualList>
  {:else}
    <JobPlaceholder {failure} />
  {/if}
</div>

<div class="side settings">
  <section class="section">
    <Select
      label={messages.orderLabel}
      options={['easiest', 'hardest'] as const}
      getOptionLabel={(option) => messages.order[option]}
      bind:value={sortOrder}
    />
    <Select
      label={t().reasoning.grade}
      options={['any', ...GRADES, 'none'] as const}
      getOptionLabel={getGradeLabel}
      bind:value={gradeFilter}
    />
    <div class="labelled">
      <label for={id}>{messages.find}</label>
      <input {id} class="field" type="search" autocomplete="off" bind:value={query} />
    </div>
  </section>
  {#if selectedHand}
    <section class="section chosen">
      <div class="picture"><Thumbnail puzzle={createHandPuzzle(selectedHand)} /></div>
      <p>
        {selectedHand.solutionCount > 0
          ? t().numbers.solutions(selectedHand.solutionCount)
          : getGradeLabel('none')}
      </p>
      {#if selectedHand.rating}
        <p class="hint">
          {messages.harder(countHarderHands(selectedHand.rating.effort), solvableHands.length)}
        </p>
      {/if}
      <button class="button primary" onclick={() => add(createHandPuzzle(selectedHand))}>
        <Plus />{t().reasoning.add}
      </button>
    </section>
  {/if}
</div>

<style>
  .main {
    display: flex;
    flex-direction: column;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 14px;
    align-items: center;
    padding: 14px 16px;
  }

  .headings {
    display: flex;
    gap: 10px;
    padding: 0 16px 6px;
  }

  .numbers {
    flex: 0 0 min(104px, 22%);
    white-space: nowrap;
    word-spacing: 0.15em;
  }

  .grade {
    flex: 0 0 min(104px, 22%);
    white-space: nowrap;
  }

  .effort {
    flex: 0 0 42px;
  }

  .chosen {
    justify-items: center;
  }

  .picture {
    width: 180px;
    height: 180px;
  }
</style>
