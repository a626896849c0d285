<!-- @component An expression editor that accepts typed text and dragged tiles. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Delete from '@lucide/svelte/icons/delete';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Undo from '@lucide/svelte/icons/undo';
  import type { SVGAttributes } from 'svelte/elements';
  import type { ParseError } from '#shared/core/parse-error';
  import { truncateText } from '#shared/messages/truncate';
  import {
    validateExpression,
    type EvaluatedNode,
  } from '#shared/kinds/numbers/partial-expression/validate';
  import {
    PLACEHOLDER,
    formatPartialExpression,
    type PartialExpression,
  } from '#shared/kinds/numbers/partial-expression/partial-expression';
  import {
    parseTypedExpression,
    findWrongStatedResult,
  } from '#shared/kinds/numbers/partial-expression/parse';
  import {
    removeLeadingMinus,
    type MinusViolation,
  } from '#shared/kinds/numbers/partial-expression/leading-minus';
  import { OPERATOR_SYMBOLS } from '#shared/kinds/numbers/expression';
  import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
  import { formatValue, type Operator } from '#shared/kinds/numbers/value';
  import IconButton from '../../../ui/IconButton.svelte';
  import { describeCause, t } from '../../../ui/i18n';
  import TextField from '../../../ui/TextField.svelte';
  import { createUndoHandler } from '../../../ui/undo';
  import type { SolutionListState } from '../solution-list-state.svelte';
  import ExpressionView from '../ExpressionView.svelte';
  import { DragController } from './drag-controller.svelte';
  import Diagnostics from './Diagnostics.svelte';
  import type { DragItem, NodeTarget, BuilderState } from './builder-state.svelte';

  interface Props {
    puzzle: NumbersPuzzle;
    builderState: BuilderState;
    solutions: SolutionListState;
  }

  const { puzzle, builderState, solutions }: Props = $props();
  const messages = $derived(t().numbers.build);
  const { tree, cursor } = $derived(builderState);
  const validation = $derived(validateExpression(tree, puzzle));

  /** The last typed input. It applies only while its `tree` is the current one. */
  let lastInput = $state.raw<{
    inputText: string;
    parseError?: ParseError;
    minusViolation?: MinusViolation;
    tree: PartialExpression;
  }>();

  const errorMessage = $derived.by(() => {
    if (lastInput?.tree !== tree) return undefined;
    if (lastInput.parseError) return describeCause(lastInput.parseError);
    if (lastInput.minusViolation) return t().play.numbers.leadingMinus[lastInput.minusViolation];
    const { value } = validation.root;
    if (value === undefined) return undefined;
    const statedResult = findWrongStatedResult(lastInput.inputText, value);
    return (
      statedResult &&
      messages.notEqual(truncateText(formatValue(value)), truncateText(statedResult))
    );
  });

  function handleInput(inputText: string): void {
    const parseResult = parseTypedExpression(inputText);
    if (!parseResult.ok) {
      lastInput = { inputText, parseError: parseResult.error, tree };
      return;
    }
    const treeResult = removeLeadingMinus(parseResult.value, puzzle.rules);
    if (treeResult.ok) builderState.setTree(treeResult.value);
    lastInput = { inputText, minusViolation: treeResult.ok ? undefined : treeResult.error, tree };
  }

  let palette: HTMLElement;
  const dragController = new DragController<DragItem>((item, target) => {
    const { path, part } = target.closest<SVGElement>('[data-part]')?.dataset ?? {};
    if (path !== undefined) builderState.drop(item, { path, part } as NodeTarget);
    else if (typeof item === 'object' && palette.contains(target)) builderState.remove(item.path);
    else if (tree === null && target.closest('[role="group"]') && !palette.contains(target))
      builderState.drop(item, cursor);
  });

  function getNodeAttributes(
    node: EvaluatedNode,
    part: NodeTarget['part'],
  ): SVGAttributes<SVGGElement> {
    const { path, value, operator } = node;
    const nodeTarget = { path, part };
    const operatorLabel = part === 'sign' && operator && t().play.numbers.operators[operator];
    const valueText = value === undefined ? undefined : formatValue(value);
    return {
      role: 'button',
      tabindex: 0,
      'data-path': path,
      'data-part': part,
      'aria-label': operatorLabel || (valueText ?? (operator ? messages.unknown : messages.gap)),
      'aria-pressed': cursor.path === path && cursor.part === part,
      onclick: () => (builderState.cursor = nodeTarget),
      onpointerdown: (event) => dragController.start(event, nodeTarget, valueText ?? PLACEHOLDER),
      onkeydown(event) {
        if (event.key === 'Delete' || event.key === 'Backspace') builderState.remove(path);
        else if (event.key === 'Enter' || event.key === ' ') builderState.cursor = nodeTarget;
        else return;
        event.preventDefault();
      },
    };
  }
</script>

{#snippet tile(item: bigint | Operator, label: string, isUsed = false)}
  <button
    class={['button', typeof item === 'bigint' ? 'number' : 'sign', { spent: isUsed }]}
    onclick={() => builderState.insertAtCursor(item, puzzle.rules.operators[0])}
    onpointerdown={(event) => dragController.start(event, item, label)}
  >
    <span class="clipped">{label}</span>
  </button>
{/snippet}

<div class="builder" {@attach createUndoHandler((direction) => builderState[direction]())}>
  <!-- Inside a form, the text field keeps its native undo. -->
  <form onsubmit={(event) => event.preventDefault()}>
    <TextField
      aria-label={messages.expression}
      aria-invalid={errorMessage !== undefined}
      placeholder={messages.placeholder}
      value={tree === null ? '' : formatPartialExpression(tree, 'exact')}
      ontype={handleInput}
    />
    <IconButton
      type="button"
      icon={ArrowLeftRight}
      label={messages.swap}
      disabled={!builderState.isCursorOnOperation}
      onclick={() => builderState.swapOperands()}
    />
    <IconButton
      type="button"
      icon={Delete}
      label={messages.remove}
      data-once
      onclick={() => builderState.remove(cursor.path)}
    />
    <IconButton
      type="button"
      icon={Undo}
      label={messages.undo}
      disabled={!builderState.canUndo}
      onclick={() => builderState.undo()}
    />
    <IconButton
      type="button"
      icon={Eraser}
      label={messages.clear}
      onclick={() => builderState.setTree(null)}
    />
  </form>

  <div class="tray" role="group" aria-label={messages.tiles} bind:this={palette}>
    {#each puzzle.numbers as number, index (index)}
      {@render tile(number, String(number), !validation.unusedIndices.includes(index))}
    {/each}
    {#each puzzle.rules.operators as operator (operator)}
      {@render tile(operator, OPERATOR_SYMBOLS[operator])}
    {/each}
  </div>

  <ExpressionView {tree} {validation} {getNodeAttributes} />

  <div class="diagnostics" aria-live="polite">
    {#if errorMessage}
      <p class="error">{errorMessage}</p>
    {:else}
      <Diagnostics {puzzle} {validation} {solutions} />
    {/if}
  </div>
</div>

{#if dragController.preview}
  {const { label, x, y } = $derived(dragController.preview)}
  <span class="button ghost" style:left="{x}px" style:top="{y}px">{label}</span>
{/if}

<style>
  .builder {
    display: contents;
  }

  form {
    display: flex;
    margin: 10px 10px 0 16px;
  }

  form :global(input) {
    flex: 1;
    margin-right: 4px;
  }

  .tray {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    justify-content: center;
    margin: 8px 16px 0;
  }

  .tray button,
  .ghost {
    min-width: 36px;
    max-width: 9em;
    height: 36px;
    padding: 0 6px;
    font-size: 17px;
    font-weight: 600;
    cursor: grab;
    touch-action: none;
  }

  .number {
    border-color: var(--ink);
  }

  .sign {
    border-radius: 18px;
  }

  .spent {
    border: 1px dashed var(--strong-rule);
    background: none;
    color: var(--faint-ink);
  }

  .ghost {
    position: fixed;
    z-index: 1;
    overflow: hidden;
    box-shadow: var(--shadow);
    translate: -50% -50%;
    pointer-events: none;
  }

  .diagnostics {
    display: grid;
    flex: none;
    place-content: center;
    min-height: 44px;
    margin: 4px 16px 0;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
