<!-- @component The editor layout: a board, and tabs for the kind's panel and the puzzle's text. -->
<script lang="ts">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { EditorFrame } from '../../kinds/contract';
  import { createFocusScope } from '../../ui/focus';
  import { t } from '../../ui/i18n';

  interface Props {
    tab: string;
    panelName: string;
    /** False until some text has parsed. */
    hasEditor: boolean;
    editor: Snippet<[EditorFrame]>;
    text: Snippet;
  }

  let { tab = $bindable(), panelName, hasEditor, editor, text }: Props = $props();
  const activeTab = $derived(hasEditor ? tab : 'text');
</script>

{#snippet frame(board: Snippet, panel: Snippet)}
  <div class="board">{@render board()}</div>
  <Tabs.Content value="panel">{@render panel()}</Tabs.Content>
{/snippet}

<Tabs.Root bind:value={() => activeTab, (selectedTab) => (tab = selectedTab)}>
  {#snippet child({ props })}
    <div
      {...props}
      class={['frame', { wide: activeTab === 'text' }]}
      {@attach createFocusScope((root) => root.querySelector('[data-editor-focus]'))}
    >
      <Tabs.List>
        <Tabs.Trigger value="panel" disabled={!hasEditor}>{panelName}</Tabs.Trigger>
        <Tabs.Trigger value="text">{t().studio.text}</Tabs.Trigger>
      </Tabs.List>
      {@render editor(frame)}
      <Tabs.Content value="text">
        {#if activeTab === 'text'}{@render text()}{/if}
      </Tabs.Content>
    </div>
  {/snippet}
</Tabs.Root>

<style>
  .frame {
    display: grid;
    flex: 1;
    grid-template:
      'board tabs' auto
      'board side' minmax(0, 1fr) / minmax(0, 1fr) var(--panel-width);
    min-height: 0;
  }

  .wide {
    grid-template-columns: minmax(0, 1fr) 46%;
  }

  @media (width < 600px) {
    .frame {
      grid-template:
        'board' max-content
        'tabs' max-content
        'side' 80% / minmax(0, 1fr);
      overflow-y: auto;
    }

    .board {
      min-height: var(--main-area-height);
    }
  }

  /* A phone in landscape scrolls the page, because a shorter board would be illegible. */
  @media (width >= 600px) and (height < 480px) {
    .frame {
      min-height: 420px;
    }
  }

  .board {
    display: flex;
    flex-direction: column;
    grid-area: board;
  }

  .frame :global {
    [data-tabs-list],
    [data-tabs-content]:not([hidden]) {
      display: flex;
      border-left: 1px solid var(--rule);
      background: var(--sheet);
    }

    [data-tabs-content] {
      flex-direction: column;
      grid-area: side;
      overflow-y: auto;
      outline-offset: -2px;
      /* Its contents are painted together, and not interleaved with the board's many layers. */
      isolation: isolate;
    }

    [data-tabs-list] {
      grid-area: tabs;
      padding: 0 6px;
      border-bottom: 1px solid var(--rule);
    }

    [data-tabs-trigger] {
      padding: 10px;
      outline-offset: -4px;
      color: var(--faint-ink);
      font-weight: 600;
    }

    [data-tabs-trigger][data-state='active'] {
      box-shadow: inset 0 -2px var(--accent);
      color: var(--ink);
    }
  }
</style>
