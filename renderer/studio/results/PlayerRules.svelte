<!-- @component One player's evidence and mastery level for each rule. -->
<script lang="ts">
  import { EVIDENCE_TYPES } from '#shared/course/evidence';
  import { MASTERY_LEVELS } from '#shared/course/mastery';
  import type { RuleResult } from '#shared/results/rule-results';
  import type { Column } from '../../ui/data-table';
  import DataTable from '../../ui/DataTable.svelte';
  import { getKindName, t } from '../../ui/i18n';
  import { getLevelSymbol, getRuleName, getRuleTone } from './columns';
  import type { Learner } from './learner';

  const { learner }: { learner: Learner } = $props();
  const messages = $derived(t().results.byRule);
  const rows = $derived([...learner.getRuleResults().values()]);
  const columns = $derived<Column<RuleResult>[]>([
    { heading: messages.rule, value: getRuleName },
    { heading: t().results.columns.kind, value: ({ kind }) => getKindName(kind) },
    {
      heading: messages.level,
      value: ({ level }) => MASTERY_LEVELS.indexOf(level),
      text: (result: RuleResult) => `${getLevelSymbol(result)}${t().lesson.levels[result.level]}`,
      tone: getRuleTone,
    },
    ...EVIDENCE_TYPES.map((type): Column<RuleResult> => ({
      heading: messages.evidence[type],
      value: ({ counts }) => counts[type],
    })),
  ]);
</script>

{#if rows.length > 0}
  <DataTable label={messages.ofPlayer(learner.name)} {rows} {columns} />
{:else}
  <p class="hint">{messages.noEvidence}</p>
{/if}
