<!-- @component Sends the teacher's own words to `recipients`. -->
<script lang="ts">
  import { MAX_HINT_LENGTH } from '#shared/lesson/limits';
  import type { NamedPupil } from '#shared/lesson/records';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/i18n';
  import { runCommand } from './lesson-host';

  const { recipients, onclose }: { recipients: readonly NamedPupil[]; onclose: () => void } =
    $props();
  const messages = $derived(t().live.hint);
  let text = $state('');
  let textField: HTMLTextAreaElement;

  function sendMessage(): boolean {
    void runCommand({
      type: 'sendHint',
      pupilIds: recipients.map(({ id }) => id),
      text: text.trim(),
    });
    return true;
  }

  function handleKeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (text.trim() === '') return;
    sendMessage();
    textField.closest('dialog')?.close();
  }
</script>

<Dialog
  title={messages.write}
  confirmLabel={messages.sendMessage}
  canConfirm={text.trim() !== ''}
  onconfirm={sendMessage}
  {onclose}
>
  <p class="hint">{messages.recipients(recipients.map(({ name }) => name))}</p>
  <textarea
    bind:this={textField}
    class="field"
    rows="3"
    aria-label={messages.message}
    maxlength={MAX_HINT_LENGTH}
    onkeydown={handleKeydown}
    bind:value={text}
  ></textarea>
</Dialog>

<style>
  textarea {
    resize: none;
  }
</style>
