<!-- @component The kind's play board, in the position of `drill` after `moves`. -->
<script lang="ts" generics="K extends Kind">
  import { DEFINITIONS, type Kind, type Moves } from '#shared/kinds/registry';
  import { getDrillPosition } from '#shared/course/drill';
  import { deserializePuzzle } from '#shared/play/game-rules';
  import { BOARDS } from '../kinds/boards';
  import type { BoardExports, BoardProps } from '../kinds/board-contract';
  import '../player/game.css';
  import type { GuidedDrill } from './lesson-source';

  interface Props extends Omit<BoardProps<K>, 'puzzle' | 'position' | 'drillRule'> {
    drill: GuidedDrill<K>['drill'];
    moves: readonly Moves[K][];
  }

  const { drill, moves, ...boardProps }: Props = $props();
  const { PlayBoard } = $derived(BOARDS[drill.kind]);
  const { rules } = $derived(DEFINITIONS[drill.kind]);
  const puzzle = $derived(deserializePuzzle(drill));
  const position = $derived(
    moves.reduce(
      (current, move) => current && rules.applyMove(puzzle, current, move),
      getDrillPosition(drill),
    ),
  );
  let board = $state<BoardExports>();

  export const submitInput = (): boolean => board?.submitInput?.() ?? true;
</script>

<div class="game-frame">
  {#if position}
    <PlayBoard bind:this={board} {puzzle} {position} drillRule={drill.rule} {...boardProps} />
  {/if}
</div>
