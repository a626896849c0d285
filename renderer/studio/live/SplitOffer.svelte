<!-- @component The kind's offer to rewrite the cards of `puzzle`, so that `teamSize` are needed. -->
<script lang="ts" generics="K extends Kind">
  import type { Kind } from '#shared/kinds/registry';
  import { serializeForPlay, type SerializedPuzzle } from '#shared/play/game-rules';
  import { VIEWS } from '../../kinds/views';
  import { getParsedPuzzle } from './parsed-puzzles';

  interface Props {
    puzzle: { kind: K; text: string };
    teamSize: number;
    onapply: (puzzle: SerializedPuzzle) => unknown;
  }

  const { puzzle, teamSize, onapply }: Props = $props();
  const { CardSplitter } = $derived(VIEWS[puzzle.kind]);
</script>

<CardSplitter
  puzzle={getParsedPuzzle(puzzle)}
  {teamSize}
  onapply={(editedPuzzle) => onapply(serializeForPlay(puzzle.kind, editedPuzzle))}
/>
