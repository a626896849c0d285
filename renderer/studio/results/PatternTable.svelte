<!-- @component The block patterns that each of `learners` has acquired. -->
<script lang="ts">
  import { PATTERNS } from '#shared/core/patterns';
  import { MIN_ACCURACY, type PatternMastery } from '#shared/results/mastery';
  import type { Column } from '../../ui/data-table';
  import DataTable from '../../ui/DataTable.svelte';
  import { t } from '../../ui/i18n';
  import { formatPercent, INITIAL_PLAYER_COUNT } from './columns';
  import type { Learner } from './learner';

  const { learners }: { learners: readonly Learner[] } = $props();
  const messages = $derived(t().results);

  const isInaccurate = (accuracy = 1): boolean => accuracy < MIN_ACCURACY.toAcquire;

  function describeMastery({
    acquiredAt,
    recentSeconds,
    recentAccuracy = 1,
  }: PatternMastery): string {
    if (acquiredAt) return messages.acquired(acquiredAt);
    if (isInaccurate(recentAccuracy)) return messages.inaccurate(formatPercent(recentAccuracy));
    return recentSeconds === undefined ? '' : messages.inSeconds(recentSeconds.toFixed(1));
  }

  /** Acquired patterns sort first, soonest first; then by time; then the inaccurate, best first. */
  function getSortKey({
    acquiredAt,
    recentSeconds,
    recentAccuracy = 1,
  }: PatternMastery): number | undefined {
    if (acquiredAt) return -1 / acquiredAt;
    if (isInaccurate(recentAccuracy)) return 2 - recentAccuracy;
    return recentSeconds && recentSeconds / (1 + recentSeconds);
  }

  const playerColumns = $derived<Column<Learner>[]>([
    { heading: messages.columns.player, value: ({ name }) => name },
    { heading: messages.solvedBy, value: ({ solvedCount }) => solvedCount },
    ...PATTERNS.map((pattern): Column<Learner> => ({
      heading: pattern,
      value: ({ mastery }) => getSortKey(mastery[pattern]),
      text: ({ mastery }) => describeMastery(mastery[pattern]),
      tone({
        mastery: {
          [pattern]: { acquiredAt, recentAccuracy },
        },
      }) {
        if (acquiredAt) return 'good';
        return isInaccurate(recentAccuracy) ? 'doubt' : undefined;
      },
    })),
    {
      heading: messages.accuracy,
      value: ({ accuracy }) => accuracy,
      text: ({ accuracy }) => (accuracy === undefined ? '' : formatPercent(accuracy)),
    },
  ]);
</script>

<h2>{messages.players}</h2>
<p class="hint">{messages.playersKey}</p>
<DataTable
  label={messages.players}
  rows={learners}
  visibleCount={INITIAL_PLAYER_COUNT}
  columns={playerColumns}
/>
