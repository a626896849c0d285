<!-- @component One burst of confetti, upwards from the top of the parent element. -->
<script lang="ts">
  import { range } from '#shared/core/lists';
</script>

<div aria-hidden="true">
  {#each range(48) as pieceIndex (pieceIndex)}
    <i
      style:--across={Math.random() - 0.5}
      style:--up={0.3 + 0.7 * Math.random()}
      style:background="hsl({pieceIndex * 47} 75% 58%)"
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: -75vh 0 100%;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    bottom: 0;
    left: 50%;
    width: 8px;
    height: 14px;
    border-radius: 2px;
    opacity: 0;
    animation: burst 1.7s cubic-bezier(0.1, 0.7, 0.4, 1);
  }

  @keyframes burst {
    0%,
    60% {
      opacity: 1;
    }

    100% {
      rotate: calc(var(--across) * 6turn);
      translate: calc(var(--across) * 95cqw) calc(var(--up) * -70vh);
    }
  }
</style>
