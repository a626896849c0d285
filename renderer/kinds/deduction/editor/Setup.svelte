<!--
  @component Edits a puzzle's story and its declarations: categories, groups, traits and scales.
-->
<script lang="ts" module>
  /**
   * An edit rejected because item units do not match yet, as when `£` is added one cell at a time.
   * It is module state so that it survives a change of view, and applies only to the puzzle `base`.
   */
  let pendingEdit = $state.raw<{
    base: DeductionPuzzle;
    edited: DeductionPuzzle;
    parseError: ParseError;
  }>();
</script>

<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick, untrack } from 'svelte';
  import type { ParseError } from '#shared/core/parse-error';
  import { addDeclaration, updateDeclaration } from '#shared/kinds/deduction/declarations';
  import {
    createItemSet,
    getListedItems,
    listDeclarations,
    type DeductionPuzzle,
    type Id,
  } from '#shared/kinds/deduction/model';
  import { removeDeclarations, type Removal } from '#shared/kinds/deduction/remove-declarations';
  import { renameDeclarations } from '#shared/kinds/deduction/rename-declarations';
  import { SentenceRenderer } from '#shared/kinds/deduction/language/renderer/sentence-renderer';
  import Dialog from '../../../ui/Dialog.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { describeCause, t } from '../../../ui/i18n';
  import StoryEditor from '../story/StoryEditor.svelte';
  import ThemeStoryEditor from '../story/ThemeStoryEditor.svelte';
  import CategoryTable from './CategoryTable.svelte';
  import NameField from './NameField.svelte';
  import PhraseFields from './PhraseFields.svelte';
  import type { ProposeEdit } from './propose-edit';
  import SetPicker from './SetPicker.svelte';
  import WordingEditor from './WordingEditor.svelte';

  const PHRASE_KEYS = { traits: ['is', 'not'], scales: ['more', 'less', 'most', 'least'] } as const;

  const { puzzle, proposeEdit }: { puzzle: DeductionPuzzle; proposeEdit: ProposeEdit } = $props();
  const messages = $derived(t().deduction.setup);
  const sentenceRenderer = $derived(new SentenceRenderer(puzzle, t().sentences));

  // The generator writes no clues about groups.
  const declarationTypes = $derived(
    puzzle.isTheme ? (['traits', 'scales'] as const) : (['traits', 'scales', 'groups'] as const),
  );

  let parseError = $state.raw(
    untrack(() => (pendingEdit?.base === puzzle ? pendingEdit.parseError : undefined)),
  );
  let confirmation = $state.raw<{ removal: Removal; texts: typeof messages.change }>();

  const pendingPuzzle = $derived(pendingEdit?.base === puzzle ? pendingEdit.edited : undefined);

  function applyEdit(editedPuzzle: DeductionPuzzle, field?: string): void {
    const result = proposeEdit(editedPuzzle, field);
    parseError = result.ok ? undefined : result.error;
    pendingEdit = undefined;
  }

  /** Adds a declaration of `type`, and selects its name, which is directly above `addButton`. */
  async function addAndFocus(
    type: (typeof declarationTypes)[number],
    addButton: HTMLElement,
  ): Promise<void> {
    applyEdit(addDeclaration(puzzle, type, messages.stems[type]));
    await tick();
    const nameInput = addButton.previousElementSibling?.querySelector('input');
    nameInput?.focus();
    nameInput?.select();
  }

  function editTable(editedPuzzle: DeductionPuzzle): void {
    applyEdit(editedPuzzle);
    if (parseError?.code === 'outlierItem')
      pendingEdit = { base: puzzle, edited: editedPuzzle, parseError };
  }

  function discardPendingEdit(): void {
    parseError = undefined;
    pendingEdit = undefined;
  }

  /** Applies `removal`, after a confirmation with `texts` if it affects any statement. */
  function requestChange(removal: Removal, texts = messages.change): void {
    if (removal.droppedClaims.length + removal.narrowedClaims.length > 0)
      confirmation = { removal, texts };
    else editTable(removal.puzzle);
  }

  function requestRemoval(ids: Id[]): void {
    const shownPuzzle = pendingPuzzle ?? puzzle;
    const names = listDeclarations(shownPuzzle)
      .filter(({ id }) => ids.includes(id))
      .map(({ name }) => name);
    requestChange(removeDeclarations(shownPuzzle, ids), messages.removal(names));
  }
</script>

<div class="setup">
  {#if parseError}
    <p class="error parse-error" role="alert">
      {(pendingPuzzle ? messages.notApplied : messages.refused)(describeCause(parseError))}
      {#if pendingPuzzle}
        <button class="button" onclick={discardPendingEdit}>
          {messages.revert}
        </button>
      {/if}
    </p>
  {/if}
  <section>
    <h2 class="caption">{messages.sorts.categories}</h2>
    <p class="hint">{messages.about.categories}</p>
    <CategoryTable
      puzzle={pendingPuzzle ?? puzzle}
      onedit={editTable}
      onchange={requestChange}
      onremove={requestRemoval}
    />
  </section>

  <section>
    <h2 class="caption">{messages.wording}</h2>
    <p class="hint">{messages.aboutWording}</p>
    <WordingEditor {puzzle} onedit={applyEdit} />
  </section>

  {#each declarationTypes as declarationType (declarationType)}
    <section>
      <h2 class="caption">{messages.sorts[declarationType]}</h2>
      <p class="hint">{messages.about[declarationType]}</p>
      {#each puzzle[declarationType] as declaration, index (index)}
        <div class="declared">
          <NameField
            aria-label="{messages.stems[declarationType]} {index + 1}"
            value={declaration.name}
            oncommit={(name) =>
              applyEdit(renameDeclarations(puzzle, new Map([[declaration.id, name]])))
            }
          />
          {#if declarationType === 'groups'}
            <div class="members">
              <SetPicker
                declarations={{ ...puzzle, groups: [] }}
                label={messages.member(declaration.name)}
                allows="list"
                set={{ type: 'union', parts: puzzle.groups[index].items.map(createItemSet) }}
                onchange={(set) =>
                  applyEdit(
                    updateDeclaration(puzzle, declaration.id, { items: getListedItems(set, []) }),
                  )
                }
              />
            </div>
          {:else}
            <PhraseFields
              {puzzle}
              {declaration}
              keys={PHRASE_KEYS[declarationType]}
              onedit={applyEdit}
            />
          {/if}
          <IconButton
            icon={X}
            label={messages.remove(declaration.name)}
            data-once
            onclick={() => requestRemoval([declaration.id])}
          />
        </div>
      {/each}
      <button
        class="button"
        data-once
        onclick={({ currentTarget }) => addAndFocus(declarationType, currentTarget)}
      >
        <Plus />{messages.add[declarationType]}
      </button>
    </section>
  {/each}

  <section>
    <h2 class="caption">{messages.story}</h2>
    {#if puzzle.isTheme}
      <ThemeStoryEditor theme={puzzle} onedit={applyEdit} />
    {:else}
      <StoryEditor {puzzle} onedit={applyEdit} />
    {/if}
  </section>
</div>

{#if confirmation}
  {const { removal, texts } = $derived(confirmation)}
  {const { puzzle: editedPuzzle, droppedClaims, narrowedClaims } = $derived(removal)}
  <Dialog
    title={texts.title}
    confirmLabel={texts.confirm}
    onconfirm={() => {
      editTable(editedPuzzle);
      return true;
    }}
    onclose={() => (confirmation = undefined)}
  >
    {#each
      [
        [texts.dropped, droppedClaims],
        [messages.narrowed, narrowedClaims],
      ] as const as [heading, claims] (heading)
    }
      {#if claims.length > 0}
        <p>{heading}</p>
        <ul class="hint">
          {#each claims as { card, claim }, index (index)}
            <li>
              <b>{t().deduction.card(card + 1)}:</b>
              {sentenceRenderer.renderSentence(claim.statement)}
            </li>
          {/each}
        </ul>
      {/if}
    {/each}
  </Dialog>
{/if}

<style>
  .setup,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .setup {
    gap: 22px;
    width: min(100%, 980px);
    margin-inline: auto;
  }

  section > button {
    justify-self: start;
  }

  .parse-error {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--bad-wash);
  }

  .declared {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: end;
  }

  .declared > :global(input) {
    flex: none;
    width: 110px;
    font-weight: 600;
  }

  .members {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 4px;
  }
</style>
