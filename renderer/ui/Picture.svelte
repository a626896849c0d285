<!--
  @component The picture `id`, if there is one, at `--picture-size`. It is decorative, since its name
  is always beside it, and it is loaded as an image, so a handout's SVG cannot run scripts.
-->
<script lang="ts">
  import { toSvgDataUrl } from '#shared/text/svg';
  import { fetchPictureSet, getLoadedPicture } from './pictures.svelte';

  const { id }: { id: string | undefined } = $props();
  const svg = $derived(id && getLoadedPicture(id));

  $effect(() => {
    if (id && !svg) fetchPictureSet().catch(console.warn);
  });
</script>

{#if id}
  <i class="picture" data-picture={id}>
    {#if svg}<img src={toSvgDataUrl(svg)} alt="" draggable="false" />{/if}
  </i>
{/if}

<style>
  i {
    display: inline-block;
    flex: none;
    width: var(--picture-size, 1.5em);
    height: var(--picture-size, 1.5em);
    vertical-align: middle;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    /* Outlines a black picture on dark paper, and a white one on light paper. */
    filter: drop-shadow(0 0 0.6px var(--faint-ink));
  }
</style>
