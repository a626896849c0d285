<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { range } from '#shared/core/lists';
  import type { LayoutShape } from '../../../ui/board-layout';
  import { getPlayerMessages } from '../../../ui/language';

  interface Props {
    size: number;
    shape: LayoutShape;
    usesPencil: boolean;
    showsTools: boolean;
    /** If omitted, the tools are not offered. */
    ontoggletools?: () => void;
    /** Called with the pressed value, or with 0 to erase. */
    onvalue: (value: number) => void;
  }

  let {
    size,
    shape,
    usesPencil = $bindable(),
    showsTools,
    ontoggletools,
    onvalue,
  }: Props = $props();
  const messages = $derived(getPlayerMessages().play.blocks);
  const rowCount = $derived(shape === 'wide' ? (size > 8 ? 3 : 2) : size > 9 ? 2 : 1);
</script>

<div class={['keypad', shape]}>
  <div class={['values', { usesPencil }]} style:--across={Math.ceil(size / rowCount)}>
    {#each range(size + 1).slice(1) as value (value)}
      <button class="button" data-once onclick={() => onvalue(value)}>{value}</button>
    {/each}
  </div>
  <button class="button" aria-pressed={usesPencil} onclick={() => (usesPencil = !usesPencil)}>
    <Pencil />{messages.pencil}
  </button>
  <button class="button" data-once onclick={() => onvalue(0)}><Eraser />{messages.erase}</button>
  {#if ontoggletools}
    <button class="button quiet" aria-expanded={showsTools} onclick={ontoggletools}>
      <Wrench />{getPlayerMessages().play.blockTools.name}
    </button>
  {/if}
</div>

<style>
  .keypad {
    --key: clamp(44px, 7cqmin, 68px);
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 8px;
    justify-content: center;
    padding: 4px 10px 8px;
  }

  .button[aria-expanded='true'] {
    background-color: var(--accent-wash);
  }

  .low {
    --key: 40px;
    gap: 4px;
    padding-block: 3px;
  }

  .values {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, calc(1.15 * var(--key))));
    gap: 4px;
    justify-content: center;
    width: 100%;

    button {
      min-width: 0;
      height: var(--key);
      padding: 0;
      color: var(--accent);
      font-size: calc(0.52 * var(--key));
    }

    &.usesPencil button {
      color: var(--faint-ink);
      font-size: calc(0.34 * var(--key));
    }
  }
</style>
