<!-- @component The pupil's name and the connection. Its height is fixed, so no board moves. -->
<script lang="ts">
  import Wifi from '@lucide/svelte/icons/wifi';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { getPlayerMessages } from '../../ui/language';

  const { name, isOnline }: { name: string; isOnline: boolean } = $props();
  const messages = $derived(getPlayerMessages().classroom);
</script>

<div class={{ isOnline }}>
  <strong class="clipped">{name}</strong>
  <span role="status">
    <span class={isOnline ? 'visually-hidden' : 'clipped'}>
      {isOnline ? messages.online : messages.offline}
    </span>
    {#if isOnline}<Wifi />{:else}<WifiOff />{/if}
  </span>
</div>

<style>
  div,
  [role='status'] {
    display: flex;
    gap: 8px;
    align-items: center;
    min-width: 0;
  }

  div {
    flex: none;
    justify-content: space-between;
    height: 26px;
    padding: 0 12px;
    background: var(--doubt-wash);
    font-size: 13px;
  }

  strong {
    flex: 1 1 0;
  }

  .isOnline {
    background: var(--margin);
    color: var(--faint-ink);
  }
</style>
