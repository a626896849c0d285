import type { Component } from 'svelte';

export interface MenuItem {
  readonly label: string;
  readonly icon?: Component;
  readonly disabled?: boolean;
  /** Shown under the label. */
  readonly description?: string;
  /** Makes the item one of a set of options. */
  readonly checked?: boolean;
  /** The handler to call on selection, or the items of a submenu. */
  readonly action: (() => void) | readonly MenuItem[];
}

/** Groups of items, which are drawn with separators between them. */
export type MenuGroups = readonly (readonly MenuItem[])[];
