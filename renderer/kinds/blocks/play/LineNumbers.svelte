<!-- @component Numbers the rows and columns in the margin of a board, for hints that name them. -->
<script lang="ts">
  import { range } from '#shared/core/lists';

  const { size, isLarge }: { size: number; isLarge: boolean } = $props();
</script>

{#each ['columns', 'rows'] as side (side)}
  <div class={[side, { isLarge }]} aria-hidden="true">
    {#each range(size) as line (line)}<span>{line + 1}</span>{/each}
  </div>
{/each}

<style>
  div {
    position: absolute;
    display: flex;
    align-items: center;
    color: var(--doubt);
    font-size: 11px;
    font-weight: 600;
    letter-spacing: -0.06em;
    line-height: 1;
  }

  span {
    display: grid;
    flex: 1;
    place-items: center;
  }

  .columns {
    inset: -16px 0 100%;
  }

  .rows {
    inset: 0 100% 0 -17px;
    flex-direction: column;
  }

  .isLarge {
    color: var(--faint-ink);
    font-size: 17px;
  }

  .columns.isLarge {
    top: -22px;
  }

  .rows.isLarge {
    left: -26px;
  }
</style>
