<!-- @component The rules of each kind of puzzle, and the shortcuts. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { KINDS, type Kind } from '#shared/kinds/registry';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { getKindName, t } from '../../ui/i18n';
  import KindHelp from './KindHelp.svelte';
  import Shortcuts from './Shortcuts.svelte';

  const { initialKind = KINDS[0], onclose }: { initialKind?: Kind; onclose: () => void } = $props();
  let topic = $state<Kind | 'keys'>(untrack(() => initialKind));
</script>

<Modal title={t().help.name} large {onclose}>
  <div>
    <SegmentedControl
      label={t().help.topic}
      options={[...KINDS, 'keys']}
      getOptionLabel={(option) => (option === 'keys' ? t().help.shortcuts : getKindName(option))}
      bind:value={topic}
    />
  </div>
  {#if topic === 'keys'}
    <Shortcuts />
  {:else}
    <KindHelp kind={topic} />
  {/if}
</Modal>

<style>
  div {
    display: flex;
    padding: 10px 16px;
    border-bottom: 1px solid var(--rule);
  }
</style>
