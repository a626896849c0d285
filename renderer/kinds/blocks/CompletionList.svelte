<!-- @component The completions of `design`, each a button with its thumbnail and its grade. -->
<script lang="ts">
  import type { Completion } from '#shared/kinds/blocks/completion/trials';
  import type { BlockPuzzle } from '#shared/kinds/blocks/model';
  import { t } from '../../ui/i18n';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    design: BlockPuzzle;
    completions: readonly Completion[];
    onchoose: (completion: Completion) => void;
  }

  const { design, completions, onchoose }: Props = $props();
  const messages = $derived(t().reasoning);
</script>

<ul aria-label={messages.candidates}>
  {#each completions as completion, index (index)}
    {const { puzzle, rating } = $derived(completion)}
    <li aria-label={messages.candidate(index + 1)}>
      <button onclick={() => onchoose(completion)}>
        <span class="picture" aria-hidden="true"><Thumbnail {puzzle} /></span>
        <span class="rating">
          <strong>{messages.grades[rating.grade]}</strong>
          {#if rating.effort !== undefined}
            <span class="hint">{messages.effort} {rating.effort}</span>
          {/if}
        </span>
        <span class="hint">{t().blocks.summary(puzzle.size, puzzle.blocks.length)}</span>
        {#if String(puzzle.square) === String(design.square)}
          <span class="hint">{t().blockDesign.ownSquare}</span>
        {/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(min(190px, 45%), 22%), 1fr));
    gap: 12px;
    padding: 4px 16px 16px;
    overflow-y: auto;
  }

  button {
    display: grid;
    gap: 2px;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 10px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--sheet);
    text-align: start;

    &:hover {
      border-color: var(--accent);
    }
  }

  .picture {
    aspect-ratio: 1;
    container-type: size;
  }

  .rating {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  strong {
    font: 600 15px/1.5 var(--serif);
  }
</style>
