<!-- @component The buttons that add and remove the pictures of all items, each in one undo step. -->
<script lang="ts">
  import Images from '@lucide/svelte/icons/images';
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { hasPictures, mapPictures } from '#shared/kinds/deduction/pictures';
  import { suggestPictures } from '#shared/kinds/deduction/suggest-pictures';
  import { t } from '../../../ui/i18n';

  interface Props {
    puzzle: DeductionPuzzle;
    /** Whether the table has a picture button for each item, although no item has a picture. */
    isExpanded: boolean;
    onedit: (puzzle: DeductionPuzzle) => void;
  }

  let { puzzle, isExpanded = $bindable(), onedit }: Props = $props();
  const messages = $derived(t().pictures);
  const suggestion = $derived(suggestPictures(puzzle));
  const isIllustrated = $derived(puzzle.categories.some(hasPictures));

  function addPictures(): void {
    isExpanded = true;
    if (suggestion) onedit(suggestion);
  }

  function removePictures(): void {
    isExpanded = false;
    onedit(mapPictures(puzzle, () => undefined));
  }
</script>

<button
  class="button"
  disabled={!suggestion && (isExpanded || isIllustrated)}
  onclick={addPictures}
>
  <Images />{isExpanded || isIllustrated ? messages.suggest : messages.add}
</button>
{#if isIllustrated}
  <button class="button" onclick={removePictures}>
    {messages.removeAll}
  </button>
{/if}
