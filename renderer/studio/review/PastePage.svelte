<!-- @component Asks for a puzzle in prose, and shows what can be pasted. -->
<script lang="ts">
  import * as v from 'valibot';
  import { PROSE_KIND } from '#shared/kinds/registry';
  import { MAX_PROSE_LENGTH } from '#shared/text/prose';
  import { VIEWS } from '../../kinds/views';
  import { Preference } from '../../storage/preference.svelte';
  import { getExampleText, getLocalizedName } from '../../ui/example-files';
  import { t } from '../../ui/i18n';
  import { importPuzzleText } from '../files/import-files';
  import PageHeader from '../PageHeader.svelte';
  import { getStudio } from '../studio.svelte';

  const studio = getStudio();
  const messages = $derived(t().review);
  const { prose } = VIEWS[PROSE_KIND];
  const exampleText = $derived(prose ? getExampleText(getLocalizedName(prose.example)) : '');
  const storedText = new Preference('typed-puzzle', v.string(), '');
  let typedText = $state(storedText.value);
  let isImporting = false;

  function setTypedText(text: string): void {
    typedText = text;
    if (text.length <= MAX_PROSE_LENGTH) storedText.value = text;
  }

  /** Returns whether `text` was imported, which leaves this page. */
  async function importText(text: string): Promise<boolean> {
    if (isImporting) return false;
    const { route } = studio.router;
    isImporting = true;
    await importPuzzleText(studio, text);
    isImporting = false;
    return studio.router.route !== route;
  }

  async function submitText(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await importText(typedText)) setTypedText('');
  }
</script>

<PageHeader subject={messages.paste} allowsUndo={false} />

<div class="page">
  <form onsubmit={submitText}>
    <textarea
      class="field"
      aria-label={messages.field}
      placeholder={messages.prompt}
      bind:value={() => typedText, setTypedText}
      {@attach (textarea) => textarea.focus()}
    ></textarea>
    <button class="button primary" disabled={!typedText.trim()}>{messages.read}</button>
  </form>
  <section>
    <h2 class="caption">{messages.example}</h2>
    <pre>{exampleText.trim()}</pre>
    <button class="button" data-once onclick={() => importText(exampleText)}>
      {messages.tryExample}
    </button>
    <ul class="hint">
      {#each [...(prose?.getTips() ?? []), messages.aboutFiles] as tip (tip)}<li>{tip}</li>{/each}
    </ul>
  </section>
</div>

<style>
  .page {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 560px));
    gap: 28px;
    justify-content: center;
    padding: 24px var(--page-margin);
    overflow-y: auto;
    border-top: 1px solid var(--rule);
  }

  form,
  section {
    display: flex;
    flex-direction: column;
    gap: 10px;
    align-items: start;
  }

  textarea,
  pre {
    width: 100%;
    padding: 16px 18px;
    font: 14.5px/1.5 var(--serif);
  }

  textarea {
    flex: 1;
    max-height: 640px;
    resize: none;
  }

  pre {
    margin: 0;
    border: 1px solid var(--rule);
    background: var(--sheet);
    white-space: pre-wrap;
  }

  pre::first-line {
    font-size: 18px;
    font-weight: 600;
  }

  ul {
    display: grid;
    gap: 4px;
    margin-top: 6px;
    padding-left: 1.2em;
    list-style: disc;
  }

  @media (width < 600px) {
    .page {
      grid-template-columns: minmax(0, 1fr);
    }

    textarea {
      min-height: 50vh;
    }
  }
</style>
