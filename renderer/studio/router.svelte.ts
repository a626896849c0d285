import * as v from 'valibot';
import type { Kind } from '#shared/kinds/registry';
import type { LibraryItem } from '#shared/project/library';
import { Preference } from '../storage/preference.svelte';
import { closeTopDialog } from '../ui/open-dialogs';
import type { ArchiveImport } from './files/import-outcome';
import { getSelection, isHistoryStep, RouteSchema, type ProjectRoute, type Route } from './route';

export type Dialog =
  | { readonly type: 'help' }
  | { readonly type: 'backups' }
  | { readonly type: 'profiles' }
  | { readonly type: 'handOut'; readonly item: LibraryItem }
  | { readonly type: 'handOutLessons'; readonly kind: Kind }
  | { readonly type: 'startLesson'; readonly courseKind?: Kind }
  | { readonly type: 'importReport'; readonly outcome: ArchiveImport };

/** The page that is shown, which survives a reload, and the dialogs over it, which do not. */
export class Router {
  private readonly storedRoute = new Preference<Route | null>('route', RouteSchema, null);
  /** Version 0.1 updates only this key, so it overrides a `storedRoute` that does not match. */
  private readonly storedSelection = new Preference('selection', v.string(), '');
  private currentRoute: Route;
  private lastProjectRoute: ProjectRoute | undefined;
  private lastItemId = $state('');
  private openDialogs = $state.raw<readonly Dialog[]>([]);

  /** @param createDefaultRoute Returns the route for a selection that has no stored route. */
  constructor(createDefaultRoute: (selection: string) => Route) {
    const route = this.storedRoute.value;
    const selection = this.storedSelection.value;
    const isCurrent = route !== null && getSelection(route) === selection;
    this.currentRoute = $state.raw(isCurrent ? route : createDefaultRoute(selection));
    addEventListener('popstate', ({ state }) => {
      if (closeTopDialog()) history.pushState(this.currentRoute, '');
      else if (v.is(RouteSchema, state)) this.setRoute(state);
    });
  }

  get route(): Route {
    return this.currentRoute;
  }

  /** The id of the item that `route` names or, on a page such as the bin, that was open last. */
  get itemId(): string {
    return 'id' in this.route ? this.route.id : this.lastItemId;
  }

  /** The project page that was left last, to which its puzzles lead back. */
  get projectRoute(): ProjectRoute | undefined {
    return this.lastProjectRoute;
  }

  /** At most one of each type, topmost last. */
  get dialogs(): readonly Dialog[] {
    return this.openDialogs;
  }

  navigate(route: Route): void {
    if (isHistoryStep(this.currentRoute, route)) {
      history.replaceState(this.currentRoute, '');
      history.pushState(route, '');
    }
    this.setRoute(route);
  }

  openDialog(dialog: Dialog): void {
    const index = this.openDialogs.findIndex(({ type }) => type === dialog.type);
    this.openDialogs =
      index < 0 ? [...this.openDialogs, dialog] : this.openDialogs.with(index, dialog);
  }

  closeDialog(type: Dialog['type']): void {
    this.openDialogs = this.openDialogs.filter((dialog) => dialog.type !== type);
  }

  private setRoute(route: Route): void {
    if (this.currentRoute.page === 'project') this.lastProjectRoute = this.currentRoute;
    this.lastItemId = this.itemId;
    this.currentRoute = route;
    this.storedRoute.value = route;
    this.storedSelection.value = getSelection(route);
  }
}
