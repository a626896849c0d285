<!-- @component What to check when devices cannot connect. It opens by itself if none has for a while. -->
<script lang="ts">
  import Send from '@lucide/svelte/icons/send';
  import { uniqueBy } from '#shared/core/lists';
  import { hasJoined } from '#shared/lesson/class-overview';
  import type { HostStatus } from '#shared/lesson/control';
  import type { LessonState } from '#shared/lesson/state';
  import { stripReadings } from '#shared/text/furigana';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/i18n';
  import Select from '../../ui/Select.svelte';
  import HandoutDialog from '../files/HandoutDialog.svelte';
  import { createClock } from './clock.svelte';
  import { runCommand } from './lesson-host';

  const CONTACT_TIMEOUT_MS = 45_000;

  const { lesson, status }: { lesson: LessonState; status: HostStatus } = $props();
  const { help: messages, join } = $derived(t().live);
  const { handout, endpoint } = $derived(lesson);

  const clock = createClock();
  const isOverdue = $derived(
    !status.isReached && clock.now - lesson.startTime > CONTACT_TIMEOUT_MS,
  );
  let isOpen = $derived(isOverdue || status.failure !== undefined);
  let isHandingOut = $state(false);

  // The lesson's own address is missing from `status` once the computer has left that network.
  const addresses = $derived(
    uniqueBy([...status.addresses.map(({ address }) => address), endpoint.address], String),
  );

  /** The address whose choice awaits confirmation, because pupils would have to join again. */
  let pendingAddress = $state<string>();

  function moveLesson(address: string): boolean {
    void runCommand({ type: 'setAddress', address });
    return true;
  }

  function chooseAddress(address: string): void {
    if (lesson.pupils.some(hasJoined)) pendingAddress = address;
    else moveLesson(address);
  }

  function describeAddress(address: string): string {
    const network = status.addresses.find((other) => other.address === address);
    return network ? `${address} (${network.interfaceName})` : address;
  }
</script>

<details class={{ isOverdue }} bind:open={isOpen}>
  <summary>{messages.name}</summary>
  <div class="section">
    <strong>{status.isReached ? messages.reached : messages.unreached}</strong>
    <ul>
      {#each messages.checks as [name, text] (name)}
        <li><b>{name}</b> {text}</li>
      {/each}
      {#if addresses.length > 1}
        <li><b>{messages.otherNetwork[0]}</b> {messages.otherNetwork[1]}</li>
      {/if}
    </ul>
    <Select
      label={join.network}
      options={addresses}
      getOptionLabel={describeAddress}
      bind:value={() => pendingAddress ?? endpoint.address, chooseAddress}
    />
    {#if handout.puzzles.length > 0}
      <button class="button" onclick={() => (isHandingOut = true)}>
        <Send />{messages.handOut}
      </button>
    {:else}
      <p>{messages.printCards}</p>
    {/if}
  </div>
</details>

{#if pendingAddress !== undefined}
  {const address = $derived(pendingAddress)}
  <Dialog
    title={join.confirmNetwork(describeAddress(address))}
    confirmLabel={join.changeNetwork}
    onconfirm={() => moveLesson(address)}
    onclose={() => (pendingAddress = undefined)}
  >
    <p>{join.networkHow}</p>
  </Dialog>
{/if}

{#if isHandingOut}
  <HandoutDialog
    title={t().handOut.title(stripReadings(handout.title))}
    {handout}
    onclose={() => (isHandingOut = false)}
  >
    <p class="section">{t().studio.puzzleCount(handout.puzzles.length)}</p>
  </HandoutDialog>
{/if}

<style>
  details {
    border-bottom: 1px solid var(--rule);
  }

  .isOverdue {
    background: var(--doubt-wash);
  }

  summary {
    padding: 10px 16px;
    outline-offset: -2px;
    cursor: pointer;
  }

  .section {
    padding-top: 0;
  }

  .section :global(.labelled) {
    grid-template-columns: auto minmax(0, 1fr);
  }

  ul {
    display: grid;
    gap: 6px;
    font-size: 13px;
  }
</style>
