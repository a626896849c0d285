<!-- @component Edits `selection`, and reports on its packing. -->
<script lang="ts">
  import { KINDS } from '#shared/kinds/registry';
  import { getKindName, t } from '../../ui/i18n';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import { DRILL_COUNTS, type LessonSelection } from './lesson-selection.svelte';
  import LessonChecklist from './LessonChecklist.svelte';

  const props: { selection: LessonSelection } = $props();
  const { selection } = $derived(props);
  const messages = $derived(t().course);
</script>

<div class="fields" inert={selection.packedCount !== undefined}>
  <div class="section">
    <p>{messages.chooseLessons}</p>
    <SegmentedControl
      label={messages.kind}
      options={KINDS}
      getOptionLabel={getKindName}
      bind:value={() => selection.kind, (kind) => (selection.kind = kind)}
    />
  </div>
  <LessonChecklist
    kind={selection.kind}
    bind:rules={() => selection.rules, (rules) => (selection.rules = rules)}
  />
  <label>
    {messages.drillCount}
    <select
      class="field"
      bind:value={() => selection.drillCount, (count) => (selection.drillCount = count)}
    >
      {#each DRILL_COUNTS as count (count)}<option value={count}>{count}</option>{/each}
    </select>
  </label>
</div>
<p class={['progress', selection.hasFailed ? 'error' : 'hint']} aria-live="polite">
  {#if selection.packedCount !== undefined}
    {messages.preparing(selection.packedCount + 1, selection.rules.length)}
  {:else if selection.hasFailed}
    {t().play.failed}
  {/if}
</p>

<style>
  .fields {
    display: flex;
    flex-direction: column;
    min-height: 22em;
  }

  label {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    padding: 10px 16px;
  }

  .progress {
    padding: 0 16px;
  }
</style>
