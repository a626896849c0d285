<!-- @component The QR code, address and code for the projector, beside who has joined. -->
<script lang="ts">
  import { renderSVG } from 'uqr';
  import type { HostStatus } from '#shared/lesson/control';
  import { createJoinLink, formatAddress } from '#shared/lesson/page';
  import type { LessonState } from '#shared/lesson/state';
  import { toSvgDataUrl } from '#shared/text/svg';
  import { t } from '../../ui/i18n';
  import ConnectionHelp from './ConnectionHelp.svelte';
  import Roster from './Roster.svelte';

  const { lesson, status }: { lesson: LessonState; status: HostStatus } = $props();
  const messages = $derived(t().live.join);
  const link = $derived(createJoinLink(lesson));
  const qrUrl = $derived(toSvgDataUrl(renderSVG(link, { border: 3, ecc: 'M' })));
</script>

<div class="split">
  <div class="poster">
    {#if lesson.isJoiningOpen}
      <p>{messages.scan}</p>
      <img src={qrUrl} alt={messages.qr} />
    {:else}
      <h2>{messages.closed}</h2>
    {/if}
    <dl>
      <div>
        <dt>{messages.address}</dt>
        <dd data-testid="lesson-address">{formatAddress(lesson)}</dd>
      </div>
      <div>
        <dt>{messages.code}</dt>
        <dd data-testid="lesson-code">{lesson.code.replace(/^\d{3}/, '$& ')}</dd>
      </div>
    </dl>
  </div>
  <div class="side">
    <ConnectionHelp {lesson} {status} />
    <Roster {lesson} presences={status.presences} />
  </div>
</div>

<style>
  .split {
    --panel-width: clamp(320px, 30%, 480px);
  }

  .poster {
    display: flex;
    flex-direction: column;
    gap: 1.5cqh;
    align-items: center;
    justify-content: center;
    margin: 12px;
    text-align: center;
    container-type: size;
  }

  p,
  dt {
    font-size: max(13px, min(3.4cqh, 2.6cqw));
  }

  h2 {
    margin-bottom: 8cqh;
    font: 600 6cqw var(--serif);
  }

  img {
    height: min(70cqh, 90cqw, 100cqh - 100px);
    border-radius: 12px;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0 5cqw;
    justify-content: center;
    margin-top: 1cqh;
  }

  dd {
    font-size: max(18px, min(9cqh, 4.8cqw));
    font-weight: 700;
    line-height: 1.2;
    white-space: nowrap;
  }
</style>
