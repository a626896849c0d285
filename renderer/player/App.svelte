<!-- @component The player's root: opens the embedded or linked handout, and lists recent ones. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { parseHandout } from '#shared/play/handout';
  import type { RunLessonJob } from '../course/lesson-source';
  import { getPlayerMessages, setDefaultLanguage } from '../ui/language';
  import { addPictures } from '../ui/pictures.svelte';
  import Ruby from '../ui/Ruby.svelte';
  import { embeddedCode, openLink, addRecentHandout, getRecentHandouts } from './handouts';
  import HandoutPage from './HandoutPage.svelte';
  import LanguageButtons from './LanguageButtons.svelte';
  import LinkForm from './LinkForm.svelte';
  import PlayerShell from './PlayerShell.svelte';

  const { runJob }: { runJob: RunLessonJob } = $props();
  const messages = $derived(getPlayerMessages().play);

  let fragment = $state(location.hash.slice(1));
  const handoutCode = $derived(embeddedCode || fragment);
  const handoutResult = $derived(handoutCode ? parseHandout(handoutCode) : undefined);
  const isTest = $derived(handoutResult?.ok === true && !handoutResult.value.hints);
  const otherLinks = $derived(
    embeddedCode || isTest ? [] : getRecentHandouts().filter((link) => link.code !== handoutCode),
  );

  $effect.pre(() =>
    setDefaultLanguage(handoutResult?.ok ? handoutResult.value.language : undefined),
  );

  $effect.pre(() => {
    const pictures = handoutResult?.ok && handoutResult.value.pictures;
    if (pictures) untrack(() => addPictures(pictures));
  });

  $effect(() => {
    if (handoutResult?.ok && !embeddedCode) untrack(() => addRecentHandout(handoutCode));
  });
</script>

<svelte:window onhashchange={() => (fragment = location.hash.slice(1))} />

{#snippet footer()}
  {#if !handoutResult?.ok}
    <LinkForm />
  {:else if !embeddedCode}
    <details>
      <summary>{messages.otherLink}</summary>
      <LinkForm />
    </details>
  {/if}
  {#if otherLinks.length > 0}
    <h2 class="caption">{messages.earlier}</h2>
    <ul>
      {#each otherLinks as link (link.code)}
        <li>
          <a
            href="#{link.code}"
            onclick={(event) => {
              event.preventDefault();
              openLink(link.code, link.handout);
            }}
          >
            <Ruby text={link.handout.title || messages.untitled} />
          </a>
        </li>
      {/each}
    </ul>
  {/if}
  <LanguageButtons />
{/snippet}

<PlayerShell>
  {#if handoutResult?.ok}
    {#key handoutCode}<HandoutPage handout={handoutResult.value} {runJob} {footer} />{/key}
  {:else}
    <div class="handout-page">
      <h1>Hitotsu</h1>
      {#if handoutResult}
        <p class="error" role="alert">{messages.unreadable[handoutResult.error]}</p>
      {:else if otherLinks.length === 0}
        <p>{messages.noHandout}</p>
      {/if}
      {@render footer()}
    </div>
  {/if}
</PlayerShell>

<style>
  a {
    display: block;
  }

  a,
  summary {
    padding: 8px 0;
    color: var(--accent);
    cursor: pointer;
  }
</style>
