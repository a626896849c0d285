import type { Kind } from '#shared/kinds/registry';
import type { ProseViews } from '../../kinds/contract';
import { VIEWS } from '../../kinds/views';

interface ProseViewsLoader {
  /** `undefined` until the views have loaded, and for a kind that has none. */
  readonly current: ProseViews<Kind> | undefined;
  readonly failure: string | undefined;
}

/** Loads the prose views of the kind that `getKind` returns, whenever that changes. */
export function createProseViewsLoader(getKind: () => Kind | undefined): ProseViewsLoader {
  const kind = $derived(getKind());
  let result = $state.raw<{ kind?: Kind; views?: ProseViews<Kind>; failure?: string }>({});

  async function loadViews(requestedKind: Kind): Promise<void> {
    try {
      const views = await VIEWS[requestedKind].prose?.loadViews();
      if (requestedKind === kind) result = { kind, views };
    } catch (error) {
      if (requestedKind === kind) result = { kind, failure: String(error) };
    }
  }

  $effect(() => {
    if (kind) void loadViews(kind);
  });

  return {
    get current() {
      return result.kind === kind ? result.views : undefined;
    },
    get failure() {
      return result.kind === kind ? result.failure : undefined;
    },
  };
}
