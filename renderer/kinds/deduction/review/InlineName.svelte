<!-- @component A name that is set as text and can be edited in place. It is as wide as its value. -->
<script lang="ts">
  import MentionMark from '../editor/MentionMark.svelte';
  import NameField from '../editor/NameField.svelte';

  interface Props {
    label: string;
    name: string;
    /** Marks the name as an item of this category. */
    categoryIndex?: number;
    oncommit: (name: string) => void;
  }

  const { label, name, categoryIndex, oncommit }: Props = $props();

  let typedName = $state<string>();
  const shownName = $derived(typedName ?? name);

  function commitName(committedName: string): void {
    typedName = undefined;
    oncommit(committedName);
  }

  const trackInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    typedName = currentTarget.value === name ? undefined : currentTarget.value;
  };
</script>

<span class="name">
  <!-- The input lies over this copy of its value, which gives it a width and a mark. -->
  <span class="backdrop" aria-hidden="true">
    {#if categoryIndex === undefined}
      {shownName}
    {:else}
      <MentionMark {categoryIndex}>
        {shownName}
      </MentionMark>
    {/if}
  </span>
  <NameField
    aria-label={label}
    value={name}
    oncommit={commitName}
    oninputcapture={trackInput}
    onkeyup={trackInput}
    onfocusout={() => (typedName = undefined)}
  />
</span>

<style>
  .name {
    position: relative;
    display: block;
    font-family: var(--serif);
    font-size: 15px;
  }

  .backdrop {
    display: block;
    min-width: 24px;
    height: 32px;
    padding: 5px 7px 5px 6px;
    overflow: hidden;
    color: transparent;
    white-space: pre;
    user-select: none;
  }

  .name :global(input) {
    position: absolute;
    inset: 0;
    width: 100%;
    padding: 4px 0 4px 5px;
    text-overflow: ellipsis;
  }
</style>
