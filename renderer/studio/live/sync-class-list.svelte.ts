import { untrack } from 'svelte';
import { listMembers } from '#shared/classes/class-list';
import { isSameJson } from '#shared/core/json';
import { classStore } from '../../classes/class-store.svelte';
import { getHostSnapshot, runCommand } from './lesson-host';

const toListEntry = ({ id, name }: { id: string; name: string }): { id: string; name: string } => ({
  id,
  name,
});

/** Sends each edit of the running lesson's class to the host. Call it in a component. */
export function syncClassList(): void {
  const classList = $derived.by(() => {
    const snapshot = getHostSnapshot();
    const isConnected = snapshot?.connection === 'connected';
    return isConnected ? classStore.getClass(snapshot.lesson?.classId) : undefined;
  });

  // The lesson's list is not a dependency: two windows with different copies would alternate forever.
  $effect(() => {
    if (!classList) return;
    const pupils = listMembers(classList).map(toListEntry);
    untrack(() => {
      const lessonPupils = getHostSnapshot()?.lesson?.pupils.map(toListEntry);
      if (!isSameJson(pupils, lessonPupils)) void runCommand({ type: 'setPupils', pupils });
    });
  });
}
