import { onDestroy } from 'svelte';
import { normalizePlan } from '#shared/book/chapters';
import { replacePuzzles, type BookState } from '#shared/book/edit-book';
import {
  fillChapters,
  generateReplacement,
  type Fill,
  type FillRequest,
} from '#shared/book/fill-book';
import {
  countVacancies,
  createOutline,
  getPlacements,
  type Outline,
  type OutlineEntry,
  type Placement,
} from '#shared/book/outline';
import { createPlan, type BookPlan } from '#shared/book/plan';
import type { GeneratedPuzzle } from '#shared/core/generator';
import { sum } from '#shared/core/lists';
import type { Kind, Puzzles } from '#shared/kinds/registry';
import { CATALOGS, type Catalog } from '#shared/messages/catalogs';
import { describeError } from '#shared/messages/errors';
import { selectDocumentLanguage } from '#shared/print/document-language';
import type { Change, SavedPuzzle } from '#shared/project/library';
import {
  createSourceFromPuzzle,
  omitThemes,
  type PuzzleSource,
} from '#shared/project/puzzle-source';
import { stripReadings } from '#shared/text/furigana';
import { createScopedJob, generateSeed } from '../../host/job-controller.svelte';
import { VIEWS } from '../../kinds/views';
import { t } from '../../ui/i18n';
import { language } from '../../ui/language';
import { getItemName, isBinned } from '../commands';
import { notices } from '../notices.svelte';
import { ReactiveValidation } from '../print/reactive-validation.svelte';
import type { Studio } from '../studio.svelte';

/** Returns `puzzle` with a title for the library. The book prints only a title of its own. */
function createSource<K extends Kind>(
  kind: K,
  { puzzle, rating }: GeneratedPuzzle<Puzzles[K]>,
  ordinal: number,
  { reasoning }: Catalog,
): PuzzleSource {
  const baseTitle = VIEWS[kind].generator.getTitle(puzzle, reasoning.grades[rating.grade]);
  return createSourceFromPuzzle(kind, {
    ...puzzle,
    title: puzzle.title || `${baseTitle} (${ordinal})`,
  });
}

/** A project's plan and outline, and the generation of its puzzles. Construct it in a component. */
export class BookEditor {
  readonly validation: ReactiveValidation;
  readonly plan: BookPlan;
  readonly outline: Outline<SavedPuzzle>;
  readonly placements: ReadonlyMap<OutlineEntry<SavedPuzzle>, Placement>;
  /** Whether every puzzle has been checked, apart from slow ones. */
  readonly isChecked: boolean;
  readonly vacancyCount: number;
  readonly generatorJob = createScopedJob();
  /** Set while puzzles are being generated. */
  progress = $state.raw<{ readonly count: number; readonly targetCount: number }>();
  /** Why the last fill left a chapter short, by the chapter's id. */
  shortfalls = $state.raw<Fill['shortfalls']>();
  private isDestroyed = false;

  constructor(
    private readonly studio: Studio,
    private readonly projectId: string,
  ) {
    const sources = $derived(omitThemes(studio.store.listPuzzles(projectId)));
    const storedPlan = $derived(studio.store.library.projects.get(projectId)?.book);
    this.validation = new ReactiveValidation(() => sources);
    this.plan = $derived(
      normalizePlan(storedPlan ?? createPlan(selectDocumentLanguage(sources, language.value))),
    );
    this.outline = $derived(
      createOutline(
        this.plan,
        sources.map((source, index) => ({ source, validation: this.validation.results[index] })),
      ),
    );
    this.placements = $derived(getPlacements(this.outline));
    this.isChecked = $derived(this.validation.results.every(({ verdict }) => verdict !== 'queued'));
    this.vacancyCount = $derived(sum(this.outline.chapters.map(countVacancies)));
    onDestroy(() => {
      this.isDestroyed = true;
    });
  }

  get canGenerate(): boolean {
    return this.isChecked && !this.progress;
  }

  /** Says that a puzzle repeats the entry at `originalIndex`, by its number in the book if it has one. */
  describeRepeat(originalIndex: number): string {
    const original = this.outline.entries[originalIndex];
    const placement = this.placements.get(original);
    return placement
      ? t().book.repeats(placement.number)
      : t().book.repeatsUnnumbered(stripReadings(getItemName(original.source)));
  }

  /** Applies the change that `createChange` returns. Rapid edits of `field` are one undo step. */
  edit(createChange: (state: BookState) => Change, field?: string): void {
    const { studio, projectId, plan, outline } = this;
    const state = { library: studio.store.library, projectId, plan, outline };
    studio.applyChange(createChange(state), { field });
    this.shortfalls = undefined;
  }

  /** Generates what each chapter lacks, and bins the surplus. If stopped, it keeps what it has. */
  async fillChapters(): Promise<void> {
    const { outline, vacancyCount: targetCount } = this;
    const fill = await this.runGenerator(targetCount, (request) =>
      fillChapters(request, (count) => {
        this.progress = { count, targetCount };
      }),
    );
    if (!fill) return;
    const surplus = outline.surplus.filter(
      ({ generatedFor }) => !fill.isStopped || fill.sourcesByChapter.has(generatedFor?.id ?? ''),
    );
    if (fill.sourcesByChapter.size + surplus.length > 0)
      this.edit((state) => replacePuzzles(state, surplus, fill.sourcesByChapter));
    this.shortfalls = fill.shortfalls;
    const count = [...fill.sourcesByChapter.values()].flat().length;
    if (this.isDestroyed) notices.post({ text: t().book.fillInterrupted(count, targetCount) });
  }

  /** Bins `entry`, and puts a generated puzzle like it in its position. */
  async swapPuzzle(entry: OutlineEntry<SavedPuzzle>): Promise<void> {
    if (!this.canGenerate) return;
    const fill = await this.runGenerator(1, (request) => generateReplacement(request, entry));
    if (this.isDestroyed) return notices.post({ text: t().book.swapInterrupted });
    if (!fill || fill.isStopped) return;
    for (const error of fill.shortfalls.values())
      notices.post({ text: describeError(error, t().errors), isError: true });
    if (fill.sourcesByChapter.size === 0) return;
    this.edit((state) => replacePuzzles(state, [entry], fill.sourcesByChapter, entry.source.id));
    notices.post({
      text: t().book.swapped(getItemName(entry.source)),
      isCurrent: () => isBinned(this.studio, entry.source),
    });
  }

  /** Resolves to `undefined` if an undo or an import has replaced the plan in the meantime. */
  private async runGenerator(
    targetCount: number,
    generate: (request: FillRequest) => Promise<Fill>,
  ): Promise<Fill | undefined> {
    const getStoredPlan = (): BookPlan | undefined =>
      this.studio.store.library.projects.get(this.projectId)?.book;
    const storedPlan = getStoredPlan();
    this.progress = { count: 0, targetCount };
    const fill = await generate({
      outline: this.outline,
      language: this.plan.settings.language,
      seed: generateSeed(),
      generateBatch: (kind, request, onBatch) => this.generatorJob.generate(kind, request, onBatch),
      createSource: (kind, generated, ordinal) =>
        createSource(kind, generated, ordinal, CATALOGS[this.plan.settings.language]),
    });
    this.progress = undefined;
    return getStoredPlan() === storedPlan ? fill : undefined;
  }
}
