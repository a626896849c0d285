// The check of an open puzzle: one job for its statements, and another for its words.
import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
import type { WordingReport } from '#shared/kinds/deduction/wording/check-wording';
import { stripCardTexts, stripDrafts } from '#shared/kinds/deduction/wording/status';
import {
  createCheckJob,
  createPuzzleJob,
  type JobState,
  type ReactiveJob,
} from '../../host/reactive-job.svelte';
import { retainLastValue, shareUnchangedParts } from '../../ui/debounce.svelte';

export function createDeductionCheckJob(
  getPuzzle: () => DeductionPuzzle | undefined,
): ReactiveJob<WordingReport, DeductionPuzzle> {
  // Most keystrokes change neither input, which then keeps its identity and is not printed as a key.
  const [logicInput, wordingInput] = [stripCardTexts, stripDrafts].map((stripWords) =>
    shareUnchangedParts(() => {
      const puzzle = getPuzzle();
      return puzzle && stripWords(puzzle);
    }),
  );
  const logicJob = createCheckJob('deduction', () => logicInput.current);
  const wordingJob = createPuzzleJob(
    'deduction.checkWording',
    'deduction',
    () => wordingInput.current,
  );

  // Retained by content while the next result is awaited, so that the verdict does not flicker.
  const cardKeys = $derived(wordingInput.current?.cards.map((card) => JSON.stringify(card)) ?? []);
  const mismatchedKeys = retainLastValue(() =>
    wordingJob.current.value?.mismatches.map((index) => cardKeys[index]),
  );
  const mismatches = shareUnchangedParts(() =>
    cardKeys.flatMap((key, index) => (mismatchedKeys.current?.includes(key) ? index : [])),
  );

  const lastStoryFacts = retainLastValue(() => wordingJob.current.value?.storyFacts);
  const storyFacts = shareUnchangedParts(() =>
    (lastStoryFacts.current ?? []).filter(({ sentence }) =>
      [wordingInput.current?.intro, wordingInput.current?.question].some((text) =>
        text?.includes(sentence),
      ),
    ),
  );

  const logicReport = $derived(logicJob.current.value);
  const report = $derived(
    logicReport && {
      ...logicReport,
      mismatches: mismatches.current,
      storyFacts: storyFacts.current,
    },
  );
  const state: JobState<WordingReport> = $derived({
    value: report,
    isSettled: logicJob.current.isSettled && wordingJob.current.isSettled,
    failure: logicJob.current.failure ?? wordingJob.current.failure,
    isStopped: logicJob.current.isStopped ?? wordingJob.current.isStopped,
  });
  const jobs = [logicJob, wordingJob];

  return {
    get current() {
      return state;
    },
    prefetch: (puzzle) => logicJob.prefetch(stripCardTexts(puzzle)),
    stop() {
      for (const job of jobs) if (!job.current.isSettled) job.stop();
    },
    retry() {
      for (const job of jobs) job.retry();
    },
  };
}
