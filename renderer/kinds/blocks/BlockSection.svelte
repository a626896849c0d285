<!-- @component Changes one block's clue, or splits it. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import {
    computeClue,
    formatClue,
    getApplicableOperators,
    getDefaultOperator,
    hideOperatorReversibly,
    parseClue,
    serializeClue,
    OPERATOR_SIGNS,
  } from '#shared/kinds/blocks/clue';
  import { revealOperator } from '#shared/kinds/blocks/hidden-operators';
  import {
    OPERATORS,
    type Block,
    type BlockPuzzle,
    type Clue,
    type Operator,
  } from '#shared/kinds/blocks/model';
  import type { ParseError } from '#shared/core/parse-error';
  import { describeCause, t } from '../../ui/i18n';
  import { getUndoDirection } from '../../ui/undo';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    puzzle: BlockPuzzle;
    index: number;
    /** Whether the clue's value is computed from the square instead of entered by the author. */
    followsSquare: boolean;
    /** Whether the square violates this block's clue. */
    isViolated: boolean;
    onclue: (clue: Clue | null, field?: string) => void;
    onlock: (locked: boolean) => void;
    onsplit: () => void;
    /** Enter calls `onnext` to focus the next block's clue. Escape calls `onleave`. */
    onnext: () => void;
    onleave: () => void;
  }

  const {
    puzzle,
    index,
    followsSquare,
    isViolated,
    onclue,
    onlock,
    onsplit,
    onnext,
    onleave,
  }: Props = $props();
  const { cells, clue, locked = false } = $derived(puzzle.blocks[index]);
  const isHidden = $derived(clue?.operator === '?');
  const revealedClue = $derived(
    revealOperator(puzzle.blocks[index], followsSquare ? puzzle.square : null, puzzle.square),
  );
  /** While clues follow the square, the buttons choose the operator that a hidden clue hides. */
  const selectedOperator = $derived((followsSquare ? revealedClue : clue)?.operator);

  /** The state of text input. Valid text is applied immediately, so that the verdict updates. */
  interface PendingInput {
    /** The clue before the input began. It is restored while the text is invalid. */
    readonly originalClue: Clue | null;
    readonly lastValidClue: Clue | null;
    readonly invalid?: { readonly text: string; readonly error: ParseError };
    /** The blocks after the last keystroke. Any other edit invalidates this state. */
    readonly blocks: readonly Block[];
  }

  let lastInput = $state.raw<PendingInput>();
  const pendingInput = $derived(lastInput?.blocks === puzzle.blocks ? lastInput : undefined);
  const invalidInput = $derived(pendingInput?.invalid);

  function selectClue(selectedClue: Clue | null): void {
    lastInput = undefined;
    onclue(selectedClue);
  }

  function applyInput(nextInput: Omit<PendingInput, 'blocks'>): void {
    const appliedClue = nextInput.invalid ? nextInput.originalClue : nextInput.lastValidClue;
    if (serializeClue(appliedClue) !== serializeClue(clue)) onclue(appliedClue, `clue ${index}`);
    lastInput = { ...nextInput, blocks: puzzle.blocks };
  }

  function handleInput(text: string): void {
    const { originalClue = clue, lastValidClue = clue } = pendingInput ?? {};
    const parseResult = parseClue(text.trim() || '?', cells.length, getDefaultOperator(puzzle));
    if (parseResult.ok) applyInput({ originalClue, lastValidClue: parseResult.value });
    else applyInput({ originalClue, lastValidClue, invalid: { text, error: parseResult.error } });
  }

  function handleBlur(): void {
    if (!invalidInput) lastInput = undefined;
  }

  function getClueForOperator(operator: Operator): Clue | null {
    if (followsSquare) {
      const computedClue = puzzle.square && computeClue(operator, cells, puzzle.square);
      return isHidden ? hideOperatorReversibly(computedClue, cells.length) : computedClue;
    }
    const isApplicable = getApplicableOperators(cells.length).includes(operator);
    return clue && isApplicable ? { operator, value: clue.value } : null;
  }

  function handleKeydown(event: KeyboardEvent): void {
    if (pendingInput?.invalid && getUndoDirection(event) === 'undo')
      applyInput({ ...pendingInput, invalid: undefined });
    else if (invalidInput && event.key === 'Escape') lastInput = undefined;
    else if (event.key === 'Escape') onleave();
    else if (event.key === 'Enter' && !invalidInput) onnext();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  let clueRow: HTMLElement;

  export function focusClueField(): void {
    const input = clueRow.querySelector('input');
    input?.focus();
    input?.select();
  }
</script>

<div class="clue" bind:this={clueRow}>
  <TextField
    aria-label={t().blocks.clue}
    aria-invalid={!!invalidInput}
    value={invalidInput?.text ?? formatClue(puzzle, puzzle.blocks[index])}
    ontype={handleInput}
    onkeydown={handleKeydown}
    onblur={handleBlur}
  />
  {#each cells.length > 1 ? OPERATORS : [] as operator (operator)}
    {const operatorClue = $derived(getClueForOperator(operator))}
    {const label = $derived(t().blocks.operators[operator])}
    <button
      class="button"
      aria-label={label}
      title={label}
      aria-pressed={selectedOperator === operator}
      disabled={!operatorClue}
      onclick={() => selectClue(operatorClue)}
    >
      {OPERATOR_SIGNS[operator]}
    </button>
  {/each}
  <button
    class="button"
    aria-label={t().blocks.noClue}
    title={t().blocks.noClue}
    aria-pressed={!clue}
    onclick={() => selectClue(null)}
  >
    <Eraser />
  </button>
</div>
{#if invalidInput}
  <p class="error" role="alert">{describeCause(invalidInput.error)}</p>
{:else if isViolated}
  <p class="error">{t().blocks.offSquare}</p>
{/if}
<Switch
  label={t().blocks.hiddenOperator}
  checked={isHidden}
  disabled={!clue || cells.length === 1}
  onswitch={(shouldHide) =>
    selectClue(shouldHide ? hideOperatorReversibly(clue, cells.length) : revealedClue)
  }
/>
<div class="block-actions">
  <Switch label={t().blocks.lock} checked={locked} onswitch={onlock} />
  <button class="button" disabled={cells.length === 1} onclick={onsplit}>
    {t().blocks.breakUp}
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 4px;
    width: 100%;
  }

  .clue :global(input) {
    flex: 1;
    width: 0;
  }

  .block-actions {
    justify-content: space-between;
  }

  .clue .button {
    padding: 0;
    font-size: 16px;
  }
</style>
