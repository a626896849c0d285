<!-- @component Shown in place of a job's output while the job is running, or if it failed or was stopped. -->
<script lang="ts">
  import { t } from './i18n';
  import Placeholder from './Placeholder.svelte';

  const { failure, isStopped = false }: { failure?: string; isStopped?: boolean } = $props();
  const { failed, stopped, working } = $derived(t().reasoning);
</script>

<Placeholder>{failure ? failed(failure) : isStopped ? stopped : working}</Placeholder>
