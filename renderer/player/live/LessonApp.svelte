<!-- @component The root of the pupils' page when a live lesson serves it. -->
<script lang="ts">
  import type { PupilClient } from '#shared/lesson/pupil-client';
  import type { RunLessonJob } from '../../course/lesson-source';
  import { getPlayerMessages, setDefaultLanguage } from '../../ui/language';
  import CodeForm from '../CodeForm.svelte';
  import LanguageButtons from '../LanguageButtons.svelte';
  import { servedLanguage } from '../lesson-client';
  import PlayerShell from '../PlayerShell.svelte';
  import { describeLessonError } from './describe-error';
  import LessonPlay from './LessonPlay.svelte';
  import NamePicker from './NamePicker.svelte';
  import Notice from './Notice.svelte';
  import UndeliveredWork from './UndeliveredWork.svelte';

  const { client, runJob }: { client: PupilClient; runJob: RunLessonJob } = $props();
  const messages = $derived(getPlayerMessages().classroom);
  const { stage, lesson, owner, joinError, pendingCount } = $derived($client);

  $effect.pre(() => setDefaultLanguage(lesson?.handout.language ?? servedLanguage));
</script>

<PlayerShell>
  {#if stage === 'playing' && lesson && owner}
    {#key owner.playerId}<LessonPlay {client} handout={lesson.handout} {owner} {runJob} />{/key}
  {:else if stage === 'choosingName'}
    <NamePicker {client} />
  {:else if stage === 'superseded'}
    <Notice heading={messages.superseded}>
      <button class="button primary" onclick={() => client.resume()}>{messages.useHere}</button>
    </Notice>
  {:else if stage === 'ended' || stage === 'moved'}
    <Notice heading={messages[stage]}>
      {#if owner && lesson && pendingCount > 0}
        <UndeliveredWork {owner} handout={lesson.handout} />
      {:else if owner && stage === 'ended'}
        <p>{messages.allDelivered}</p>
      {/if}
    </Notice>
  {:else}
    <div class="handout-page">
      <h1>{messages.title}</h1>
      <CodeForm
        label={messages.code}
        submitLabel={messages.join}
        error={joinError && describeLessonError(joinError)}
        status={stage === 'joining' ? messages.joining : undefined}
        onsubmit={(code) => client.join(code)}
      />
      <LanguageButtons />
    </div>
  {/if}
</PlayerShell>
