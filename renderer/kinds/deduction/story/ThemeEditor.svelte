<!-- @component A theme's editor: its set-up, beside a puzzle that is generated from it. -->
<script lang="ts">
  import type { EditorProps } from '../../contract';
  import { t } from '../../../ui/i18n';
  import { createProposeEdit } from '../editor/propose-edit';
  import Setup from '../editor/Setup.svelte';
  import ThemeSample from './ThemeSample.svelte';

  const { puzzle, isLocked, edit, frame }: EditorProps<'deduction'> = $props();
  const proposeEdit = $derived(createProposeEdit(edit));
</script>

{#snippet board()}
  <section aria-label={t().deduction.views.setup} inert={isLocked}>
    <Setup {puzzle} {proposeEdit} />
  </section>
{/snippet}

{#snippet panel()}<ThemeSample theme={puzzle} />{/snippet}

{@render frame(board, panel)}

<style>
  section {
    flex: 1;
    min-height: 0;
    padding: 18px min(22px, var(--page-margin));
    overflow: auto;
    contain: size;
  }
</style>
