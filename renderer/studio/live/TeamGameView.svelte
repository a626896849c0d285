<!-- @component The teams of a running team game: their boards, hands, absences and answers. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import X from '@lucide/svelte/icons/x';
  import { hasJoined, type WatchedGame } from '#shared/lesson/class-overview';
  import type { Presence } from '#shared/lesson/control';
  import { getTeamEvents, type NamedPupil } from '#shared/lesson/records';
  import { findPupil, type LessonState, type TeamGame, type TeamState } from '#shared/lesson/state';
  import { listPresentIds } from '#shared/lesson/team-membership';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/i18n';
  import Ruby from '../../ui/Ruby.svelte';
  import AnswerViolations from './AnswerViolations.svelte';
  import BoardDialog from './BoardDialog.svelte';
  import { GameMonitor } from './game-monitor.svelte';
  import { runCommand } from './lesson-host';
  import MessageDialog from './MessageDialog.svelte';
  import MiniBoard from './MiniBoard.svelte';
  import { getParsedPuzzle } from './parsed-puzzles';
  import TeamList from './TeamList.svelte';

  interface Props {
    lesson: LessonState;
    teamGame: TeamGame;
    presences: readonly Presence[];
  }

  const { lesson, teamGame, presences }: Props = $props();
  const { teams: messages, overview, hint } = $derived(t().live);
  const dealMessages = $derived(t().deduction.deal);
  const { teams } = $derived(teamGame);

  /** An unchanged team keeps its game, so that its board is not replayed. */
  const gamesByTeam = new WeakMap<TeamState, WatchedGame>();
  function getGame(team: TeamState): WatchedGame {
    const game = gamesByTeam.get(team) ?? {
      ...teamGame.puzzle,
      id: team.id,
      events: getTeamEvents(teamGame, team),
    };
    gamesByTeam.set(team, game);
    return game;
  }
  const monitor = new GameMonitor(() => teams.map(getGame));

  const presentIds = $derived(new Set(teams.flatMap(listPresentIds)));
  /** Returns those who play in `team` and its absentees, without its guests in other teams. */
  function listTeamMembers(team: TeamState): NamedPupil[] {
    const playerIds = listPresentIds(team);
    const ownIds = team.pupilIds.filter((id) => playerIds.includes(id) || !presentIds.has(id));
    return [...new Set([...ownIds, ...playerIds])].flatMap((id) => findPupil(lesson, id) ?? []);
  }
  const unassignedPupils = $derived(
    lesson.pupils.filter(
      (pupil) => hasJoined(pupil) && !teams.some(({ pupilIds }) => pupilIds.includes(pupil.id)),
    ),
  );

  let openTeamId = $state<string>();
  const openTeam = $derived(teams.find(({ id }) => id === openTeamId));
  let recipients = $state.raw<readonly NamedPupil[]>();
  let isEnding = $state(false);

  function endTeamGame(): boolean {
    void runCommand({ type: 'endTeamGame' });
    return true;
  }
</script>

{#snippet reopenButton({ id }: TeamState)}
  <button class="button" onclick={() => runCommand({ type: 'reopenTeam', teamId: id })}>
    {messages.reopen}
  </button>
{/snippet}

<div class="split">
  <TeamList names={teams.map(({ name }) => name)}>
    {#snippet children(index)}
      {const team = $derived(teams[index])}
      {const game = $derived(getGame(team))}
      {const analysis = $derived(monitor.getAnalysis(game))}
      <button
        class="board"
        aria-label={messages.showBoard(team.name)}
        onclick={() => (openTeamId = team.id)}
      >
        <MiniBoard {game} {analysis} />
      </button>
      <div class="answer" role="status">
        {#if team.answer?.isCorrect}
          <strong class="right"><Check />{messages.right}</strong>
        {:else if team.answer}
          <strong class="wrong"><X />{messages.wrong}</strong>
          <AnswerViolations {game} />
          {@render reopenButton(team)}
        {:else if analysis?.mistakes.length}
          <span class="wrong">{overview.mistakes(analysis.mistakes.length)}</span>
        {/if}
      </div>
      {#each listTeamMembers(team) as { id, name } (id)}
        {const hand = $derived(team.hands.find(({ pupilId }) => pupilId === id))}
        <div class="member">
          <span>
            {name}
            {#if !presences.some(({ pupilId }) => pupilId === id)}
              <WifiOff aria-label={overview.offline} />
            {/if}
            <small class="hint">{hand && messages.hand(hand.cardNumbers)}</small>
          </span>
          <button
            class="button"
            aria-label={dealMessages.isAbsent(name)}
            aria-pressed={!hand}
            onclick={() => runCommand({ type: 'setAbsent', pupilId: id, isAbsent: !!hand })}
          >
            {dealMessages.absent}
          </button>
        </div>
      {/each}
    {/snippet}
  </TeamList>

  <div class="side">
    <section class="section">
      <h2><Ruby text={getParsedPuzzle(teamGame.puzzle).title} /></h2>
      <p class="hint">{messages.absenceHow}</p>
      <button class="button" onclick={() => (isEnding = true)}>{messages.stop}</button>
    </section>
    {#if unassignedPupils.length > 0}
      <section class="section">
        <h3 class="caption">{messages.withoutTeam}</h3>
        {#each unassignedPupils as { id, name } (id)}
          <div class="unassigned">
            <span>{name}</span>
            <select
              class="field"
              aria-label={messages.teamOf(name)}
              bind:value={
                () => '', (teamId) => void runCommand({ type: 'addToTeam', pupilId: id, teamId })
              }
            >
              <option value="" disabled>{messages.addToTeam}</option>
              {#each teams as team (team.id)}<option value={team.id}>{team.name}</option>{/each}
            </select>
          </div>
        {/each}
      </section>
    {/if}
  </div>
</div>

{#if openTeam}
  {const game = $derived(getGame(openTeam))}
  <BoardDialog
    title={openTeam.name}
    {game}
    analysis={monitor.getAnalysis(game)}
    onclose={() => (openTeamId = undefined)}
  >
    {#if openTeam.answer?.isCorrect === false}{@render reopenButton(openTeam)}{/if}
    <button class="button" onclick={() => (recipients = listTeamMembers(openTeam))}>
      {hint.write}
    </button>
  </BoardDialog>
{/if}

{#if recipients}<MessageDialog {recipients} onclose={() => (recipients = undefined)} />{/if}

{#if isEnding}
  <Dialog
    title={messages.stop}
    confirmLabel={messages.stop}
    onconfirm={endTeamGame}
    onclose={() => (isEnding = false)}
  >
    <p>{messages.stopHow}</p>
  </Dialog>
{/if}

<style>
  .split {
    --panel-width: clamp(250px, 22%, 340px);
  }

  h2 {
    font: 600 17px var(--serif);
  }

  .unassigned {
    display: grid;
    gap: 2px;
    overflow-wrap: anywhere;
  }

  .board {
    width: 100%;
  }

  .answer,
  strong {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    justify-content: space-between;
  }

  .answer {
    min-height: 34px;
  }

  .right {
    color: var(--good);
  }

  .wrong {
    color: var(--bad);
  }

  .button:is(.member *, .answer *) {
    height: 26px;
    font-size: 12px;
  }

  .member :global(.lucide) {
    color: var(--doubt);
    vertical-align: text-bottom;
  }

  small {
    display: block;
    font-size: 12px;
  }
</style>
