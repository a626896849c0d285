<!-- @component A mastery level, as a meter and in words. -->
<script lang="ts">
  import { range } from '#shared/core/lists';
  import { MASTERY_LEVELS, type MasteryLevel } from '#shared/course/mastery';
  import { getPlayerMessages } from '../ui/language';

  const { level }: { level: MasteryLevel } = $props();
</script>

<span class={['mastery', level]}>
  <span class="meter">
    {#each range(MASTERY_LEVELS.length - 1) as index (index)}
      <span class={{ filled: index < MASTERY_LEVELS.indexOf(level) }}></span>
    {/each}
  </span>
  {getPlayerMessages().lesson.levels[level]}
</span>

<style>
  .mastery {
    display: inline-flex;
    gap: 6px;
    align-items: center;
    color: var(--accent);
    font-size: 13px;
    white-space: nowrap;
  }

  .new {
    color: var(--faint-ink);
  }

  .mastered {
    color: var(--good);
    font-weight: 600;
  }

  .meter {
    display: inline-flex;
    gap: 2px;

    span {
      width: 14px;
      height: 9px;
      border: 1px solid;
      border-radius: 3px;
    }
  }

  .filled {
    background: currentColor;
  }
</style>
