<!-- @component Reads `getLines()` aloud, or stops. If that is impossible, a dialog says why. -->
<script lang="ts">
  import Square from '@lucide/svelte/icons/square';
  import Volume from '@lucide/svelte/icons/volume-2';
  import { onDestroy } from 'svelte';
  import IconButton from './IconButton.svelte';
  import { getPlayerMessages } from './language';
  import Modal from './Modal.svelte';
  import Ruby from './Ruby.svelte';
  import { speakLines, type SpeechOutcome, type SpokenLine } from './speech';

  const { label, getLines }: { label: string; getLines: () => readonly SpokenLine[] } = $props();
  const messages = $derived(getPlayerMessages().speech);

  /** Set while this button's lines are being spoken. */
  let controller = $state.raw<AbortController>();
  let failure = $state.raw<SpeechOutcome>();
  onDestroy(() => controller?.abort());

  async function startSpeech(): Promise<void> {
    const ownController = new AbortController();
    const clearController = (): void => {
      if (controller === ownController) controller = undefined;
    };
    controller = ownController;
    // Not every browser reports the end of an utterance that is cancelled.
    ownController.signal.addEventListener('abort', clearController);
    const outcome = await speakLines(getLines(), ownController);
    clearController();
    if (outcome.status !== 'ended') failure = outcome;
  }
</script>

<span class="speak">
  <IconButton
    icon={controller ? Square : Volume}
    label={controller ? messages.stop : label}
    onclick={() => (controller ? controller.abort() : void startSpeech())}
  />
</span>
{#if failure}
  {const text = $derived(
    failure.status === 'noVoice' ? messages.noVoice(failure.language) : messages.failed,
  )}
  <Modal title={messages.title} onclose={() => (failure = undefined)}>
    <p class="section" role="alert"><Ruby {text} /></p>
  </Modal>
{/if}

<style>
  .speak {
    display: flex;
    flex: none;
    align-self: center;
  }

  p {
    color: var(--ink);
    font-family: var(--sans);
  }
</style>
