<!-- @component Shows the picture of `item`, and opens the picker. -->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import type { DeductionPuzzle, Item } from '#shared/kinds/deduction/model';
  import { mapPictures } from '#shared/kinds/deduction/pictures';
  import { stripReadings } from '#shared/text/furigana';
  import { t } from '../../../ui/i18n';
  import Picture from '../../../ui/Picture.svelte';
  import PicturePicker from './PicturePicker.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    item: Item;
    onedit: (puzzle: DeductionPuzzle) => void;
  }

  const { puzzle, item, onedit }: Props = $props();
  const label = $derived(t().pictures.choose(stripReadings(item.name)));
  let isPicking = $state(false);

  const setPicture = (picture: string | undefined): void =>
    onedit(mapPictures(puzzle, (other) => (other.id === item.id ? picture : other.picture)));
</script>

<button class="button icon" aria-label={label} title={label} onclick={() => (isPicking = true)}>
  {#if item.picture}<Picture id={item.picture} />{:else}<ImagePlus />{/if}
</button>
{#if isPicking}
  <PicturePicker {item} onpick={setPicture} onclose={() => (isPicking = false)} />
{/if}

<style>
  button {
    --picture-size: 24px;
    flex: none;
  }
</style>
