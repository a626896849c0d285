<!-- @component The pages of a typeset document, beside its options and the buttons that output it. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Printer from '@lucide/svelte/icons/printer';
  import type { Snippet } from 'svelte';
  import { getErrorMessage } from '#shared/jobs/contract';
  import { stripReadings } from '#shared/text/furigana';
  import type { DocumentRequest } from '#shared/typeset/documents';
  import type { DocumentLayout } from '#shared/typeset/typesetter';
  import { createFileName } from '../host/files';
  import { host } from '../host/host';
  import { isServedLocally } from '../host/site';
  import { t } from '../ui/i18n';
  import Placeholder from '../ui/Placeholder.svelte';
  import Switch from '../ui/Switch.svelte';
  import PreviewPage from './PreviewPage.svelte';
  import { printPages } from './print-pages';
  import ProblemList from './ProblemList.svelte';
  import { ReactiveDocument } from './reactive-document.svelte';
  import { getTypesetter } from './typesetter';

  interface Props {
    /** Names the saved file. */
    title: string;
    /** Plain data, and a new object only on a change. While it is absent, the last pages stay. */
    request: DocumentRequest | undefined;
    /** If given, it is shown in place of the pages. */
    fallback?: Snippet;
    /** Disables printing and saving. */
    isBlocked?: boolean;
    /** Whether pages face each other, with the first one on the right. */
    showsSpreads?: boolean;
    /** Whether saving, and not printing, is the primary action. */
    prefersPdf?: boolean;
    options: Snippet<[layout: DocumentLayout | undefined]>;
  }

  const { title, request, fallback, isBlocked, showsSpreads, prefersPdf, options }: Props =
    $props();
  const messages = $derived(t().print);
  const typesetDocument = new ReactiveDocument(() => request);
  const layout = $derived(fallback ? undefined : typesetDocument.layout);

  const missingCharacters = $derived(layout?.missingCharacters ?? []);
  const missingKey = $derived(missingCharacters.map(({ character }) => character).join(''));
  /** The `missingKey` that the user has agreed to print without. */
  let acceptedKey = $state('');
  const isAccepted = $derived(missingKey === '' || missingKey === acceptedKey);
  const canOutput = $derived(!!layout && typesetDocument.isCurrent && isAccepted && !isBlocked);

  let scrollContainer = $state<HTMLElement>();
  let outputFailure = $state<string>();

  async function printDocument({ id, pageSizes }: DocumentLayout): Promise<void> {
    const pages = await getTypesetter().renderPages(id, 0, pageSizes.length);
    await printPages(stripReadings(title), pages);
  }

  async function savePdf({ id }: DocumentLayout): Promise<void> {
    const pdf = await getTypesetter().exportPdf(id);
    const result = await host.saveFile(createFileName(stripReadings(title), 'pdf'), pdf);
    if (!result.ok) outputFailure = result.error;
  }

  function runOutput(output: (layout: DocumentLayout) => Promise<void>): void {
    outputFailure = undefined;
    if (layout) output(layout).catch((error: unknown) => (outputFailure = getErrorMessage(error)));
  }
</script>

<div class="split">
  {#if fallback}
    {@render fallback()}
  {:else if layout}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
    <section
      aria-label={messages.preview}
      aria-busy={!typesetDocument.isCurrent}
      tabindex="0"
      bind:this={scrollContainer}
    >
      <div class={['pages', { spreads: showsSpreads }]}>
        {#each layout.pageSizes, index (index)}
          <div><PreviewPage {layout} {index} {scrollContainer} /></div>
        {/each}
      </div>
    </section>
  {:else if typesetDocument.failure}
    <Placeholder>
      <p role="alert">{messages.failed(typesetDocument.failure)}</p>
      {#if isServedLocally}<p>{messages.serverHint}</p>{/if}
      <button class="button" onclick={() => typesetDocument.update()}>{messages.retry}</button>
    </Placeholder>
  {:else}
    <Placeholder>{messages.typesetting}</Placeholder>
  {/if}

  <div class="side settings">
    <div class="section">
      <div class="actions">
        <button
          class={['button', { primary: !prefersPdf }]}
          disabled={!canOutput}
          data-once
          onclick={() => runOutput(printDocument)}
        >
          <Printer />{messages.print}
        </button>
        <button
          class={['button', { primary: prefersPdf }]}
          disabled={!canOutput}
          data-once
          onclick={() => runOutput(savePdf)}
        >
          <FileDown />{messages.savePdf}
        </button>
      </div>
      {#if layout}<p class="hint">{messages.pageCount(layout.pageSizes.length)}</p>{/if}
      {#if outputFailure}
        <p class="error" role="alert">
          {t().studio.exportFailed(outputFailure)}
        </p>
      {/if}
      {#if missingCharacters.length > 0}
        <ProblemList
          heading={messages.missing.introduction}
          lines={missingCharacters.map(messages.missing.describe)}
        />
        <Switch
          label={messages.missing.accept}
          checked={isAccepted}
          onswitch={() => (acceptedKey = isAccepted ? '' : missingKey)}
        />
      {/if}
    </div>
    <div class="section">{@render options(layout)}</div>
  </div>
</div>

<style>
  .split {
    --panel-width: 300px;
  }

  section {
    overflow-y: scroll;
    background: var(--margin);
    outline-offset: -2px;
  }

  .pages {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px 1px;
    padding: 24px;

    > div {
      display: flex;
      justify-content: center;
    }
  }

  .spreads {
    grid-template-columns: repeat(2, minmax(0, 1fr));

    > :nth-child(odd) {
      grid-column: 2;
      justify-content: start;
    }

    > :nth-child(even) {
      justify-content: end;
    }
  }

  .actions {
    display: flex;
    gap: 8px;
  }
</style>
