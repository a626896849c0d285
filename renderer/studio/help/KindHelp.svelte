<!-- @component The rules of `kind`, the way to its lessons, and tips for its authors. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import type { Kind } from '#shared/kinds/registry';
  import { VIEWS } from '../../kinds/views';
  import { t } from '../../ui/i18n';
  import { openCourse } from '../course/course-commands';
  import { getStudio } from '../studio.svelte';

  const { kind }: { kind: Kind } = $props();
  const { router } = getStudio();
  const { rules, writingTips } = $derived(VIEWS[kind].getText());

  function openLessons(): void {
    openCourse(router, kind);
    router.closeDialog('help');
  }
</script>

<div>
  <section class="section">
    <h3 class="caption">{t().help.rules}</h3>
    {#each rules as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  </section>
  <section class="section">
    <h3 class="caption">{t().help.solving}</h3>
    <p>{t().course.inHelp}</p>
    <button class="button" onclick={openLessons}><GraduationCap />{t().course.open}</button>
  </section>
  {#if writingTips}
    <section class="section">
      <h3 class="caption">{t().help.writing}</h3>
      {#each writingTips as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    </section>
  {/if}
</div>

<style>
  div {
    padding: 10px max(0px, 50% - 380px);
    overflow-y: auto;
    font-size: 15px;
  }
</style>
