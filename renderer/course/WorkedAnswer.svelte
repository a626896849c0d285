<!-- @component Steps through the answer to a drill, on the kind's board. -->
<script lang="ts" generics="K extends Kind">
  import { untrack } from 'svelte';
  import { listAnswerFrames } from '#shared/course/worked-answer';
  import type { Kind } from '#shared/kinds/registry';
  import type { NextAction } from '../player/HintBar.svelte';
  import { getPlayerMessages } from '../ui/language';
  import DrillBoard from './DrillBoard.svelte';
  import FeedbackBar from './FeedbackBar.svelte';
  import type { GuidedDrill } from './lesson-source';
  import TaskBar from './TaskBar.svelte';

  interface Props extends GuidedDrill<K> {
    summary: string;
    note?: string;
    initialFrameIndex?: number;
    /** Offered in the last frame. */
    nextAction: NextAction;
  }

  const { drill, guide, summary, note, initialFrameIndex = 0, nextAction }: Props = $props();
  const { lesson: messages, play: playMessages } = $derived(getPlayerMessages());
  const frames = $derived(listAnswerFrames(guide.steps));
  let frameIndex = $state(untrack(() => initialFrameIndex));
  const { text, ...boardProps } = $derived(frames[frameIndex]);

  const primaryAction = $derived.by((): NextAction => {
    const remainingCount = frames.length - 1 - frameIndex;
    if (remainingCount === 0) return nextAction;
    const label = remainingCount === 1 ? playMessages.applyHint : messages.next;
    return { label, run: () => frameIndex++ };
  });
  const backAction = $derived(
    frameIndex > 0 ? { label: messages.back, run: () => frameIndex-- } : undefined,
  );
</script>

{#snippet top()}<TaskBar text={summary} {note} isCollapsed={frameIndex > 0} />{/snippet}
{#snippet bottom()}<FeedbackBar {text} {primaryAction} secondaryAction={backAction} />{/snippet}

<DrillBoard {drill} {...boardProps} bars={{ top, bottom, hasWideTop: true }} />
