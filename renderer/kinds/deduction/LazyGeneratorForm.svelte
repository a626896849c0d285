<!-- @component The generator's form, whose themes are loaded only when it is shown. -->
<script lang="ts">
  import type { GeneratorFormProps } from '../contract';

  const props: GeneratorFormProps<'deduction'> = $props();
</script>

{#await import('./GeneratorForm.svelte') then { default: GeneratorForm }}
  <GeneratorForm {...props} />
{/await}
