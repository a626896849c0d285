<!-- @component The play board: the player joins two tiles at a time or types their working. -->
<script lang="ts">
  import { truncateText } from '#shared/messages/truncate';
  import { validateExpression } from '#shared/kinds/numbers/partial-expression/validate';
  import {
    formatPartialExpression,
    type PartialExpression,
  } from '#shared/kinds/numbers/partial-expression/partial-expression';
  import {
    parseWorking,
    type WorkingError,
  } from '#shared/kinds/numbers/partial-expression/working';
  import { isOperation, OPERATOR_SYMBOLS } from '#shared/kinds/numbers/expression';
  import {
    createJoinMove,
    createWorkingMove,
    numbersRules,
    type NumbersMove,
  } from '#shared/kinds/numbers/play';
  import { formatValue, type Operator } from '#shared/kinds/numbers/value';
  import type { BoardProps } from '../board-contract';
  import { getArrowOffset } from '../../ui/board-layout';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import { getPlayerMessages } from '../../ui/language';
  import { formatNode } from './format-node';

  const { puzzle, position, onmove, mistakes = [], bars }: BoardProps<'numbers'> = $props();
  const messages = $derived(getPlayerMessages().play.numbers);

  interface PendingMove {
    readonly left?: number;
    readonly operator?: Operator;
    readonly errorMessage?: string;
  }

  const positionKey = $derived(
    position.map(({ tree }) => formatPartialExpression(tree, 'exact')).join(),
  );
  /** The partly entered move. It is reset whenever `positionKey` changes. */
  let pendingMove = $derived<PendingMove>(positionKey ? {} : {});
  /** The tile that the last join made, while the board is still as that join left it. */
  let lastJoin = $state.raw<{ readonly tileIndex: number; readonly positionKey: string }>();
  /** With no tile chosen, a sign applies to the last result, as on a calculator. */
  const leftIndex = $derived(
    pendingMove.left ??
      (lastJoin?.positionKey === positionKey && position.length > 1
        ? lastJoin.tileIndex
        : undefined),
  );
  let tileRow: HTMLElement;
  let inputText = $state('');

  /** Set if a tile equals the target, but the rules require the other tiles to be used too. */
  const unusedWarning = $derived.by(() => {
    const targetText = formatValue(puzzle.target);
    const values = position.map(({ expression }) => formatValue(expression.value));
    const index = position.findIndex(
      ({ expression }, tileIndex) => isOperation(expression) && values[tileIndex] === targetText,
    );
    if (!puzzle.rules.useAll || index < 0 || values.length === 1) return undefined;
    return messages.unusedTiles(
      targetText,
      values.filter((_, tileIndex) => tileIndex !== index),
    );
  });
  const warning = $derived(pendingMove.errorMessage ?? unusedWarning);

  function describeViolation(tree: PartialExpression): string {
    const node = validateExpression(tree, puzzle).nodes.find(({ violation }) => violation);
    return node?.violation
      ? messages.breaches[node.violation](truncateText(formatNode(node)))
      : messages.unreadable;
  }

  function submitMove(move: NumbersMove, tree: PartialExpression): boolean {
    const isLegal = numbersRules.applyMove(puzzle, position, move) !== undefined;
    pendingMove = isLegal ? {} : { errorMessage: describeViolation(tree) };
    if (isLegal) onmove?.(move);
    return isLegal;
  }

  const focusTile = (index: number): void => tileRow.querySelectorAll('button')[index].focus();

  function selectTile(index: number): void {
    const { left, operator } = pendingMove;
    if (left === index) pendingMove = {};
    else if (left === undefined || !operator) pendingMove = { left: index };
    else {
      const tree = { operator, left: position[left].tree, right: position[index].tree };
      if (!submitMove(createJoinMove(left, operator, index), tree)) return;
      // The tile with the higher index is removed, and the other holds the result.
      lastJoin = { tileIndex: Math.min(left, index), positionKey };
      focusTile(lastJoin.tileIndex);
    }
  }

  function handleKeydown(event: KeyboardEvent, index: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [columnDelta] = getArrowOffset(event) ?? [0];
    const operator = puzzle.rules.operators.find((candidate) => candidate === event.key);
    if (columnDelta) focusTile((index + columnDelta + position.length) % position.length);
    else if (operator) pendingMove = { left: pendingMove.left ?? index, operator };
    else return;
    event.preventDefault();
  }

  function describeWorkingError(error: WorkingError): string {
    switch (error.code) {
      case 'invalidTree':
        return describeViolation(error.tree);
      case 'leadingMinus':
        return messages.leadingMinus[error.violation];
      case 'wrongResult':
        return messages.wrongResult(truncateText(error.statedResult));
      case 'notInGame':
      case 'usedTwice':
        return messages.breaches[error.code](truncateText(String(error.number)));
    }
  }

  export function submitInput(): boolean {
    if (inputText.trim() === '') return true;
    const result = parseWorking(inputText, puzzle, position);
    if (!result.ok) pendingMove = { errorMessage: describeWorkingError(result.error) };
    else if (submitMove(createWorkingMove(result.value), result.value[0])) inputText = '';
    return inputText === '';
  }

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    submitInput();
  }
</script>

{#snippet board()}
  <div class="numbers">
    <p class="target"><span class="caption">{messages.target}</span>{formatValue(puzzle.target)}</p>

    <div class="row" role="group" aria-label={messages.tiles} bind:this={tileRow}>
      {#each position as { tree, expression }, index (index)}
        <button
          class={['tile', { made: isOperation(expression), wrong: mistakes.includes(index) }]}
          aria-pressed={pendingMove.left === index}
          disabled={!onmove}
          data-play-focus
          onclick={() => selectTile(index)}
          onkeydown={(event) => handleKeydown(event, index)}
        >
          <strong>{formatValue(expression.value)}</strong>
          {#if isOperation(expression)}<small>{formatPartialExpression(tree, 'needed')}</small>{/if}
          {#if mistakes.includes(index)}
            <span class="visually-hidden">
              {getPlayerMessages().play.mistaken('')}
            </span>
          {/if}
        </button>
      {/each}
    </div>

    {#if onmove}
      <div class="row">
        {#each puzzle.rules.operators as operator (operator)}
          <button
            class="button sign"
            aria-label={messages.operators[operator]}
            aria-pressed={pendingMove.operator === operator}
            disabled={leftIndex === undefined}
            onclick={() => (pendingMove = { left: leftIndex, operator })}
          >
            {OPERATOR_SYMBOLS[operator]}
          </button>
        {/each}
      </div>
      <p class={warning ? 'error' : 'hint'} aria-live="polite">
        {warning ?? (position.length > 1 ? messages.how : '')}
      </p>
    {/if}
  </div>
{/snippet}

{#snippet form()}
  <form onsubmit={handleSubmit}>
    <input
      class="field"
      autocomplete="off"
      autocapitalize="off"
      aria-label={messages.expression}
      placeholder={messages.expression}
      bind:value={inputText}
      oninput={() => (pendingMove = {})}
    />
    <button class="button" disabled={inputText.trim() === ''}>{messages.enter}</button>
  </form>
{/snippet}

<BoardLayout {bars} {board} controls={onmove && form} controlsPlacement="always-below" />

<style>
  .numbers {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    align-content: safe center;
    justify-items: center;
    padding: 10px 14px;
    overflow-y: auto;
    font-size: clamp(16px, min(5.4cqh, 4.8cqw), 44px);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .target {
    display: grid;
    color: var(--accent);
    font-size: 2.6em;
    font-weight: 700;
    line-height: 1.1;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    justify-content: center;
  }

  .tile {
    position: relative;
    display: grid;
    align-content: center;
    min-width: 2.8em;
    min-height: 2.8em;
    padding: 0.2em 0.4em;
    border: 2px solid var(--ink);
    border-radius: 0.35em;
    background: var(--sheet);
    opacity: 1;
    line-height: 1.2;
    text-align: center;

    strong {
      font-size: 1.3em;
    }

    small {
      font-size: max(0.55em, 13px);
    }

    &.made {
      border-color: var(--accent);
      background: var(--accent-wash);
    }

    &.wrong {
      border-color: var(--bad);
      background: var(--bad-wash);
      color: var(--bad);
    }

    &[aria-pressed='true'] {
      background: var(--accent);
      color: var(--on-accent);
    }
  }

  .hint,
  .error {
    min-height: 1lh;
    font-size: max(13px, 0.45em);
  }

  .sign {
    width: 2em;
    height: 2em;
    padding: 0;
    border-radius: 50%;
    font-size: 1.2em;
  }

  form {
    display: flex;
    gap: 6px;
    align-self: center;
    width: min(100%, 448px);
    padding: 4px 14px 8cqh;
    font-size: 16px;

    > * {
      height: 40px;
    }
  }

  input {
    flex: 1;
  }
</style>
