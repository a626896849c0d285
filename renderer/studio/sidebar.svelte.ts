import { MediaQuery } from 'svelte/reactivity';
import * as v from 'valibot';
import { Preference } from '../storage/preference.svelte';

/**
 * The visibility of the sidebar and of each project's puzzles. In a window too narrow for it and an
 * editor, the sidebar is a drawer, which starts closed.
 */
class SidebarState {
  private readonly narrowQuery = new MediaQuery('width < 1000px');
  private readonly isDocked = new Preference('library', v.boolean(), true);
  private readonly expandedIds = new Preference('expanded-projects', v.array(v.string()), []);
  private isDrawerOpen = $state(false);

  get isDrawer(): boolean {
    return this.narrowQuery.current;
  }

  get isVisible(): boolean {
    return this.isDrawer ? this.isDrawerOpen : this.isDocked.value;
  }

  toggle(): void {
    if (this.isDrawer) this.isDrawerOpen = !this.isDrawerOpen;
    else this.isDocked.value = !this.isDocked.value;
  }

  closeDrawer(): void {
    this.isDrawerOpen = false;
  }

  isExpanded(projectId: string): boolean {
    return this.expandedIds.value.includes(projectId);
  }

  setExpanded(projectId: string, isExpanded: boolean): void {
    const otherIds = this.expandedIds.value.filter((id) => id !== projectId);
    this.expandedIds.value = isExpanded ? [...otherIds, projectId] : otherIds;
  }
}

export const sidebar = new SidebarState();
