<!-- @component A dialog with a puzzle's rules and its board's controls. -->
<script lang="ts">
  import type { Instructions } from '../kinds/board-contract';
  import { getPlayerMessages } from '../ui/language';
  import Modal from '../ui/Modal.svelte';
  import Phrases from '../ui/Phrases.svelte';

  interface Props {
    rules: string;
    instructions: Instructions;
    onclose: () => void;
  }

  const { rules, instructions, onclose }: Props = $props();
  const messages = $derived(getPlayerMessages().play);
</script>

<Modal title={messages.howToPlay} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
  <div class="section" tabindex="0">
    <p>
      <strong><Phrases text={rules} /></strong>
    </p>
    <ul>
      {#each instructions.tips as tip (tip)}
        <li><Phrases text={tip} /></li>
      {/each}
    </ul>
    <p class="hint keys"><Phrases text={instructions.keys} /></p>
  </div>
</Modal>

<style>
  div {
    flex: 0 1 auto;
    overflow-y: auto;
    outline-offset: -4px;
    font-size: 15px;
  }

  ul {
    display: grid;
    gap: 6px;
    padding-left: 1.2em;
    list-style: disc;
  }

  @media not (any-hover: hover) {
    .keys {
      display: none;
    }
  }
</style>
