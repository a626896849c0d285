<!-- @component Lists generated puzzles, which can be added to the current project. -->
<script lang="ts" generics="K extends Kind">
  import Check from '@lucide/svelte/icons/check';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import type { GeneratedPuzzle } from '#shared/core/generator';
  import { DEFINITIONS, type Kind, type Puzzles } from '#shared/kinds/registry';
  import { createSourceFromPuzzle } from '#shared/project/puzzle-source';
  import type { GeneratorViews } from '../../kinds/contract';
  import { t } from '../../ui/i18n';
  import { getItemName, appendPuzzles } from '../commands';
  import { GENERATOR_STATES } from './generator-state.svelte';
  import { getStudio } from '../studio.svelte';

  interface Props {
    kind: K;
    candidates: readonly GeneratedPuzzle<Puzzles[K]>[];
    generator: GeneratorViews<K>;
    /** The ids of the current project's puzzles, by canonical key. */
    savedIdsByKey: ReadonlyMap<string, string>;
    /** The progress of the batch. */
    children: Snippet;
  }

  const { kind, candidates, generator, savedIdsByKey, children }: Props = $props();
  const studio = getStudio();
  const messages = $derived(t().reasoning);

  const entries = $derived(
    candidates.map((candidate) => {
      const key = DEFINITIONS[kind].getCanonicalKey(candidate.puzzle);
      return { ...candidate, key, savedId: savedIdsByKey.get(key) };
    }),
  );
  const unsavedEntries = $derived(entries.filter(({ savedId }) => !savedId));

  function addToProject(selectedEntries: typeof entries): void {
    const savedPuzzles = studio.project ? studio.store.listPuzzles(studio.project.id) : [];
    const titles = savedPuzzles.map(({ title }) => title);
    const sources = selectedEntries.map(({ puzzle, rating }) => {
      const baseTitle = generator.getTitle(puzzle, messages.grades[rating.grade]);
      const hasOwnTitle = puzzle.title !== '' && !titles.includes(baseTitle);
      const title = hasOwnTitle ? baseTitle : `${baseTitle} (${titles.length + 1})`;
      titles.push(title);
      return createSourceFromPuzzle(kind, { ...puzzle, title });
    });
    GENERATOR_STATES[kind].keyCache.addKeys(
      sources.map(({ text }, index) => [text, selectedEntries[index].key]),
    );
    appendPuzzles(studio, sources);
  }
</script>

<header>
  <div>{@render children()}</div>
  {#if entries.length > 0}
    <button
      class="button"
      disabled={unsavedEntries.length === 0}
      onclick={() => addToProject(unsavedEntries)}
    >
      <span class="clipped">
        {messages.addAll(studio.project ? getItemName(studio.project) : t().studio.untitledProject)}
      </span>
    </button>
  {/if}
</header>

<ul aria-label={messages.candidates}>
  {#each entries as entry, index (entry.key)}
    {const { puzzle, rating, savedId } = $derived(entry)}
    <li aria-label={messages.candidate(index + 1)}>
      <div class="picture"><generator.Preview {puzzle} /></div>
      <p>
        <strong>{messages.grades[rating.grade]}</strong>
        {#if rating.effort !== undefined}
          <span class="hint">
            {messages.effort}
            {rating.effort}
          </span>
        {/if}
      </p>
      <p class="hint">{generator.getCaption(puzzle)}</p>
      <button
        class="button"
        onclick={() => (savedId ? studio.select(savedId) : addToProject([entry]))}
      >
        {#if savedId}<Check />{messages.open}{:else}<Plus />{messages.add}{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  header {
    display: flex;
    gap: 16px;
    align-items: center;
    min-height: 64px;
    padding: 10px var(--page-margin);
  }

  header div {
    flex: 1;
  }

  header button {
    max-width: max(40%, 160px);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(190px, 15vw, 250px), 1fr));
    gap: 14px;
    padding: 0 var(--page-margin) 22px;
    overflow-y: auto;
  }

  li {
    display: grid;
    gap: 2px;
    padding: 12px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--sheet);
  }

  .picture {
    margin-bottom: 6px;
    aspect-ratio: 1;
    container-type: size;
  }

  li p {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  strong {
    font: 600 15px/1.5 var(--serif);
  }

  li button {
    margin-top: 6px;
  }
</style>
