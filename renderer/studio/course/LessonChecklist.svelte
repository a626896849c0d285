<!-- @component A checkbox for each lesson of `kind`, and one for each whole chapter. -->
<script lang="ts">
  import { describeLesson, listChapters } from '#shared/course/lessons';
  import type { Kind } from '#shared/kinds/registry';
  import GroupCheckbox from '../../ui/GroupCheckbox.svelte';
  import { t } from '../../ui/i18n';

  let { kind, rules = $bindable() }: { kind: Kind; rules: readonly string[] } = $props();

  function setChecked(changedRules: readonly string[], isChecked: boolean): void {
    const otherRules = rules.filter((rule) => !changedRules.includes(rule));
    rules = isChecked ? [...otherRules, ...changedRules] : otherRules;
  }
</script>

{#snippet checkbox(name: string, ownRules: readonly string[])}
  <GroupCheckbox ids={ownRules} isChecked={(rule) => rules.includes(rule)} onchange={setChecked}>
    {name}
  </GroupCheckbox>
{/snippet}

<div class="chapters">
  {#each listChapters(kind) as { grade, lessons }, index (index)}
    <h3>
      {@render checkbox(
        t().course.chapters[grade],
        lessons.map(({ rule }) => rule),
      )}
    </h3>
    <ul>
      {#each lessons as lesson (lesson.rule)}
        <li>{@render checkbox(describeLesson(lesson, t()).name, [lesson.rule])}</li>
      {/each}
    </ul>
  {/each}
</div>

<style>
  .chapters {
    height: 340px;
    padding: 4px 16px 10px;
    overflow-y: auto;
    border-block: 1px solid var(--rule);
  }

  h3 {
    margin-top: 6px;
    font-weight: 600;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(12em, 50%), 1fr));
    padding-left: 22px;
  }
</style>
