<!-- @component Says which clues the wrong answer on the board of `game` violates. -->
<script lang="ts" generics="K extends Kind">
  import type { Kind } from '#shared/kinds/registry';
  import type { WatchedGame } from '#shared/lesson/class-overview';
  import { VIEWS } from '../../kinds/views';
  import { BoardState } from './board-state.svelte';

  const { game }: { game: WatchedGame & { kind: K } } = $props();
  const board = new BoardState<K>(() => game);
  const { BoardViolations } = $derived(VIEWS[board.kind]);
</script>

{#if BoardViolations && board.position}
  <BoardViolations puzzle={board.puzzle} position={board.position} />
{/if}
