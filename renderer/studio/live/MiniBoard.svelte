<!-- @component A small picture of `game`, above a bar of its progress. -->
<script lang="ts" generics="K extends Kind">
  import type { Kind } from '#shared/kinds/registry';
  import type { WatchedGame } from '#shared/lesson/class-overview';
  import type { GameAnalysis } from '#shared/play/analyze-game';
  import { VIEWS } from '../../kinds/views';
  import { t } from '../../ui/i18n';
  import { BoardState } from './board-state.svelte';

  const props: { game: WatchedGame & { kind: K }; analysis: GameAnalysis | undefined } = $props();
  const board = new BoardState<K>(() => props.game);
  const { Thumbnail } = $derived(VIEWS[board.kind]);
  const { mistakes, progress = 0 } = $derived<Partial<GameAnalysis>>(props.analysis ?? {});
</script>

<span class="picture" aria-hidden="true">
  <Thumbnail puzzle={board.puzzle} position={board.position} {mistakes} />
</span>
<progress aria-label={t().live.overview.progress} value={progress}></progress>

<style>
  .picture {
    display: block;
    width: min(100%, var(--thumbnail-size, 104px) + 8px);
    height: var(--thumbnail-size, 104px);
    margin: 2px auto;
    container-type: size;
  }

  progress {
    display: block;
    width: 100%;
    height: 6px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    appearance: none;
    background: var(--rule);

    &::-webkit-progress-bar {
      background: none;
    }

    &::-webkit-progress-value {
      background: var(--good);
    }

    &::-moz-progress-bar {
      background: var(--good);
    }
  }
</style>
