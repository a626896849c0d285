<!-- @component A team's shared board, with this pupil's cards. Wrap it in a `{#key}` on the team. -->
<script lang="ts" generics="K extends Kind">
  import Info from '@lucide/svelte/icons/info';
  import Send from '@lucide/svelte/icons/send';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { DEFINITIONS, type Kind, type Moves } from '#shared/kinds/registry';
  import type { PupilClient } from '#shared/lesson/pupil-client';
  import type { ReplyError } from '#shared/lesson/pupil-connection';
  import type { PupilTeam } from '#shared/lesson/pupil-snapshot';
  import { findTeamUndo, type OwnMove } from '#shared/lesson/team-undo';
  import { deserializePuzzle, getFinalPosition, parseMoves } from '#shared/play/game-rules';
  import { BOARDS } from '../../kinds/boards';
  import IconButton from '../../ui/IconButton.svelte';
  import { getPlayerMessages } from '../../ui/language';
  import Ruby from '../../ui/Ruby.svelte';
  import Confetti from '../Confetti.svelte';
  import '../game.css';
  import HowToPlay from '../HowToPlay.svelte';
  import { describeLessonError } from './describe-error';
  import Question from './Question.svelte';

  interface Props {
    client: PupilClient;
    team: PupilTeam & { puzzle: { kind: K } };
    pupilId: string;
  }

  const { client, team, pupilId }: Props = $props();
  const { play, classroom } = $derived(getPlayerMessages());
  const messages = $derived(classroom.team);
  const kind: K = $derived(team.puzzle.kind);
  const text = $derived(team.puzzle.text);
  const puzzle = $derived(deserializePuzzle({ kind, text }));
  const { rules } = $derived(DEFINITIONS[kind]);
  const board = $derived(BOARDS[kind]);
  const teammates = $derived(team.members.filter(({ id }) => id !== pupilId));

  /** They refer to this hand's cards, so a new deal clears them. */
  let privateMoves = $derived.by((): readonly Moves[K][] => {
    void text;
    return [];
  });
  const position = $derived(
    getFinalPosition(kind, puzzle, [...(parseMoves(kind, team.moves) ?? []), ...privateMoves]) ??
      rules.createPosition(puzzle),
  );

  const notebook = $state({ notes: '' });
  let showsRules = $state(false);
  /** The board that the pupil is being asked to confirm. It is not sent if it has changed since. */
  let confirmedBoard = $state<string>();
  let submitError = $state<ReplyError>();
  const boardKey = $derived(JSON.stringify(team.moves));

  let ownMoves = $state.raw<readonly OwnMove<K>[]>([]);
  const undo = $derived(team.answer ? undefined : findTeamUndo(kind, ownMoves, position));

  function shareMove(move: Moves[K], nextOwnMoves: readonly OwnMove<K>[]): void {
    submitError = undefined;
    ownMoves = nextOwnMoves;
    client.playTeamActions([{ type: 'move', move: rules.serializeMove(move) }]);
  }

  function playMove(move: Moves[K]): void {
    if (rules.isPrivateMove?.(move)) privateMoves = [...privateMoves, move];
    else shareMove(move, [...ownMoves, { move, before: position }]);
  }

  async function submitAnswer(): Promise<void> {
    if (confirmedBoard !== boardKey) {
      submitError = 'conflict';
      return;
    }
    const result = await client.submitAnswer();
    submitError = result.ok ? undefined : result.error;
  }
</script>

{#snippet top()}
  <header>
    <h1>{team.name}</h1>
    <p class="hint clipped">
      {teammates.length > 0 ? messages.members(teammates.map(({ name }) => name)) : ''}
    </p>
    <IconButton icon={Info} label={play.howToPlay} onclick={() => (showsRules = true)} />
    <IconButton
      icon={Undo}
      label={messages.undo}
      disabled={!undo}
      onclick={() => undo && shareMove(undo.inverse, undo.earlierMoves)}
    />
  </header>
{/snippet}

{#snippet bottom()}
  <footer class="game-bar" data-tone={team.answer && (team.answer.isCorrect ? 'good' : 'bad')}>
    <div aria-live="polite">
      {#if team.answer?.isCorrect}
        <strong>{messages.right}</strong>
        {#if team.answer.reveal}
          <p><Ruby text={team.answer.reveal} /></p>
        {/if}
      {:else if team.answer}
        {messages.wrong}
      {:else}
        {submitError ? describeLessonError(submitError) : messages.how}
      {/if}
    </div>
    {#if team.answer?.isCorrect}
      <Confetti />
    {:else if !team.answer}
      <button
        class="button primary"
        disabled={!rules.isComplete(puzzle, position)}
        onclick={() => (confirmedBoard = boardKey)}
      >
        <Send />{messages.submit}
      </button>
    {/if}
  </footer>
{/snippet}

<div class="game-frame">
  {#key text}
    <board.PlayBoard
      {puzzle}
      {position}
      onmove={team.answer ? undefined : playMove}
      clueNumbers={team.cardNumbers}
      {notebook}
      bars={{ top, bottom }}
    />
  {/key}
</div>

{#if showsRules}
  <HowToPlay
    rules={rules.getPuzzleText(puzzle, getPlayerMessages()).rules}
    instructions={board.getInstructions(puzzle)}
    onclose={() => (showsRules = false)}
  />
{/if}

{#if confirmedBoard !== undefined}
  <Question
    title={messages.confirm}
    text={messages.confirmHow}
    confirmLabel={messages.send}
    cancelLabel={messages.notYet}
    onconfirm={submitAnswer}
    onclose={() => (confirmedBoard = undefined)}
  />
{/if}

<style>
  header {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 6px 12px;
  }

  h1 {
    flex: none;
    font: 600 17px/1.9 var(--serif);
  }

  header p {
    flex: 1;
  }

  footer {
    word-break: keep-all;
  }
</style>
