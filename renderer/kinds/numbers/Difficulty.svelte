<!-- @component Explains a grade: the puzzle's requirements and each operation's effort. -->
<script lang="ts">
  import { GRADES } from '#shared/core/explanation';
  import { sum } from '#shared/core/lists';
  import { getGradeThresholds, scoreOperations } from '#shared/kinds/numbers/effort';
  import type { NumbersReport } from '#shared/kinds/numbers/check';
  import { formatOperationWithResult } from '#shared/kinds/numbers/expression';
  import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
  import { createExplanationJob } from '../../host/reactive-job.svelte';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import { t } from '../../ui/i18n';
  import Placeholder from '../../ui/Placeholder.svelte';

  interface Props {
    puzzle: NumbersPuzzle;
    report: NumbersReport | undefined;
    isStopped: boolean;
  }

  const { puzzle, report, isStopped }: Props = $props();
  const messages = $derived(t().numbers.difficulty);

  const job = createExplanationJob(() => ({ kind: 'numbers' as const, puzzle, moves: [] }));
  const { value: result, failure } = $derived(job.current);
  const explanation = $derived(result?.ok ? result.value : undefined);
  const explanationSteps = $derived(explanation?.steps ?? []);

  const requirements = $derived(
    explanationSteps.flatMap((step) => (step.rule === 'need' ? step.requirement : [])),
  );
  const scoredOperations = $derived(
    explanationSteps.flatMap((step) =>
      step.rule === 'check' ? scoreOperations(puzzle, step.solution) : [],
    ),
  );
  const efforts = $derived(scoredOperations.map(({ effort }) => effort));
  const thresholds = $derived([
    0,
    ...getGradeThresholds(puzzle.numbers.length, puzzle.rules.useAll),
  ]);
</script>

{#if report?.count === 0}
  <Placeholder>{t().reasoning.unexplained.none}</Placeholder>
{:else if report?.rating && explanation}
  {const { grade, effort } = $derived(report.rating)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
  <section aria-label={t().numbers.views.difficulty} tabindex="0">
    <ol aria-label={t().reasoning.grade}>
      {#each GRADES as gradeOption, index (gradeOption)}
        <li aria-current={gradeOption === grade || undefined}>
          {t().reasoning.grades[gradeOption]}
          <small>{messages.span(thresholds[index], thresholds.at(index + 1))}</small>
        </li>
      {/each}
    </ol>

    <ul>
      {#each requirements as requirement (requirement)}
        <li>
          {t().numberSteps.needs[requirement]}
        </li>
      {/each}
      <li>{report.count === 1 ? messages.onlyOne : messages.relief(sum(efforts) - effort)}</li>
    </ul>

    <table hidden={scoredOperations.length === 0}>
      <thead class="caption">
        <tr>
          <th scope="col">{t().numbers.hands.easiest}</th>
          <th scope="col" colspan="2">{t().reasoning.effort}</th>
        </tr>
      </thead>
      <tbody>
        {#each scoredOperations as { operation, effort: operationEffort, penalties }, index (index)}
          <tr>
            <th scope="row">
              {formatOperationWithResult(operation)}
              {#each penalties as penalty (penalty)}<mark>{messages.hurdles[penalty]}</mark>{/each}
            </th>
            <td class="bar">
              <div style:width="{(100 * operationEffort) / Math.max(...efforts)}%"></div>
            </td>
            <td>{operationEffort}</td>
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colspan="2">{messages.total}</th>
          <td>{sum(efforts)}</td>
        </tr>
      </tfoot>
    </table>
  </section>
{:else}
  <JobPlaceholder {failure} isStopped={isStopped && !report?.rating} />
{/if}

<style>
  section {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 42em);
    gap: 1.2em;
    place-content: safe center;
    padding: 14px 16px;
    overflow-y: auto;
    outline-offset: -2px;
    font-size: clamp(14px, 1.1vw, 20px);
    overflow-wrap: anywhere;
  }

  ol {
    display: flex;
    gap: 3px;

    li {
      display: grid;
      flex: 1;
      padding: 0.3em;
      border-radius: 5px;
      background: var(--accent-wash);
      text-align: center;
    }

    [aria-current] {
      background: var(--accent);
      color: var(--on-accent);
      font-weight: 600;
    }
  }

  ul {
    padding-left: 1.2em;
    list-style: disc;
  }

  table {
    border-collapse: collapse;
  }

  th {
    padding-block: 0.25em;
    text-align: left;
  }

  tbody th {
    font-weight: normal;
  }

  td,
  thead th + th {
    text-align: right;
    white-space: nowrap;
  }

  tfoot {
    border-top: 1px solid var(--strong-rule);
    font-weight: 700;
  }

  mark {
    display: inline-block;
    margin-left: 0.5em;
    padding: 0 0.45em;
    border-radius: 4px;
    background: var(--doubt-wash);
    color: var(--doubt);
    font-size: 0.85em;
  }

  .bar {
    width: 30%;

    div {
      height: 0.6em;
      border-radius: 2px;
      background: var(--accent);
    }
  }
</style>
