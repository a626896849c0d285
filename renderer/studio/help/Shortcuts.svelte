<script lang="ts">
  import { t } from '../../ui/i18n';

  const isMac = navigator.userAgent.includes('Mac');
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
<div role="group" aria-label={t().help.shortcuts} tabindex="0">
  {#each t().help.keys as { where, keys } (where)}
    <section>
      <h3 class="caption">{where}</h3>
      <dl>
        {#each keys as [key, effect] (key)}
          <dt><kbd>{isMac ? key.replaceAll('Ctrl', '⌘') : key}</kbd></dt>
          <dd>{effect}</dd>
        {/each}
      </dl>
    </section>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(380px, 100%), 1fr));
    gap: 26px 36px;
    align-content: start;
    padding: 22px var(--page-margin);
    overflow-y: auto;
    outline-offset: -2px;
  }

  dl {
    display: grid;
    grid-template-columns: 11em 1fr;
    gap: 8px 14px;
    align-items: baseline;
    margin-top: 10px;
  }

  kbd {
    padding: 1px 6px;
    border: 1px solid var(--rule);
    border-radius: 4px;
    background: var(--sheet);
    font: inherit;
    font-size: 12px;
    white-space: nowrap;
  }
</style>
