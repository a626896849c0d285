<!-- @component A plot that fills the width of its container. It is drawn once it is scrolled into view. -->
<script lang="ts">
  import { plot, type PlotOptions } from '@observablehq/plot';

  const { label, options }: { label: string; options: PlotOptions } = $props();
  let width = $state(0);
  let hasBeenVisible = $state(false);

  function observeVisibility(container: HTMLElement): () => void {
    const observer = new IntersectionObserver((entries) => {
      hasBeenVisible ||= entries.some(({ isIntersecting }) => isIntersecting);
    });
    observer.observe(container);
    return () => observer.disconnect();
  }

  function drawChart(container: HTMLElement): void {
    if (width === 0 || !hasBeenVisible) return;
    const chart = plot({ ...options, width, style: { fontSize: '11px' } });
    // `container` has the accessible name, and an adjacent table has the values.
    chart.ariaHidden = 'true';
    container.replaceChildren(chart);
  }
</script>

<div
  role="img"
  aria-label={label}
  style:height="{options.height}px"
  bind:clientWidth={width}
  {@attach observeVisibility}
  {@attach drawChart}
></div>

<style>
  div {
    min-width: 0;
    color: var(--faint-ink);
  }

  div :global(svg) {
    --plot-background: var(--sheet);
  }
</style>
