<!-- @component Creates a project with a set of puzzles for the weakest rules of each of `learners`. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { getLessonKey } from '#shared/course/lessons';
  import { deserializePuzzle, type SerializedPuzzle } from '#shared/play/game-rules';
  import { createUniqueName } from '#shared/play/players';
  import { createSourceFromPuzzle } from '#shared/project/puzzle-source';
  import { FOLLOW_UP_SET_SIZE, hasChildReaders, planFollowUp } from '#shared/results/follow-up';
  import { classStore } from '../../classes/class-store.svelte';
  import { createScopedJob, generateSeed } from '../../host/job-controller.svelte';
  import { t } from '../../ui/i18n';
  import { createProject, getItemName } from '../commands';
  import { getStudio } from '../studio.svelte';
  import type { Learner } from './learner';

  interface Props {
    learners: readonly Learner[];
    subjectName: string;
    disabled: boolean;
  }

  const { learners, subjectName, disabled }: Props = $props();
  const studio = getStudio();
  const messages = $derived(t().results.followUp);
  const job = createScopedJob();

  async function createFollowUp(): Promise<void> {
    const usedNames = studio.store.projects.map(getItemName);
    const name = createUniqueName(usedNames, messages.projectName(subjectName));
    const includesChildren = hasChildReaders(learners.flatMap(({ summaries }) => summaries));
    const plan = planFollowUp(learners);
    const owners = learners.flatMap(({ name: setName, pupilId }) =>
      pupilId === undefined ? [] : { setName, pupilId },
    );
    const puzzlesByLesson: Record<string, readonly SerializedPuzzle[] | undefined> = {};
    const sources = [];
    for (const { lesson, index, title } of plan) {
      const request = { ...lesson, count: FOLLOW_UP_SET_SIZE, language: t().language };
      const key = getLessonKey(lesson);
      puzzlesByLesson[key] ??= await job.run('generateRulePuzzles', {
        ...request,
        includesChildren,
        seed: generateSeed(),
      });
      const puzzle = puzzlesByLesson[key]?.[index];
      if (!puzzle) return;
      sources.push(createSourceFromPuzzle(lesson.kind, { ...deserializePuzzle(puzzle), title }));
    }
    const projectId = createProject(studio, { name, sources });
    if (projectId) classStore.saveSetOwners(owners.map((owner) => ({ ...owner, projectId })));
  }
</script>

<button
  class="button primary"
  disabled={disabled || job.isRunning}
  data-once
  onclick={createFollowUp}
>
  <Sparkles />{job.isRunning ? messages.generating : messages.create(learners.length)}
</button>
{#if job.failure}<p class="error" role="alert">{t().reasoning.failed(job.failure)}</p>{/if}
