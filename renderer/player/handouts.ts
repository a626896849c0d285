// The recently opened handout links, which an installed player lists at launch.
import * as v from 'valibot';
import { parseHandout, type Handout } from '#shared/play/handout';
import { selectListedLinks } from '#shared/play/recent-handouts';
import { readLocal } from '../storage/local';
import { Preference } from '../storage/preference.svelte';

const MAX_RECENT_LINKS = 12;

/** The handout code embedded in an exported page, or `''`. */
export const embeddedCode =
  document.querySelector<HTMLMetaElement>('meta[name="handout"]')?.content ?? '';

const CodesSchema = v.array(v.string());

/**
 * Version 1's list. It is never written, because it is the only record of where its games were
 * played.
 */
const v1Codes = readLocal('handouts', CodesSchema) ?? [];
const recentCodes = new Preference<string[]>('recent-handouts', CodesSchema, v1Codes);

function parseLinks(codes: readonly string[]): { code: string; handout: Handout }[] {
  return codes.flatMap((code) => {
    const handoutResult = parseHandout(code);
    return handoutResult.ok ? { code, handout: handoutResult.value } : [];
  });
}

export function addRecentHandout(code: string): void {
  const otherCodes = recentCodes.value.filter((otherCode) => otherCode !== code);
  recentCodes.value = [code, ...otherCodes].slice(0, MAX_RECENT_LINKS);
}

export const getRecentHandouts = (): { code: string; handout: Handout }[] =>
  selectListedLinks(parseLinks(recentCodes.value));

/** Opens `code`. Without `hints`, replaces the history entry, so that Back leads to no hints. */
export function openLink(code: string, { hints }: Handout): void {
  if (hints) location.assign(`#${code}`);
  else location.replace(`#${code}`);
}

export const getV1Handouts = (): Handout[] => parseLinks(v1Codes).map(({ handout }) => handout);
