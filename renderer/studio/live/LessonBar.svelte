<!-- @component Says that a lesson is running, on every other page, and leads back to it. -->
<script lang="ts">
  import Radio from '@lucide/svelte/icons/radio';
  import { stripReadings } from '#shared/text/furigana';
  import { t } from '../../ui/i18n';
  import { getStudio } from '../studio.svelte';
  import { getHostSnapshot } from './lesson-host';
  import { openLiveLesson } from './live-commands';

  const { router } = getStudio();
  const title = $derived(getHostSnapshot()?.lesson?.handout.title);
</script>

{#if title !== undefined && router.route.page !== 'live'}
  <div>
    <Radio />
    <p class="clipped">{t().live.running(stripReadings(title))}</p>
    <button class="button" onclick={() => openLiveLesson(router)}>{t().live.open}</button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    gap: 8px;
    align-items: center;
    padding: 4px 12px;
    background: var(--good-wash);
  }

  p {
    flex: 1;
  }

  button {
    height: 28px;
  }

  @media print {
    div {
      display: none;
    }
  }
</style>
