<!--
  @component Previews a generated puzzle by its text, because all empty cross tables look alike.
-->
<script lang="ts">
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { listPictureLabels } from '#shared/kinds/deduction/pictures';
  import IllustratedText from '../../ui/IllustratedText.svelte';
  import Ruby from '../../ui/Ruby.svelte';

  const { puzzle }: { puzzle: DeductionPuzzle } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
<div tabindex="0">
  <p>
    <strong><Ruby text={puzzle.title} /></strong>
  </p>
  <p><Ruby text={puzzle.question} /></p>
  {#each puzzle.cards as { text }, index (index)}
    <p>
      <IllustratedText {text} labels={listPictureLabels(puzzle.categories)} />
    </p>
  {/each}
</div>

<style>
  div {
    height: 100%;
    padding-bottom: 1.2em;
    overflow-y: auto;
    font: 12.5px/1.35 var(--serif);
  }

  /* Fades out clipped text, to show that the list scrolls. */
  div:not(:focus-visible) {
    mask: linear-gradient(to top, transparent, #000 1.6em);
  }

  p + p {
    margin-top: 5px;
  }
</style>
