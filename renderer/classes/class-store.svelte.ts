import * as v from 'valibot';
import {
  addSetOwners,
  ClassListSchema,
  type ClassList,
  type SetOwner,
} from '#shared/classes/class-list';
import {
  countEdits,
  deriveAddedPupilIds,
  mergeClassLists,
} from '#shared/classes/merge-class-lists';
import { isSameJson } from '#shared/core/json';
import { listLocalNames, readLocal, removeLocal, writeLocal } from '../storage/local';
import { Preference } from '../storage/preference.svelte';
import { addTombstones, removeTombstones } from '../storage/results/tombstones';
import { naturalCollator } from '../ui/data-table';

const KEY_PREFIX = 'class.';

const readClasses = (): ClassList[] =>
  listLocalNames()
    .flatMap((name) => (name.startsWith(KEY_PREFIX) && readLocal(name, ClassListSchema)) || [])
    .sort((a, b) => naturalCollator.compare(a.name, b.name));

/** The teacher's classes, in local storage with one key each. They belong to no project. */
class ClassStore {
  /** Sorted by name. */
  classes = $state.raw<readonly ClassList[]>(readClasses());
  private readonly currentId = new Preference('current-class', v.nullable(v.string()), null);

  /** The class that was chosen last. Lessons, Deal and Hand out share the choice. */
  get current(): ClassList | undefined {
    return this.getClass(this.currentId.value);
  }

  getClass(id: string | null | undefined): ClassList | undefined {
    return this.classes.find((classList) => classList.id === id);
  }

  selectClass(id: string | undefined): void {
    this.currentId.value = id ?? null;
  }

  /** Selects the class for which `projectId` has follow-up sets, if the current one has none there. */
  selectClassOfSets(projectId: string | undefined): void {
    const owners = this.classes.filter(({ setOwners }) =>
      setOwners?.some((owner) => owner.projectId === projectId),
    );
    if (owners.length > 0 && !owners.some(({ id }) => id === this.currentId.value))
      this.selectClass(owners[0].id);
  }

  /** Returns `false` if storage is blocked or full. */
  saveClass(classList: ClassList): boolean {
    const stored = this.getClass(classList.id);
    return this.writeClass(
      stored ? countEdits(stored, deriveAddedPupilIds(stored, classList)) : classList,
    );
  }

  private writeClass(classList: ClassList): boolean {
    const isSaved = writeLocal(KEY_PREFIX + classList.id, classList);
    this.classes = readClasses();
    return isSaved;
  }

  /** Stores each of `setOwners` in its pupil's class. */
  saveSetOwners(setOwners: readonly SetOwner[]): void {
    for (const classList of this.classes) {
      const updatedClass = addSetOwners(classList, setOwners);
      if (updatedClass !== classList) this.saveClass(updatedClass);
    }
  }

  /** Merges `incoming`, from a library file, with the stored copy of its class. */
  importClass(incoming: ClassList): 'saved' | 'unchanged' | 'failed' {
    const stored = this.getClass(incoming.id);
    const merged = stored ? mergeClassLists(stored, incoming) : incoming;
    if (isSameJson(merged, stored)) return 'unchanged';
    if (!this.current) this.selectClass(merged.id);
    removeTombstones([merged.id]);
    return this.writeClass(merged) ? 'saved' : 'failed';
  }

  deleteClass(id: string): void {
    addTombstones([id]);
    removeLocal(KEY_PREFIX + id);
    this.classes = readClasses();
  }
}

export const classStore = new ClassStore();
