<!-- @component Renders `children` with the result of `load`, or offers to retry if it is `undefined`. -->
<script lang="ts" generics="T">
  import { untrack, type Snippet } from 'svelte';
  import Delayed from '../ui/Delayed.svelte';
  import { getPlayerMessages } from '../ui/language';
  import Placeholder from '../ui/Placeholder.svelte';
  import type { Loading } from './lesson-source';

  const { load, children }: { load: () => Loading<T>; children: Snippet<[T]> } = $props();
  const messages = $derived(getPlayerMessages());
  let promise = $state.raw(untrack(() => load()));
</script>

{#await promise}
  <Placeholder><Delayed>{messages.play.thinking}</Delayed></Placeholder>
{:then value}
  {#if value === undefined}
    <Placeholder>
      <p role="alert">{messages.play.failed}</p>
      <button class="button" onclick={() => (promise = load())}>{messages.lesson.tryAgain}</button>
    </Placeholder>
  {:else}
    {@render children(value)}
  {/if}
{/await}
