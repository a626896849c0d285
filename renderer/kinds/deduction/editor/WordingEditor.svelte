<!--
  @component A sample sentence for each category and group, which expands to its phrase fields.
-->
<script lang="ts">
  import {
    createItemSet,
    createUnion,
    ITEM_WORDING_KEYS,
    type Category,
    type DeductionPuzzle,
    type Group,
  } from '#shared/kinds/deduction/model';
  import { SentenceRenderer } from '#shared/kinds/deduction/language/renderer/sentence-renderer';
  import { t } from '../../../ui/i18n';
  import ItemPhrases from './ItemPhrases.svelte';
  import PhraseFields, { type PhraseKey } from './PhraseFields.svelte';
  import VoiceFields from './VoiceFields.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    onedit: (puzzle: DeductionPuzzle) => void;
  }

  const POSITION_KEYS = [
    'most',
    'least',
    'end',
    'after',
    'before',
    'next',
    'apart',
    'between',
    'rising',
    'falling',
  ] as const;

  const { puzzle, onedit }: Props = $props();
  const sentenceRenderer = $derived(new SentenceRenderer(puzzle, t().sentences));
  const [firstCategory, ...otherCategories] = $derived(puzzle.categories);

  function renderSample(declaration: Category | Group): string {
    const { nameCategory } = sentenceRenderer.lexicon;
    if (declaration === nameCategory) {
      const names = nameCategory.items.slice(0, 2).map(({ id }) => createItemSet(id));
      return sentenceRenderer.renderSentence({ type: 'different', items: createUnion(names) });
    }
    const subject = createItemSet(
      (declaration === firstCategory ? otherCategories[0] : firstCategory).items[0].id,
    );
    const target =
      'arrangement' in declaration
        ? createItemSet(declaration.items[0].id)
        : { type: 'group' as const, id: declaration.id };
    return sentenceRenderer.renderSentence({ type: 'is', subject, negated: false, target });
  }

  const isOrdered = (declaration: Category | Group): boolean =>
    'arrangement' in declaration && declaration.arrangement !== 'category';

  function getMainKeys(declaration: Category | Group): readonly PhraseKey[] {
    if (!('arrangement' in declaration)) return ['is', 'not'];
    return isOrdered(declaration)
      ? [...ITEM_WORDING_KEYS, 'more', 'less', 'unit', 'links']
      : [...ITEM_WORDING_KEYS, 'links'];
  }
</script>

<VoiceFields {puzzle} {onedit} />
{#each [...otherCategories, firstCategory, ...puzzle.groups] as declaration, index (index)}
  <details>
    <summary><strong>{declaration.name}</strong> <span>{renderSample(declaration)}</span></summary>
    <PhraseFields {puzzle} {declaration} keys={getMainKeys(declaration)} {onedit} />
    {#if isOrdered(declaration)}
      <details class="nested">
        <summary>{t().deduction.phrases.positions}</summary>
        <PhraseFields {puzzle} {declaration} keys={POSITION_KEYS} {onedit} />
      </details>
    {/if}
    {#if 'arrangement' in declaration}
      <ItemPhrases {puzzle} category={declaration} {onedit} />
    {/if}
  </details>
{/each}

<style>
  summary {
    padding-block: 3px;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  span {
    margin-left: 6px;
    font-family: var(--serif);
  }

  .nested {
    margin-top: 4px;
    font-size: 13px;
  }

  details[open] {
    margin-bottom: 8px;
  }
</style>
