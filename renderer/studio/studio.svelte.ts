import { createContext } from 'svelte';
import * as v from 'valibot';
import { isExampleKey } from '#shared/project/example-keys';
import type { HistoryDirection } from '#shared/project/history';
import type { Change, Project, SavedPuzzle } from '#shared/project/library';
import { Preference } from '../storage/preference.svelte';
import type { LibraryStore } from './library-store.svelte';
import { ProfileStore } from './profiles/profile-store.svelte';
import { ProgressTracker } from './profiles/progress-tracker.svelte';
import { ReviewStore, type Review } from './review/review-store.svelte';
import { createRoute, type ProjectTab } from './route';
import { Router } from './router.svelte';

const isUneditedExample = (puzzle: SavedPuzzle | undefined): boolean =>
  puzzle?.modified === 0 && puzzle.aliases.some(isExampleKey);

/** Connects the library store and the router, which do not depend on each other. */
export class Studio {
  readonly router: Router;
  /** The project that is or holds the item that was opened last, or else the first. */
  readonly project: Project | undefined;
  /** The open puzzle, unless it or its project is in the bin. */
  readonly puzzle: SavedPuzzle | undefined;
  readonly profiles = new ProfileStore();
  readonly progress = new ProgressTracker(this.profiles);
  readonly reviewStore = new ReviewStore();
  /** The pasted puzzle whose review is open. */
  readonly review: Review | undefined;
  /** Set to make the page's title field take the focus. */
  isRenameRequested = $state(false);
  /** Set once an editor has been shown. Until then an example opens in Play, which hides its solution. */
  readonly isAuthor = new Preference('is-author', v.boolean(), false);

  constructor(readonly store: LibraryStore) {
    this.router = new Router((selection) => createRoute(selection, store.library));
    const { itemId, route } = $derived(this.router);
    const puzzle = $derived(store.library.puzzles.get(itemId));
    const projectId = $derived(puzzle?.projectId ?? itemId);
    this.project = $derived(
      store.projects.find(({ id }) => id === projectId) ?? store.projects.at(0),
    );
    const isPuzzleLive = $derived(!puzzle?.binned && projectId === this.project?.id);
    this.puzzle = $derived('id' in route && isPuzzleLive ? puzzle : undefined);
    this.review = $derived(
      this.reviewStore.reviews.find(({ id }) => route.page === 'review' && id === route.reviewId),
    );
  }

  /** Opens the puzzle or project `id`. A puzzle that is already open stays in its mode. */
  select(id: string): void {
    if (id === this.puzzle?.id) return;
    const { projectRoute } = this.router;
    if (this.puzzle && projectRoute?.id === id && projectRoute.tab === 'book')
      return this.router.navigate(projectRoute);
    const { library } = this.store;
    const opensInPlay = !this.isAuthor.value && isUneditedExample(library.puzzles.get(id));
    this.router.navigate(createRoute(id, library, opensInPlay ? 'play' : 'edit'));
  }

  /** Opens `tab` of the current project. */
  openProjectTab(tab: ProjectTab): void {
    this.router.navigate({ page: 'project', id: this.project?.id ?? '', tab });
  }

  /** Applies a library-scoped `change`, and then opens the item `selectedId` if it is given. */
  applyChange(
    change: Change,
    { field, selectedId }: { field?: string; selectedId?: string } = {},
  ): void {
    this.store.applyChange(change, selectedId ?? this.puzzle?.id, field);
    if (selectedId !== undefined) this.select(selectedId);
  }

  /** No change to results is in the history, so an undo there would revert an unrelated edit. */
  get isShowingResults(): boolean {
    const { route } = this.router;
    return route.page === 'classes' || (route.page === 'project' && route.tab === 'results');
  }

  canStepHistory(direction: HistoryDirection): boolean {
    if (this.review) return this.review.canStepHistory(direction);
    return this.store.canStepHistory(direction, this.puzzle?.id ?? null);
  }

  /** Undoes or redoes a step of the open review, or else of the library. */
  async stepHistory(direction: HistoryDirection): Promise<void> {
    if (this.review) this.review.stepHistory(direction);
    else await this.store.stepHistory(direction, this.puzzle?.id ?? null);
  }
}

export const [getStudio, setStudio] = createContext<Studio>();
