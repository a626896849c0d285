import { getContext, setContext } from 'svelte';
import * as v from 'valibot';
import { listLocalNames, readLocal, removeLocal, writeLocal } from './local';
import { Preference } from './preference.svelte';

const PLAYER_ID_CONTEXT_KEY = Symbol('playerId');

const getPlayerPrefix = (playerId: string): string => `player.${playerId}.`;

/** Returns the storage name of the setting `name` of `playerId`, or of the device if it is undefined. */
export const getPlayerSettingName = (playerId: string | undefined, name: string): string =>
  playerId === undefined ? name : getPlayerPrefix(playerId) + name;

/** Makes the settings of the calling component and its descendants those of `playerId`. */
export function scopePlayerSettings(playerId: string | undefined): void {
  setContext(PLAYER_ID_CONTEXT_KEY, playerId);
}

/**
 * Creates a boolean setting that belongs to the player in scope, or to the device if there is none.
 * Call it while a component initializes.
 */
export function createPlayerSetting(name: string, defaultValue: boolean): Preference<boolean> {
  const playerId = getContext<string | undefined>(PLAYER_ID_CONTEXT_KEY);
  return new Preference(getPlayerSettingName(playerId, name), v.boolean(), defaultValue);
}

/** The switches that version 1 kept once for the whole device. */
const V1_SETTING_NAMES = ['timer', 'mark-mistakes', 'prune-pencils', 'cross-out'];

/** Gives `playerId`, who continues version 1 games, the settings that those were played with. */
export function copyV1Settings(playerId: string): void {
  for (const name of V1_SETTING_NAMES) {
    const value = readLocal(name, v.boolean());
    if (value !== undefined) writeLocal(getPlayerSettingName(playerId, name), value);
  }
}

/** The setting that holds a player's timed round and total score. */
export const TIMED_ROUNDS_SETTING_NAME = 'countdown';

/** Returns whether `playerId` has started a timed round, and not only chosen its options. */
export function hasTimedRounds(playerId: string | undefined): boolean {
  const name = getPlayerSettingName(playerId, TIMED_ROUNDS_SETTING_NAME);
  return readLocal(name, v.object({ round: v.object({}) })) !== undefined;
}

/** Moves the timed rounds of `sourceId` to `targetId`, unless that player has their own. */
export function transferTimedRounds(sourceId: string | undefined, targetId: string): void {
  const [sourceName, targetName] = [sourceId, targetId].map((playerId) =>
    getPlayerSettingName(playerId, TIMED_ROUNDS_SETTING_NAME),
  );
  const rounds = readLocal(sourceName, v.unknown());
  if (rounds === undefined || hasTimedRounds(targetId)) return;
  if (writeLocal(targetName, rounds)) removeLocal(sourceName);
}

export function removePlayerSettings(playerId: string): void {
  for (const name of listLocalNames())
    if (name.startsWith(getPlayerPrefix(playerId))) removeLocal(name);
}
