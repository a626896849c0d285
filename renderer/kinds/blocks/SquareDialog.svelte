<!-- @component Asks for a Latin square, either suggested or typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { createCyclicSquare, parseSquare } from '#shared/kinds/blocks/latin';
  import type { Square } from '#shared/kinds/blocks/model';
  import { splitIntoChunks } from '#shared/core/lists';
  import type { ParseError } from '#shared/core/parse-error';
  import { generateSeed } from '../../host/job-controller.svelte';
  import { createReactiveJob } from '../../host/reactive-job.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { describeParseError, t } from '../../ui/i18n';
  import SquareSwatch from './SquareSwatch.svelte';

  interface Props {
    size: number;
    initial: Square | null;
    onchoose: (square: Square) => void;
    onclose: () => void;
  }

  const { size, initial, onchoose, onclose }: Props = $props();

  const formatSquare = (square: Square): string =>
    splitIntoChunks(square, size)
      .map((row) => row.map((value) => String(value).padStart(String(size).length)).join(' '))
      .join('\n');

  let inputText = $state(untrack(() => formatSquare(initial ?? [])));
  let parseError = $state.raw<ParseError>();

  const request = $derived({ size, count: 3, seed: generateSeed() });
  const squaresJob = createReactiveJob('blocks.generateSquares', () => request);
  const suggestions = $derived(
    new Map(
      [createCyclicSquare(size), ...(squaresJob.current.value ?? [])].map((square) => [
        formatSquare(square),
        square,
      ]),
    ),
  );

  function confirmSquare(): boolean {
    const parseResult = parseSquare(inputText, size);
    if (parseResult.ok) onchoose(parseResult.value);
    else parseError = parseResult.error;
    return parseResult.ok;
  }
</script>

<Dialog
  title={t().blocks.square}
  confirmLabel={t().blocks.useSquare}
  onconfirm={confirmSquare}
  {onclose}
>
  <label>
    {t().blocks.squarePrompt(size)}
    <textarea
      class="field"
      rows={size}
      aria-invalid={!!parseError}
      bind:value={inputText}
    ></textarea>
  </label>
  {#if parseError}<p class="error" role="alert">{describeParseError(parseError)}</p>{/if}
  <div class="offers">
    {#each suggestions as [squareText, square], index (squareText)}
      <button
        class="button"
        aria-label={t().blocks.offeredSquare(index + 1)}
        aria-pressed={squareText === inputText}
        onclick={() => {
          inputText = squareText;
          parseError = undefined;
        }}
      >
        <SquareSwatch {square} {size} />
      </button>
    {/each}
  </div>
</Dialog>

<style>
  label {
    display: grid;
    gap: 8px;
  }

  textarea {
    font: 16px/1.5 var(--mono);
    resize: none;
  }

  .offers {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 6px;
  }

  .offers button {
    height: auto;
    padding: 4px;
  }
</style>
