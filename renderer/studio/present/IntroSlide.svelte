<!--
  @component
  The story, rules and clues, paginated so that a presentation remote can reach every card.
-->
<script lang="ts">
  import type { PuzzleText } from '#shared/core/play';
  import IllustratedText from '../../ui/IllustratedText.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import { computeFontScale } from './font-scale';

  interface Props {
    puzzleText: PuzzleText;
    pageIndex: number;
    /** Receives the number of pages at the current size. */
    onmeasure: (pageCount: number) => void;
  }

  const { puzzleText, pageIndex, onmeasure }: Props = $props();
  const { story, rules, clues, pictureLabels } = $derived(puzzleText);

  let contentRect = $state<DOMRectReadOnly>();

  /** CSS columns overflow horizontally, and each column is one page. */
  function scrollToPage(columns: HTMLElement): void {
    if (!contentRect) return;
    onmeasure(Math.round(columns.scrollWidth / contentRect.width));
    columns.scrollLeft = pageIndex * contentRect.width;
  }
</script>

<div
  style:font-size="{computeFontScale([...story, rules, ...clues].join(), 0.62)}em"
  bind:contentRect
  {@attach scrollToPage}
>
  {#each story as line, index (index)}
    <p>
      <IllustratedText text={line} labels={pictureLabels} />
    </p>
  {/each}
  <p><Ruby text={rules} /></p>
  {#each clues as clue, index (index)}
    <p class="clue">
      <b>{index + 1}</b> <span><IllustratedText text={clue} labels={pictureLabels} /></span>
    </p>
  {/each}
</div>

<style>
  div {
    max-height: 100%;
    overflow: hidden;
    columns: 100vw;
    column-fill: auto;
    column-gap: 0;
  }

  p {
    padding-block: 0.25em;
    break-inside: avoid;
  }

  .clue {
    display: grid;
    grid-template-columns: 1.4em 1fr;
    gap: 0.5em;
  }

  b {
    color: var(--accent);
    text-align: right;
    white-space: nowrap;
  }
</style>
