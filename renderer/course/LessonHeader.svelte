<!-- @component A lesson's name, its progress, and the navigation between its stages. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import type { LessonStage } from '#shared/course/lessons';
  import type { LessonProgress } from '#shared/course/outcomes';
  import IconButton from '../ui/IconButton.svelte';
  import { getPlayerMessages } from '../ui/language';
  import SegmentedControl from '../ui/SegmentedControl.svelte';
  import PupilText from './PupilText.svelte';
  import RightAnswers from './RightAnswers.svelte';

  interface Props {
    name: string;
    progress: LessonProgress;
    stages: readonly LessonStage[];
    stage: LessonStage;
    onstage: (stage: LessonStage) => void;
    /** `undefined` while a teacher holds the class on this lesson. */
    onclose: (() => void) | undefined;
  }

  const { name, progress, stages, stage, onstage, onclose }: Props = $props();
  const messages = $derived(getPlayerMessages().lesson);
</script>

<header>
  {#if onclose}<IconButton icon={ChevronLeft} label={messages.allLessons} onclick={onclose} />{/if}
  <h1 class="clipped"><PupilText text={name} /></h1>
  {#if progress.isDone}
    <span class="done"><Check />{messages.done}</span>
  {/if}
  {#if stages.length > 1}
    <RightAnswers count={progress.rightCount} />
    <SegmentedControl
      label={messages.stagesLabel}
      options={stages}
      getOptionLabel={(option) => messages.stages[option]}
      bind:value={() => stage, onstage}
    />
  {/if}
</header>

<style>
  header {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 12px;
    align-items: center;
    justify-content: center;
    padding: 6px 12px;
    border-bottom: 1px solid var(--rule);
  }

  h1 {
    flex: 1 1 8em;
    font: 600 20px/2 var(--serif);
  }

  .done {
    display: flex;
    gap: 4px;
    align-items: center;
    color: var(--good);
    font-weight: 600;
  }
</style>
