<!-- @component Sends the pupils of `rows` the next hint for their own boards, or a message. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import { groupBy } from '#shared/core/lists';
  import type { AnalyzedRow } from '#shared/lesson/class-overview';
  import type { PupilState } from '#shared/lesson/state';
  import { t } from '../../ui/i18n';
  import IconButton from '../../ui/IconButton.svelte';
  import { runCommand } from './lesson-host';

  const CONFIRMATION_MS = 2000;

  interface Props {
    rows: readonly AnalyzedRow[];
    onwrite: (recipients: readonly PupilState[]) => void;
  }

  const { rows, onwrite }: Props = $props();
  const messages = $derived(t().live.hint);
  const playingRows = $derived(rows.filter((row) => row.isGameOpen && row.idleMs !== undefined));
  let isSent = $state(false);

  async function sendHints(): Promise<void> {
    const results = await Promise.all(
      [...groupBy(playingRows, (row) => row.puzzleIndex)].map(([puzzleIndex, puzzleRows]) => {
        const pupilIds = puzzleRows.map(({ pupil }) => pupil.id);
        return runCommand({ type: 'sendHint', pupilIds, puzzleIndex });
      }),
    );
    isSent = results.every(Boolean);
    setTimeout(() => (isSent = false), CONFIRMATION_MS);
  }
</script>

<button
  class="button"
  title={messages.how}
  disabled={playingRows.length === 0}
  data-once
  onclick={sendHints}
>
  {#if isSent}<Check />{:else}<Lightbulb />{/if}{messages.send}
</button>
<IconButton
  icon={MessageSquare}
  label={messages.write}
  onclick={() => onwrite(rows.map(({ pupil }) => pupil))}
/>
<span class="visually-hidden" role="status">{isSent ? messages.sent : ''}</span>
