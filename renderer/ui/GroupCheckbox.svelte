<!-- @component A checkbox for all of `ids`, which is indeterminate while only some are checked. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    ids: readonly string[];
    isChecked: (id: string) => boolean;
    onchange: (ids: readonly string[], isChecked: boolean) => void;
    children: Snippet;
  }

  const { ids, isChecked, onchange, children }: Props = $props();
  const checkedCount = $derived(ids.filter(isChecked).length);
</script>

<label>
  <input
    type="checkbox"
    checked={checkedCount === ids.length}
    indeterminate={checkedCount > 0 && checkedCount < ids.length}
    onchange={({ currentTarget }) => onchange(ids, currentTarget.checked)}
  />
  {@render children()}
</label>

<style>
  label {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 28px;
    accent-color: var(--accent);
  }
</style>
