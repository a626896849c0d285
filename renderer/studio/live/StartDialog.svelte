<!-- @component Chooses a class and what it plays, and starts the lesson. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { listMembers, type ClassList } from '#shared/classes/class-list';
  import { KINDS, type Kind } from '#shared/kinds/registry';
  import { MAX_PUPILS } from '#shared/lesson/limits';
  import type { TeacherClient } from '#shared/lesson/teacher-client';
  import { createHandout, type Handout } from '#shared/play/handout';
  import { assignPersonalSets } from '#shared/play/set-owners';
  import { classStore } from '../../classes/class-store.svelte';
  import ClassPicker from '../../classes/ClassPicker.svelte';
  import { t } from '../../ui/i18n';
  import Modal from '../../ui/Modal.svelte';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import Select from '../../ui/Select.svelte';
  import { getAnnotatedName, getItemName } from '../commands';
  import { LessonSelection } from '../course/lesson-selection.svelte';
  import LessonSelectionFields from '../course/LessonSelectionFields.svelte';
  import HintSwitch from '../files/HintSwitch.svelte';
  import OmittedPuzzles from '../files/OmittedPuzzles.svelte';
  import { VIEWS } from '../../kinds/views';
  import { PlayablePuzzles } from '../files/playable-puzzles.svelte';
  import { getStudio } from '../studio.svelte';
  import { describeControlError } from './lesson-host';
  import PuzzleChecklist from './PuzzleChecklist.svelte';

  const MODES = ['puzzles', 'course', 'teams'] as const;

  interface Props {
    client: TeacherClient;
    /** If given, the dialog opens on the course of this kind. */
    courseKind: Kind | undefined;
    onclose: () => void;
  }

  const { client, courseKind, onclose }: Props = $props();
  const studio = getStudio();
  const messages = $derived(t().live.start);
  let mode = $state<(typeof MODES)[number]>(untrack(() => (courseKind ? 'course' : 'puzzles')));
  const selection = new LessonSelection(untrack(() => courseKind ?? KINDS[0]));

  let project = $derived(studio.project);
  const playedProjectId = $derived(mode === 'puzzles' ? project?.id : undefined);
  $effect(() => {
    const projectId = playedProjectId;
    untrack(() => classStore.selectClassOfSets(projectId));
  });
  const playablePuzzles = new PlayablePuzzles(() =>
    project ? studio.store.listPuzzles(project.id) : [],
  );
  let uncheckedIds = $state.raw<readonly string[]>([]);
  const puzzles = $derived(
    playablePuzzles.list.flatMap(({ source, puzzle }) =>
      uncheckedIds.includes(source.id) ? [] : puzzle,
    ),
  );
  let allowsHints = $state(true);

  const classList = $derived(classStore.current);
  const pupils = $derived(
    classList ? listMembers(classList).map(({ id, name }) => ({ id, name })) : [],
  );
  const hasContents = $derived(
    { puzzles: puzzles.length > 0, course: selection.rules.length > 0, teams: true }[mode],
  );
  const isClassValid = $derived(pupils.length > 0 && pupils.length <= MAX_PUPILS);

  let isStarting = $state(false);
  let errorMessage = $state<string>();

  async function createContents(chosenClass: ClassList): Promise<Handout | undefined> {
    if (mode === 'course') return selection.pack();
    if (mode === 'teams' || !project)
      return createHandout({
        title: messages.modes.teams,
        language: t().language,
        hints: false,
        puzzles: [],
      });
    const title = getAnnotatedName(project);
    const handout = createHandout({
      projectId: project.id,
      title,
      language: t().language,
      hints: allowsHints,
      puzzles,
    });
    return { ...handout, personalSets: assignPersonalSets(handout, chosenClass) };
  }

  async function startLesson(chosenClass: ClassList): Promise<void> {
    const classId = chosenClass.id;
    isStarting = true;
    const handout = await createContents(chosenClass);
    const resultsOwnerId = handout?.projectId ?? classId;
    const result =
      handout && (await client.startLesson({ handout, resultsOwnerId, classId, pupils }));
    isStarting = false;
    errorMessage = result?.ok === false ? describeControlError(result.error) : undefined;
    if (!result?.ok) return;
    onclose();
    studio.router.navigate({ page: 'live', tab: 'join' });
  }
</script>

<Modal title={messages.name} {onclose}>
  <section class="section">
    <ClassPicker />
    {#if pupils.length > MAX_PUPILS}
      <p class="error">{messages.tooManyPupils(MAX_PUPILS)}</p>
    {:else if pupils.length === 0}
      <p class="hint">{messages.needsClass}</p>
    {/if}
  </section>
  <section class="section">
    <SegmentedControl
      label={messages.contents}
      options={MODES}
      getOptionLabel={(option) => messages.modes[option]}
      bind:value={mode}
    />
    {#if mode === 'teams'}
      <p>{messages.teamsHow}</p>
    {:else if mode === 'puzzles' && project}
      <Select
        label={messages.project}
        options={studio.store.projects}
        getOptionLabel={getItemName}
        bind:value={project}
      />
    {/if}
  </section>

  {#if mode === 'course'}
    <LessonSelectionFields {selection} />
  {:else if mode === 'puzzles' && playablePuzzles.list.length === 0}
    <section class="section">
      <p role="status">{playablePuzzles.describeEmptyList(t().handOut.nothing)}</p>
      <OmittedPuzzles {playablePuzzles} />
    </section>
  {:else if mode === 'puzzles'}
    <PuzzleChecklist puzzles={playablePuzzles.list} bind:uncheckedIds />
    <section class="section">
      <OmittedPuzzles {playablePuzzles} />
      {#if playablePuzzles.list.some(({ source }) => VIEWS[source.kind].CardSplitter)}
        <p class="hint">{messages.keepForTeams}</p>
      {/if}
      <HintSwitch bind:allowsHints />
    </section>
  {/if}

  <footer>
    {#if errorMessage}
      <p class="error" role="alert">{errorMessage}</p>
    {:else}
      <p class="hint">{messages.about}</p>
    {/if}
    <button
      class="button primary"
      disabled={!hasContents || !isClassValid || isStarting}
      data-once
      onclick={() => classList && startLesson(classList)}
    >
      {messages.confirm}
    </button>
  </footer>
</Modal>

<style>
  footer {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    padding: 12px 16px;
    border-top: 1px solid var(--rule);
  }
</style>
