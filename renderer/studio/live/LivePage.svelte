<!-- @component The running lesson: its header, and the view that `tab` names. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { getRunningTeamGame } from '#shared/lesson/state';
  import { stripReadings } from '#shared/text/furigana';
  import { t } from '../../ui/i18n';
  import IconButton from '../../ui/IconButton.svelte';
  import Placeholder from '../../ui/Placeholder.svelte';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import SpoilerGuard from '../present/SpoilerGuard.svelte';
  import { LIVE_TABS, type LiveTab } from '../route';
  import { getStudio } from '../studio.svelte';
  import ClassView from './ClassView.svelte';
  import EndDialog from './EndDialog.svelte';
  import JoinView from './JoinView.svelte';
  import { describeControlError, getHostSnapshot, runCommand } from './lesson-host';
  import TeamGameView from './TeamGameView.svelte';
  import TeamSetup from './TeamSetup.svelte';

  const { tab }: { tab: LiveTab } = $props();
  const studio = getStudio();
  const { router } = studio;
  const messages = $derived(t().live);
  const snapshot = $derived(getHostSnapshot());
  const lesson = $derived(snapshot?.lesson);
  const status = $derived(snapshot?.status);
  const teamGame = $derived(lesson && getRunningTeamGame(lesson));
  const title = $derived(stripReadings(lesson?.handout.title ?? ''));
  const tabs = $derived(
    LIVE_TABS.filter((option) => option !== 'class' || lesson?.handout.puzzles.length),
  );
  const failure = $derived(
    snapshot?.connection === 'disconnected' ? ({ type: 'disconnected' } as const) : status?.failure,
  );
  let isEnding = $state(false);
</script>

<svelte:head>
  <title>{title ? `${title} – Hitotsu` : 'Hitotsu'}</title>
</svelte:head>

<header>
  <IconButton
    icon={ChevronLeft}
    label={lesson ? messages.leave : t().welcome.openStudio}
    onclick={() => studio.openProjectTab('puzzles')}
  />
  <h1 class="clipped">{title || 'Hitotsu'}</h1>
  {#if lesson}
    {const { isPaused } = $derived(lesson)}
    <SegmentedControl
      label={messages.view}
      options={tabs}
      getOptionLabel={(option) => messages.tabs[option]}
      bind:value={() => tab, (nextTab) => router.navigate({ page: 'live', tab: nextTab })}
    />
    <div>
      <button
        class={['button', { primary: isPaused }]}
        data-once
        onclick={() => runCommand({ type: 'setPaused', isPaused: !isPaused })}
      >
        {#if isPaused}<Play />{messages.resume}{:else}<Pause />{messages.pause}{/if}
      </button>
      <button class="button" onclick={() => (isEnding = true)}>{messages.end}</button>
    </div>
  {/if}
</header>

{#if failure}<p class="banner failure" role="alert">{describeControlError(failure)}</p>{/if}
{#if lesson?.isPaused}<p class="banner" role="status">{messages.pausedNote}</p>{/if}

{#if lesson && status}
  {const { presences } = $derived(status)}
  {#key lesson.id}
    {#if tab === 'join'}
      <JoinView {lesson} {status} />
    {:else if tab === 'class'}
      <SpoilerGuard><ClassView {lesson} {presences} /></SpoilerGuard>
    {:else if teamGame}
      <SpoilerGuard><TeamGameView {lesson} {teamGame} {presences} /></SpoilerGuard>
    {:else}
      <TeamSetup {lesson} {presences} />
    {/if}
  {/key}
  {#if isEnding}<EndDialog {lesson} {presences} onclose={() => (isEnding = false)} />{/if}
{:else if snapshot?.connection !== 'connecting' && !failure}
  <Placeholder>
    {messages.none}
    <button class="button primary" onclick={() => router.openDialog({ type: 'startLesson' })}>
      {messages.start.name}
    </button>
  </Placeholder>
{/if}

<style>
  header,
  div {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  header {
    flex: none;
    flex-wrap: wrap;
    min-height: 56px;
    padding: 6px 12px;
    border-bottom: 1px solid var(--rule);
  }

  h1 {
    flex: 1;
    font: 600 clamp(16px, 3vw, 21px) / 1.4 var(--serif);
  }

  div {
    flex: 1;
    justify-content: end;
  }

  .banner {
    padding: 6px 20px;
    background: var(--doubt-wash);
    text-align: center;
  }

  .failure {
    background: var(--bad-wash);
  }
</style>
