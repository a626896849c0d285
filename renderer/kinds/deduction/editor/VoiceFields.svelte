<!-- @component Edits what all derived sentences share: the reading level and the individuals' noun. -->
<script lang="ts">
  import { setIndividualNoun } from '#shared/kinds/deduction/edit-phrases';
  import { Lexicon } from '#shared/kinds/deduction/language/lexicon';
  import { READING_LEVELS, type DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { t } from '../../../ui/i18n';
  import SegmentedControl from '../../../ui/SegmentedControl.svelte';
  import NameField from './NameField.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    onedit: (puzzle: DeductionPuzzle) => void;
  }

  const NOUN_KEYS = ['person', 'thing'] as const;

  const { puzzle, onedit }: Props = $props();
  const messages = $derived(t().deduction.phrases);
  const { level, noun, nameCategory } = $derived(new Lexicon(puzzle, t().sentences));
  const nounKey = $derived(noun.isPerson ? 'person' : 'thing');
  const customNoun = $derived(
    puzzle.categories.map(({ wording }) => wording?.[nounKey]).find(Boolean) ?? '',
  );

  function commitNoun(key: (typeof NOUN_KEYS)[number], text: string): void {
    onedit(setIndividualNoun(puzzle, (nameCategory ?? puzzle.categories[0]).id, key, text));
  }
</script>

<div class="voice">
  <div>
    <span class="hint" aria-hidden="true">{t().deduction.story.readingLevel}</span>
    <SegmentedControl
      label={t().deduction.story.readingLevel}
      options={READING_LEVELS}
      getOptionLabel={(option) => t().deduction.story.readingLevels[option]}
      bind:value={() => level, (readingLevel) => onedit({ ...puzzle, readingLevel })}
    />
  </div>
  <div>
    <span class="hint" aria-hidden="true">{messages.individuals}</span>
    <SegmentedControl
      label={messages.individuals}
      options={NOUN_KEYS}
      getOptionLabel={(key) => messages.nounTypes[key]}
      bind:value={() => nounKey, (key) => commitNoun(key, customNoun || messages.defaultNouns[key])}
    />
  </div>
  <label>
    <span class="hint">{messages.noun}</span>
    <NameField
      placeholder={noun.singular}
      value={customNoun}
      oncommit={(text) => commitNoun(nounKey, text)}
    />
  </label>
</div>

<style>
  .voice {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    margin-bottom: 8px;
  }

  .voice > * {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    max-width: 100%;
  }

  label {
    width: 150px;
  }

  span {
    font-size: 12px;
  }
</style>
