<!-- @component A table of `learners` by rule for each kind that they have played. -->
<script lang="ts">
  import { sum } from '#shared/core/lists';
  import { getLessonKey, type Lesson } from '#shared/course/lessons';
  import { MASTERY_LEVELS } from '#shared/course/mastery';
  import type { Kind } from '#shared/kinds/registry';
  import type { AttemptSummary } from '#shared/results/attempt-summary';
  import { listUsedRules, type RuleResult } from '#shared/results/rule-results';
  import type { Column } from '../../ui/data-table';
  import DataTable from '../../ui/DataTable.svelte';
  import { getKindName, t } from '../../ui/i18n';
  import { getLevelSymbol, getRuleName, getRuleTone, INITIAL_PLAYER_COUNT } from './columns';
  import type { Learner } from './learner';

  interface Props {
    learners: readonly Learner[];
    summaries: readonly AttemptSummary[];
    onselect: (learner: Learner) => void;
  }

  const { learners, summaries, onselect }: Props = $props();
  const messages = $derived(t().results);
  const rulesByKind = $derived(listUsedRules(summaries));

  function createRuleColumn(lesson: Lesson): Column<Learner> {
    const mapResult =
      <T>(map: (result: RuleResult) => T) =>
      (learner: Learner): T | undefined => {
        const result = learner.getRuleResults().get(getLessonKey(lesson));
        return result && map(result);
      };
    return {
      heading: getRuleName(lesson),
      value: mapResult(
        ({ level, counts, totalCount }) =>
          2 * MASTERY_LEVELS.indexOf(level) + counts.unaided / totalCount,
      ),
      text: mapResult(
        (result) => `${getLevelSymbol(result)}${result.counts.unaided}/${result.totalCount}`,
      ),
      tone: mapResult(getRuleTone),
    };
  }

  function createColumns(kind: Kind, lessons: readonly Lesson[]): Column<Learner>[] {
    const listGames = ({ counted }: Learner): AttemptSummary[] =>
      counted.filter((summary) => summary.kind === kind);
    const listSolved = (learner: Learner): AttemptSummary[] =>
      listGames(learner).filter(({ solved }) => solved);
    const gameColumns: Column<Learner>[] = [
      {
        heading: messages.solvedBy,
        value: (learner) => listSolved(learner).length,
        text: (learner) => `${listSolved(learner).length}/${listGames(learner).length}`,
      },
      {
        heading: messages.byRule.withoutHints,
        value: (learner) => listSolved(learner).filter(({ hints }) => hints === 0).length,
      },
      {
        heading: messages.columns.hints,
        value: (learner) => sum(listGames(learner).map(({ hints }) => hints)),
      },
    ];
    return [
      { heading: messages.byRule.pupil, value: ({ name }) => name },
      ...gameColumns.map(({ heading, value, text }): Column<Learner> => ({
        heading,
        value: (learner) => (listGames(learner).length > 0 ? value(learner) : undefined),
        text: text && ((learner) => (listGames(learner).length > 0 ? text(learner) : '')),
      })),
      ...lessons.map(createRuleColumn),
    ];
  }
</script>

{#each rulesByKind as [kind, lessons] (kind)}
  <section>
    <h3 class="caption">{getKindName(kind)}</h3>
    <DataTable
      label="{messages.byRule.title}: {getKindName(kind)}"
      rows={learners}
      visibleCount={INITIAL_PLAYER_COUNT}
      columns={createColumns(kind, lessons)}
      link={{ column: 0, open: onselect }}
    />
  </section>
{/each}
<p class="hint">{messages.byRule.key}</p>

<style>
  h3 {
    margin-bottom: 4px;
  }

  /* Rule names are long, and there can be a dozen. */
  section :global(table th button) {
    min-width: 4.5em;
    word-break: normal;
  }

  section :global(td:first-child) {
    min-width: 9em;
  }

  section :global(td + td) {
    white-space: nowrap;
  }
</style>
