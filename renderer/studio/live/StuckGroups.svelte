<!-- @component The pupils who are stuck, grouped by the deduction that they are missing. -->
<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import { DEFINITIONS, type Kind } from '#shared/kinds/registry';
  import type { AnalyzedRow, StuckGroup } from '#shared/lesson/class-overview';
  import type { PupilState } from '#shared/lesson/state';
  import type { SerializedPuzzle } from '#shared/play/game-rules';
  import type { Handout } from '#shared/play/handout';
  import { t } from '../../ui/i18n';
  import Ruby from '../../ui/Ruby.svelte';
  import HintButtons from './HintButtons.svelte';
  import { getParsedPuzzle } from './parsed-puzzles';

  interface Props {
    groups: readonly StuckGroup[];
    handout: Handout;
    titles: readonly string[];
    onopen: (row: AnalyzedRow) => void;
    onwrite: (recipients: readonly PupilState[]) => void;
  }

  const { groups, handout, titles, onopen, onwrite }: Props = $props();
  const messages = $derived(t().live.stuck);

  function describeGroup({ rows, hasMistake, deduction }: StuckGroup): string {
    const { length } = rows;
    const { drillOutcomes, puzzleIndex = 0 } = rows[0];
    if (drillOutcomes) return messages.atDrills(length, titles[puzzleIndex]);
    if (hasMistake) return messages.afterMistake(length);
    if (!deduction) return messages.other(length);
    return deduction.clueIndex === undefined
      ? messages.beforeRule(length, deduction.ruleName)
      : messages.beforeCard(length, deduction.clueIndex + 1);
  }

  const listClues = <K extends Kind>(puzzle: SerializedPuzzle<K>): readonly string[] =>
    DEFINITIONS[puzzle.kind].rules.getPuzzleText(getParsedPuzzle(puzzle), t()).clues;
</script>

{#each groups as group (group.key)}
  {const { puzzleIndex } = $derived(group.rows[0])}
  {const clueIndex = $derived(group.deduction?.clueIndex)}
  <section class="section">
    <h3>{describeGroup(group)}</h3>
    {#if clueIndex !== undefined && puzzleIndex !== undefined}
      {const clue = $derived(listClues(handout.puzzles[puzzleIndex])[clueIndex])}
      <blockquote>
        <Ruby text={clue} />
        <p class="hint">{titles[puzzleIndex]} · {group.deduction?.ruleName}</p>
      </blockquote>
    {/if}
    <div>
      {#each group.rows as row (row.pupil.id)}
        <button class="name" onclick={() => onopen(row)}>{row.pupil.name}</button>
      {/each}
    </div>
    <div>
      {#if group.rows[0].drillOutcomes}
        <button class="button" onclick={() => onwrite(group.rows.map(({ pupil }) => pupil))}>
          <MessageSquare />{t().live.hint.write}
        </button>
      {:else}
        <HintButtons rows={group.rows} {onwrite} />
      {/if}
    </div>
  </section>
{:else}
  <p class="section hint">{messages.nobody}</p>
{/each}

<style>
  section {
    gap: 6px;
  }

  h3 {
    font-weight: 600;
    word-break: auto-phrase;
  }

  blockquote {
    margin: 0;
    padding-left: 10px;
    border-left: 3px solid var(--doubt);
    overflow-wrap: anywhere;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .name {
    padding: 2px 8px;
    border-radius: 12px;
    background: var(--hover);
    font-size: 13px;
    overflow-wrap: anywhere;
  }
</style>
