<!-- @component A dialog that searches the pictures. Those that suit the name of `item` come first. -->
<script lang="ts">
  import type { Item } from '#shared/kinds/deduction/model';
  import { stripReadings } from '#shared/text/furigana';
  import {
    getPictureName,
    listPictureSuggestions,
    searchPictures,
  } from '#shared/text/picture-search';
  import { getArrowOffset } from '../../../ui/board-layout';
  import { t } from '../../../ui/i18n';
  import { language } from '../../../ui/language';
  import Modal from '../../../ui/Modal.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import { findNearestElement } from '../play/nearest-element';

  interface Props {
    item: Item;
    /** Called with `undefined` to remove the picture. */
    onpick: (picture: string | undefined) => void;
    onclose: () => void;
  }

  const { item, onpick, onclose }: Props = $props();
  const messages = $derived(t().pictures);
  let modal: { close(): void };
  let query = $state('');

  const leadingIds = $derived(
    query.trim() ? [] : [item.picture ?? [], listPictureSuggestions(item.name)].flat(),
  );
  const ids = $derived([...new Set([...leadingIds, ...searchPictures(query)])]);

  function pickPicture(picture: string | undefined): void {
    if (picture !== item.picture) onpick(picture);
    modal.close();
  }

  function pickFirstResult(event: SubmitEvent): void {
    event.preventDefault();
    if (ids.length > 0 && (query.trim() || leadingIds.length > 0)) pickPicture(ids[0]);
  }

  function moveFocus(event: KeyboardEvent & { currentTarget: HTMLButtonElement }): void {
    const offset = getArrowOffset(event);
    const buttons = event.currentTarget.parentElement?.querySelectorAll('button');
    if (!offset || !buttons) return;
    event.preventDefault();
    findNearestElement(event.currentTarget, buttons, offset)?.focus();
  }
</script>

<Modal bind:this={modal} title={messages.choose(stripReadings(item.name))} {onclose}>
  <form onsubmit={pickFirstResult}>
    <!-- svelte-ignore a11y_autofocus (It is the first field of a dialog.) -->
    <input
      class="field"
      type="search"
      autofocus
      aria-label={messages.search}
      placeholder={messages.search}
      bind:value={query}
    />
    <button
      class="button"
      type="button"
      disabled={!item.picture}
      onclick={() => pickPicture(undefined)}
    >
      {messages.remove}
    </button>
  </form>
  <div role="group" aria-label={messages.results}>
    {#each ids as id, index (id)}
      {const name = $derived(getPictureName(id, language.value))}
      <button
        title={name}
        aria-pressed={id === item.picture}
        tabindex={index === 0 ? 0 : -1}
        onclick={() => pickPicture(id)}
        onkeydown={moveFocus}
      >
        <Picture {id} /><span class="clipped">{name}</span>
      </button>
    {:else}
      <p role="status">{messages.noResults}</p>
    {/each}
  </div>
  <p class="hint credit">{messages.credit}</p>
</Modal>

<style>
  form {
    display: flex;
    gap: 8px;
    padding: 12px 16px 8px;
  }

  input {
    flex: 1;
  }

  div {
    --picture-size: 40px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(76px, 1fr));
    gap: 2px;
    align-content: start;
    height: 350px;
    padding: 4px 16px;
    overflow-y: auto;

    p {
      grid-column: 1 / -1;
    }

    button {
      display: grid;
      justify-items: center;
      padding: 4px 2px;
      border: 2px solid transparent;
      border-radius: var(--radius);
      background: none;
      color: var(--ink);
      font-size: 11px;
      cursor: pointer;

      &:hover {
        background: var(--hover);
      }

      &[aria-pressed='true'] {
        border-color: var(--accent);
        background: var(--accent-wash);
      }
    }

    span {
      max-width: 100%;
    }
  }

  .credit {
    padding: 8px 16px 12px;
  }
</style>
