<!-- @component A player's color on one cell, for use inside an SVG. Each color has its own symbol. -->
<script lang="ts" module>
  const STYLES = [
    { fill: 'light-dark(#1f8a4c, #5fd18c)', symbol: 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0' },
    { fill: 'light-dark(#8a45c9, #c79bf5)', symbol: 'M0-9L9 7H-9z' },
    { fill: 'light-dark(#c75f00, #ffa552)', symbol: 'M-7-7H7V7H-7z' },
    { fill: 'light-dark(#007fa8, #55cdf2)', symbol: 'M0-10L3-3L10 0L3 3L0 10L-3 3L-10 0L-3-3z' },
  ];
</script>

<script lang="ts">
  interface Props {
    /** From 1 to `COLOR_COUNT`. */
    color: number;
    /** The cell's origin. If omitted, the symbol is enlarged and centered, as on a button. */
    origin?: { x: number; y: number };
  }

  const { color, origin }: Props = $props();
  const { fill, symbol } = $derived(STYLES[color - 1]);
</script>

<g style:fill transform={origin && `translate(${origin.x} ${origin.y})`}>
  <rect x="5" y="5" width="90" height="90" rx="12" opacity="0.22" />
  <path
    d={symbol}
    transform={origin ? 'translate(85 16) scale(0.85)' : 'translate(50 50) scale(2.6)'}
  />
</g>
