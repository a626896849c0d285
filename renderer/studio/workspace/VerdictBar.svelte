<!-- @component The verdict as an icon, a colour and text, with the same layout for every kind. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CirclePause from '@lucide/svelte/icons/circle-pause';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Layers from '@lucide/svelte/icons/layers';
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import Palette from '@lucide/svelte/icons/palette';
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import type { VerdictLine } from '../../kinds/contract';

  const ICONS = {
    unique: CircleCheck,
    multiple: Layers,
    none: CircleX,
    theme: Palette,
    unfinished: PencilLine,
    pending: LoaderCircle,
    stopped: CirclePause,
    error: TriangleAlert,
  };

  interface Props {
    line: VerdictLine;
    /** Whether the verdict is acceptable for the puzzle's kind. */
    isValid: boolean;
    children: Snippet;
  }

  const { line, isValid, children }: Props = $props();
</script>

<div data-verdict={line.verdict} class={{ isValid }}>
  <p role="status">
    <!-- All icons stay mounted, because mounting one takes longer than most checks. -->
    {#each Object.entries(ICONS) as [verdict, Icon] (verdict)}
      <i hidden={verdict !== line.verdict}><Icon /></i>
    {/each}
    <strong>{line.headline}</strong>
    <span title={line.detail}>{line.detail}</span>
  </p>
  {@render children()}
</div>

<style>
  div {
    --tone: var(--faint-ink);
    display: flex;
    flex: none;
    gap: 8px;
    align-items: center;
    min-height: 48px;
    padding: 3px 12px 3px 19px;
    border-block: 1px solid var(--rule);
    transition: background-color 150ms;
  }

  [data-verdict='unique'] {
    --tone: var(--good);
    background-color: var(--good-wash);
  }

  [data-verdict='multiple'],
  [data-verdict='unfinished'] {
    --tone: var(--doubt);
    background-color: var(--doubt-wash);
  }

  [data-verdict='theme'],
  [data-verdict='multiple'].isValid {
    --tone: var(--accent);
    background-color: var(--accent-wash);
  }

  [data-verdict='none'],
  [data-verdict='error'] {
    --tone: var(--bad);
    background-color: var(--bad-wash);
  }

  /* Most checks end within two frames, and must not make the bar flicker. */
  [data-verdict='pending'] {
    transition-delay: 100ms;
  }

  [data-verdict='pending'] :global(.lucide) {
    animation: spin 1s linear 200ms infinite;
  }

  p {
    display: flex;
    flex: 1;
    gap: 12px;
    align-items: center;
    min-width: 0;
  }

  i {
    display: flex;
  }

  p :global(.lucide) {
    width: 19px;
    height: 19px;
    color: var(--tone);
  }

  strong {
    flex: none;
    color: var(--tone);
    font-size: 15px;
  }

  span {
    max-height: 4.35em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  @media (width < 600px) {
    div {
      flex-wrap: wrap;
      gap: 2px 6px;
      padding-left: 12px;
    }

    /* The buttons share the headline's row, and the detail has a row of its own. */
    p {
      display: contents;
    }

    strong {
      margin-right: auto;
    }

    span {
      flex-basis: 100%;
      order: 1;
    }
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
