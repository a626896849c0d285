<!-- @component Charts the number of assignments left after each card, on a logarithmic scale. -->
<script lang="ts">
  import { MAX_FUNNEL_COUNT } from '#shared/kinds/deduction/limits';
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { createPuzzleJob } from '../../host/reactive-job.svelte';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import { language } from '../../ui/language';
  import { t } from '../../ui/i18n';
  import { createSentenceRenderer } from './puzzle-messages';

  const { puzzle }: { puzzle: DeductionPuzzle } = $props();
  const messages = $derived(t().deduction.funnel);
  const sentenceRenderer = $derived(createSentenceRenderer(puzzle));

  const job = createPuzzleJob('deduction.computeFunnel', 'deduction', () => puzzle);
  const { value: stages, isSettled, failure } = $derived(job.current);

  const computeBarLength = (count: bigint): number =>
    Math.log(Number(count < MAX_FUNNEL_COUNT ? count : MAX_FUNNEL_COUNT) + 1);

  function formatCount(count: bigint): string {
    if (count < 10n ** 12n) return count.toLocaleString(language.value);
    const digits = String(count);
    const exponent = String(digits.length - 1).replace(
      /\d/g,
      (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)],
    );
    return `${digits[0]}.${digits[1]} × 10${exponent}`;
  }
</script>

{#if stages}
  <table aria-busy={!isSettled}>
    <caption class="hint">
      {messages.about(formatCount(MAX_FUNNEL_COUNT))}
    </caption>
    <tbody>
      {#each stages as { card, count, isExact }, index (index)}
        <tr>
          <th
            scope="row"
            title={card === undefined ? undefined : sentenceRenderer.renderCard(puzzle.cards[card])}
          >
            {card === undefined ? messages.start : t().deduction.card(card + 1)}
          </th>
          <td class="bar">
            <span
              class={{ exact: isExact }}
              style:width="{(100 * computeBarLength(count)) / computeBarLength(stages[0].count)}%"
            ></span>
          </td>
          <td>
            {isExact
              ? formatCount(count)
              : count > MAX_FUNNEL_COUNT
                ? `> ${formatCount(MAX_FUNNEL_COUNT)}`
                : `≥ ${formatCount(count)}`}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <JobPlaceholder {failure} />
{/if}

<style>
  table {
    width: min(100%, 760px);
    margin: auto;
    border-spacing: 10px 3px;
  }

  caption {
    padding-bottom: 8px;
  }

  th {
    font-weight: normal;
    text-align: right;
    white-space: nowrap;
  }

  td {
    min-width: 6.5em;
    text-align: right;
    white-space: nowrap;
  }

  .bar {
    width: 100%;
  }

  span {
    display: block;
    height: 20px;
    margin: auto;
    border-radius: 3px;
    background: repeating-linear-gradient(135deg, var(--accent) 0 2px, var(--accent-wash) 0 7px);
    transition: width 150ms;
  }

  .exact {
    background: var(--accent);
  }
</style>
