import { onDestroy } from 'svelte';
import { describeLesson, listLessons } from '#shared/course/lessons';
import type { Kind } from '#shared/kinds/registry';
import { createHandout, type Handout } from '#shared/play/handout';
import { getKindName, t } from '../../ui/i18n';
import { language } from '../../ui/language';
import { packLesson, type LessonPack } from './pack-lesson';

export const DRILL_COUNTS = [5, 10, 20];

/** The part of the course that a teacher has chosen for a class. Construct it in a component. */
export class LessonSelection {
  kind: Kind;
  drillCount = $state(DRILL_COUNTS[0]);
  /** The number of lessons that are packed so far, or `undefined` if none is being packed. */
  packedCount = $state<number>();
  hasFailed = $state(false);
  private rulesByKind = $state.raw<Partial<Record<Kind, readonly string[]>>>({});
  private readonly abortController = new AbortController();

  constructor(initialKind: Kind) {
    this.kind = $state(initialKind);
    onDestroy(() => this.abortController.abort());
  }

  /** The chosen rules of `kind`. */
  get rules(): readonly string[] {
    return this.rulesByKind[this.kind] ?? [];
  }

  set rules(rules: readonly string[]) {
    this.rulesByKind = { ...this.rulesByKind, [this.kind]: rules };
  }

  /** Generates the material. Resolves to `undefined` if that fails, or is already in progress. */
  async pack(): Promise<Handout | undefined> {
    if (this.packedCount !== undefined) return undefined;
    const lessons = listLessons(this.kind).filter(({ rule }) => this.rules.includes(rule));
    const packs: LessonPack[] = [];
    for (const lesson of lessons) {
      this.packedCount = packs.length;
      const { signal } = this.abortController;
      const pack = await packLesson(lesson, this.drillCount, language.value, signal);
      if (!pack) break;
      packs.push(pack);
    }
    this.packedCount = undefined;
    this.hasFailed = packs.length < lessons.length;
    return this.hasFailed ? undefined : this.createHandout(packs);
  }

  private createHandout(packs: readonly LessonPack[]): Handout {
    const firstName = describeLesson(packs[0].lesson, t()).name;
    return createHandout({
      title: t().course.handoutTitle(getKindName(this.kind), firstName, packs.length - 1),
      language: t().language,
      hints: true,
      puzzles: packs.map(({ puzzle }) => puzzle),
      lessons: packs.map(({ lesson }) => lesson),
    });
  }
}
