import { nanoid } from 'nanoid';
import * as v from 'valibot';
import { isSameJson } from '#shared/core/json';
import {
  deduplicateNames,
  GUEST,
  hasActivity,
  isGuest,
  listProfileIds,
  mergeProfiles,
  ProfileSchema,
  type Activity,
  type Profile,
  type ProfileRecord,
} from '#shared/course/profile';
import { normalizePlayerName } from '#shared/play/attempt';
import { ANONYMOUS_OWNER, type GameOwner, type KnownPlayer } from '#shared/play/players';
import { outcomeLog } from '../../course/outcome-log.svelte';
import { getDeviceId } from '../../player/device';
import { records } from '../../player/records.svelte';
import { PlayerSession } from '../../player/session.svelte';
import { removePlayerSettings, transferTimedRounds } from '../../storage/player-settings';
import { Preference } from '../../storage/preference.svelte';
import { createHistories } from './histories';
import { HistoryStore, listStudioGames } from './history-store.svelte';

const getPlayerId = (profile: Profile): string | undefined =>
  isGuest(profile) ? undefined : profile.id;

const createOwner = ({ id, name }: Profile): GameOwner => ({
  player: name,
  playerId: id,
  deviceId: getDeviceId(),
});

/** The session lasts as long as the page, so its effects belong to no component. */
function createStudioSession(): PlayerSession {
  let session!: PlayerSession;
  $effect.root(() => {
    session = new PlayerSession(undefined);
  });
  return session;
}

/** The profiles of the studio, and the one that is playing. A profile is a player without a handout. */
export class ProfileStore {
  /** Its owner is the active profile. */
  readonly session = createStudioSession();
  readonly history = new HistoryStore();
  private readonly storedProfiles = new Preference<readonly Profile[]>(
    'profiles',
    v.array(ProfileSchema),
    [],
  );
  private readonly storedActiveId = new Preference('active-profile', v.string(), GUEST.id);

  readonly active: Profile = $derived(this.findProfile(this.session.owner.playerId) ?? GUEST);

  constructor() {
    this.reconcileGames();
    this.restoreActiveProfile();
  }

  /** Every profile but the guest, including those in the bin. */
  get namedProfiles(): readonly Profile[] {
    return this.storedProfiles.value;
  }

  getActivity(profile: Profile): Activity {
    return {
      outcomes: outcomeLog.getOutcomes(getPlayerId(profile)),
      games: this.history.getGames(profile.id),
    };
  }

  /** Ignores the profiles in the bin. */
  findProfileByName(name: string): Profile | undefined {
    return this.namedProfiles.find(
      (profile) =>
        !profile.binned && normalizePlayerName(profile.name) === normalizePlayerName(name),
    );
  }

  selectProfile(profile: Profile): void {
    this.storedActiveId.value = profile.id;
    if (isGuest(profile)) this.session.signOut();
    else this.session.continuePlayer({ name: profile.name, playerId: profile.id, games: [] });
  }

  /** Creates a profile and selects it. */
  createProfile(name: string): void {
    const id = nanoid(12);
    this.storedActiveId.value = id;
    this.setProfiles([...this.namedProfiles, { ...GUEST, id, name, modified: Date.now() }]);
  }

  /** Creates a profile with copies of the games of a version 1 `player`, and selects it. */
  adoptV1Player(player: KnownPlayer): void {
    this.session.continuePlayer(player);
    this.storedActiveId.value = this.session.owner.playerId ?? GUEST.id;
    this.reconcileGames();
  }

  updateProfile(profile: Profile, changes: Partial<Pick<Profile, 'name' | 'binned'>>): void {
    const modified = Math.max(Date.now(), profile.modified + 1);
    // The updated profile goes last, so that it is the one to be numbered if its name is in use.
    this.setProfiles([
      ...this.namedProfiles.filter(({ id }) => id !== profile.id),
      { ...profile, ...changes, modified },
    ]);
  }

  /** Deletes `profile` permanently, with its games, progress and settings. */
  async deleteProfile(profile: Profile): Promise<void> {
    await this.history.load();
    this.session.continuePlayer({ name: profile.name, playerId: profile.id, games: [] });
    outcomeLog.setOutcomes(profile.id, []);
    this.session.deletePlayer();
    this.setProfiles(this.namedProfiles.filter(({ id }) => id !== profile.id));
    await this.history.setHistories(createHistories(this.listRecords()));
  }

  /** Moves the games and progress of `source`, which may be the guest, to `target`. */
  async transferActivity(source: Profile, target: Profile): Promise<void> {
    transferTimedRounds(getPlayerId(source), target.id);
    if (isGuest(source))
      records.transferGames(records.getOwnedBy(ANONYMOUS_OWNER), createOwner(target));
    await this.history.load();
    const aliases = isGuest(source) ? [] : listProfileIds(source);
    const modified = Math.max(source.modified, target.modified) + 1;
    await this.importProfiles([{ ...target, aliases, modified, ...this.getActivity(source) }]);
  }

  /** Returns the named profiles, and the guest if it has any activity. */
  async exportProfiles(): Promise<ProfileRecord[]> {
    await this.history.load();
    return this.listRecords().filter((record) => !isGuest(record) || hasActivity(record));
  }

  /** Merges `incomingRecords`, and returns how many profiles changed. Rejects if a write fails. */
  async importProfiles(incomingRecords: readonly ProfileRecord[]): Promise<number> {
    await this.history.load();
    const localRecords = this.listRecords();
    const mergedRecords = mergeProfiles(localRecords, incomingRecords);
    const localTexts = localRecords.map((record) => JSON.stringify(record));
    const changedRecords = mergedRecords.filter(
      (record) => !localTexts.includes(JSON.stringify(record)),
    );
    // The guest is last, so it loses no outcome before the profile that claims it is written.
    for (const record of changedRecords.toSorted((a, b) => Number(isGuest(a)) - Number(isGuest(b))))
      if (!outcomeLog.setOutcomes(getPlayerId(record), record.outcomes))
        throw new Error(`Local storage rejected the outcomes of the profile "${record.name}".`);
    this.setProfiles(
      mergedRecords.flatMap((record) => (isGuest(record) ? [] : v.parse(ProfileSchema, record))),
    );
    this.reconcileGames();
    for (const { id, aliases } of mergedRecords)
      for (const alias of aliases) {
        transferTimedRounds(alias, id);
        removePlayerSettings(alias);
      }
    if (changedRecords.length > 0) await this.history.setHistories(createHistories(mergedRecords));
    return changedRecords.length;
  }

  /** Gives each named game a profile, and moves the games of an alias to the profile that has it. */
  reconcileGames(): void {
    for (const game of listStudioGames()) {
      const { playerId, player } = game.attempt;
      if (playerId === undefined) continue;
      const profile = this.findProfile(playerId);
      if (!profile)
        this.setProfiles([...this.namedProfiles, { ...GUEST, id: playerId, name: player }]);
      else if (profile.id !== playerId) records.transferGames([game], createOwner(profile));
    }
  }

  private listRecords(): ProfileRecord[] {
    return [GUEST, ...this.namedProfiles].map((profile) => ({
      ...profile,
      ...this.getActivity(profile),
    }));
  }

  private findProfile(id: string | undefined): Profile | undefined {
    return this.namedProfiles.find((profile) => id && listProfileIds(profile).includes(id));
  }

  private setProfiles(profiles: readonly Profile[]): void {
    const uniqueProfiles = deduplicateNames(profiles);
    if (!isSameJson(uniqueProfiles, this.namedProfiles)) this.storedProfiles.value = uniqueProfiles;
    this.restoreActiveProfile();
  }

  private restoreActiveProfile(): void {
    const profile = this.findProfile(this.storedActiveId.value);
    this.selectProfile(profile && !profile.binned ? profile : GUEST);
  }
}
