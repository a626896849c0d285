<!--
  @component Edits the phrases `keys` of `declaration`: a category, item, group, trait or scale. Each
  alternative has a field, and a blank one follows them.
-->
<script lang="ts" module>
  import type { WordingKey } from '#shared/kinds/deduction/model';

  export type PhraseKey = Exclude<WordingKey, 'person' | 'thing'>;
</script>

<script lang="ts">
  import { setPhrase, toPhrase } from '#shared/kinds/deduction/edit-phrases';
  import { Lexicon } from '#shared/kinds/deduction/language/lexicon';
  import {
    joinAlternatives,
    splitAlternatives,
    type Declaration,
    type DeductionPuzzle,
  } from '#shared/kinds/deduction/model';
  import { t } from '../../../ui/i18n';
  import NameField from './NameField.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    declaration: Declaration;
    keys: readonly PhraseKey[];
    onedit: (puzzle: DeductionPuzzle) => void;
  }

  const SINGLE_VALUED_KEYS: readonly PhraseKey[] = ['unit', 'rising', 'falling', 'links'];

  const { puzzle, declaration, keys, onedit }: Props = $props();
  const messages = $derived(t().deduction.phrases);
  const lexicon = $derived(new Lexicon(puzzle, t().sentences));

  function listFieldValues(key: PhraseKey): string[] {
    const phrase = declaration.wording?.[key] ?? '';
    return SINGLE_VALUED_KEYS.includes(key) ? [phrase] : [...splitAlternatives(phrase), ''];
  }

  function commitPhrase(key: PhraseKey, index: number, text: string): void {
    const phrase = text && toPhrase(lexicon, declaration.id, key, text);
    const alternatives = listFieldValues(key).with(index, phrase).filter(Boolean);
    onedit(setPhrase(puzzle, declaration.id, key, joinAlternatives(alternatives)));
  }
</script>

<div class="fields">
  {#each keys as key (key)}
    {const label = $derived(messages.keys[key])}
    <div class="phrase">
      <span class="hint" aria-hidden="true">{label}</span>
      {#each listFieldValues(key) as value, index (index)}
        <NameField
          aria-label={index === 0 ? label : messages.alternative(label, index + 1)}
          placeholder={
            index === 0
              ? lexicon.getDefaultPhrase(declaration.id, key) || messages.examples[key]
              : messages.addAlternative
          }
          {value}
          oncommit={(text) => commitPhrase(key, index, text)}
        />
      {/each}
    </div>
  {/each}
</div>

<style>
  .fields {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
    gap: 6px;
  }

  .phrase {
    display: grid;
    align-content: start;
    gap: 2px;
    font-size: 12px;
  }

  span {
    font-size: inherit;
  }
</style>
