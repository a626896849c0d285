<!-- @component The bar above a drill's board: `text`, `note` and controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import PupilText from './PupilText.svelte';

  interface Props {
    text: string;
    note?: string;
    /** On a short phone, hides `note`, or the whole bar if it has no controls. */
    isCollapsed: boolean;
    children?: Snippet;
  }

  const { text, note, isCollapsed, children }: Props = $props();
</script>

<div class={['task-bar', { isCollapsed, hasControls: children !== undefined }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
  <div class="text" tabindex="0">
    <p>
      <strong><PupilText {text} /></strong>
    </p>
    {#if note}
      <p class="note"><PupilText text={note} /></p>
    {/if}
  </div>
  {@render children?.()}
</div>

<style>
  .task-bar {
    display: flex;
    gap: 4px;
    align-items: center;
    min-height: min(64px, 12vh);
    padding: 6px max(12px, 50cqw - 600px) 6px max(20px, 50cqw - 600px);
    font-size: 16px;
  }

  .text {
    flex: 1;
    max-height: 24vh;
    padding-block: 2px;
    overflow-y: auto;
  }

  strong {
    font-weight: 600;
  }

  .note {
    color: var(--faint-ink);
    font-size: 0.92em;
  }

  @container (width < 560px) {
    .task-bar {
      padding: 4px 4px 4px 10px;
      font-size: 14px;
    }

    @media (height < 720px) {
      .isCollapsed:not(.hasControls) {
        min-height: 0;
        padding-block: 2px 0;
      }

      .isCollapsed:not(.hasControls) .text,
      .isCollapsed .note {
        display: none;
      }
    }
  }

  /* A phone in landscape needs the height for the board's controls. */
  @media (height < 480px) {
    .task-bar {
      padding: 0 4px 0 12px;
      font-size: 14px;
    }

    .hasControls .note {
      display: none;
    }
  }
</style>
