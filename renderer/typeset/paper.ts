import * as v from 'valibot';
import { PAPERS } from '#shared/print/options';
import { Preference } from '../storage/preference.svelte';

const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);

export const paper = new Preference('paper', v.picklist(PAPERS), usesLetter ? 'Letter' : 'A4');
