import { nanoid } from 'nanoid';
import * as v from 'valibot';
import { isSameJson } from '#shared/core/json';
import type { ReviewDraft } from '#shared/jobs/contract';
import { KINDS, type Kind } from '#shared/kinds/registry';
import type { HistoryDirection } from '#shared/project/history';
import {
  createValueHistory,
  recordValue,
  stepValueHistory,
  type ValueHistory,
} from '#shared/project/value-history';
import { VIEWS } from '../../kinds/views';
import { listLocalNames, readLocal, removeLocal, writeLocal } from '../../storage/local';
import { createFieldEdit } from '../library-store.svelte';

const NAME_PREFIX = 'review.';

/** What a review starts from. */
export interface ReviewOrigin {
  readonly kind: Kind;
  /** The project that was open at the time of the paste. */
  readonly projectId: string;
  /** The document as it was pasted. */
  readonly text: string;
}

interface ReviewRecord extends ReviewOrigin {
  readonly id: string;
  /** The sort key. */
  readonly position: number;
  readonly draft: ReviewDraft;
}

const RecordSchema = v.union(
  KINDS.flatMap((kind) => {
    const draft = VIEWS[kind].prose?.draftSchema;
    const fields = {
      id: v.string(),
      position: v.number(),
      projectId: v.string(),
      text: v.string(),
    };
    return draft ? v.object({ ...fields, kind: v.literal(kind), draft }) : [];
  }),
);

/** A pasted puzzle that is not in the library yet. Each edit is written to local storage. */
export class Review {
  readonly id: string;
  readonly position: number;
  readonly kind: Kind;
  readonly projectId: string;
  readonly text: string;
  /** False if the last write failed. */
  isSaved = $state(true);
  private history: ValueHistory<ReviewDraft>;

  constructor({ id, position, kind, projectId, text, draft }: ReviewRecord) {
    this.id = id;
    this.position = position;
    this.kind = kind;
    this.projectId = projectId;
    this.text = text;
    this.history = $state.raw(createValueHistory(draft));
  }

  get draft(): ReviewDraft {
    return this.history.value;
  }

  /** Replaces the draft. Rapid edits to one `field` coalesce into one undo step. */
  edit(draft: ReviewDraft, field?: string): void {
    this.history = recordValue(this.history, draft, createFieldEdit(field));
    this.save();
  }

  canStepHistory(direction: HistoryDirection): boolean {
    return this.history[direction].length > 0;
  }

  stepHistory(direction: HistoryDirection): void {
    this.history = stepValueHistory(this.history, direction);
    this.save();
  }

  save(): void {
    const { id, position, kind, projectId, text, draft } = this;
    const record: ReviewRecord = { id, position, kind, projectId, text, draft };
    this.isSaved = writeLocal(NAME_PREFIX + id, record);
  }

  deleteRecord(): void {
    removeLocal(NAME_PREFIX + this.id);
  }
}

const sortReviews = (reviews: readonly Review[]): Review[] =>
  reviews.toSorted((a, b) => a.position - b.position);

function loadReviews(): Review[] {
  const records = listLocalNames()
    .filter((name) => name.startsWith(NAME_PREFIX))
    .flatMap((name) => readLocal(name, RecordSchema) ?? []);
  return sortReviews(records.map((record) => new Review(record)));
}

/** The pasted puzzles that await their author's review, oldest first. */
export class ReviewStore {
  reviews = $state.raw<readonly Review[]>(loadReviews());

  get isSaved(): boolean {
    return this.reviews.every(({ isSaved }) => isSaved);
  }

  /** Adds a review of `draft`, unless an equal one exists. Returns whichever is in the store. */
  addDraft(origin: ReviewOrigin, draft: ReviewDraft): Review {
    const equalReview = this.reviews.find(
      (review) =>
        review.text === origin.text &&
        review.projectId === origin.projectId &&
        isSameJson(review.draft, draft),
    );
    if (equalReview) return equalReview;
    const position = (this.reviews.at(-1)?.position ?? 0) + 1;
    const review = new Review({ ...origin, id: nanoid(), position, draft });
    this.insert(review);
    return review;
  }

  insert(review: Review): void {
    this.reviews = sortReviews([...this.reviews, review]);
    review.save();
  }

  /** Removes `review` from the list. Its record stays stored until `deleteRecord` is called. */
  remove(review: Review): void {
    this.reviews = this.reviews.filter((otherReview) => otherReview !== review);
  }
}
