<!-- @component Edits fields of the puzzle's text, so that invalid input is saved too. -->
<script lang="ts">
  import { getFieldValue, setField } from '#shared/text/fields';
  import { extractRules, withRules } from '#shared/kinds/numbers/format';
  import { IMPLIED_TARGETS, PRESETS } from '#shared/kinds/numbers/presets';
  import { BASE_RULE_NAMES, DEFAULT_RULES } from '#shared/kinds/numbers/rules';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import { t } from '../../ui/i18n';
  import TextField from '../../ui/TextField.svelte';
  import RuleSwitches from './RuleSwitches.svelte';

  /** Used when the current numbers are not a valid hand of the preset. */
  const SAMPLE_HANDS = { 'make-10': '1 1 5 8', '24': '3 3 8 8' } as const;

  interface Props {
    text: string;
    /** The target to display if `text` has no `target` field. */
    target: bigint;
    /** Hides the rules in a short window, for a view that needs the height. */
    isCompact: boolean;
    editText: (text: string, field?: string) => void;
  }

  const { text, target, isCompact, editText }: Props = $props();

  const parsedRules = $derived(extractRules(text));
  const rules = $derived(parsedRules.ok ? parsedRules.value : DEFAULT_RULES.countdown);

  function applyPreset(presetName: keyof typeof SAMPLE_HANDS): void {
    const { base, tiles, drawn } = PRESETS[presetName];
    const numbers = getFieldValue(text, 'numbers')?.normalize('NFKC').match(/\d+/g) ?? [];
    const isValidHand =
      numbers.length === drawn && numbers.every((number) => tiles.includes(Number(number)));
    const textWithHand = isValidHand ? text : setField(text, 'numbers', SAMPLE_HANDS[presetName]);
    editText(
      setField(
        withRules(textWithHand, DEFAULT_RULES[base]),
        'target',
        `${IMPLIED_TARGETS[presetName]}`,
      ),
    );
  }
</script>

<div class="form">
  {#each ['numbers', 'target'] as const as key (key)}
    <label class={key}>
      <span class="caption">{t().numbers[key]}</span>
      <TextField
        value={getFieldValue(text, key) ?? (key === 'target' ? String(target) : '')}
        ontype={(value) => editText(setField(text, key, value), key)}
      />
    </label>
  {/each}
  <div class={['rules', { isCompact }]}>
    <SegmentedControl
      label={t().numbers.rules}
      options={BASE_RULE_NAMES}
      isManual
      getOptionLabel={(presetName) => t().numbers.presets[presetName]}
      bind:value={() => rules.base, (base) => editText(withRules(text, DEFAULT_RULES[base]))}
    />
    <div class="presets">
      {#each ['make-10', '24'] as const as presetName (presetName)}
        <button class="button" onclick={() => applyPreset(presetName)}>
          {t().numbers.presets[presetName]}
        </button>
      {/each}
    </div>
    <RuleSwitches {rules} onchange={(changedRules) => editText(withRules(text, changedRules))} />
  </div>
</div>

<style>
  .form {
    display: grid;
    grid-template-columns: 3fr 1fr;
    gap: 8px 12px;
    padding: 10px 16px;
    border-bottom: 1px solid var(--rule);
  }

  label {
    display: grid;
    gap: 3px;
    min-width: 0;
  }

  label :global(input) {
    width: 100%;
    font-size: clamp(16px, 1.5vw, 20px);
  }

  .numbers :global(input) {
    word-spacing: 0.25em;
  }

  .presets {
    display: flex;
    gap: 4px;
    margin-right: auto;
  }

  .rules {
    display: flex;
    flex-wrap: wrap;
    grid-column: span 2;
    gap: 8px 4px;
    align-items: center;
  }

  @media (height < 800px) {
    .rules.isCompact {
      display: none;
    }
  }
</style>
