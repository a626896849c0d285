<!-- @component The combinations of one block, which a press strikes out or restores. -->
<script lang="ts">
  import { formatClue, OPERATOR_SIGNS } from '#shared/kinds/blocks/clue';
  import {
    getCombinationKey,
    listBlockCombinations,
    type Combination,
  } from '#shared/kinds/blocks/combinations';
  import { getBlockElement } from '#shared/kinds/blocks/mistakes';
  import type { BoardProps } from '../../board-contract';
  import { getPlayerMessages } from '../../../ui/language';

  interface Props extends BoardProps<'blocks'> {
    blockIndex: number;
  }

  const { puzzle, position, blockIndex, onmove, mistakes = [] }: Props = $props();
  const messages = $derived(getPlayerMessages().play.blockTools);
  const block = $derived(puzzle.blocks[blockIndex]);
  const clue = $derived(formatClue(puzzle, block));
  const combinations = $derived(listBlockCombinations(block, puzzle.size));
  const isWrong = $derived(mistakes.includes(getBlockElement(blockIndex, puzzle.size)));

  /** A difference or a quotient starts with its larger value. */
  const formatCombination = ({ values, operators }: Combination): string =>
    operators
      .map((operator) =>
        ('-/'.includes(operator) ? values.toReversed() : values).join(OPERATOR_SIGNS[operator]),
      )
      .join(' = ');
</script>

<div role="group" aria-label={messages.combinations(clue)}>
  <strong class={{ error: isWrong }}>{clue}</strong>
  {#each combinations ?? [] as combination (combination)}
    {const { values } = $derived(combination)}
    <button
      class="button"
      aria-pressed={position.struckCombinations.includes(getCombinationKey(blockIndex, values))}
      title={messages.strike}
      disabled={!onmove}
      onclick={() => onmove?.({ type: 'combination', block: blockIndex, values })}
    >
      {formatCombination(combination)}
    </button>
  {:else}
    <span class="hint">{messages.tooManyCombinations}</span>
  {/each}
  {#if isWrong}<span class="error">{messages.wrongCombination}</span>{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    justify-content: center;
  }

  strong {
    padding-right: 4px;
  }

  .button {
    padding: 0 8px;
    opacity: 1;

    &[aria-pressed='true'] {
      border: 1px dashed var(--strong-rule);
      background: none;
      color: var(--faint-ink);
      text-decoration: line-through 2px;
    }
  }
</style>
