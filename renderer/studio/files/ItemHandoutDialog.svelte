<!-- @component Hands out the playable puzzles of `item`, which is a puzzle or a project. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { stripReadings } from '#shared/text/furigana';
  import { deserializePuzzle } from '#shared/play/game-rules';
  import { createHandout } from '#shared/play/handout';
  import { listAccessCodes } from '#shared/play/set-owners';
  import { isPuzzle, type LibraryItem } from '#shared/project/library';
  import { classStore } from '../../classes/class-store.svelte';
  import { t } from '../../ui/i18n';
  import { getAnnotatedName, getItemName } from '../commands';
  import { getStudio } from '../studio.svelte';
  import AccessCodes from './AccessCodes.svelte';
  import HandoutDialog from './HandoutDialog.svelte';
  import HintSwitch from './HintSwitch.svelte';
  import OmittedPuzzles from './OmittedPuzzles.svelte';
  import { PlayablePuzzles } from './playable-puzzles.svelte';

  const { item, onclose }: { item: LibraryItem; onclose: () => void } = $props();
  const studio = getStudio();
  const messages = $derived(t().handOut);

  let allowsHints = $state(true);

  const playablePuzzles = new PlayablePuzzles(() =>
    isPuzzle(item) ? [item] : studio.store.listPuzzles(item.id),
  );
  const puzzles = $derived(playablePuzzles.list.map(({ puzzle }) => puzzle));
  const projectId = $derived(isPuzzle(item) ? item.projectId : item.id);
  onMount(() => classStore.selectClassOfSets(projectId));
  const handout = $derived(
    puzzles.length > 0
      ? createHandout({
          projectId,
          title: getAnnotatedName(item),
          language: t().language,
          hints: allowsHints,
          puzzles,
        })
      : undefined,
  );
  const accessCodes = $derived(
    handout?.personalSets
      ? listAccessCodes(
          handout,
          puzzles.map((puzzle) => deserializePuzzle(puzzle).title),
          classStore.current,
        )
      : [],
  );
</script>

<HandoutDialog title={messages.title(getItemName(item))} {handout} {onclose}>
  {#if handout}
    <section class="section">
      <p>{t().studio.puzzleCount(puzzles.length)}</p>
      <OmittedPuzzles {playablePuzzles} />
      <HintSwitch bind:allowsHints />
    </section>
    {#if accessCodes.length > 0}
      <AccessCodes handoutTitle={stripReadings(handout.title)} entries={accessCodes} />
    {/if}
  {:else}
    <section class="section">
      <p role="status">{playablePuzzles.describeEmptyList(messages.nothing)}</p>
      <OmittedPuzzles {playablePuzzles} />
    </section>
  {/if}
</HandoutDialog>
