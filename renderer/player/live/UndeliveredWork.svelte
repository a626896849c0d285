<!-- @component Offers the work of `owner` as a file, for when it cannot reach the host. -->
<script lang="ts">
  import { attachDrillOutcomes } from '#shared/course/drill-hand-in';
  import { formatHandIn } from '#shared/play/hand-in';
  import type { Handout } from '#shared/play/handout';
  import type { GameOwner } from '#shared/play/players';
  import { outcomeLog } from '../../course/outcome-log.svelte';
  import { downloadFile } from '../../host/files';
  import { getPlayerMessages } from '../../ui/language';
  import { records } from '../records.svelte';
  import SaveFileButton from '../SaveFileButton.svelte';

  const { owner, handout }: { owner: GameOwner; handout: Handout } = $props();
  const { classroom, play } = $derived(getPlayerMessages());

  function saveHandIn(fileName: string): boolean {
    const attempts = records.getOwnedBy(owner).map(({ attempt }) => attempt);
    const outcomes = outcomeLog.getOutcomes(owner.playerId);
    const code = formatHandIn(owner.player, attachDrillOutcomes(attempts, outcomes, handout));
    return downloadFile(fileName, code);
  }
</script>

<p>{classroom.undelivered}</p>
<SaveFileButton label={play.saveFile} stem="hitotsu {owner.player}" onsave={saveHandIn} />
