import * as v from 'valibot';
import { Preference } from '../storage/preference.svelte';

export const THEMES = ['system', 'light', 'dark'] as const;

export const theme = new Preference('theme', v.picklist(THEMES), 'system');
