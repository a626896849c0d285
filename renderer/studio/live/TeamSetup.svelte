<!-- @component Chooses a puzzle and teams of the pupils who have joined, and deals. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { tick } from 'svelte';
  import * as v from 'valibot';
  import { arrangeTeams } from '#shared/classes/arrange-teams';
  import { range } from '#shared/core/lists';
  import { createRandom, toShuffled } from '#shared/core/random';
  import { listDeviceHolders } from '#shared/lesson/class-overview';
  import type { ControlError, Presence } from '#shared/lesson/control';
  import { MAX_TEAM_SIZE } from '#shared/lesson/limits';
  import type { LessonState } from '#shared/lesson/state';
  import { serializeSourceForPlay, type SerializedPuzzle } from '#shared/play/game-rules';
  import type { SavedPuzzle } from '#shared/project/library';
  import { omitThemes } from '#shared/project/puzzle-source';
  import { getSerializedPuzzleKey } from '#shared/results/puzzle-key';
  import { host } from '../../host/host';
  import { generateSeed } from '../../host/job-controller.svelte';
  import { VIEWS } from '../../kinds/views';
  import { Preference } from '../../storage/preference.svelte';
  import { t } from '../../ui/i18n';
  import Placeholder from '../../ui/Placeholder.svelte';
  import Select from '../../ui/Select.svelte';
  import { getItemName } from '../commands';
  import { PlayablePuzzles } from '../files/playable-puzzles.svelte';
  import { getStudio } from '../studio.svelte';
  import { describeControlError } from './lesson-host';
  import SplitOffer from './SplitOffer.svelte';
  import TeamList from './TeamList.svelte';

  const TEAM_SIZES = range(MAX_TEAM_SIZE + 1).slice(2);

  const { lesson, presences }: { lesson: LessonState; presences: readonly Presence[] } = $props();
  const { store } = getStudio();
  const messages = $derived(t().live.teams);
  const dealMessages = $derived(t().deduction.deal);
  const { handout } = $derived(lesson);

  /** The keys ignore titles, which a handout of personal sets changes. */
  const handedOutKeys = $derived(
    new Set(
      handout.puzzles.filter(({ kind }) => VIEWS[kind].CardSplitter).map(getSerializedPuzzleKey),
    ),
  );

  /** Only the lesson's own project is parsed. The host refuses a copy that is in another. */
  function isHandedOut(source: SavedPuzzle): boolean {
    const puzzle = source.projectId === handout.projectId && serializeSourceForPlay(source);
    return !!puzzle && handedOutKeys.has(getSerializedPuzzleKey(puzzle));
  }

  const sources = $derived(
    omitThemes(store.projects.flatMap(({ id }) => store.listPuzzles(id))).filter(
      (source) => VIEWS[source.kind].CardSplitter && !isHandedOut(source),
    ),
  );
  const lastDealtId = new Preference('team-puzzle', v.string(), '');
  const isLaterRound = $derived(lesson.teamGames.length > 0);
  let source = $derived(
    sources.find(({ id }) => isLaterRound && id === lastDealtId.value) ??
      sources.find(({ projectId }) => projectId === handout.projectId) ??
      sources.at(0),
  );
  const playablePuzzles = new PlayablePuzzles(() => (source ? [source] : []));
  const puzzle = $derived(playablePuzzles.list.at(0)?.puzzle);

  const teamSize = new Preference('team-size', v.picklist(TEAM_SIZES), 5);
  /** The teams as the teacher last moved or mixed them. They apply to one lesson and team size. */
  const arrangement = new Preference(
    'team-arrangement',
    v.object({ key: v.string(), teams: v.array(v.array(v.string())) }),
    { key: '', teams: [] },
  );
  const arrangementKey = $derived(`${lesson.id} ${teamSize.value}`);
  const pupils = $derived(listDeviceHolders(lesson, presences));
  const pupilIds = $derived(pupils.map(({ id }) => id));
  const fixedTeams = $derived(
    arrangement.value.key === arrangementKey ? arrangement.value.teams : [],
  );
  const idsByTeam = $derived(arrangeTeams(pupilIds, teamSize.value, fixedTeams));
  const teams = $derived(idsByTeam.map((ids) => pupils.filter(({ id }) => ids.includes(id))));
  const largestSize = $derived(Math.max(0, ...teams.map(({ length }) => length)));

  /** A pupil's control is created anew in the other team, where it takes the focus back. */
  let lastMovedId = $state<string>();

  function movePupil(pupilId: string, teamIndex: number): void {
    const movedTeams = idsByTeam.map((ids, index) =>
      index === teamIndex ? [...ids, pupilId] : ids.filter((id) => id !== pupilId),
    );
    arrangement.value = { key: arrangementKey, teams: movedTeams };
    lastMovedId = pupilId;
    void tick().then(() => (lastMovedId = undefined));
  }

  function mixTeams(): void {
    const shuffledIds = toShuffled(pupilIds, createRandom(generateSeed()));
    arrangement.value = { key: arrangementKey, teams: arrangeTeams(shuffledIds, teamSize.value) };
  }

  let isDealing = $state(false);
  let error = $derived.by((): ControlError | undefined => {
    void [puzzle, largestSize];
    return undefined;
  });

  async function dealCards(dealtPuzzle: SerializedPuzzle): Promise<void> {
    isDealing = true;
    lastDealtId.value = source?.id ?? '';
    const result = await host.lesson?.runCommand({
      type: 'startTeamGame',
      puzzle: dealtPuzzle,
      teams: teams
        .map((members, index) => ({
          name: dealMessages.team(index + 1),
          pupilIds: members.map(({ id }) => id),
        }))
        .filter(({ pupilIds }) => pupilIds.length > 0),
    });
    isDealing = false;
    error = result?.ok === false ? result.error : undefined;
  }

  function getProjectName({ projectId }: SavedPuzzle): string {
    const project = store.library.projects.get(projectId);
    return project ? getItemName(project) : '';
  }
</script>

{#if !source}
  <Placeholder>{messages.noPuzzle}</Placeholder>
{:else}
  <div class="split">
    {#if pupils.length < 2}
      <Placeholder>{messages.tooFewPupils}</Placeholder>
    {:else}
      <TeamList names={teams.map((_, index) => dealMessages.team(index + 1))}>
        {#snippet children(teamIndex)}
          {#each teams[teamIndex] as { id, name } (id)}
            <div class="member">
              <span class="clipped">{name}</span>
              <select
                class="field"
                aria-label={messages.teamOf(name)}
                bind:value={() => teamIndex, (index) => movePupil(id, index)}
                {@attach (select) => void (id === lastMovedId && select.focus())}
              >
                {#each range(teams.length) as index (index)}
                  <option value={index}>{index + 1}</option>
                {/each}
              </select>
            </div>
          {/each}
        {/snippet}
      </TeamList>
    {/if}

    <div class="side settings">
      <section class="section">
        <Select
          label={messages.puzzle}
          options={sources}
          getOptionLabel={getItemName}
          getOptionGroup={getProjectName}
          bind:value={source}
        />
        <Select label={dealMessages.teamSize} options={TEAM_SIZES} bind:value={teamSize.value} />
        <p class="hint">{dealMessages.about}</p>
        <button class="button" onclick={mixTeams}><Shuffle />{messages.shuffle}</button>
        <button
          class="button primary"
          disabled={!puzzle || pupils.length < 2 || isDealing}
          data-once
          onclick={() => puzzle && dealCards(puzzle)}
        >
          {messages.deal}
        </button>
        {#if !puzzle}
          <p role="status">{playablePuzzles.describeEmptyList(messages.unplayable)}</p>
        {:else if error}
          <p class="error" role="alert">{describeControlError(error)}</p>
          {#if error.type === 'dealFailed'}
            <SplitOffer {puzzle} teamSize={largestSize} onapply={dealCards} />
          {/if}
        {/if}
      </section>
    </div>
  </div>
{/if}

<style>
  .split {
    --panel-width: clamp(290px, 26%, 400px);
  }

  select {
    min-height: 26px;
    padding: 0 4px;
  }
</style>
