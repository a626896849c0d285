<!-- @component The header of a learner's page: the way home, the title, and the page's own controls. -->
<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import type { Snippet } from 'svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { t } from '../../ui/i18n';
  import { getStudio } from '../studio.svelte';

  interface Props {
    title: string;
    /** The controls beside the title. */
    filter?: Snippet;
    /** The controls at the far end. */
    children: Snippet;
  }

  const { title, filter, children }: Props = $props();
  const { router } = getStudio();
</script>

<header>
  <IconButton
    icon={House}
    label={t().welcome.home}
    onclick={() => router.navigate({ page: 'welcome' })}
  />
  <h1>{title}</h1>
  {@render filter?.()}
  <span class="spacer"></span>
  {@render children()}
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 4px min(8px, 1vw);
    align-items: center;
    padding: 10px 12px;
    border-bottom: 1px solid var(--rule);
  }

  h1 {
    margin-right: min(12px, 1vw);
    font: 600 21px var(--serif);
  }

  .spacer {
    flex: 1;
  }
</style>
