<script lang="ts">
  import { getPlayerMessages } from '../ui/language';
  import { records } from './records.svelte';
</script>

{#if !records.canSave}<p role="alert">{getPlayerMessages().play.cannotSave}</p>{/if}

<style>
  p {
    padding: 6px 14px;
    background: var(--bad-wash);
    color: var(--bad);
  }
</style>
