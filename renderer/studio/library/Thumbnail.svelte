<script lang="ts" generics="K extends Kind">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Palette from '@lucide/svelte/icons/palette';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { parsePuzzleText } from '#shared/kinds/parse-text';
  import type { Kind } from '#shared/kinds/registry';
  import { isTheme } from '#shared/project/puzzle-source';
  import { VIEWS } from '../../kinds/views';
  import { debounceValue } from '../../ui/debounce.svelte';
  import { hidesAnswers } from '../present/state';

  const { kind, text, size }: { kind: K; text: string; size: string } = $props();

  const source = $derived({ kind, text });
  // Debounced, so that the editor's board renders first.
  const debouncedSource = debounceValue(() => source, 150);
  const parseResult = $derived(
    parsePuzzleText(debouncedSource.current.kind, debouncedSource.current.text),
  );
  const KindThumbnail = $derived(VIEWS[debouncedSource.current.kind].Thumbnail);
</script>

<span aria-hidden="true" style:width={size} style:height={size}>
  {#if hidesAnswers.value}
    <EyeOff />
  {:else if isTheme({ ...debouncedSource.current, draft: null })}
    <Palette />
  {:else if parseResult.ok}
    <KindThumbnail puzzle={parseResult.value} />
  {:else}
    <TriangleAlert />
  {/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    grid-template: 100% / 100%;
    place-items: center;
    container-type: size;
  }
</style>
