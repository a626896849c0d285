<!-- @component Generates puzzles one at a time for play, or hosts a kind's timed rounds. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import type { InputError } from '#shared/core/errors';
  import { GRADES } from '#shared/core/explanation';
  import { KINDS, type Kind } from '#shared/kinds/registry';
  import { describeError } from '#shared/messages/errors';
  import { serializeForPlay, type SerializedPuzzle } from '#shared/play/game-rules';
  import { generateSeed, createScopedJob } from '../host/job-controller.svelte';
  import { host } from '../host/host';
  import { VIEWS } from '../kinds/views';
  import HandIn from '../player/HandIn.svelte';
  import Play from '../player/Play.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import JobPlaceholder from '../ui/JobPlaceholder.svelte';
  import { getKindName, t } from '../ui/i18n';
  import Placeholder from '../ui/Placeholder.svelte';
  import { notices } from './notices.svelte';
  import PageHeader from './PageHeader.svelte';
  import { saveFile } from './files/save-file';
  import {
    hasGameInProgress,
    readCurrentPuzzle,
    readPracticeOptions,
    saveSolvedRound,
    switchKind,
    trackAnonymousPuzzle,
    writeCurrentPuzzle,
    writePracticeOptions,
    type PracticeOptions,
  } from './practice-games';
  import ProfileButton from './profiles/ProfileButton.svelte';
  import { reportProgressError } from './profiles/progress-tracker.svelte';
  import ProgressButton from './profiles/ProgressButton.svelte';
  import { getStudio } from './studio.svelte';

  const { profiles } = getStudio();
  const { session } = profiles;
  const owner = $derived(session.owner);

  /** The options of `owner`. They are read from storage only when `owner` changes. */
  let options = $derived.by(() => {
    const currentOwner = owner;
    return untrack(() => readPracticeOptions(currentOwner));
  });
  const { kind, grade } = $derived(options);
  const { sizes, variants } = $derived(VIEWS[kind].practice);
  const variant = $derived(variants?.ids.find((id) => id === options.variant) ?? variants?.ids[0]);
  const timedRound = $derived(options.isTimed ? VIEWS[kind].practice.timedRound : undefined);
  const size = $derived(sizes.includes(options.size) ? options.size : sizes[0]);

  const generatorJob = createScopedJob();
  let optionsError = $state.raw<InputError>();

  let isHandingIn = $state(false);
  /** On a phone the options are collapsed by default, to leave their height to the board. */
  let areOptionsExpanded = $state(false);

  /** The current puzzle of `owner`. It is read from storage only when `owner` changes. */
  let puzzle = $derived.by(() => {
    const currentOwner = owner;
    return untrack(() => readCurrentPuzzle(currentOwner));
  });

  function setOptions(value: PracticeOptions): void {
    options = value;
    writePracticeOptions(owner, value);
  }

  function setPuzzle(value: SerializedPuzzle | null): void {
    puzzle = value;
    writeCurrentPuzzle(owner, value);
  }

  async function generatePuzzle<K extends Kind>(puzzleKind: K): Promise<void> {
    const requestingOwner = owner;
    writePracticeOptions(owner, options);
    setPuzzle(null);
    optionsError = undefined;
    const batch = await VIEWS[puzzleKind].practice.generate(generatorJob, {
      size,
      grade,
      variant,
      seed: generateSeed(),
    });
    if (owner !== requestingOwner || puzzle) return;
    const candidate = batch?.candidates.at(0);
    if (candidate) setPuzzle(serializeForPlay(puzzleKind, candidate.puzzle));
    optionsError = batch?.error;
  }

  /** Posts a notice that leads back to the current puzzle and options, if its game is unfinished. */
  function offerResume(): void {
    const previous = { owner, puzzle, options };
    if (!puzzle || !hasGameInProgress(owner, puzzle)) return;
    const run = (): void => {
      if (session.owner.playerId !== previous.owner.playerId) return;
      setOptions(previous.options);
      setPuzzle(previous.puzzle);
    };
    notices.post({ text: t().practice.kept, action: { label: t().practice.resume, run } });
  }

  function replacePuzzle(changes: Partial<PracticeOptions> = {}): void {
    offerResume();
    setOptions({ ...options, ...changes });
    void generatePuzzle(kind);
  }

  /** A timed round leaves the current puzzle as it is, so that returning to its kind resumes it. */
  function selectGame(choice: string): void {
    const [kindName, suffix] = choice.split(' ');
    const chosenKind = v.parse(v.picklist(KINDS), kindName);
    const nextOptions = { ...switchKind(options, chosenKind), isTimed: !!suffix };
    if (nextOptions.isTimed || chosenKind === puzzle?.kind) setOptions(nextOptions);
    else replacePuzzle(nextOptions);
  }

  $effect(() => {
    void owner;
    untrack(() => void (puzzle ?? timedRound ?? generatePuzzle(kind)));
  });

  $effect(() => {
    const shownPuzzle = puzzle;
    if (shownPuzzle && !session.hasPlayer) untrack(() => trackAnonymousPuzzle(shownPuzzle));
  });
</script>

<PageHeader subject={t().practice.name} allowsUndo={false}>
  <ProfileButton />
  <ProgressButton />
  {#if session.hasPlayer}
    <button class="button" onclick={() => (isHandingIn = true)}>{t().play.handIn}</button>
  {/if}
  {#snippet iconButtons()}
    {#if !timedRound}
      <div class="options-toggle">
        <IconButton
          icon={SlidersHorizontal}
          label={t().practice.options}
          aria-expanded={areOptionsExpanded}
          onclick={() => (areOptionsExpanded = !areOptionsExpanded)}
        />
      </div>
    {/if}
  {/snippet}
</PageHeader>

<div class={['practice-options', { isCollapsed: !areOptionsExpanded && !timedRound }]}>
  <select
    class="field"
    aria-label={t().practice.kind}
    bind:value={() => (timedRound ? `${kind} timed` : kind), selectGame}
  >
    {#each KINDS as option (option)}
      {const round = VIEWS[option].practice.timedRound}
      <option value={option}>{getKindName(option)}</option>
      {#if round}<option value="{option} timed">{round.getName()}</option>{/if}
    {/each}
  </select>
  {#if !timedRound}
    <select
      class="field"
      aria-label={t().practice.size}
      bind:value={() => size, (size) => replacePuzzle({ size })}
    >
      {#each sizes as option (option)}<option>{option}</option>{/each}
    </select>
    <select
      class="field"
      aria-label={t().reasoning.grade}
      bind:value={() => grade, (grade) => replacePuzzle({ grade })}
    >
      {#each GRADES as option (option)}
        <option value={option}>
          {t().reasoning.grades[option]}
        </option>
      {/each}
    </select>
    {#if variants}
      <select
        class="field"
        aria-label={variants.getLabel()}
        bind:value={() => variant, (variant) => replacePuzzle({ variant })}
      >
        {#each variants.ids as id (id)}<option value={id}>{variants.getName(id)}</option>{/each}
      </select>
    {/if}
    <button class="button" data-once onclick={() => replacePuzzle()}>
      <Shuffle />{t().practice.another}
    </button>
  {/if}
</div>

{#if timedRound}
  <!-- Joining two players adds an alias, and may replace the stored rounds. -->
  {#key `${owner.playerId} ${profiles.active.aliases.length}`}
    <timedRound.View playerId={owner.playerId} onsolved={(game) => saveSolvedRound(owner, game)} />
  {/key}
{:else if puzzle}
  {const serializedPuzzle = $derived(puzzle)}
  {#key `${session.owner.playerId} ${serializedPuzzle.text}`}
    <Play
      {serializedPuzzle}
      {...session.owner}
      runJob={host.run}
      nextAction={{ label: t().play.next, run: () => void generatePuzzle(kind) }}
    />
  {/key}
{:else if optionsError}
  <Placeholder>{describeError(optionsError, t().errors)}</Placeholder>
{:else}
  <JobPlaceholder failure={generatorJob.failure} />
{/if}

{#if isHandingIn && session.hasPlayer}
  <HandIn
    {session}
    {saveFile}
    ondelete={() => profiles.deleteProfile(profiles.active).catch(reportProgressError)}
    onclose={() => (isHandingIn = false)}
  />
{/if}

<style>
  .practice-options {
    display: flex;
    flex-wrap: wrap;
    gap: min(8px, 1.2vw);
    padding: 8px min(20px, var(--page-margin));
    border-block: 1px solid var(--rule);
  }

  .options-toggle {
    display: none;
  }

  @media (width < 600px) {
    .options-toggle {
      display: contents;
    }

    .isCollapsed {
      display: none;
    }
  }
</style>
