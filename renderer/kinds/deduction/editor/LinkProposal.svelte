<!-- @component Shows how a clue reads if its unknown words link its categories, and confirms those words. -->
<script lang="ts">
  import { uniqueBy } from '#shared/core/lists';
  import type { Link, Reading } from '#shared/kinds/deduction/language/parser/reading';
  import { listDeclarations, type DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { t } from '../../../ui/i18n';
  import ClaimSentences from './ClaimSentences.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    proposals: readonly Reading[];
    onconfirm: (links: readonly Link[]) => void;
  }

  const { puzzle, proposals, onconfirm }: Props = $props();
  const messages = $derived(t().deduction.wording);
  const links = $derived(
    uniqueBy(
      proposals.flatMap(({ unknownLinks }) => unknownLinks),
      ({ word, id }) => `${id} ${word}`,
    ),
  );
  const words = $derived([...new Set(links.map(({ word }) => word))]);
  const names = $derived(
    listDeclarations(puzzle)
      .filter(({ id }) => links.some((link) => link.id === id))
      .map(({ name }) => name),
  );
</script>

<div class="proposal">
  <p>{messages.proposal} <ClaimSentences {puzzle} claims={proposals[0].claims} /></p>
  <button class="button" onclick={() => onconfirm(links)}>
    {messages.confirmLinks(words, names)}
  </button>
</div>

<style>
  .proposal {
    display: grid;
    justify-items: start;
    gap: 0.4rem;
  }

  p {
    margin: 0;
  }

  button {
    height: auto;
    padding-block: 0.35rem;
    text-align: start;
    white-space: normal;
  }
</style>
