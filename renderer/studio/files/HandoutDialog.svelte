<!-- @component Exports `handout` as an HTML file, or as a link and its QR code. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { renderSVG } from 'uqr';
  import * as v from 'valibot';
  import { stripReadings } from '#shared/text/furigana';
  import { toSvgDataUrl } from '#shared/text/svg';
  import {
    addressHandout,
    createHandoutLink,
    createHandoutPage,
    embedPictures,
    PLAYER_PAGE,
    type Handout,
  } from '#shared/play/handout';
  import { classStore } from '../../classes/class-store.svelte';
  import ClassPicker from '../../classes/ClassPicker.svelte';
  import { createFileName } from '../../host/files';
  import { isOnWebServer } from '../../host/site';
  import { Preference } from '../../storage/preference.svelte';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { t } from '../../ui/i18n';
  import { fetchPictureSet } from '../../ui/pictures.svelte';
  import { saveFile } from './save-file';

  /** The capacity of the largest QR code (version 40, error correction level L). */
  const MAX_QR_BYTES = 2953;

  interface Props {
    title: string;
    /** While it is `undefined`, the dialog shows only `children`. */
    handout: Handout | undefined;
    onclose: () => void;
    /** Describes or chooses the contents of `handout`. */
    children: Snippet;
  }

  const { title, handout: contents, onclose, children }: Props = $props();
  const handout = $derived(
    contents && classStore.current ? addressHandout(contents, classStore.current) : contents,
  );
  const messages = $derived(t().handOut);
  const id = $props.id();

  const currentSiteUrl = isOnWebServer ? new URL('.', location.href).href : '';
  const siteUrl = new Preference('site-address', v.string(), currentSiteUrl);

  const link = $derived(
    handout && siteUrl.value.trim() ? createHandoutLink(siteUrl.value, handout) : undefined,
  );

  let errorMessage = $state<string>();
  let linkInput = $state<HTMLInputElement>();
  let isQrEnlarged = $state(false);

  async function saveHandoutPage(savedHandout: Handout): Promise<void> {
    try {
      const response = await fetch(PLAYER_PAGE);
      if (!response.ok) throw new Error(`${PLAYER_PAGE}: ${response.status}`);
      const html = createHandoutPage(
        await response.text(),
        await embedPictures(savedHandout, fetchPictureSet),
      );
      const title = stripReadings(savedHandout.title);
      // A test must not replace the practice page of the same project.
      const name = savedHandout.hints ? title : t().results.handoutLabel(title, false);
      const isSaved = await saveFile(createFileName(name, 'html'), html);
      // The access codes of personal sets are saved from this dialog too.
      if (isSaved && !savedHandout.personalSets) onclose();
    } catch (error) {
      errorMessage = t().studio.exportFailed((error as Error).message);
    }
  }
</script>

<Modal {title} large={isQrEnlarged} {onclose}>
  {#if !isQrEnlarged}{@render children()}{/if}
  {#if handout && !isQrEnlarged}
    {#if classStore.classes.length > 0}
      <section class="section">
        <ClassPicker emptyLabel={t().classes.withoutList} />
        <p class="hint">{t().classes.handoutHow}</p>
      </section>
    {/if}
    <section class="section">
      <h3 class="caption">{messages.file}</h3>
      <p class="hint">{messages.fileHow}</p>
      <button class="button primary" data-once onclick={() => saveHandoutPage(handout)}>
        {messages.save}
      </button>
      {#if errorMessage}<p class="error" role="alert">{errorMessage}</p>{/if}
    </section>
    <section class="section">
      <h3 class="caption">{messages.link}</h3>
      <p class="hint">{messages.linkHow}</p>
      <div class="labelled">
        <label for={id}>{messages.address}</label>
        <input {id} class="field" inputmode="url" spellcheck="false" bind:value={siteUrl.value} />
      </div>
      {#if link}
        <input
          bind:this={linkInput}
          class="field link"
          readonly
          aria-label={messages.link}
          value={link}
        />
        {#key link}
          <p><CopyButton label={messages.copyLink} field={linkInput} /></p>
        {/key}
        {#if link.length > MAX_QR_BYTES}<p class="hint">{messages.tooLongForQr}</p>{/if}
      {:else if siteUrl.value.trim()}
        <p class="error">{messages.badAddress}</p>
      {/if}
    </section>
  {/if}
  {#if link && link.length <= MAX_QR_BYTES}
    <button
      class="code"
      title={messages.enlarge}
      aria-pressed={isQrEnlarged}
      onclick={() => (isQrEnlarged = !isQrEnlarged)}
    >
      <img src={toSvgDataUrl(renderSVG(link, { border: 4 }))} alt={messages.qr} />
    </button>
  {/if}
</Modal>

<style>
  .link {
    width: 100%;
  }

  .code {
    height: 220px;
    min-height: 120px;
    margin-bottom: 14px;

    &[aria-pressed='true'] {
      flex: 1;
      min-height: 0;
      margin-top: 14px;
    }
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
