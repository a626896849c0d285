<!--
  @component Marks an inline mention with the colour and the underline style of its category. It
  changes no text metrics, so a text field can lie over it.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const LINE_STYLES = ['solid', 'dotted', 'dashed'];
  const FIRST_HUE = 265;

  /** The golden angle, so that any number of categories have distinct hues. */
  const HUE_STEP = 137.5;

  /** `categoryIndex` is −1 for a group or a trait. */
  const { categoryIndex, children }: { categoryIndex: number; children: Snippet } = $props();
</script>

<span
  style:--hue={FIRST_HUE + HUE_STEP * categoryIndex}
  style:--chroma={categoryIndex < 0 ? 0 : 1}
  style:border-bottom-style={LINE_STYLES.at(categoryIndex % LINE_STYLES.length)}
>
  {@render children()}
</span>

<style>
  span {
    border-bottom-width: 1.5px;
    border-bottom-color: oklch(0.6 calc(0.13 * var(--chroma)) var(--hue));
    border-radius: 3px 3px 0 0;
    background: oklch(0.7 calc(0.13 * var(--chroma)) var(--hue) / 0.18);
  }
</style>
