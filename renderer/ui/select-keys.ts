import { on } from 'svelte/events';

/** A navigation key, or a character, which selects an option by typeahead. */
const SELECTING_KEY = /^(Arrow|Page|Home$|End$|\S$)/u;

/**
 * An attachment that makes a `SELECTING_KEY` open a closed `<select>`. By default the key would commit
 * another option, and some of those replace a board or a game.
 */
export const guardSelectKeys = (root: Document): (() => void) =>
  on(root, 'keydown', (event) => {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    if (!(target instanceof HTMLSelectElement) || !SELECTING_KEY.test(key)) return;
    if (altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    // Before Chrome 121 and Firefox 122, only Space and Alt+Down open the list.
    if ('showPicker' in target) target.showPicker();
  });
