<!-- @component A yes-or-no question with large buttons, open while it is mounted. -->
<script lang="ts">
  import Modal from '../../ui/Modal.svelte';

  interface Props {
    title: string;
    text: string;
    confirmLabel: string;
    cancelLabel: string;
    onconfirm: () => unknown;
    onclose: () => void;
  }

  const { title, text, confirmLabel, cancelLabel, onconfirm, onclose }: Props = $props();
  let modal: Modal;

  function confirm(): void {
    onconfirm();
    modal.close();
  }
</script>

<Modal bind:this={modal} {title} {onclose}>
  <p>{text}</p>
  <div>
    <button class="button" onclick={() => modal.close()}>{cancelLabel}</button>
    <button class="button primary" onclick={confirm}>{confirmLabel}</button>
  </div>
</Modal>

<style>
  p,
  div {
    margin: 16px;
    font-size: 16px;
  }

  div {
    display: flex;
    gap: 10px;
    margin-top: 0;
  }

  button {
    flex: 1;
    height: 52px;
  }
</style>
