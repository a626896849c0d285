import type { Kind } from '#shared/kinds/registry';
import type { ParsedProse } from '#shared/project/parse-files';
import { createSourceFromPuzzle } from '#shared/project/puzzle-source';
import { stripReadings } from '#shared/text/furigana';
import { yieldToEventLoop } from '../../host/yield-to-event-loop';
import type { ProseViews } from '../../kinds/contract';
import { VIEWS } from '../../kinds/views';
import { describeParseError, t } from '../../ui/i18n';
import { pendingEdit } from '../../ui/pending-edit.svelte';
import { createPuzzles } from '../commands';
import { notices } from '../notices.svelte';
import type { Studio } from '../studio.svelte';
import type { Review } from './review-store.svelte';

/** Reviews share local storage with the pupils' games, and must not fill it. */
const MAX_REVIEW_COUNT = 100;

interface ProseFile extends ParsedProse {
  /** Empty for pasted text. */
  readonly name: string;
}

export const getReviewName = ({ draft }: Review): string =>
  stripReadings(draft.title).trim() || t().studio.untitledPuzzle;

export function openPastePage(studio: Studio): void {
  studio.router.navigate({ page: 'review', id: studio.project?.id ?? '', reviewId: '' });
}

export function openReview(studio: Studio, { id, projectId }: Review): void {
  studio.router.navigate({ page: 'review', id: projectId, reviewId: id });
}

function reportRefusal({ name }: ProseFile, reason: string): void {
  notices.post({ text: t().studio.inFile(name || t().studio.pasted, reason), isError: true });
}

/** Adds a review for each puzzle of `file`, and posts a notice for each that is refused. */
async function addReviews(studio: Studio, file: ProseFile, projectId: string): Promise<Review[]> {
  const { kind, name, texts } = file;
  if (studio.reviewStore.reviews.length + texts.length > MAX_REVIEW_COUNT) {
    reportRefusal(file, t().review.tooMany(MAX_REVIEW_COUNT));
    return [];
  }
  const views = await VIEWS[kind].prose?.loadViews().catch((error: unknown) => {
    reportRefusal(file, t().reasoning.failed(String(error)));
  });
  if (!views) return [];
  const stem = name.replace(/\.[^.]*$/, '');
  const reviews: Review[] = [];
  for (const [index, text] of texts.entries()) {
    if (index > 0) await yieldToEventLoop();
    const result = views.createDraft(text);
    if (result.ok) {
      const defaultTitle = stem && texts.length > 1 ? `${stem} ${index + 1}` : stem;
      const draft = { ...result.value, title: result.value.title || defaultTitle };
      reviews.push(studio.reviewStore.addDraft({ kind, projectId, text }, draft));
    } else {
      const reason = describeParseError(result.error);
      reportRefusal(file, texts.length > 1 ? t().studio.inPuzzle(index + 1, reason) : reason);
    }
  }
  return reviews;
}

/** Adds a review for each puzzle of `files`, and opens the first. */
export async function startReviews(studio: Studio, files: readonly ProseFile[]): Promise<void> {
  pendingEdit.commit?.();
  const projectId = studio.project?.id ?? '';
  const reviews: Review[] = [];
  for (const file of files) reviews.push(...(await addReviews(studio, file, projectId)));
  if (reviews.length > 0) openReview(studio, reviews[0]);
}

/** Removes `review` from the store. Returns the review that follows it, or else the last. */
function removeReview({ reviewStore }: Studio, review: Review): Review | undefined {
  const index = reviewStore.reviews.indexOf(review);
  reviewStore.remove(review);
  return reviewStore.reviews.at(index) ?? reviewStore.reviews.at(-1);
}

export function discardReview(studio: Studio, review: Review): void {
  const nextReview = removeReview(studio, review);
  review.deleteRecord();
  if (nextReview) openReview(studio, nextReview);
  else studio.openProjectTab('puzzles');
  function restoreReview(): void {
    studio.reviewStore.insert(review);
    openReview(studio, review);
  }
  notices.post({
    text: t().review.discarded(getReviewName(review)),
    action: { label: t().review.restore, run: restoreReview },
  });
}

/**
 * Adds the puzzle of `review` to the open project as one undo step, and opens it. Does nothing if
 * `review` is closed before its clues are read, which an earlier call also causes.
 */
export async function addReviewedPuzzle(
  studio: Studio,
  review: Review,
  views: ProseViews<Kind>,
): Promise<void> {
  pendingEdit.commit?.();
  const { draft } = review;
  const result = await views.createPuzzle(draft);
  if (studio.review !== review) return;
  if (review.draft !== draft) return addReviewedPuzzle(studio, review, views);
  if (!result.ok) return notices.post({ text: result.error, isError: true });

  createPuzzles(studio, [createSourceFromPuzzle(review.kind, result.value)]);
  const nextReview = removeReview(studio, review);
  if (nextReview)
    notices.post({
      text: t().review.remaining(studio.reviewStore.reviews.length),
      action: { label: t().review.next, run: () => openReview(studio, nextReview) },
    });
  // The record is the only stored copy until the library has been written.
  if (await studio.store.autosave.flush()) review.deleteRecord();
}
