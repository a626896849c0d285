<!-- @component One typeset page, which is drawn only while it is in view or nearly so. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { toSvgDataUrl } from '#shared/text/svg';
  import type { PagePreview } from '#shared/typeset/page-preview';
  import type { DocumentLayout } from '#shared/typeset/typesetter';
  import { t } from '../ui/i18n';
  import { drawGlyphs } from './draw-glyphs';
  import { getTypesetter } from './typesetter';

  interface Props {
    layout: DocumentLayout;
    index: number;
    scrollContainer: HTMLElement | undefined;
  }

  const { layout, index, scrollContainer }: Props = $props();
  const size = $derived(layout.pageSizes[index]);
  let isNearView = $state(false);
  /** Stays until the image of a newer layout arrives, so that a change does not flicker. */
  let image = $state.raw<PagePreview>();
  let width = $state(0);
  const pixelWidth = $derived(Math.round(width * (devicePixelRatio.current ?? 1)));

  const observeVisibility: Attachment = (element) => {
    const observer = new IntersectionObserver(
      (entries) => (isNearView = entries[entries.length - 1].isIntersecting),
      { root: scrollContainer, rootMargin: '50% 0px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  };

  const drawText: Attachment<HTMLCanvasElement> = (canvas) => {
    if (image) drawGlyphs(canvas, image, pixelWidth);
  };

  async function drawPage(id: number): Promise<void> {
    const preview = await getTypesetter().renderPreview(id, index);
    if (isNearView) image = preview ?? image;
  }

  $effect(() => {
    if (isNearView) drawPage(layout.id).catch(console.warn);
    else image = undefined;
  });
</script>

<figure
  aria-label={t().print.page(index + 1)}
  style:aspect-ratio="{size.width} / {size.height}"
  style:max-width="{size.width}pt"
  {@attach observeVisibility}
>
  {#if image}
    <img src={toSvgDataUrl(image.graphicsSvg)} alt={image.text} />
    <canvas aria-hidden="true" bind:clientWidth={width} {@attach drawText}></canvas>
  {/if}
</figure>

<style>
  figure {
    position: relative;
    width: 100%;
    margin: 0;
    background: #fff;
    box-shadow: var(--shadow);
  }

  img,
  canvas {
    position: absolute;
    inset: 0;
    height: 100%;
    width: 100%;
  }
</style>
