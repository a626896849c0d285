<!-- @component Opens a pasted link. An installed player has no address bar, and links may not reach it. -->
<script lang="ts">
  import type { DecodeError } from '#shared/play/codec';
  import { extractHandoutCode, parseHandout } from '#shared/play/handout';
  import { getPlayerMessages } from '../ui/language';
  import { openLink } from './handouts';

  const messages = $derived(getPlayerMessages().play);
  const id = $props.id();
  let link = $state('');
  let error = $state<DecodeError>();

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const code = extractHandoutCode(link);
    const handoutResult = parseHandout(code);
    if (!handoutResult.ok) {
      error = handoutResult.error;
      return;
    }
    link = '';
    openLink(code, handoutResult.value);
  }
</script>

<form onsubmit={handleSubmit}>
  <label for={id}>{messages.pasteLink}</label>
  <input
    {id}
    class="field"
    inputmode="url"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    bind:value={link}
    oninput={() => (error = undefined)}
  />
  <button class="button" disabled={link.trim() === ''}>{messages.openLink}</button>
  {#if error}<p class="error" role="alert">{messages.unreadable[error]}</p>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px;
  }

  label,
  p {
    grid-column: 1 / -1;
  }

  input,
  button {
    height: 44px;
  }

  /* iOS zooms in on a field whose text is smaller. */
  input {
    font-size: 16px;
  }
</style>
