<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { DropdownMenu } from 'bits-ui';
  import type { Component } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { createFocusScope } from './focus';
  import type { MenuGroups, MenuItem } from './menu';

  interface Props {
    icon: Component;
    label: string;
    primary?: boolean;
    /** If false, the button has only the icon. Defaults to `primary`. */
    showsLabel?: boolean;
    /** Use `right` for a long menu, which then has the window's full height. */
    side?: 'bottom' | 'right';
    /** Called when the menu opens. */
    groups: () => MenuGroups;
  }

  const {
    icon: Icon,
    label,
    primary = false,
    showsLabel = primary,
    side,
    groups,
  }: Props = $props();

  /** A phone has no room for a menu beside its trigger. */
  const isPhone = new MediaQuery('width < 600px');
  let trigger = $state<HTMLElement | null>(null);
  const landmark = $derived(trigger?.closest('dialog, main, nav') ?? undefined);
  let pendingAction: (() => void) | undefined;

  /** Runs the selected action after the menu has closed, so that the action can move the focus. */
  function runPendingAction(event: Event): void {
    event.preventDefault();
    const action = pendingAction;
    pendingAction = undefined;
    if (!action) return;
    trigger?.focus();
    queueMicrotask(action);
  }
</script>

{#snippet menuItem({ label, icon: ItemIcon, disabled, description, checked, action }: MenuItem)}
  {#if typeof action !== 'function'}
    <DropdownMenu.Sub>
      <DropdownMenu.SubTrigger class="menu-item" {disabled}>
        <ItemIcon /><span>{label}</span><ChevronRight />
      </DropdownMenu.SubTrigger>
      <DropdownMenu.Portal to={landmark}>
        <DropdownMenu.SubContent
          class="menu"
          side={isPhone.current ? 'bottom' : 'right'}
          collisionPadding={8}
          {@attach createFocusScope(() => trigger)}
        >
          {#each action as item (item)}{@render menuItem(item)}{/each}
        </DropdownMenu.SubContent>
      </DropdownMenu.Portal>
    </DropdownMenu.Sub>
  {:else if checked === undefined}
    <DropdownMenu.Item class="menu-item" {disabled} onSelect={() => (pendingAction = action)}>
      <ItemIcon /><span class="clipped">{label}</span>
      {#if description}<small class="hint">{description}</small>{/if}
    </DropdownMenu.Item>
  {:else}
    <DropdownMenu.CheckboxItem
      class="menu-item"
      {checked}
      onSelect={() => (pendingAction = action)}
    >
      <span>{label}</span>{#if checked}<Check />{/if}
    </DropdownMenu.CheckboxItem>
  {/if}
{/snippet}

<DropdownMenu.Root>
  <DropdownMenu.Trigger
    bind:ref={trigger}
    class={['button', { primary, icon: !showsLabel }]}
    aria-label={label}
    title={label}
  >
    <Icon />{#if showsLabel}{label}{/if}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal to={landmark}>
    <DropdownMenu.Content
      class="menu"
      side={isPhone.current ? 'bottom' : side}
      align="start"
      collisionPadding={8}
      onCloseAutoFocus={runPendingAction}
      {@attach createFocusScope(() => trigger)}
    >
      {#each groups() as group, index (index)}
        {#if index > 0}<DropdownMenu.Separator class="menu-rule" />{/if}
        {#each group as item (item.label)}{@render menuItem(item)}{/each}
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global {
    .menu {
      z-index: 10;
      min-width: 200px;
      max-width: min(320px, 100vw - 16px);
      max-height: var(--bits-floating-available-height);
      padding: 4px;
      overflow-y: auto;
      border: 1px solid var(--rule);
      border-radius: var(--radius);
      outline: none;
      background: var(--sheet);
      box-shadow: var(--shadow);
    }

    .menu-item {
      display: flex;
      flex-wrap: wrap;
      gap: 0 9px;
      align-items: center;
      padding: 6px 9px;
      border-radius: 5px;
      outline: none;
      cursor: pointer;

      & span {
        flex: 1;
      }

      &[data-highlighted] {
        background: var(--accent-wash);
      }

      & small {
        flex-basis: 100%;
        padding-left: 25px;
        font-size: 12px;
      }

      &[data-disabled] {
        cursor: default;
      }

      &[data-disabled] > :not(small) {
        opacity: 0.4;
      }
    }

    .menu-rule {
      margin: 4px 0;
      border-top: 1px solid var(--rule);
    }
  }
</style>
