<!--
  @component Copies the text of `field`. If the clipboard is unavailable, it shows `field` with
  its text selected, and says so.
-->
<script lang="ts">
  import { getPlayerMessages } from './language';

  interface Props {
    label: string;
    field: HTMLInputElement | HTMLTextAreaElement | undefined;
  }

  const { label, field }: Props = $props();
  let outcome = $state<'copied' | 'copyByHand'>();

  async function copyField(): Promise<void> {
    if (!field) return;
    try {
      await navigator.clipboard.writeText(field.value);
      outcome = 'copied';
    } catch {
      field.hidden = false;
      field.select();
      outcome = 'copyByHand';
    }
  }
</script>

<button class="button" onclick={copyField}>{label}</button>
<span role="status">{outcome && getPlayerMessages().play[outcome]}</span>
