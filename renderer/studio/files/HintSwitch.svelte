<!-- @component Whether pupils may take hints, with what it means if they may not. -->
<script lang="ts">
  import { t } from '../../ui/i18n';
  import Switch from '../../ui/Switch.svelte';

  let { allowsHints = $bindable() }: { allowsHints: boolean } = $props();
  const messages = $derived(t().handOut);
</script>

<Switch
  label={messages.hints}
  checked={allowsHints}
  onswitch={(isChecked) => (allowsHints = isChecked)}
/>
<p class="hint">{messages.hintsOff}</p>
