<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    icon: Component;
    label: string;
  }

  const { icon: Icon, label, ...attributes }: Props = $props();
</script>

<button class="button icon" aria-label={label} title={label} {...attributes}><Icon /></button>
