<!-- @component Selects one of the handouts that `summaries` come from. It is hidden if there is only one. -->
<script lang="ts" module>
  import type { AttemptSummary } from '#shared/results/attempt-summary';

  /** Returns `''` for a record that names no handout. */
  export const getHandoutKey = ({ handout }: AttemptSummary): string => handout?.id ?? '';
</script>

<script lang="ts">
  import { groupBy } from '#shared/core/lists';
  import { classStore } from '../../classes/class-store.svelte';
  import { formatDateTime } from '../../ui/date-time';
  import { t } from '../../ui/i18n';
  import { describeHandout } from './columns';

  interface Props {
    summaries: readonly AttemptSummary[];
    /** A handout's key, or `undefined` for all. */
    value: string | undefined;
  }

  let { summaries, value = $bindable() }: Props = $props();
  const messages = $derived(t().results);

  const spansClasses = $derived(new Set(summaries.map(({ handout }) => handout?.classId)).size > 1);

  function getLabel(summary: AttemptSummary): string {
    const classList = spansClasses && classStore.getClass(summary.handout?.classId);
    return classList ? `${classList.name} · ${describeHandout(summary)}` : describeHandout(summary);
  }

  // An edited project gives a new handout with the same title, so equal labels get a number and a time.
  const options = $derived.by(() => {
    const sortedSummaries = summaries.toSorted((a, b) => a.start - b.start);
    const firstSummaries = Array.from(
      groupBy(sortedSummaries, getHandoutKey).values(),
      ([firstSummary]) => firstSummary,
    );
    return [...groupBy(firstSummaries, getLabel)].flatMap(([label, group]) =>
      group.map((summary, index) => ({
        key: getHandoutKey(summary),
        label:
          group.length > 1 ? `${label} #${index + 1} · ${formatDateTime(summary.start)}` : label,
      })),
    );
  });
</script>

{#if options.length > 1}
  <select class="field" aria-label={messages.columns.handout} bind:value>
    <option value={undefined}>{messages.allHandouts}</option>
    {#each options as { key, label } (key)}<option value={key}>{label}</option>{/each}
  </select>
{/if}

<style>
  select {
    max-width: 14em;
  }
</style>
