<!-- @component Lets a teacher choose lessons, generates their material, and hands it out. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Kind } from '#shared/kinds/registry';
  import type { Handout } from '#shared/play/handout';
  import { t } from '../../ui/i18n';
  import HandoutDialog from '../files/HandoutDialog.svelte';
  import { LessonSelection } from './lesson-selection.svelte';
  import LessonSelectionFields from './LessonSelectionFields.svelte';

  const { initialKind, onclose }: { initialKind: Kind; onclose: () => void } = $props();
  const selection = new LessonSelection(untrack(() => initialKind));
  let handout = $state.raw<Handout>();
</script>

<HandoutDialog title={t().course.handOut} {handout} {onclose}>
  {#if handout}
    <section class="section">
      <p>{handout.title}</p>
      <button
        class="button"
        onclick={() => (handout = undefined)}
        {@attach (button) => button.focus()}
      >
        {t().lesson.back}
      </button>
    </section>
  {:else}
    <LessonSelectionFields {selection} />
    <footer>
      <button
        class="button primary"
        disabled={selection.rules.length === 0}
        onclick={async () => (handout = await selection.pack())}
      >
        {t().course.prepare}
      </button>
    </footer>
  {/if}
</HandoutDialog>

<style>
  footer {
    padding: 0 16px 10px;
    text-align: end;
  }
</style>
