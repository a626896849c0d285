<!--
  @component Lists `claims` as sentences in the language of `puzzle`, whose comparisons do not depend
  on the author's words.
-->
<script lang="ts">
  import { SentenceRenderer } from '#shared/kinds/deduction/language/renderer/sentence-renderer';
  import { SENTENCE_MESSAGES } from '#shared/kinds/deduction/language/sentences';
  import type { Claim, DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { getCardReader } from '#shared/kinds/deduction/wording/card-reader';
  import { detectPuzzleLanguage } from '#shared/kinds/deduction/wording/puzzle-language';
  import { t } from '../../../ui/i18n';

  const { puzzle, claims }: { puzzle: DeductionPuzzle; claims: readonly Claim[] } = $props();
  const language = $derived(detectPuzzleLanguage(puzzle));
  const renderer = $derived(
    new SentenceRenderer(getCardReader(puzzle).plainDeclarations, SENTENCE_MESSAGES[language]),
  );
</script>

{#each claims as { statement, assumed }, index (index)}
  <span class="sentence">
    {#if assumed}<span class="tag doubt">{t().deduction.assumed}</span>{/if}
    {renderer.renderSentence(statement)}
  </span>
{/each}

<style>
  .sentence {
    display: block;
    overflow-wrap: anywhere;
  }
</style>
