<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../ui/IconButton.svelte';
  import { t } from '../ui/i18n';
  import Phrases from '../ui/Phrases.svelte';
  import { notices, type Notice } from './notices.svelte';

  /** `isDocked` lays the notices out for the sidebar, and otherwise they are a row below the page. */
  const { isDocked = false }: { isDocked?: boolean } = $props();

  function runAction(notice: Notice): void {
    notices.dismiss(notice);
    notice.action?.run();
  }
</script>

<div class={['notices', isDocked ? 'docked' : 'footer']} aria-live="polite">
  {#each notices.visible as notice (notice)}
    <div
      class={['notice', { bad: notice.isError, hasAction: notice.action }]}
      role={notice.isError ? 'alert' : undefined}
    >
      <p><Phrases text={notice.text} /></p>
      {#if notice.action}
        <button class="button" onclick={() => runAction(notice)}>{notice.action.label}</button>
      {/if}
      <IconButton icon={X} label={t().studio.dismiss} onclick={() => notices.dismiss(notice)} />
    </div>
  {/each}
  {#if notices.visible.length > 1}
    <button class="button dismiss-all" onclick={() => notices.dismissAll()}>
      {t().studio.dismissAll(notices.visible.length)}
    </button>
  {/if}
</div>

<style>
  .notices {
    display: grid;
    flex: none;
    gap: 8px;
    overflow-y: auto;
  }

  .notice {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 8px 8px 8px 16px;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--sheet);
  }

  .footer {
    gap: 0;
    max-height: 35vh;

    .notice {
      padding-block: 4px;
      border-width: 2px 0 0;
      border-radius: 0;
    }
  }

  .docked {
    max-height: 45vh;

    .notice {
      flex-wrap: wrap;
      gap: 4px;
      justify-content: end;
      margin: 0 6px 6px;
      padding: 8px 4px 4px 10px;
    }

    .hasAction p {
      flex-basis: 100%;
    }
  }

  .dismiss-all {
    position: sticky;
    bottom: 0;
    margin-inline: 6px;
  }

  .bad {
    border-color: var(--bad);
    background: var(--bad-wash);
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
