<!-- @component The teacher's unread messages. They lie over the toolbar, so no board moves. -->
<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import type { TeacherHint } from '#shared/lesson/protocol';
  import { getPlayerMessages } from '../../ui/language';
  import Ruby from '../../ui/Ruby.svelte';

  const { notes, ondismiss }: { notes: readonly TeacherHint[]; ondismiss: () => void } = $props();
  const messages = $derived(getPlayerMessages().classroom);
</script>

<div role="alert">
  <MessageSquare />
  <section>
    <small class="caption">{messages.hintFrom}</small>
    {#each notes as { id, text = '' } (id)}
      <p><Ruby {text} /></p>
    {/each}
  </section>
  <button class="button primary" onclick={ondismiss}>{messages.ok}</button>
</div>

<style>
  div {
    position: fixed;
    inset: 6px 6px auto;
    z-index: 6;
    display: flex;
    gap: 10px;
    align-items: center;
    max-width: 640px;
    margin: auto;
    padding: 8px 10px 8px 14px;
    border: 1px solid var(--doubt);
    border-radius: 12px;
    background: var(--doubt-wash);
    box-shadow: var(--shadow);
    font-size: 17px;
    line-height: 1.3;
  }

  section {
    display: grid;
    flex: 1;
    gap: 4px;
    max-height: 70dvh;
    overflow-y: auto;
    overflow-wrap: anywhere;
    word-break: keep-all;
  }

  button {
    min-width: 64px;
  }
</style>
