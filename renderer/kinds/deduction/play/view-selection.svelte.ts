import { untrack } from 'svelte';
import { findMinBy } from '#shared/core/lists';
import type { ElementIndex } from '#shared/core/play';
import {
  countIdsInView,
  isElementInView,
  type BoardView,
} from '#shared/kinds/deduction/board-views';
import type { Id } from '#shared/kinds/deduction/model';
import type { BoardProps } from '../../board-contract';

export const getViewKey = (view: BoardView): string => JSON.stringify(view);

interface ViewSources {
  getProps: () => BoardProps<'deduction'>;
  getViews: () => readonly BoardView[];
  /** The mistaken, hinted and highlighted elements. */
  getEmphasizedElements: () => readonly ElementIndex[];
}

interface ViewSelection {
  readonly current: BoardView;
  /** The key of `current`. */
  key: string;
  /** Selects the current view or one of `candidates`, whichever shows most of `ids`. */
  selectForIds: (ids: ReadonlySet<Id>, candidates: readonly BoardView[]) => void;
}

/**
 * Returns the board's selected view, which follows each changed mark and each emphasized element.
 * Call it in a component.
 */
export function createViewSelection(sources: ViewSources): ViewSelection {
  const { puzzle, position, drillRule } = $derived(sources.getProps());
  const views = $derived(sources.getViews());
  let selectedKey = $state(
    untrack(() => (drillRule === 'chain' ? getViewKey({ type: 'orders' }) : '')),
  );
  const current = $derived(views.find((view) => getViewKey(view) === selectedKey) ?? views[0]);

  /** Selects a view that has one of `elements`, unless the current view has any. */
  function selectForElements(elements: readonly ElementIndex[]): void {
    const bestView = [untrack(() => current), ...views].find((view) =>
      elements.some((element) => isElementInView(puzzle, view, element)),
    );
    if (bestView) selectedKey = getViewKey(bestView);
  }

  const houseCategory = $derived(position.houseCategory);
  $effect(() => {
    if (houseCategory !== undefined)
      selectedKey = getViewKey({ type: 'houses', category: houseCategory });
  });

  let lastSeenMarks = untrack(() => position.marks);
  $effect(() => {
    const previousMarks = lastSeenMarks;
    const currentMarks = position.marks;
    lastSeenMarks = currentMarks;
    selectForElements(
      [...currentMarks.keys(), ...previousMarks.keys()].filter(
        (element) => currentMarks.get(element) !== previousMarks.get(element),
      ),
    );
  });

  $effect(() => selectForElements(sources.getEmphasizedElements()));

  return {
    get current() {
      return current;
    },
    get key() {
      return getViewKey(current);
    },
    set key(key) {
      selectedKey = key;
    },
    selectForIds(ids, candidates) {
      const bestView = findMinBy(
        [current, ...candidates],
        (view) => -countIdsInView(puzzle, view, ids),
      );
      selectedKey = getViewKey(bestView ?? current);
    },
  };
}
