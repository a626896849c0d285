<!-- @component The thumbnail of the first puzzle of `kind`, which stands for the kind. -->
<script lang="ts">
  import type { Kind } from '#shared/kinds/registry';
  import { language } from '../../ui/language';
  import Thumbnail from '../library/Thumbnail.svelte';
  import { getFirstPuzzle } from './first-puzzle';

  const { kind, size }: { kind: Kind; size: string } = $props();
</script>

{#key kind}<Thumbnail {...getFirstPuzzle(kind, language.value)} {size} />{/key}
