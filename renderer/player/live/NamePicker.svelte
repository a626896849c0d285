<!-- @component The class list. A name is confirmed first, because only the teacher can release it. -->
<script lang="ts">
  import type { PupilClient } from '#shared/lesson/pupil-client';
  import type { ReplyError } from '#shared/lesson/pupil-connection';
  import type { NamedPupil } from '#shared/lesson/records';
  import { getPlayerMessages } from '../../ui/language';
  import LanguageButtons from '../LanguageButtons.svelte';
  import { describeLessonError } from './describe-error';
  import Question from './Question.svelte';

  const { client }: { client: PupilClient } = $props();
  const messages = $derived(getPlayerMessages().classroom);
  const { roster, isReleased } = $derived($client);

  let chosenPupil = $state.raw<NamedPupil>();
  let error = $state<ReplyError>();

  async function claimName(pupilId: string): Promise<void> {
    const result = await client.chooseName(pupilId);
    error = result.ok ? undefined : result.error;
  }
</script>

<div class="handout-page">
  <h1>{messages.chooseName}</h1>
  {#if error}
    <p class="note" role="alert">{describeLessonError(error)}</p>
  {:else if isReleased}
    <p class="note" role="status">{messages.released}</p>
  {/if}
  <ul>
    {#each roster as pupil (pupil.id)}
      <li>
        <button disabled={pupil.status === 'taken'} onclick={() => (chosenPupil = pupil)}>
          {pupil.name}
          {#if pupil.status === 'taken'}<small>{messages.taken}</small>{/if}
        </button>
      </li>
    {/each}
  </ul>
  <p class="hint">{messages.nameMissing}</p>
  <LanguageButtons />
</div>

{#if chosenPupil}
  {const pupil = $derived(chosenPupil)}
  <Question
    title={messages.isThisYou(pupil.name)}
    text={messages.recording}
    confirmLabel={messages.yes}
    cancelLabel={messages.no}
    onconfirm={() => claimName(pupil.id)}
    onclose={() => (chosenPupil = undefined)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
    gap: 8px;
  }

  button {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    min-height: 58px;
    padding: 4px 8px;
    border: 1px solid var(--strong-rule);
    border-radius: 12px;
    background: var(--sheet);
    font-size: 17px;
    line-height: 1.25;
    text-align: center;
  }

  small {
    font-size: 12px;
  }

  .note {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 10px 14px;
    border-radius: var(--radius);
    background: var(--doubt-wash);
  }
</style>
