<!-- @component The start screen: play and learn, make a puzzle, or teach a class. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import School from '@lucide/svelte/icons/school';
  import { LANGUAGES } from '#shared/core/language';
  import { describeLesson } from '#shared/course/lessons';
  import { findNextLesson } from '#shared/course/outcomes';
  import { KINDS, type Kind } from '#shared/kinds/registry';
  import { CATALOGS } from '#shared/messages/catalogs';
  import PupilText from '../course/PupilText.svelte';
  import { getKindName, t } from '../ui/i18n';
  import { language } from '../ui/language';
  import SegmentedControl from '../ui/SegmentedControl.svelte';
  import { openCourse, openLesson } from './course/course-commands';
  import FirstPuzzlePicture from './course/FirstPuzzlePicture.svelte';
  import ProfileButton from './profiles/ProfileButton.svelte';
  import ProgressButton from './profiles/ProgressButton.svelte';
  import SuggestionCard from './profiles/SuggestionCard.svelte';
  import { offerLesson } from './live/live-commands';
  import { getStudio } from './studio.svelte';

  const studio = getStudio();
  const { router } = studio;
  const messages = $derived(t().welcome);
  const { activity, suggestion } = $derived(studio.progress);
  const { outcomes } = $derived(activity);

  function continueCourse(kind: Kind): void {
    const lesson = findNextLesson(outcomes, kind);
    if (lesson) openLesson(router, lesson, outcomes);
    else openCourse(router, kind);
  }

  function handOutProject(): void {
    const { project } = studio;
    studio.openProjectTab('puzzles');
    if (project) router.openDialog({ type: 'handOut', item: project });
  }
</script>

<svelte:head>
  <title>Hitotsu</title>
</svelte:head>

<div class="page">
  <header>
    <img src="./icon.svg" alt="" width="44" height="44" />
    <div>
      <h1>Hitotsu</h1>
      <p class="hint">{messages.tagline}</p>
    </div>
    <ProfileButton />
    <SegmentedControl
      label={messages.language}
      options={LANGUAGES}
      getOptionLabel={(option) => CATALOGS[option].play.languageName}
      bind:value={language.value}
    />
  </header>

  <section class="learn">
    <h2><GraduationCap />{messages.learn}</h2>
    {#if suggestion}
      <SuggestionCard {suggestion} />
    {:else}
      <p>{messages.learnHow}</p>
    {/if}
    <div class="kinds">
      {#each KINDS as kind (kind)}
        {const lesson = $derived(findNextLesson(outcomes, kind))}
        <button onclick={() => continueCourse(kind)}>
          <FirstPuzzlePicture {kind} size={suggestion ? '72px' : '112px'} />
          <strong>{getKindName(kind)}</strong>
          <span class="hint">
            <PupilText text={lesson ? describeLesson(lesson, t()).name : t().lesson.allLessons} />
          </span>
        </button>
      {/each}
    </div>
    <div class="actions">
      <button class="button" onclick={() => openCourse(router)}>{t().lesson.allLessons}</button>
      <button class="button" onclick={() => router.navigate({ page: 'practice' })}>
        <Dices />{t().practice.name}
      </button>
      <ProgressButton showsLabel />
    </div>
  </section>

  <section>
    <h2><PencilRuler />{messages.make}</h2>
    <p>{messages.makeHow}</p>
    <div class="actions">
      <button class="button" onclick={() => studio.openProjectTab('puzzles')}>
        {messages.openStudio}
      </button>
    </div>
  </section>

  <section>
    <h2><School />{messages.teach}</h2>
    <p>{messages.teachHow}</p>
    <div class="actions">
      <button class="button primary" onclick={() => offerLesson(router)}>
        {t().live.start.name}
      </button>
      <button
        class="button"
        onclick={() => router.openDialog({ type: 'handOutLessons', kind: KINDS[0] })}
      >
        {t().course.handOut}
      </button>
      <button class="button" onclick={handOutProject}>{messages.handOutPuzzles}</button>
      <button class="button" onclick={() => studio.openProjectTab('print')}>
        {messages.print}
      </button>
    </div>
  </section>
</div>

<style>
  .page {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 1fr;
    gap: 16px;
    align-content: safe center;
    padding: 20px max(20px, 50% - 480px);
    overflow-y: auto;
  }

  header,
  .learn {
    grid-column: 1 / -1;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: center;

    div {
      flex: 1 1 12em;
    }
  }

  h1 {
    font: 600 26px/1.2 var(--serif);
  }

  section {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 16px 20px;
    border: 1px solid var(--rule);
    border-radius: 16px;
    background: var(--sheet);
  }

  .learn {
    border-color: transparent;
    background: var(--accent-wash);
  }

  h2 {
    display: flex;
    gap: 8px;
    align-items: center;
    font: 600 20px var(--serif);

    :global(.lucide) {
      width: 22px;
      height: 22px;
      color: var(--accent);
    }
  }

  .kinds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
    gap: 12px;
    margin-top: 6px;

    button {
      display: grid;
      justify-items: center;
      padding: 16px 12px 12px;
      border: 2px solid transparent;
      border-radius: 12px;
      background: var(--sheet);
      text-align: center;

      &:hover {
        border-color: var(--accent);
      }
    }

    strong {
      margin-top: 8px;
      color: var(--accent);
      font: 600 18px var(--serif);
    }
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: auto;
    padding-top: 6px;
  }

  @media (width < 700px) {
    .page {
      grid-template-columns: 1fr;
    }
  }
</style>
