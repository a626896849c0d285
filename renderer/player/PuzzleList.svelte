<!-- @component A handout's puzzles, each with the pupil's progress. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { MasteryLevel } from '#shared/course/mastery';
  import MasteryBadge from '../course/MasteryBadge.svelte';
  import { createFocusScope } from '../ui/focus';
  import { getPlayerMessages } from '../ui/language';
  import Ruby from '../ui/Ruby.svelte';

  interface Props {
    /** The indices of the puzzles that are listed. If omitted, all are. */
    indices?: readonly number[];
    titles: readonly string[];
    states: readonly ('fresh' | 'begun' | 'solved')[];
    /** For each lesson whose drills the pupil has tried. */
    masteryLevels?: readonly (MasteryLevel | undefined)[];
    /** The index of the puzzle that is focused on mount. */
    focusIndex: number;
    onopen: (index: number) => void;
  }

  const {
    titles,
    indices = [...titles.keys()],
    states,
    masteryLevels,
    focusIndex,
    onopen,
  }: Props = $props();
  const messages = $derived(getPlayerMessages().play);
  /** Whether a title has an ordinal, as in "Easy (6)", that its number in the list would contradict. */
  const hasOtherOrdinals = $derived(
    indices.some((index, position) => {
      const ordinal = /\((\d+)\)$/.exec(titles[index])?.[1];
      return ordinal !== undefined && Number(ordinal) !== position + 1;
    }),
  );
</script>

<ol
  aria-label={messages.puzzles}
  {@attach createFocusScope(
    (list) => list.querySelectorAll('button')[Math.max(indices.indexOf(focusIndex), 0)],
    {
      autofocus: true,
    },
  )}
>
  {#each indices as index, position (index)}
    {const state = $derived(states[index])}
    {const level = $derived(masteryLevels?.[index])}
    <li>
      <button class={state} onclick={() => onopen(index)}>
        <strong>{hasOtherOrdinals ? '' : position + 1}</strong>
        <span>
          <Ruby text={titles[index]} />{#if level}<br /><MasteryBadge {level} />{/if}
        </span>
        <small>
          {#if state === 'solved'}<Check />{/if}{messages.states[state]}
        </small>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
    gap: 8px;
  }

  li button {
    display: grid;
    grid-template-columns: 1.6em 1fr auto;
    gap: 10px;
    align-items: center;
    width: 100%;
    height: 100%;
    min-height: 54px;
    padding: 6px 14px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--sheet);

    @media (hover: hover) {
      &:hover {
        border-color: var(--accent);
      }
    }

    &.solved {
      background: var(--good-wash);
    }

    strong {
      color: var(--accent);
      font-size: 19px;
    }
  }

  small {
    display: flex;
    gap: 4px;
    align-items: center;
  }
</style>
