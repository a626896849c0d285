<!-- @component Renders a placeholder instead of `children` while `hidesAnswers` is set. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../ui/i18n';
  import Placeholder from '../../ui/Placeholder.svelte';
  import { hidesAnswers } from './state';

  const { children }: { children: Snippet } = $props();
</script>

{#if hidesAnswers.value}
  <Placeholder>
    {t().present.hidden}
    <button class="button" onclick={() => (hidesAnswers.value = false)}>
      {t().present.showAnswers}
    </button>
  </Placeholder>
{:else}
  {@render children()}
{/if}
